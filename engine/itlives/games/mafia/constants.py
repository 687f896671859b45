"""The words of Mafia's standard rulebook that its bots and pages know."""

MAFIA, DETECTIVE = "mafia", "detective"
"""Values of the Attribute `role`."""

ALIVE, LYNCHED, KILLED, REMOVED = "alive", "lynched", "killed", "removed"
"""Values of the Attribute `fate`."""
DEATHS = (LYNCHED, KILLED, REMOVED)
