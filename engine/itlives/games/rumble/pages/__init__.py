"""Rumble's pages, as plain data."""
