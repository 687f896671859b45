"""Serves built sites on the loopback address, and checks them in Chromium."""

import re
import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.cookies import SimpleCookie
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from pathlib import Path

from support import native_engine

PHONE, DESKTOP = {"width": 390, "height": 800}, {"width": 1280, "height": 800}
_ONLY_LOOPBACK = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_UNCHANGING = re.compile(r"\.[0-9a-f]{8}\.min\.|/assets/(engine/|scripts/|.*\.(css|svg|woff2)$)")
OPEN_ALL_DETAILS = """() => document.querySelectorAll('details').forEach(each => {
    each.removeAttribute('name')
    each.open = true
})"""
FIND_OVERFLOWS = """() => {
    // After a resize, Material's search box sticks out for the first frame of a transition.
    for (const each of document.getAnimations()) if (each.transitionProperty) each.finish()
    return [document.documentElement, ...document.querySelectorAll('article *')]
        .filter(each => each.scrollWidth > each.clientWidth + 1 && !each.matches('input, select'))
        .filter(each => !each.parentElement || /auto|scroll/.test(getComputedStyle(each).overflowX))
        .map(each => each.outerHTML.slice(0, 120))
}"""
AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
_FIND_SERIOUS = """async () => {
    // axe takes seconds on a long list, and finds the same in each item that has the same markup.
    const shapeOf = element => {
        const shapes = new Set(), repeats = []
        for (const child of element.children) {
            const { shape, repeats: inside } = shapeOf(child)
            const isRepeat = shapes.has(shape) && child.matches("li, tr, section, div, details")
            repeats.push(...(isRepeat ? [child] : inside))
            shapes.add(shape)
        }
        const own = [...element.attributes].map(({ name, value }) =>
            /^(class|style|role|type)$/.test(name) ? name + value : name + !value)
        const state = [element.textContent.trim() === "", element.checkVisibility()]
        return { shape: `${element.tagName}${own}${state}(${[...shapes].sort()})`, repeats }
    }
    const isSlight = each => ["minor", "moderate"].includes(each.impact)
    const skipped = axe._audit.rules.filter(isSlight).map(({ id }) => [id, { enabled: false }])
    const { violations } = await axe.run({ exclude: shapeOf(document.body).repeats }, {
        rules: Object.fromEntries(skipped), resultTypes: ["violations"], preload: false,
    })
    return violations.filter(each => !isSlight(each)).flatMap(({ id, nodes }) =>
        nodes.slice(0, 2).map(node => [id, node.html.slice(0, 160), node.failureSummary]))
}"""


def launch_chromium(playwright):
    """Start a Chromium that can reach only the loopback. The headless shell needs half the CPU."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
        args=["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules={_ONLY_LOOPBACK}"],
    )


class _Files(SimpleHTTPRequestHandler):
    # A page asks for dozens of files, so a connection is kept open, and each reply is one write.
    protocol_version, wbufsize, disable_nagle_algorithm = "HTTP/1.1", -1, True

    def log_message(self, *_):
        pass

    def do_GET(self):
        if self.path.endswith(native_engine.REPLACED_SCRIPT):
            cookie = SimpleCookie(self.headers["Cookie"]).get("engine")
            engine = cookie.value if cookie else self.server.engine
            if engine != "real":
                return self._reply("text/javascript", native_engine.STAND_INS[engine])
        page = Path(self.translate_path(self.path), "index.html")
        if self.server.first_in_head and page.is_file():
            html = page.read_text(encoding="utf-8")
            html = html.replace("<head>", f"<head>{self.server.first_in_head}", 1)
            return self._reply("text/html; charset=utf-8", html)
        return super().do_GET()

    def do_POST(self):
        if self.path != native_engine.ADDRESS:
            return self.send_error(404)
        request = self.rfile.read(int(self.headers["Content-Length"]))
        return self._reply("application/json", self.server.native_engines.answer(request))

    def _reply(self, content_type, text):
        content = text.encode()
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def handle(self):
        with suppress(ConnectionError):  # A test may close its page during a request.
            super().handle()

    def finish(self):
        with suppress(ConnectionError):
            super().finish()

    def end_headers(self):
        # Some tests build a site again, so only files that no build changes may be kept.
        is_kept = _UNCHANGING.search(self.path)
        is_kept = is_kept and not self.path.endswith(native_engine.REPLACED_SCRIPT)
        self.send_header("Cache-Control", "max-age=3600" if is_kept else "no-store")
        super().end_headers()


@contextmanager
def serve_folder(folder, engine="native", first_in_head=""):
    """Serve a folder, and yield its URL. `first_in_head` is HTML to add to each page.

    `engine` says what a page gets when it starts the engine, unless a cookie of that name does:

    - "native": the same Python, run by this server, which is quick
    - "real": Pyodide, as a visitor does
    - "none": an engine that can't run
    - "starting": an engine that never gets ready
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.engine, server.native_engines = engine, native_engine.NativeEngines()
        server.first_in_head = first_in_head
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def addresses(repo):
    site = repo.path / "site"
    return sorted(path.parent.relative_to(site).as_posix() for path in site.rglob("index.html"))


def open_drawn(page, address):
    """Open a page and all its `details`, and fail if any visible drawing is empty."""
    page.goto(f"./{address}")
    page.evaluate(OPEN_ALL_DETAILS)
    page.wait_for_function(
        """() => {
            const shown = [...document.querySelectorAll('use')]
                .filter(use => use.ownerSVGElement.checkVisibility())
            const isDrawn = use => use.getBBox().width > 0
            return document.fonts.status === 'loaded' && shown.length > 0 && shown.every(isDrawn)
        }"""
    )


def overflows(page):
    """Return the elements that are wider than the window, or that scroll sideways."""
    return page.evaluate(FIND_OVERFLOWS)


def serious_findings(page):
    """Return the serious accessibility problems that axe finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(_FIND_SERIOUS)


def follow(page, name):
    """Click a link, and wait until the scripts of the page that it leads to have run."""
    with page.expect_navigation():
        page.get_by_role("link", name=name).click()
