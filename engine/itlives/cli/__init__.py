"""The `itlives` command."""
