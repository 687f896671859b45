"""Chess on the published site."""
