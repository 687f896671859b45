"""Pages with fewer quotes and end tags are the same pages."""

import pytest

from itlives.site.terse import terse
from support.site import Page

PARSED = "html => new DOMParser().parseFromString(html, 'text/html').body.innerHTML"


@pytest.mark.parametrize(
    ("html", "short"),
    [
        ('<a class="a-b" href="../c/#d">e</a>', "<a class=a-b href=../c/#d>e</a>"),
        ("<ul><li>a</li><li><p>b</p></li></ul>", "<ul><li>a<li><p>b</p></ul>"),
        ("<dl><div><dt>a</dt><dd>b</dd></div></dl>", "<dl><div><dt>a<dd>b</div></dl>"),
        ('<svg><use x="1" y="2"/><g/></svg>', '<svg><use x=1 y="2"/><g/></svg>'),
    ],
)
def test_a_browser_reads_the_same_without_what_is_left_out(chromium, html, short):
    assert terse(html) == short
    with chromium.new_context() as context:
        page = context.new_page()
        assert page.evaluate(PARSED, short) == page.evaluate(PARSED, html)


@pytest.mark.parametrize(
    "html",
    [
        '<a title="a b" alt="" href="?a=b" id="a&#34;" lang="a`">c</a>',
        '<p>a="b" c</p>',
        "<ul><li>a</li><template></template></ul>",
    ],
)
def test_what_is_needed_stays(html):
    assert terse(html) == html


def test_a_gazette_is_terse_and_leaves_the_settings_to_its_folder(hostile):
    path = hostile.path / "site/ndays/0/index.html"
    assert "<ol class=il-moves>" in path.read_text()
    assert "__config" not in Page(path).values("id")
    assert "__config" in (path.parents[1] / "itlives-header.js").read_text()
