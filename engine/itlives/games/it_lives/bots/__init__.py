"""The bots of It Lives!: how they weigh things up, their tactics, and their strategies."""
