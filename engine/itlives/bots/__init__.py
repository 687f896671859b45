"""Runs bots: in a real game (`live`), in a simulated one (`simulation`), and for `estimates`.

The strategies themselves are in each game's folder.
"""
