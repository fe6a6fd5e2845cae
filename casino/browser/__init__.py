"""The only package that touches the browser. It knows no game and no screen."""
