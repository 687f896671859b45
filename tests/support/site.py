"""Games with built sites, and a parser for their pages."""

import json
import random
import shutil
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from itlives.site.contents import SiteRecorder
from itlives.site.render import Renderer
from itlives.site.send_target import SendTarget
from support import frozen
from support.game import OPEN, Game
from support.random_moves import random_move
from support.repo import PROJECT, Repo

# This tries to inject HTML, an attribute, a Markdown link, attr_list and Jinja. It fits in a name.
HOSTILE = '"><img src=x onerror=pwn()>[a](x){: onclick=pwn()}{{7*7}}'
LONG = "W" * 60


def hostile_game(path):
    """Build a game with hostile text in every field that a player can write."""
    repo = Repo.founded(path, "--title", f"</title>{HOSTILE}")
    text = json.dumps(HOSTILE)
    prose = json.dumps(f"{HOSTILE}\n\n# Heading\n</p><script>pwn()</script>\x1b\u202e {LONG * 3}")

    def moves(player, *bodies):
        return "\n---\n".join(f"player: {player}\nsay: {prose}\nmove: {body}" for body in bodies)

    propose = f"propose\ntitle: {text}\ntext: {prose}"
    said = {"text": f"{HOSTILE} `{LONG}`"}
    effects = [{"tell": HOSTILE}, {"gain": {"luck": 1}}]
    requires = {"that": "gold > 0", "otherwise": HOSTILE, **said}
    edits = [
        {"add attribute": "luck", "title": HOSTILE, "one": LONG},
        {"add template": LONG, "special": {"bonus": {"speed": 1}, "pair": HOSTILE, **said}, **said},
        {"add weather": LONG, "title": HOSTILE, **said},
        {"add attribute": "pot", "title": f"{HOSTILE}?", "of": "game"},
        {"add move": "call", "keys": {"side": {"is": "choice", "among": [HOSTILE, LONG]}}},
        {
            "add rule": "omen",
            "title": HOSTILE,
            "ignored": HOSTILE,
            "on": "join",
            "effects": effects,
        },
        {"add move": "hex", "title": f"{HOSTILE}!", "told": HOSTILE, "effects": effects},
        {"alter move": "hex", "keys": {"winners": {"is": "number", **said}}, "requires": requires},
        {"alter move": "loot", "cost": {"turns": 2}},
        {"alter rule": "winning", "winners-title": HOSTILE},
        {"retire move": "wire"},
    ]
    edited = f"{propose}\nedits: {json.dumps(edits)}"
    cheaper = f"{propose}\nedits: [{{alter move: loot, cost: {{turns: 0}}}}]"
    marks = ["mark\nrule: omen", "mark\nrule: foment", "mark\nrule: loot", "unmark\nrule: loot"]
    start = f"start-round\nwin: gold > 999\nwin-text: {prose}"
    grant = f"decree\nreason: {prose}\ntarget: {LONG}\ngrant: wheel\nbreak: puny arm"
    arrive = ["join", f"name-creature\nname: {text}"]
    files = [
        moves("mary", start, *arrive, propose, propose, "apply\nchange: c1"),
        moves("mary", "end-round\nwinners: mary", start, *arrive),
        moves("index.html", *arrive, "attack\ntarget: mary", f"loot\n{text}: 1", text),
        moves(LONG, "join", f"name-creature\nname: {LONG}"),
        moves("some[bot]", "join"),
        moves("mary", grant, "new-day", edited, edited, cheaper, cheaper, "apply\nchange: c3"),
        moves("mary", "delete\nchange: c5", "hex\nwinners: 1", *marks),
        moves("mary", f"decree\nreason: x\nweather: {LONG}\ngain: {{pot: 1}}", "call\nside: x"),
        moves(LONG, "sell\npart: wheel\nprice: 1000000000", f"cancel\npart: {text}"),
    ]
    repo.commit({f"moves/{n}{HOSTILE}.yml": file for n, file in enumerate(files)})
    repo.itlives("roll")
    repo.commit({"moves/waits.yml": moves("mary", "loot", "intimidate"), f"moves/{HOSTILE}": ""})
    repo.mkdocs("build", "--strict")
    return repo


class GameWithPages(Game):
    """A game in memory whose pages can be rendered without git or MkDocs."""

    def __init__(self, found=OPEN):
        self._recorder = SiteRecorder()
        super().__init__(found, self._recorder)

    def contents(self):
        return self._recorder.contents(self.ledger)

    def html(self, prefix=""):
        """Return the body of each page whose address begins with `prefix`, by address."""
        contents = self.contents()
        body = Renderer(contents, SendTarget(), True).body
        return {it.address: body(it) for it in contents.pages if it.address.startswith(prefix)}

    def pages(self, only=None):
        """Return the text of every page, or of the one at the address `only`, by address."""
        contents = self.contents()
        body = Renderer(contents, SendTarget(), True).body
        wanted = (page for page in contents.pages if only in (None, page.address))
        return {page.address: ParsedPage(body(page)).text for page in wanted}

    def page(self, address):
        return self.pages(address)[address]


class ParsedPage(HTMLParser):
    """The tags and the text of some HTML, which is given as a string or as a path."""

    def __init__(self, source):
        super().__init__()
        self.tags, self._text = [], []
        self.feed(source if isinstance(source, str) else source.read_text(encoding="utf-8"))
        self.text = " ".join("".join(self._text).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self._text.append(data)

    def values(self, attribute):
        """Return every value that this attribute has on the page."""
        return [given[attribute] for _, given in self.tags if given.get(attribute)]


def crowded_game(path, players=50, moves=400):
    """Build a random game between many players with the longest logins that GitHub allows."""
    logins = [f"{'herr-professor-doktor-von-frankenstein'[:36]}-{n:02}" for n in range(players)]
    rng, game = random.Random(5), Game()
    game.start("muscle + dreadfulness + speed + intelligence >= 75")
    for login in logins:
        game.join(login)
        game.play(f"player: {login}\nmove: name-creature\nname: {LONG[: rng.randint(3, 60)]}")
    for _ in range(moves):
        game.send(random_move(rng, game.ledger, logins))
    game.new_day()
    return commit_and_build(game, path)


def commit_and_build(game, path):
    """Commit a game that was played in memory, build its site, and return the repository."""
    repo = Repo.empty(path)
    repo.git("remote", "add", "origin", "https://github.com/mary/castle.git")
    repo.write({".gitignore": "/site/"})
    repo.commit({path: text for files in game.landed for path, text in files.items()})
    repo.itlives("build", "--strict")
    return repo


def publish(game, repo):
    """Commit what has landed since `commit_and_build`, and build the site again."""
    for files in game.landed:
        if not all((repo.path / path).exists() for path in files):
            repo.commit(files)
    repo.itlives("build")


def pages(repo):
    return {
        path: ParsedPage(path)
        for path in (repo.path / "site").rglob("*.*")
        if path.suffix in (".html", ".svg")
    }


def broken_links(repo):
    by_path = pages(repo)
    del by_path[repo.path / "site/404.html"]
    for path, page in by_path.items():
        for link in map(urlsplit, page.values("href") + page.values("src")):
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            target = target / "index.html" if target.is_dir() else target
            if not link.scheme and not (
                target.exists() and link.fragment in ["", *by_path.get(target, page).values("id")]
            ):
                yield path, link.geturl()


def text(repo, address):
    return ParsedPage(repo.path / "site" / address / "index.html").text


def exhibition_copy(path):
    """Copy the exhibition game into one commit, as GitHub does for a template repository."""
    shutil.copytree(PROJECT / "moves", path / "moves")
    return _commit_with_our_site(Repo.empty(path))


def four_games_copy(path):
    """Like `exhibition_copy`, for edition 1's exhibition. It is frozen, so tests may quote it."""
    repo = Repo.empty(path)
    for files in frozen.replayed(frozen.FROZEN / "edition-1/exhibition.history").landed:
        repo.write(files)
    return _commit_with_our_site(repo)


def _commit_with_our_site(repo):
    shutil.copytree(PROJECT / "ledger", repo.path / "ledger")
    shutil.copy(PROJECT / "mkdocs.yml", repo.path)
    repo.commit()
    return repo
