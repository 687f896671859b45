"""Contests with secrets, such as hidden roles or hands.

The replay holds only what is public. When a phase closes, `progress` stores a snapshot of that.
The Scribe plays the snapshots and the seals in private (`hidden_play`), and publishes what changed
(`announcements`). Once the secret is out, `ending` plays them all again and compares.
"""
