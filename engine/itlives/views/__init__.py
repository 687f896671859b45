"""From a ledger to JSON, sentences and terminal text."""
