"""Cards: how their templates are read, checked, programmed and described."""
