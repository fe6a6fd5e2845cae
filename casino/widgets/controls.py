"""Small pieces that every screen uses."""

from collections.abc import Iterable, Mapping, Sequence

import htpy as h
from markupsafe import Markup

_COLUMNS_ON_A_PHONE = 4
_KEY_SIGNS = {"enter": "↵"}


def rendered(node: h.Node) -> Markup:
    """Markup that can be cached: building it is most of the cost of drawing a screen."""
    return Markup(h.fragment[node])


def key_cap(key: str) -> h.Node:
    first = key.split()[0]
    return h.kbd(aria_hidden="true")[_KEY_SIGNS.get(first, first.upper())]


def button(
    label: h.Node,
    action: str = "",
    *,
    key: str = "",
    kind: str = "",
    enabled: bool = True,
    after: h.Node = None,
    **attributes: h.Attribute,
) -> h.Element:
    """Without an action, the button submits its form. A disabled one can keep the focus."""
    return h.button(
        class_=["button", kind],
        type="button" if action else "submit",
        data_do=action or None,
        data_key=key or None,
        aria_keyshortcuts=key.title() or None,
        aria_disabled=None if enabled else "true",
        **attributes,
    )[label, key_cap(key) if key else None, after]


def link(label: h.Node, route: str, kind: str = "") -> h.Element:
    return h.a(class_=["button", kind], href=route)[label]


def file_button(label: str) -> h.Element:
    return h.label(".button.file")[label, h.input(type="file")]


def tabs(views: Mapping[str, str], current: str) -> h.Element:
    """Links, by route."""
    return h.nav(".tabs", aria_label="Views")[
        [
            h.a(".button", href=route, aria_current="page" if route == current else None)[name]
            for route, name in views.items()
        ]
    ]


def row(*buttons: h.Node) -> h.Element:
    return h.div(".row")[buttons]


def field(label: str, name: str, value: str, **attributes: h.Attribute) -> h.Element:
    entry = h.input(id=f"field-{name}", name=name, value=value, autocomplete="off", **attributes)
    return h.label(".field")[h.span[label], entry]


def select(label: str, name: str, value: str, choices: Mapping[str, str]) -> h.Element:
    options = [h.option(value=key, selected=key == value)[text] for key, text in choices.items()]
    return h.div(".field")[
        h.label(for_=f"field-{name}")[label], h.select(id=f"field-{name}", name=name)[options]
    ]


def fold(label: str, name: str, content: h.Node) -> h.Element:
    """A button for the action `fold name`, and under it the content while it is unfolded."""
    expanded = str(content is not None).lower()
    opener = button(label, f"fold {name}", kind="quiet", id=f"fold-{name}", aria_expanded=expanded)
    return h.div(".fold")[opener, content]


def alert(error: str) -> h.Node:
    return h.p(".error", role="alert")[error] if error else None


def status(done: str) -> h.Node:
    return h.p(".done", role="status")[done] if done else None


def figure(label: str, value: h.Node, kind: str = "") -> h.Element:
    """One entry of a `dl.figures`."""
    return h.div(class_=kind or None)[h.dt[label], h.dd[value]]


def data_table(caption: str, head: Sequence[str], rows: Iterable[Sequence[h.Node]]) -> h.Element:
    """A table whose first column names its rows. On a phone, a broad one's rows become blocks."""
    broad = len(head) > _COLUMNS_ON_A_PHONE

    def line(name: h.Node, *cells: h.Node) -> h.Element:
        labelled = zip(head[1:], cells, strict=True)
        return h.tr[
            h.th(scope="row")[name],
            [h.td(data_column=column if broad else None)[cell] for column, cell in labelled],
        ]

    return h.div(".scroller", tabindex="0", role="group", aria_label=caption)[
        h.table(class_=["data", {"broad": broad}])[
            h.caption[caption],
            h.thead[h.tr[[h.th(scope="col")[name] for name in head]]],
            h.tbody[[line(*cells) for cells in rows]],
        ]
    ]


def percent(share: float, places: int = 2) -> str:
    return f"{share:z.{places}%}".replace("-", "−")


def whose_edge(*gains: float, places: int = 2, rough: bool = False) -> str:
    """Who comes out ahead, and by what share of each bet. Several gains make a range."""
    low, high = min(gains), max(gains)
    if low >= 1:  # A gain of 102% would be taken for a return.
        return f"$1 returns ${1 + low:,.2f}"
    if low < 0 < high:
        return f"You gain up to {percent(high, places)}"
    least, most = (percent(share, places) for share in sorted((abs(low), abs(high))))
    share = most if least == most else f"{least[:-1]}–{most}"
    return f"{'You gain' if high > 0 else 'House keeps'} {'about ' if rough else ''}{share}"


def one_in(chance: float) -> str:
    return f"1 in {1 / chance:,.{int(chance > 0.01)}f}"


def tone(net: float) -> str:
    """The class that colours a gain or a loss. Its sign or its words always say so too."""
    return "won" if net > 0 else "lost" if net < 0 else "even"
