"""Sealed phases, which any game may use: sealing, freezing and revealing orders.

`notes` and `dealing` are for contests with secrets, such as hidden roles.
"""
