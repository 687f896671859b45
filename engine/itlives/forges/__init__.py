"""The forges behind one interface, the Moves that wait on them, and `itlives sync`."""
