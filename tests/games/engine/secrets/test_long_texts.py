"""Nothing that the Scribe has to say is cut, and no note's size shows what it holds."""

import json

import pytest

from itlives.games.engine.secrets.announcements import Announcement, Line, NoteText
from itlives.rules import limits
from support.added_games import Nomic, proposing, recipe
from support.secrets import NAMES, deal_cards

TRICKS = recipe("secrets.md", "A card game with hidden hands")
TALKING = """
- add move: whisper
  keys: {target: {is: player}, words: {is: text, max: 500}}
  effects: [{note: "{words}{words}{words}", to: target}, {note: "{player} whispered.", to: target}]
- add move: shout
  keys: {words: {is: text, max: 200}}
  effects: {tell: "{words}{words}{words}{words}{words}"}
- {alter phase: trick, more-moves: [whisper, shout]}
"""
BAT = "\N{BAT}"


def open_table(change):
    game = Nomic()
    game.enact(TRICKS)
    game.enact(proposing(change, "tricks"))
    return deal_cards(game)


def play_on(table):
    table.dawn(2)
    table.scribe()


def assert_played_out(table):
    while "secrets" in table.state:
        play_on(table)
    assert table.state["games"][0]["ending"] == "most-tricks"


def test_lines_that_do_not_fit_in_a_note_follow_in_the_next():
    table = open_table(TALKING)
    whispers = {"bob": "b" * 300, "carol": '"c" \\' * 30, "dave": BAT * 70}
    for login, words in whispers.items():
        table.send(login, "whisper", target="alice", words=words)
    table.dawn(2)
    assert len({len(it["note"]) for it in table.next_keys()["notes"]}) == 1
    table.scribe()
    first = [line.text for line in table.knowledge("alice").notes[-1].lines]
    assert {f"{login} whispered." for login in whispers} < set(first)
    assert "The rest follows" in first[-1]
    table.secret.cache.clear()
    for _ in range(3):
        play_on(table)
    notes = table.knowledge("alice").notes
    texts = [line.text for note in notes for line in note.lines]
    assert [texts.count(words * 3) for words in whispers.values()] == [1, 1, 1]
    assert notes[-1].lines == []
    assert_played_out(table)


def test_a_long_outcome_is_announced_in_parts():
    table = open_table(TALKING)
    for login in NAMES[:4]:
        table.send(login, "shout", words=BAT * 70)
    first = table.next_keys()
    table.game.play(json.dumps(first))
    table.game.refuse(json.dumps(first | {"part": "3"}), "stale-phase")
    table.game.check_resumes()
    told = [it["told"] for it in table.scribe()["events"] if it["kind"] == "told"]
    assert told.count(BAT * 350) == 4
    assert_played_out(table)


def send_false_part(table, part):
    keys = {key: value for key, value in table.next_keys().items() if key != "notes"}
    table.game.play(json.dumps(keys | {"outcome": "x", "part": str(part), "more": "yes"}))


def test_a_false_part_is_replaced():
    table = open_table(TALKING)
    table.dawn(2)
    send_false_part(table, 1)
    assert_played_out(table)


def test_parts_do_not_put_off_the_scribes_deadline():
    table = open_table(TALKING)
    table.dawn(2)
    for part in range(1, limits.SCRIBE_NDAYS + 1):
        send_false_part(table, part)
        table.dawn(1)
    assert table.state["games"][0]["ending"] == "void"


def test_a_note_has_room_for_the_characters_that_json_escapes():
    table = open_table("""
- {add attribute: diary, is: word, seen-by: owner}
- {add attribute: copy, is: word, seen-by: owner}
- {add attribute: spare, is: word, seen-by: owner}
- add move: write
  keys: {words: {is: text, max: 160}}
  effects: {set: {diary: words, copy: words, spare: words}}
- {alter phase: trick, more-moves: [write]}
""")
    table.send("alice", "write", words="\x01" * 160)
    assert_played_out(table)


def test_a_hand_of_any_size_reaches_its_owner():
    change = """
- {alter template: card, variants: {rank: 1 to 100}}
- alter phase: seating
  more-closing:
    pick: member
    in: players
    do:
      - {draw: 20, from: deck, to: member.hand}
      - {draw: 20, from: deck, to: member.hand}
      - {draw: 20, from: deck, to: member.hand}
      - {draw: 20, from: deck, to: member.hand}
"""
    table = open_table(change)
    hands = [len(table.knowledge(login).own_secrets.places) for login in NAMES[:4]]
    assert sorted(hands) == [5, 5, 5, 85]


@pytest.mark.parametrize(
    ("edits", "culprit"),
    [
        (
            "- {add attribute: mark, of: card, is: word}\n"
            "- {alter move: lay, more-effects: {set: {card.mark: nothing}}}",
            '"mark"',
        ),
        (
            "- {add attribute: diary, is: word, seen-by: owner}\n"
            "- {add move: write, keys: {words: {is: text, max: 2000}}}",
            '"diary"',
        ),
    ],
)
def test_secrets_that_could_outgrow_a_note_are_refused_when_proposed(edits, culprit):
    game = Nomic()
    game.enact(TRICKS)
    assert culprit in game.refuse(proposing(edits, "tricks"), "too-long")["reason"]


@pytest.mark.parametrize("size", range(100, 140, 7))
def test_a_note_never_outgrows_its_size(size):
    lines = [Line(text=f'"{BAT}\n' * count) for count in (9, 1, 30)]
    note, unsent = NoteText(lines=lines, void=True).fit(size, "")
    assert len(note.encode()) <= size and note.more
    late = map(Line.read, (note.overflow + unsent).split("\n")[:-1])
    assert sorted(it.text for it in (*note.lines, *late)) == sorted(it.text for it in lines)


def test_the_parts_of_an_outcome_survive_losing_their_outer_spaces():
    outcome = Announcement(lines=[Line(text="a " * 20_000 + " " * 20_000 + "'")])
    parts = outcome.parts()
    assert max(map(len, parts)) <= limits.ANNOUNCEMENT_BYTES and "'" not in parts[-1]
    assert Announcement.read("".join(part.strip() for part in parts)) == outcome
