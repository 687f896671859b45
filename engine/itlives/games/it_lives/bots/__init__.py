"""The bots of It Lives!. A strategy tries `tactics`, which score Moves with `evaluation`."""
