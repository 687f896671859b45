"""Reading and adjudicating orders. It knows nothing of players, phases or the ledger.

It follows Lucas B. Kruijswijk's Diplomacy Adjudicator Test Cases 3.0. A comment such as "DATC
6.G.19" names one of that document's cases or issues.
"""
