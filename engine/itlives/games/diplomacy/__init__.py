"""Diplomacy: seven powers, sealed orders, and a map that a Change can redraw."""
