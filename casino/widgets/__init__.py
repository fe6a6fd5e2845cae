"""Pure functions from state to HTML and SVG. They know no browser, so they are tested natively.

Markup speaks to `casino.browser` through a few attributes:

    data-do     the action that a click or a submit sends to the app
    data-key    the keys that press this control
    data-focus  where focus goes if it would otherwise be lost
    data-wary   a tap or key that repeats the one which made this control appear is ignored
    data-from   the id of the element that this one slides in from
    data-grid   arrow keys move among the buttons inside: by this row length, or else as they lie
    data-aim    a press inside may slide, and clicks the button where it is released. The button
                under the pointer or the focus is marked `data-aimed`.
    data-covers on such a button: the `data-name` of each element to mark `data-lit` with it
"""
