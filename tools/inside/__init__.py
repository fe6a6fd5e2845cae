"""Scripts that run inside Pyodide. For the build, its working folder is at /build."""
