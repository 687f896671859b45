"""The rule language that every game shares: typed fields, formulas, effects and edits.

A rule goes through three stages. `model` and `parser` read it, `type_check` checks it, and
`effects` plays it. Start at `verbs`, which defines the effects that every rulebook can use.
"""
