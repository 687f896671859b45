"""Mafia's pages and headlines."""
