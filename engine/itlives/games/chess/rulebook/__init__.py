"""Chess's own kinds of article, and how they are checked, compiled and put into words."""
