"""The language in which players write Super Powers for the engine to run."""
