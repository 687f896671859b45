"""The files with which a page runs the engine: Pyodide, the libraries, our code and the state."""
