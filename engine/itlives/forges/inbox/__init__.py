"""The requests that wait to land: issues, pull requests and branches."""
