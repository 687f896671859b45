"""A page's side of games with secrets: what the player knows, and what their panel shows."""
