"""The Python half of the pages that run the engine: the Play page and practice.

A page's script calls a function in `calls/`, through `api.Engine`, and gets JSON back. Most of that
is HTML, rendered from the same templates as the site, so the scripts need to know no rule.
"""
