"""What the Lab's pages share."""

from collections.abc import Mapping

import htpy as h

from casino.app.plan_tabs import plan_tabs
from casino.widgets.controls import link, status


def page_view(
    route: str, form: h.Node, answer: h.Node, done: str = "", kind: str = ""
) -> h.Element:
    return h.div(class_=["page lab", kind])[
        plan_tabs(route), form, h.div(".answer.flow")[answer], h.div(".toast")[status(done)]
    ]


def examples_view(links: Mapping[str, str]) -> h.Element:
    return h.nav(".choices", aria_label="Questions to try")[
        [link(words, route, "quiet") for words, route in links.items()]
    ]
