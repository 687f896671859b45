"""Times alice's Play page in Chromium, with the real engine, and prints the figures as JSON.

python -m benchmarks.browser SITE RUNS

With 0 runs, it only weighs the first visit.
"""

import json
import sys
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from support.browser import PHONE, launch_chromium, serve_folder

# `timed` returns the milliseconds from an action until nothing on the page waits for the engine.
_TIMER = """
const isIdle = () => document.querySelector("[data-engine-status]")?.dataset.engineStatus
    && !document.querySelector("[aria-busy=true]");
const idle = () => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The page did not finish a step.")), 60_000);
    const observer = new MutationObserver(() => isIdle() && resolve(observer.disconnect()));
    const attributeFilter = ["aria-busy", "data-engine-status"];
    observer.observe(document, { subtree: true, attributeFilter });
});
window.readyAt = idle().then(() => performance.now());
window.timed = async (action) => {
    const [began, done] = [performance.now(), idle()];
    action();
    await done;
    return performance.now() - began;
};
"""
_OPEN = "(entry) => timed(() => { entry.open = true; })"
_CLICK = "(control) => timed(() => control.click())"
_SET = """(control, value) => timed(() => {
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def first_visit(page, address, site):
    """Return the bytes that the page and its worker fetch, from a server that compresses none."""
    fetched = set()
    page.context.on("request", lambda request: fetched.add(request.url))
    _load(page, address)
    paths = {site / urlsplit(url).path[1:] for url in fetched if url.startswith("http")}
    return sum((it / "index.html" if it.is_dir() else it).stat().st_size for it in paths)


def later_visit(page, address):
    """Return the milliseconds of each step. Each is the first of its kind since the page loaded."""
    page.evaluate("localStorage.clear()")
    found = {"ready": _load(page, address)}
    tinker = page.locator("[data-offer=tinker]")
    found["form"] = tinker.evaluate(_OPEN)
    found["preview"] = tinker.locator("[name=attach]:not(:checked)").last.evaluate(_CLICK)
    assert "For certain" in tinker.inner_text()

    attack = page.locator("[data-offer=attack]")
    attack.evaluate(_OPEN)
    target = attack.locator("[name=target]")
    if target.first.get_attribute("type") == "radio":
        found["odds"] = target.and_(page.locator("[value=bob]")).evaluate(_CLICK)
    else:
        found["odds"] = target.evaluate(_SET, "bob")
    assert "%" in attack.locator("[data-forecast]").inner_text()
    found["add"] = attack.locator("[data-add]").evaluate(_CLICK)
    return found


def _load(page, address):
    page.goto(address)
    milliseconds = page.evaluate("readyAt")
    status = page.locator("[data-engine-status]")
    assert status.get_attribute("data-engine-status") == "ready", status.inner_text()
    return milliseconds


def main(site, runs):
    with sync_playwright() as playwright, serve_folder(site, "real") as url:
        page = launch_chromium(playwright).new_page(viewport=PHONE)
        page.add_init_script(_TIMER)
        address = f"{url}/play/alice/"
        size = first_visit(page, address, site)
        visits = [later_visit(page, address) for _ in range(runs)]
    medians = {name: median(visit[name] for visit in visits) for name in visits[0]} if runs else {}
    print(json.dumps({"bytes": size, **medians}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
