"""The engine's side of the editor for Changes, Powers and decks."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from itlives.browser.editor import trees
from itlives.browser.editor.change import ChangeEditor
from itlives.browser.editor.power import PowerEditor
from itlives.browser.editor.shapes import Entries, Items, Value, Variants
from itlives.browser.yaml_text import typed_yaml
from itlives.site.recipes import read_recipes
from support.editor import ONLY_YAML, Editor, attributes, text_of
from support.game import OPEN, OPEN_2, Game, proposal

RECIPES = list(read_recipes())
RECIPE = {recipe["title"]: recipe for recipe in RECIPES}
EMPTY = "player: alice\nmove: any\n"


@pytest.fixture(scope="module")
def founded():
    """A game of edition 2 that no test may play in."""
    return Game(OPEN_2)


def altering(played, article, **values):
    editor = Editor(played, **values)
    editor.do("alter", value=article)
    return editor


# What the fields write.


def test_a_changed_cost_is_the_whole_edit_and_is_shown_before_and_after(game):
    editor = altering(game, "move:loot")
    assert editor.fault is None and "Today" in editor.words["0"]
    editor.type(0, "cost", "turns", "2")
    assert editor.text == "- alter move: loot\n  cost:\n    turns: 2\n"
    assert editor.words == {"0": "Cost Before 1 Turn After 2 Turns"}
    game.change(editor.text)
    assert game.rulebook.moves["loot"].cost["turns"].constant == 2
    editor.type(0, "cost", "turns", "1")
    assert editor.node == [{"alter move": "loot"}]


def test_what_is_taken_away_is_written_as_none(founded):
    editor = altering(founded, "move:loot")
    editor.do("add", 0, "cost", value="Gold")
    editor.type(0, "cost", "gold", "5")
    editor.do("remove", 0, "cost", "turns")
    editor.type(0, "text", "")
    assert editor.node == [
        {"alter move": "loot", "text": "none", "cost": {"turns": "none", "gold": "5"}}
    ]
    assert editor.fault is None


def test_a_word_that_begins_with_none_can_be_typed(founded):
    editor = altering(founded, "move:loot")
    for typed in ("non", "none", "nonet"):
        editor.type(0, "consent", typed)
    assert editor.node == [{"alter move": "loot", "consent": "nonet"}]


@pytest.mark.parametrize(
    ("found", "key"), [(OPEN, "effects"), (OPEN_2, "first effects")], ids=[1, 2]
)
def test_a_list_is_added_to_where_the_edition_allows_it(found, key):
    game = Game(found)
    editor, count = altering(game, "move:loot"), len(game.rulebook.moves["loot"].effects)
    editor.do("add", 0, "effects", value="tell")
    assert editor.fault == ((0, "effects", count, "tell"), "Fill this in.")
    editor.type(0, "effects", count, "tell", "dug")
    assert editor.node == [{"alter move": "loot", "more effects": [{"tell": "dug"}]}]
    for index in range(count, 0, -1):
        editor.do("raise", 0, "effects", index)
    assert list(editor.node[0]) == ["alter move", key] and editor.fault is None
    editor.type(0, "effects", 0, "tell", "{spade}")
    assert editor.fault[0] == (0, "effects", 0, "tell")


def test_a_change_can_hold_several_edits(founded):
    editor = altering(founded, "attribute:gold")
    editor.do("alter", value="attribute:gold")
    editor.do("new", value="attribute")
    assert editor.fault == ((1, "add-attribute"), "Fill this in.")
    editor.type(1, "add-attribute", "infamy")
    editor.do("alter", value="template:wheel")
    editor.do("retire", 2)
    editor.do("remove", 0)
    assert editor.node == [{"add attribute": "infamy"}, {"retire template": "wheel"}]
    assert editor.words["0"].startswith("New") and "retired" in editor.words["1"].lower()


def test_a_later_edit_starts_from_what_an_earlier_one_left(founded):
    editor = Editor(founded, written="- {alter move: loot, cost: {turns: 3}}\n- alter move: Loot")
    editor.type(1, "cost", "turns", "1")
    assert editor.node[1] == {"alter move": "loot", "cost": {"turns": "1"}}


def test_a_repeal_is_put_into_words(game_2):
    game_2.change("- {alter move: loot, cost: {turns: 2}}")
    assert Editor(game_2, repeals="c1").words == {"all": "Cost Before 2 Turns After 1 Turn"}


def test_a_link_changes_the_game_unless_edits_would_be_stranded(founded):
    editor = altering(founded, "move:loot")
    editor.do("link", value="sourcery:piece:small mirror")
    assert (editor.values["game"], editor.node) == ("sourcery", [{"alter piece": "small mirror"}])
    editor.type(0, "defense", "9")
    editor.do("link", value="it-lives:move:loot")
    assert editor.values["game"] == "sourcery" and len(editor.node) == 1
    assert "a Change to Sourcery" in editor.values["_note"]


def test_a_game_that_players_added_can_be_edited(game_2):
    game_2.play(f"{proposal(typed_yaml(RECIPE['Switch']['value']))}game: ledger")
    game_2.play("player: mary\nmove: apply\nchange: c1")
    editor = altering(game_2, "rule:game", game="switch")
    editor.type(0, "players", "4")
    assert editor.words == {"0": "Most players Before 6 After 4"}


# Every article and every recipe.


@pytest.mark.sweep
@pytest.mark.parametrize("found", [OPEN, OPEN_2], ids=[1, 2])
def test_the_fields_show_every_standard_article_and_write_nothing_of_their_own(found):
    played = Game(found)
    for name in played.ledger.games:
        editor = Editor(played, game=name)
        for article in attributes(editor.shown["fields"], "value"):
            if ":" in article:
                editor.values["edits"] = ""
                editor.do("alter", value=article)
                editor.do("remove", 0, "no such key")
                assert len(editor.node[0]) == 1, article
                assert ONLY_YAML not in editor.shown["fields"], article


def fill_in(subject, path, wanted):
    """Give a field its value with only the actions that the page has controls for."""
    tree, top, inner = subject.part_at(path)
    _, shape = trees.find(tree, top, inner)
    if isinstance(shape, Value):
        assert shape.control != "yaml"
        assert not shape.choices or wanted in shape.choices
        typed = ", ".join(wanted) if shape.control == "words" else wanted
        subject.act({"do": "set", "path": path, "value": typed})
        return
    for step, value in enumerate(wanted) if isinstance(shape, Items) else wanted.items():
        if isinstance(shape, Items):
            head = next(iter(value)) if isinstance(shape.item, Variants) else ""
            subject.act({"do": "add", "path": path, "value": head})
        elif isinstance(shape, Entries):
            subject.act({"do": "add", "path": path, "value": step})
        fill_in(subject, [*path, step], value)


@pytest.mark.sweep
@pytest.mark.parametrize("title", RECIPE)
def test_every_recipe_can_be_written_with_the_fields_alone(founded, title):
    recipe, ledger = RECIPE[title], founded.ledger
    key, values = recipe["key"], {"game": recipe["game"], "text": "Words."}
    editor = {"edits": ChangeEditor, "form": PowerEditor}[key]
    model = editor(ledger, f"{EMPTY}{key}: {json.dumps(recipe['value'])}", values)
    built = editor(ledger, EMPTY, values)
    for number, edit in enumerate(getattr(model, "edits", ())):
        if edit.verb == "add":
            built.act({"do": "new", "path": [], "value": edit.kind})
            fill_in(
                built, [number], dict(sorted(edit.tree.items(), key=lambda it: it[0] != "part"))
            )
            continue
        built.act({"do": "alter", "path": [], "value": f"{edit.kind}:{edit.name}"})
        if edit.verb == "retire":
            built.act({"do": "retire", "path": [number]})
        for name, value in edit.tree.items():
            if value != edit.before.get(name):
                built.act({"do": "remove", "path": [number, name]})
                fill_in(built, [number, name], value)
    if key == "form":
        fill_in(built, [], model.tree)
    written, expected = (
        Editor(founded, key, text, **values) for text in (built.text, json.dumps(recipe["value"]))
    )
    assert written.fault is None and ONLY_YAML not in written.shown["fields"]
    assert written.words == expected.words != {}


@pytest.mark.sweep
def test_only_the_recipes_that_fit_are_offered(game, game_2):
    first, second = (Editor(played).recipes(RECIPES) for played in (game, game_2))
    assert "A new Weather" in first and first.keys() < second.keys()
    assert "A loan" in second.keys() - first.keys() and "Shorter duels" not in second
    editor = Editor(game_2, title="Mine")
    editor.do("recipe", value=second["Costly graves"])
    assert editor.values["title"] == "Mine" and editor.values["text"].startswith("Looting costs 2")
    game_2.change(editor.text)
    game_2.change(typed_yaml(second["A new Weather"]["value"]))
    assert second.keys() - Editor(game_2).recipes(RECIPES).keys() == {
        *("Costly graves", "A new Weather")
    }


# Nothing that was typed is lost.


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("- alter move: loot\n  cost: {turns: 2", "bracket"),
        ("- alter move: loot\n  told: a\n  told: b", 'At "told: b": "told" is given twice'),
    ],
)
def test_yaml_with_a_fault_is_left_alone(founded, written, said):
    editor = Editor(founded, written=written)
    editor.do("alter", value="move:buy")
    assert editor.text == written and editor.shown["unreadable"] and said in editor.fault[1]


def test_the_fields_keep_comments_and_what_they_cannot_show(founded):
    written = """\
        # My idea
        - alter move: loot  # the usual one
          told: "dug up #1"
          colour: [red, {a: b}]
          more effects: {juggle: 3}
        - abolish: everything
    """
    editor = Editor(founded, written=written)
    assert editor.shown["fields"].count(ONLY_YAML) == 3
    editor.type(0, "cost", "turns", "2")
    assert editor.text.startswith("# My idea\n# the usual one\n- alter")
    kept = {"told": "dug up #1", "colour": ["red", {"a": "b"}], "more effects": [{"juggle": "3"}]}
    assert editor.node == [
        {"alter move": "loot", "cost": {"turns": "2"}, **kept},
        {"abolish": "everything"},
    ]


@pytest.mark.sweep
@settings(max_examples=100)
@given(
    st.text(
        " \n\t#:-'\"\\{}[],|>&*!%@`<a1.\u201c\u201d\u2019\u2014\uff1a\u2028\U0001f600", min_size=1
    )
)
def test_whatever_is_typed_comes_back_as_text(founded, typed):
    editor = ChangeEditor(founded.ledger, f"{EMPTY}edits: {{alter move: loot}}", {})
    editor.act({"do": "set", "path": [0, "text"], "value": typed})
    again = ChangeEditor(founded.ledger, f"{EMPTY}edits:\n{editor.text}", {})
    assert again.edits[0].tree["text"] == typed and again.text == editor.text


def test_markup_stays_text(founded):
    editor = Editor(founded, written='- {add rule: "<b>x", text: "</textarea><i>", "<u>": "<s>"}')
    assert not [tag for tag in ("<b>x", "<i>", "<u>", "<s>") if tag in editor.shown["fields"]]


# Faults and names.


@pytest.mark.parametrize(
    ("written", "path", "said"),
    [
        ("{alter move: loot, cost: {turns: glod}}", (1, "cost", "turns"), 'Did you mean "gold"'),
        ("{add rule: r, effects: {tell: hi}}", (1, "on"), "Fill this in: the occasion"),
        ("{add move: m, keys: {n: nombre}}", (1, "keys", "n", "is"), 'Did you mean "number"'),
        ('add move: m\n  requires:\n  - "min(gold, 1,000) > 2"', (1, "requires", 0), "comma"),
        ("{retire move: loot, cost: 1}", (1, "cost"), "no other key"),
    ],
)
def test_a_fault_is_at_its_field(founded, written, path, said):
    at, text = Editor(founded, written=f"- alter move: buy\n- {written}").fault
    assert at == path and said in text


def test_a_formula_is_offered_the_names_that_are_valid_there(founded):
    written = """\
        - add move: ""
          cost: {gold: oops}
        - add attribute: infamy
        - add move: rob
          keys: {target: player}
          effects:
            - lose: {gold: nonsense}
            - {cast: 6, as: luck}
            - {if: "", then: {gain: {gold: ""}}}
            - {cast: 6, as: later}
    """
    editor, inner = Editor(founded, written=written), (2, "effects", 2, "then", 0, "gain")
    names = editor.offered(*inner, "gold")
    assert {"gold", "infamy", "luck", "target", "target."} <= {*names} and "later" not in names
    assert {"gold", "muscle"} <= {*editor.offered(*inner, "gold", before="2 * target.")}
    assert "stormy" in editor.offered(2, "effects", 2, "if", before="weather == ")
    keys = editor.offered(*inner)
    assert {"torches", "target."} <= {*keys} and not {"gold", "muscle"} & {*keys}
    assert "target.gold" in editor.offered(*inner, before="target.")


def test_other_fields_are_offered_their_names_too(founded):
    editor = Editor(founded, written="- {add rule: r, effects: {transfer: '', from: '', to: ''}}")
    assert "new-day" in editor.offered(0, "on")
    assert "gold" in editor.offered(0, "effects", 0, "to")
    assert "speed" in editor.offered(0, "bonus")


def test_the_verbs_are_those_of_the_edition_and_the_place(game, founded):
    first, second = (altering(it, "move:loot").offered(0, "effects") for it in (game, founded))
    assert "mend" in first and "transfer" in {*second} - {*first}
    piece = altering(founded, "piece:small mirror", game="sourcery")
    piece.do("add", 0, "triggers", value="zap")
    verbs = piece.offered(0, "triggers", "zap", "effects")
    assert "reflect" in verbs and "mend" not in verbs


# Powers and decks.


def test_a_power_starts_from_a_ready_made_one(founded):
    editor = Editor(founded, "form")
    powers = editor.recipes(RECIPES)
    assert "Death Ray" in powers.keys() - Editor(Game(OPEN), "form").recipes(RECIPES).keys()
    editor.do("recipe", value=powers["Miasma"])
    assert editor.values["name"] == "Miasma" and editor.fault is None
    editor.type("spend", "lots")
    assert editor.fault[0] == ("spend",)
    editor.type("spend", "7")
    assert "Spend 7" in editor.words["all"]
    assert "pierce" in editor.offered("clauses", 0, "effects")


def test_a_deck_is_made_by_tapping_within_the_limits(game_2):
    game_2.play("player: mary\ngame: sourcery\nmove: open-tournament")
    rulebook = game_2.ledger.games["sourcery"].rulebook
    editor = Editor(game_2, "cards", deck="ember")
    assert editor.fault is None and "as in ember" in text_of(editor.shown["fields"])
    for _ in range(10):
        editor.do("more", value="ghoul")
    editor.do("more", value="leviathan")
    most = rulebook.tournament.copies
    assert f"{most} ghoul" in editor.text and "leviathan" not in editor.text
    assert f"Take out {most}." in editor.fault[1] and editor.values["deck"] == "own"
    for _ in range(most):
        editor.do("fewer", value="fire energy generator")
    cards = json.dumps(editor.text.splitlines())
    game_2.play(f"player: bob\ngame: sourcery\nmove: enter-tournament\ndeck: own\ncards: {cards}")


def test_a_list_with_an_unknown_card_is_left_alone(founded):
    editor = Editor(founded, "cards", "4 ghoul\n2 gohst")
    editor.do("more", value="spark")
    assert editor.text == "4 ghoul\n2 gohst" and '"gohst"' in editor.fault[1]
