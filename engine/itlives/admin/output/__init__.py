"""Formatting findings, notices, the log and links for terminals, comments and workflows."""
