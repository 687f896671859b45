"""Signatures, seals and drand's beacons.

The libraries for these are native code and slow to import, and most games need none of them. So the
modules here import them inside the functions that use them.
"""
