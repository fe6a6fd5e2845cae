"""The course as a path, and the bar that heads each of its steps."""

from collections.abc import Mapping

import htpy as h

from casino.trainer.course import STEPS, Course, Step
from casino.trainer.progress import Results
from casino.widgets.controls import link


def _beads(step: Step, results: Results) -> h.Node:
    """One for each answer that the standard looks at."""
    if not step.standard:
        return None
    marks = results.recent.ljust(step.standard.of)
    kinds = {"1": "right", "0": "wrong"}
    return h.span(".beads", aria_hidden="true")[[h.i(class_=kinds.get(mark)) for mark in marks]]


def _so_far(results: Results) -> str:
    return f"{results.right} of {len(results.recent)}"


def marquee(course: Course) -> h.Element:
    passed = sum(course.results(step).passed for step in STEPS)
    words = f"{passed} of {len(STEPS)} steps passed with {course.count.name}"
    return h.header(".marquee")[
        h.p(".eyebrow")["From the chart to the table"], h.h2["The course"], h.p[words]
    ]


def path_view(course: Course, extras: Mapping[Step, h.Node]) -> h.Element:
    return h.ol(".path")[[_stop(course, step, extras.get(step)) for step in STEPS]]


def _stop(course: Course, step: Step, extra: h.Node) -> h.Element:
    results, is_next = course.results(step), step == course.next
    title, about = course.wording(step)
    go = "Practise" if results.passed else "Carry on" if results.recent else "Begin"
    standard = f"{'Passed' if results.passed else 'To pass'}: {step.to_pass}"
    under_way = step.standard and results.recent and not results.passed
    return h.li(class_={"passed": results.passed}, aria_current="step" if is_next else None)[
        h.span(".medal", aria_hidden="true")["✓" if results.passed else step.number],
        h.div(".plate")[
            h.div(".words")[
                h.p(".eyebrow")["Your next step"] if is_next else None,
                h.h3[title],
                h.p[about],
            ],
            link(
                (go, h.span(".unseen")[f": {title}"]), step.route, "primary" if is_next else "quiet"
            ),
            h.div(".standard")[
                _beads(step, results) if is_next or under_way else None,
                h.p[standard, f" · so far {_so_far(results)}" if under_way else None],
                extra,
            ],
        ],
    ]


def step_view(course: Course, step: Step, drill: h.Node) -> h.Element:
    results, onward = course.results(step), course.next
    if results.passed:
        words = f"Step {step.number} passed"
        way_on = link(f"On to step {onward.number}", onward.route, "primary") if onward else None
    else:
        words, way_on = f"Step {step.number} · to pass, {step.standard}", None
    return h.div(".course-step")[
        h.div(".step-bar", data_testid="step")[
            h.div[h.p[h.span[words], " ", h.b[_so_far(results)]], _beads(step, results)], way_on
        ],
        drill,
    ]
