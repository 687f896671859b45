"""From the bytes of a Move file to drafts. Any bytes give drafts; nothing here raises."""
