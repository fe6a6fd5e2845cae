"""Scripts that the build runs inside Pyodide, with its working folder at /work."""
