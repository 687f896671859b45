"""The Play page's menu and forms agree with what the engine does."""

import json
import random

import pytest

from support.browser_engine import PageEngine, forms_of
from support.game import Game
from support.pulls import move
from support.random_moves import random_move
from support.rumble import RumbleDriver
from support.site import GameWithPages, ParsedPage


def listed(form):
    """Return the values that each field of a form offers."""
    return {it.key: [option.choice.value for option in it.options] for it in form.own_fields}


def filled(page, move_name, game="it-lives", **given):
    return page.call("play.form", game=game, move=move_name, given=given)


def preview(page, text):
    return ParsedPage(page.call("play.odds", moves=[text], path="moves/a.yml")["html"]).text


def queue(page, *moves, handed=()):
    login = page.session.login
    files = [
        {"path": f"moves/{number}.yml", "moves": [move(login, text) for text in texts]}
        for number, texts in enumerate([*handed, moves])
    ]
    return page.call("play.queue", login=login, handed=files[:-1], draft=files[-1])


@pytest.mark.sweep
def test_every_form_opens_with_a_move_that_the_replay_accepts_unless_it_is_closed():
    game, rng, seen = Game(), random.Random(2), set()
    for _ in range(100):
        game.send(random_move(rng, game.ledger, ["amy", "bob", "cy"]))
    RumbleDriver(game).open("amy").create("amy", "Hide")
    game.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 300")
    for login in ("amy", "bob", "mary"):
        page = PageEngine(game.ledger, login)
        for name, form in forms_of(game.ledger, login).items():
            keys = form.offer.base_keys(login) | filled(page, name, form.offer.game)["values"]
            keys.pop("_preset", None)
            is_complete = all(it.key in keys for it in form.own_fields if it.required)
            if is_complete and not (form.offer.after or form.offer.is_sealed) and name != "decree":
                reason = game.copy().send(json.dumps(keys))["reason"]
                assert reason.endswith(form.offer.closed) if form.offer.closed else not reason, name
                seen.add((name, not reason))
    assert {("tinker", True), ("attack", True), ("mark", True), ("buy-tickets", True)} <= seen
    assert {("adopt-power", True), ("join", False)} <= seen


def test_closed_moves_say_why_and_lists_leave_out_refused_choices(game):
    game.decree("alice", "grant: [wheel, strong arm]")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 9")
    forms = forms_of(game.ledger, "alice")
    reason = "It needs a part on the Market, and there is none that will do."
    assert forms["buy"].offer.closed == reason
    assert "start-round" not in forms and not forms["propose"].offer.closed
    assert listed(forms["tinker"]) == {"remove": ["p2", "p3"], "attach": ["p14"]}


def test_a_choice_follows_a_later_one_but_an_illegal_one_is_not_swapped(game):
    game.decree("alice", "grant: [wheel, strong arm]")
    page = PageEngine(game.ledger, "alice")
    assert filled(page, "tinker")["values"] == {"remove": "p5", "attach": "p13"}
    assert filled(page, "tinker", remove="p6", attach="p14")["values"]["remove"] == "p2"
    assert filled(page, "tinker", attach="p14", remove="p6")["values"]["attach"] == "p13"
    assert filled(page, "tinker", attach="p99")["values"]["attach"] == "p99"


def test_each_part_shows_what_it_does_to_the_figures(game):
    game.decree("alice", "grant: wheel")
    game.decree("bob", "grant: strong arm")
    game.play(move("bob", "sell\npart: strong arm\nprice: 9"))
    page = PageEngine(game.ledger, "alice")
    assert (
        "wheel p13 \u22121 Dreadfulness +6 Speed" in ParsedPage(filled(page, "tinker")["html"]).text
    )
    card = "strong arm p14, 9 Gold from bob In place of your puny arm: +4 Muscle"
    assert card in ParsedPage(filled(page, "buy")["html"]).text


@pytest.mark.parametrize(("waiting", "queued"), [(0, 1), (0, 3), (2, 0), (1, 1)])
def test_a_part_that_dice_have_yet_to_find_is_not_offered(shelley_dice_game, waiting, queued):
    shelley_dice_game.decree("alice", "grant: wheel")
    for _ in range(waiting):
        shelley_dice_game.send(move("alice", "loot"))
    page = PageEngine(shelley_dice_game.ledger, "alice")
    queue(page, *queued * ["loot"])
    spares = [it.game(None).state.players["alice"].spares for it in page.session.outlook.ledgers]
    assert len(spares[0]) == 1 + waiting + queued
    assert len({parts[14].template for parts in spares}) > 1
    values = ParsedPage(filled(page, "sell")["html"]).values("value")
    assert [value for value in values if value.startswith("p")] == ["p13"]


def test_moves_that_wait_for_dice_count_in_a_preview(shelley_dice_game):
    shelley_dice_game.decree("alice", "set: {torches: 8}")
    assert shelley_dice_game.send(move("alice", "loot"))["status"] == "waiting"
    shown = preview(PageEngine(shelley_dice_game.ledger, "alice"), move("alice", "loot"))
    assert "lights your tenth torch" in shown and "Earlier Moves wait for dice" in shown


def test_a_run_of_bad_luck_is_not_lost_among_the_outcomes(shelley_dice_game):
    shelley_dice_game.decree("alice", "set: {torches: 2}")
    page = PageEngine(shelley_dice_game.ledger, "alice")
    foment = "foment\ntarget: bob"
    assert queue(page, "loot", foment, "loot", foment, "loot")["warnings"] == []
    (warning,) = queue(page, "loot", foment, "loot", foment, "loot", foment)["warnings"]
    assert warning.startswith("Foment Rebellion: Depending on the dice: This Move lights your")


def test_a_refused_move_is_left_out_and_the_others_are_judged_without_it(game):
    page = PageEngine(game.ledger, "alice")
    verdict = queue(page, "wire", "intimidate", "join", "intimidate")
    assert [bool(reason) for reason in verdict["draft"]] == [True, False, True, False]
    assert verdict["changes"] == ["Turns from 6 to 4"]


def test_a_false_condition_is_sent_only_beside_a_move_that_plays(game):
    page, guarded = PageEngine(game.ledger, "alice"), "loot\nonly-if: gold > 500"
    assert "was false" in queue(page, guarded)["draft"][0]
    verdict = queue(page, "intimidate", guarded)
    assert verdict["draft"] == [None, None] and "skipped at no cost" in verdict["warnings"][0]


def test_a_file_is_cut_where_it_would_pass_a_limit(game):
    page, name = PageEngine(game.ledger, "alice"), "name-creature\nname: Adam\nsay: "
    reasons = queue(page, *[name + "x" * 1_900] * 40)["draft"]
    kept = reasons.count(None)
    assert 0 < kept < 40 and all(reasons[kept:])
    assert len("---\n".join([move("alice", name + "x" * 1_900)] * kept)) <= 64 * 1024


def test_a_handed_file_that_cannot_land_does_not_count(game):
    verdict = queue(PageEngine(game.ledger, "alice"), "loot", handed=[["intimidate", "wire"]])
    assert "costs 200 Gold" in verdict["handed"][0] and "Turns from 6 to 5" in verdict["changes"]


def test_an_appointed_shelley_has_her_moves_before_she_has_an_account():
    game = GameWithPages()
    game.play("player: mary\nmove: appoint\ntarget: zed")
    first = "As the Shelley Further down: Rumble · Lottery · Sourcery Start a Round"
    assert first in game.page("play/zed/")
    assert "As the Shelley" not in game.page("play/mary/")


@pytest.mark.parametrize(
    ("key", "follows"), [("name", False), ("number", False), ("{is: name, optional: yes}", True)]
)
def test_a_newcomers_menu_follows_a_change_to_joining(lobby, key, follows):
    lobby.change(f"- {{alter move: join, keys: {{motto: {key}}}}}")
    menu = PageEngine(lobby.ledger).call("play.menu", login="zed")["menu"]
    assert ("After you Join" in menu) == follows


def test_an_optional_part_is_offered_from_an_optional_player(game):
    keys = "{who: {is: player, optional: yes}, bit: {is: part, from: who.creature, optional: yes}}"
    game.change(f"- {{add move: peek, keys: {keys}}}")
    html = filled(PageEngine(game.ledger, "alice"), "peek", who="bob")["html"]
    assert ParsedPage(html).values("value") == ["bob", *game.body("bob")]


def test_any_number_of_tickets_is_priced_until_the_player_cannot_pay(game):
    game.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 40")
    page, buy = PageEngine(game.ledger, "alice"), "buy-tickets\ngame: lottery\nprice: 40\ntickets: "
    assert "It costs 1,000 shillings." in preview(page, move("alice", buy + "25"))
    assert "This Move costs 1,040 shillings" in preview(page, move("alice", buy + "26"))


def test_a_move_stays_open_if_a_choice_far_down_a_long_list_could_be_paid_for(game):
    game.change("- {add move: bribe, keys: {target: player}, cost: {gold: target.gold + 1}}")
    game.join(*(f"extra{n}" for n in range(45)))
    game.decree("extra44", "set: {gold: 0}")
    bribe = forms_of(game.ledger, "alice")["bribe"]
    assert bribe.offer.closed is None and "extra44" in listed(bribe)["target"]


def test_no_rival_is_missing_when_there_are_too_many_pairs_to_try(game):
    game.join(*(f"extra{n}" for n in range(23)))
    game.change("- {add move: match, keys: {one: player, two: player}}")
    page = PageEngine(game.ledger, "alice")
    form = filled(page, "match", one="extra22", two="extra21")
    assert ParsedPage(form["html"]).values("value").count("extra22") == 2
    assert form["values"] == {"one": "extra22", "two": "extra21"}


@pytest.mark.parametrize("given", [{"game": "nosuch"}, {"game": ["x"]}, {"_length": "x"}])
def test_a_link_with_nonsense_still_opens_its_form(game, given):
    form = PageEngine(game.ledger, "alice").call(
        "play.form", game=None, move="propose", given=given
    )
    assert "title" in ParsedPage(form["html"]).values("name") and "game" not in form["values"]


def test_the_page_says_when_dice_that_it_has_not_tried_might_refuse_a_move(shelley_dice_game):
    game = shelley_dice_game
    game.change(
        "- add move: gamble\n"
        "  effects:\n"
        "    - {cast: 1000, as: a}\n"
        "    - {cast: 1000, as: b}\n"
        "    - {if: a == 777 and b == 333, then: {lose: {gold: 100}}}\n"
        "- {add move: feast, cost: {gold: 50}}"
    )
    page = PageEngine(game.ledger, "alice")
    assert queue(page, "feast", "gamble")["unproven"] == ""
    assert queue(page, "gamble", "feast")["unproven"] == "Feast"
    queue(page, "gamble")
    assert "might refuse this Move" in preview(page, move("alice", "feast"))
    assert "might refuse" not in preview(page, move("alice", "propose\ntitle: T\ntext: Words."))
