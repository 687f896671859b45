"""Writing a Change, a Power or a deck with fields instead of YAML.

The text in the form's box is the only state. Each call reads it, and returns either a new text or
the fields, words and fault that follow from it.
"""
