"""Cards: how their templates are read, checked, programmed, amended and described."""
