"""Checks on where things are on the screen."""

from tools.tab import DESKTOP, PHONE, SIDEWAYS

ZOOMED = (640, 400)  # 1280 by 800 at 200%.
SIZES = PHONE, SIDEWAYS, DESKTOP, ZOOMED

FAULTS = """() => {
    const box = element => element.getBoundingClientRect();
    const all = selector => [...document.querySelectorAll(selector)].filter(e => box(e).width);
    const name = element => element.id || element.className;
    const faults = [];
    const screen = document.getElementById("screen");
    if (screen.scrollWidth > screen.clientWidth) faults.push("scrolls sideways");
    if (!document.querySelector(".table")) return faults;
    if (screen.scrollHeight > screen.clientHeight) faults.push("scrolls");
    const parts = all(`.fan, .slot, .label, .plaque, .tools > *, .shoe, .pays, .spot, .board,
        .reels, .road, .controls > *`);
    for (const [n, part] of parts.entries()) {
        const a = box(part), edge = box(part.closest(".felt") ?? screen);
        if (a.left < edge.left - 1 || a.right > edge.right + 1 || a.top < edge.top - 1
            || a.bottom > edge.bottom + 1) faults.push(`${name(part)} is cut off`);
        for (const other of parts.slice(n + 1)) {
            const b = box(other);
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 2 && down > 2 && !part.contains(other))
                faults.push(`${name(part)} overlaps ${name(other)}`);
        }
    }
    for (const control of all(".controls button, .bet"))
        if (Math.min(box(control).width, box(control).height) < 43.5)
            faults.push(`${name(control)} is under 44 px`);
    for (const label of all(".controls > button"))
        if (label.scrollWidth > label.clientWidth + 1) faults.push(`${name(label)} overflows`);
    return faults;
}"""


def layout_faults(tab):
    """All that scrolls, overlaps or is cut off, at each of the three sizes."""
    return [
        f"{size}: {fault}"
        for size in (PHONE, SIDEWAYS, DESKTOP)
        for fault in tab.resize(size).page.evaluate(FAULTS)
    ]
