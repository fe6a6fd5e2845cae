"""Words printed on the felt, in arcs, as a casino prints them."""

import htpy as h

_TEXT_PATH = h.Element("textPath")


def printed(large: str, middle: str, small: str = "") -> h.Element:
    lines = {"large": (large, 8), "middle": (middle, 48), "small": (small, 77)}
    return h.svg(
        ".print", viewBox="0 0 600 150", role="img", aria_label=f"{large}. {middle}. {small}"
    )[
        h.path(".rule", d="M0 22Q300 118 600 22M0 55Q300 151 600 55"),
        [
            (
                h.path(id=f"arc-{size}", d=f"M0 {y - 3}Q300 {y + 93} 600 {y - 3}"),
                h.text(class_=size)[_TEXT_PATH(href=f"#arc-{size}", startOffset="50%")[words]],
            )
            for size, (words, y) in lines.items()
        ],
    ]
