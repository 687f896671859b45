"""Reading Move files: encodings, spellings, limits, and the refusal for each kind of mistake."""

import codecs

import pytest

from itlives.ledger.moves.founding import Found

JOIN = "player: carol\nmove: join\n"
NAME = "player: alice\nmove: name-creature\nname: Igor\n"


@pytest.mark.parametrize(
    "content",
    [
        NAME.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + NAME.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + NAME.encode("utf-16-be"),
        *(NAME.replace("\n", end) for end in ("\r\n", "\r", "\u2028", "\n\n", "  \n")),
        *(NAME.replace(" ", space) for space in ("\u00a0", "\u202f", "\u3000", "\t", " \u200b")),
        "Player: @Alice\nMOVE: Name_Creature\n' name ' : ' Igor '\nGame: It Lives",
        "player: alice\nmove: name your creature #1\nname: Igor # my own\nsay:",
        "player: \u201c@alice\u201d\nmove: \u2018name\u2013creature\u2019\nname: \u201eIgor\u201c",
        'player: \u00abalice\u00bb\n\u201cmove\u201d: "name creature\u201d\nname: Igor',
        '{"player": "alice", "move": "name-creature", "name": "Igor"}',
        "{\u201cplayer\u201d: \u201calice\u201d,\n move: name-creature, name: \u2018Igor\u2019}",
        "\u2013 player: alice\n  move: name-creature\n  name: Igor",
        "-\tplayer: alice\n\tmove: name-creature\n\tname: Igor",
        f"# a comment\n---\n{NAME}---\n",
        f"\u2014\n{NAME}",
    ],
)
def test_every_way_of_typing_and_saving_reads_alike(game, content):
    entry = game.play(content if isinstance(content, bytes) else content.encode())
    assert (entry["player"], entry["move"]) == ("alice", "name-creature")
    assert game.player("alice")["creature"]["name"] == "Igor"


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("\u201cLot #3: it\u2019s mine\u201d # a comment", "Lot #3: it\u2019s mine"),
        ("\u2018It\u2019s alive: run\u2019", "It\u2019s alive: run"),
        ("\u201cNo,\u201d he said, \u201cnever\u201d", None),
        ("He said \u201cno\u201d \u2013 twice", None),
        ("\u2019Tis alive", None),
        ("I am #1, see #12 # a comment", "I am #1, see #12"),
        ("Hello #comment", "Hello"),
        ("@bob, you\u2019re next", None),
        ('"He said \u201cno\u201d: twice"', "He said \u201cno\u201d: twice"),
        ('"\u201cno\u201d"', "\u201cno\u201d"),
        ("|\n  \u2013 one\n  two: \u201c2\u201d", "\u2013 one\ntwo: \u201c2\u201d"),
        ("one\n  \u201ctwo\u201d", "one \u201ctwo\u201d"),
        ("\U0001f9df\u200d\u2642\ufe0f \u0433\u0440\u043e\u043c", None),
        *((text, None) for text in ("no", "null", "~", "1:30", "2024-02-30", "0x10", "1e3")),
    ],
)
def test_text_arrives_as_it_was_meant(game, written, said):
    assert game.play(f"{JOIN}say: {written}")["say"] == (said or written)


@pytest.mark.parametrize("login", ["no", "007", "null", "1e3", "a_b", "dependabot[bot]", "a.b"])
def test_a_login_stays_text(game, login):
    game.join(login)
    game.play(f"player: alice\nmove: attack\ntarget: @{login.upper()}")
    assert login in game.it_lives["players"]


@pytest.mark.parametrize("login", ["a b", "../x", "<b>", "-a", "\u212aate", "al\u0131ce", "@"])
def test_an_invalid_login_is_refused(game, login):
    game.refuse(f"player: {login}\nmove: join", "bad-value")


@pytest.mark.parametrize(("price", "value"), [("010", 10), ("'7'", 7), ("1000000000", 10**9)])
def test_a_number_is_decimal(game, price, value):
    game.decree("alice", "grant: wheel")
    game.play(f"player: alice\nmove: sell\npart: wheel\nprice: {price}")
    assert game.it_lives["market"][0]["price"] == value


@pytest.mark.parametrize(
    "text",
    [
        "- {player: eve, move: join}\n- {player: Eve, move: lot}\n- {player: eve, move: loot}",
        f"{JOIN}---\nplayer: carol\nmove: loot\nmove: loot\n---\nplayer: carol\nmove: loot",
        f"{JOIN}---\n---\n- just words\n- {{player: carol, move: loot}}",
    ],
)
def test_each_move_of_a_file_is_judged_on_its_own(game, text):
    entries = game.send_all(text)
    assert [(entry["index"], entry["status"]) for entry in entries] == [
        (0, "played"),
        (1, "refused"),
        (2, "played"),
    ]


SELL = "player: alice\nmove: sell\n"


@pytest.mark.parametrize(
    ("content", "code", "line", "hint"),
    [
        (SELL + "part: wheel\nprise: 3", "unknown-key", 4, 'Did you mean "price"?'),
        ("move: join\npalyer: carol", "unknown-key", 2, 'Did you mean "player"?'),
        (JOIN + "colour: red", "unknown-key", 3, "only-if"),
        (JOIN + "<<: {say: hi}", "unknown-key", 3, "not a key"),
        (SELL + "part: wheel", "missing-key", 1, '"price" is missing'),
        ("\nmove: join", "missing-key", 2, "your login"),
        ("player: alice\nremove: p1", "missing-key", 1, '"move" is missing'),
        ("player: alice\nmove: atack", "unknown-move", 2, 'Did you mean "attack"?'),
        ("player: alice\nmove: loot graveyard", "unknown-move", 2, 'Did you mean "loot"?'),
        ("player: alice\nmove: xyzzy", "unknown-move", 2, "Use join, loot, tinker, intimidate"),
        (JOIN + "game: it-lies", "unknown-game", 3, 'Did you mean "it-lives"?'),
        (JOIN + "only-if: 1 < 2\nOnly If: 1 < 2", "duplicate-key", 4, "first on line 3"),
        (SELL + "part: #3\nprice: 3", "bad-value", 3, 'In "part": The value is missing'),
        (f"```yaml\n{JOIN}```", "bad-yaml", 1, "Remove the lines of backticks"),
        (SELL + "part: [a, b]\nprice: 3", "bad-value", 3, "one value"),
        (SELL + "part: wheel\nprice: 1,000", "bad-value", 4, "digits alone"),
        (SELL + "part: wheel\nprice: 1000000001", "number-too-large", 4, "1,000,000,000"),
        (SELL + "part: wheel\nprice: " + "9" * 5000, "too-long", 4, "Shorten"),
        ("player: &p carol\nmove: join\nsay: *p", "alias", 1, "Write the value out"),
        (JOIN + "say: *laughs", "alias", 3, "quotes"),
        (JOIN + "say: !!python/object/apply:os.getcwd []", "tag", 3, "tags"),
        (JOIN + "say: !%C0%80 hi", "tag", 3, "tags"),
        (f"%TAG !e! %ED%A0%80\n---\n{JOIN}", "tag", 1, "tags"),
        ("{player: eve, move: join, say: Big, Bad Al}", "unknown-key", 1, '"Bad Al" is not'),
        ("{player: eve, move: join, only-if: min(1, 3) > 1}", "unknown-key", 1, "holds a comma"),
        ("player: alice\nmove: attack bob", "unknown-move", 2, '"target:" below it'),
        ("player: alcie\nmove: loot", "not-in-game", 1, 'did you mean "alice"?'),
        (JOIN + "say: one\ntwo\n", "bad-yaml", 4, "indent it"),
        (JOIN + "say: \u2018a\u2019\U00011f04: b\u2019", "bad-yaml", 3, "Nothing in this file"),
        ("!!seq\n- {player: carol, move: join}", "tag", 1, "tags"),
        (JOIN + "say: note: this", "bad-yaml", 3, "quotes"),
        (JOIN + "say: *laughs* well", "bad-yaml", 3, "quotes"),
        (JOIN + 'say: "open\n\n', "bad-yaml", 3, "Close the quotation"),
        (JOIN + "say: [a, b\n\n", "bad-yaml", 3, "Close the bracket"),
        ("player:carol\nmove: join", "bad-yaml", 1, "space after the colon"),
        ("player: carol\nmove:join\n", "bad-yaml", 2, "space after the colon"),
        ("player: carol\n  move: join", "bad-yaml", 2, "Line it up"),
        (JOIN + "[a]: b", "bad-yaml", 3, "plain word"),
        ("player:carol\nmove:join", "not-a-move", 1, "space after each colon"),
        ("", "not-a-move", 1, "no Move"),
        ("# nothing\n---\n[]", "not-a-move", 1, "no Move"),
        (f"{JOIN}---\nplayer: dave\nmove: join", "several-players", 4, "carol and dave"),
        (JOIN.encode() + b"say: caf\xe9", "bad-encoding", 3, "UTF-8"),
        (JOIN.encode("utf-16-le"), "bad-encoding", 1, "UTF-8"),
        (JOIN + "say: \x1b[31m", "bad-encoding", 3, "U+001B"),
    ],
)
def test_a_refusal_names_the_file_the_line_the_cause_and_the_fix(game, content, code, line, hint):
    entry = game.refuse(content, code)
    assert entry["reason"].startswith(f"{entry['path']}, line {line}: ")
    assert hint in entry["reason"]


def test_the_limit_on_a_files_size(game):
    padded = (NAME + "#").ljust(64 * 1024, "x")
    game.play(padded)
    game.refuse(padded + "x", "file-too-large")


def test_the_limit_on_a_files_moves(game):
    assert [entry["status"] for entry in game.send_all(f"{NAME}---\n" * 100)] == ["played"] * 100
    game.refuse(f"{NAME}---\n" * 101, "too-many-moves")


def test_the_limit_on_nesting(game):
    game.refuse(JOIN + "say: " + "[" * 19 + "]" * 19, "bad-value")
    game.refuse(JOIN + "say: " + "[" * 20 + "]" * 20, "too-deep")
    game.refuse("[" * 60_000, "too-deep")


@pytest.mark.parametrize(("start", "limit"), [(NAME[:-5], 60), (NAME + "say: ", 2000)])
def test_the_limits_on_names_and_text(game, start, limit):
    game.play(start + "\u00e9" * limit)
    game.refuse(start + "\u00e9" * (limit + 1), "too-long")


def test_every_move_has_a_json_schema(game):
    move_types = game.ledger.edition.moves | game.ledger.games["it-lives"].move_types()
    for model in [Found, *(move_type.model for move_type in move_types.values())]:
        schema = model.model_json_schema()
        assert schema["required"][:2] == ["player", "move"]
        assert ("only-if" in schema["properties"], schema["additionalProperties"]) == (True, False)
    buy = move_types["buy"].model.model_json_schema()
    assert buy["required"][2:] == ["part", "price"]
    assert buy["properties"]["price"]["maximum"] == 10**9


def test_a_move_sent_to_the_wrong_game_is_refused_with_that_games_moves(lobby):
    reason = lobby.refuse("player: a\ngame: rumble\nmove: join", "unknown-move")["reason"]
    assert "In Rumble, use enter-match, bid" in reason and "open-match" not in reason
    reason = lobby.refuse("player: a\nmove: bid", "unknown-move")["reason"]
    assert reason.endswith('Give it the line "game: rumble".')


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("move: enter", '"enter-match" or "enter-tournament"'),
        ("game: rumble\nmove: enter", '"enter-match"'),
        ("game: lottery\nmove: draw", '"draw-winner"'),
    ],
)
def test_part_of_a_name_is_refused_with_the_moves_that_start_with_it(lobby, lines, meant):
    reason = lobby.refuse(f"player: a\n{lines}", "unknown-move")["reason"]
    assert reason.endswith(f"Did you mean {meant}?")


def test_a_blank_login_gets_its_own_advice(lobby):
    assert "Write the login" in lobby.refuse("player:\nmove: join", "bad-value")["reason"]
