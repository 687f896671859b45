"""What It Lives! tells someone who is writing a Move. Start with `previewer`."""
