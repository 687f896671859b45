"""Inspects a page in the same way in Chromium, Firefox and WebKit, on a narrow, dark phone."""

import re

from support.browser import FIND_OVERFLOWS, OPEN_ALL_DETAILS, addresses

WIDTH, HEIGHT = 320, 640

# The first thing in each page, so that it hears of every error, and of any file that fails to load.
RECORD_ERRORS = """<script>
window.errors = []
addEventListener("error", ({ message, target }) => {
    // Firefox fetches the next page ahead, and reports an error if it may not cache it.
    if (target.rel !== "next") errors.push(message ?? target.outerHTML)
}, true)
addEventListener("unhandledrejection", event => errors.push(String(event.reason)))
</script>"""

# axe takes seconds on a long list, and finds the same in each item that has the same markup.
_REMOVE_REPEATS = """() => {
    const shapeOf = element => {
        const seen = new Set()
        for (const child of [...element.children]) {
            const shape = shapeOf(child)
            if (seen.has(shape) && child.matches("li, tr, section, div, details")) child.remove()
            seen.add(shape)
        }
        return `${element.tagName}.${element.getAttribute("class")}(${[...seen].sort()})`
    }
    shapeOf(document.querySelector("main"))
}"""

INSPECT = f"""async skipsAxe => {{
    const isLoading = () => document.querySelector("[aria-busy=true], [data-own-news][hidden]")
    for (let tries = 0; isLoading(); tries++) {{
        if (tries > 600) throw new Error(`${{location}} did not finish loading.`)
        await new Promise(resume => setTimeout(resume, 50))
    }}
    await document.fonts.ready
    const tabs = [...document.querySelectorAll(".md-tabs :is(a, summary)")]
    const rows = new Set(tabs.filter(tab => tab.offsetWidth).map(tab => tab.offsetTop))
    ;({OPEN_ALL_DETAILS})()
    const overflows = ({FIND_OVERFLOWS})()
    ;({_REMOVE_REPEATS})()
    const options = {{ resultTypes: ["violations"], preload: false }}
    const violations = skipsAxe ? [] : (await axe.run(options)).violations
    return {{
        width: document.documentElement.clientWidth,
        prefers_dark: matchMedia("(prefers-color-scheme: dark)").matches,
        paper: getComputedStyle(document.body).backgroundColor,
        rows_of_tabs: rows.size,
        overflows,
        errors,
        violations: violations.flatMap(({{ id, nodes }}) =>
            nodes.slice(0, 2).map(node => `${{id}}: ${{node.html.slice(0, 160)}}`)),
    }}
}}"""

FAULTLESS = {
    "width": WIDTH,
    "prefers_dark": True,
    "paper": "rgb(21, 18, 26)",
    "rows_of_tabs": 1,
    "overflows": [],
    "errors": [],
    "violations": [],
}
"""What `INSPECT` returns for a page with nothing wrong."""


def one_of_each_kind(repo):
    """Return the address of one reading page of each kind that a built site has, by its kind."""
    by_kind = {}
    for address in addresses(repo):
        kind = re.sub(r"\b(players|play|decks|games)/[^/]+", r"\1/NAME", address)
        kind = re.sub(r"\d+", "N", kind)
        # All games' rulebooks have one layout, and so do their histories and the manual's pages.
        kind = re.sub(r".*/(rulebook|history)$", r"\1", re.sub(r"^manual/.*", "manual", kind))
        by_kind[kind] = f"{address}/"
    return {kind: it for kind, it in by_kind.items() if kind not in ("play/NAME", "practice")}
