"""The rules of one duel. Start with `turn`, which runs the phases in order. No dice are used."""
