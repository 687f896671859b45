"""Talking to GitHub: its REST API, and the steps that a game's workflows run there."""
