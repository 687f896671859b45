"""Sourcery's pages, as plain data."""
