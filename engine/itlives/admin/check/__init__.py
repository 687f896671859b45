"""Checking a pull request and reporting the verdict. Its files are read as data, and never run."""
