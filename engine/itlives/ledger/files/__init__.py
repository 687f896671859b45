"""Reading YAML: players' Move files, and the games' standard rulebooks.

Start at `move_file`. It decodes the bytes (`decoding`), repairs typing damage (`autocorrect` and
`typography`), parses the YAML (`yaml_nodes`) and refuses what is unclear (`ambiguities`).
"""
