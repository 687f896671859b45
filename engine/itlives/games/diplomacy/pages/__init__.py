"""Diplomacy's map, pages and headlines."""
