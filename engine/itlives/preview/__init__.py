"""Works out what Moves would do, by playing them on copies of the ledger.

Start at `dry_run` for the check of a request, at `outlook` and `menu` for the Play page, and at
`legal_moves` for the prompts and the bots. Nothing here changes the real ledger.
"""
