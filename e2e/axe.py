"""Accessibility checks, by axe."""

from axe_playwright_python.base import AXE_SCRIPT

VIOLATIONS = """async () => {
    // Until a long form is scrolled to its end, its buttons lie over some of its fields.
    for (const form of document.querySelectorAll("#screen, .dialog-body")) form.scrollTo(0, 1e6);
    const options = {
        resultTypes: ["violations"],
        rules: {"target-size": {enabled: true}},
        preload: {assets: ["media"]}, // No rule that is on reads the stylesheets, which are slow.
    };
    const {violations} = await axe.run(options);
    // WCAG excuses a small target that has an equivalent: what is aimed at can also be typed.
    const excused = (id, {target}) =>
        id === "target-size" && document.querySelector(target).closest("[data-aim]");
    return violations.flatMap(({id, nodes}) =>
        nodes.filter(node => !excused(id, node)).map(node => `${id} ${node.target}`));
}"""


def axe_faults(tab):
    """axe and its full report are large, so the one goes in once and the other stays there."""
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(AXE_SCRIPT)
    return tab.page.evaluate(VIOLATIONS)
