"""What all games share: Move files, accounts, dice, keys, the queue, the Slab and the replay.

The same landings always give the same ledger. Start at `replay`, which plays them in order.
"""
