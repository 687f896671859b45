"""Reading YAML: players' Move files, and the games' standard rulebooks."""
