"""Random Changes to Diplomacy. Many are accepted, because they keep each border two-way."""

from itlives.games.diplomacy.adjudicator.position import STAGES

PHASES = ["gathering", "spring", "spring-retreats", "fall", "fall-retreats", "builds"]
OCCASIONS = ["new-day", "join", "seal", "move", "win", "change-of-rules", "change-of-missed"]
CONDITIONS = [
    *("owns(mun) > 0", "occupies(bur) == 0", "centres > units", "retreats > 0", "caretaker"),
    *("adjustments != 1", "year > 1901", "stalled >= 1", "opened", "supply > 5 * seats"),
]
EFFECTS = [
    *({"adjudicate": stage, "title": "Odd"} for stage in STAGES),
    *({"begin": phase} for phase in PHASES),
    *({"close": phase} for phase in PHASES[:2]),
    *({"capture": "centres"}, {"new-year": "year + 1"}, {"new-year": "0 - 5"}, {"set-up": 1}),
    {"pick": "member", "in": "players", "do": {"leave": "member"}},
    {"end": "agreed"},
]
PLAYERS_EFFECTS = [
    *({verb: "words"} for verb in ("rank", "order", "take-over")),
    {"leave": "player"},
]


def _borders(province):
    """Return an article's lists of neighbours, by the keys that lead to each."""
    coasts = {("coasts", coast): way for coast, way in province.coasts.items()}
    lists = {("armies",): province.armies, ("fleets",): province.fleets, **coasts}
    return {path: list(others) for path, others in lists.items() if others}


def _keys(borders):
    keys = {}
    for (key, *coast), others in borders.items():
        keys[key] = {**keys.get(key, {}), coast[0]: others} if coast else others or "none"
    return keys


def _replacing(provinces, old, new):
    """Return the edits by which the neighbours of `old` border the provinces `new` instead."""
    edits = []
    for name, province in provinces.items():
        changed = {
            path: [
                it for other in others for it in (new if other == old else [other]) if it != name
            ]
            for path, others in _borders(province).items()
            if old in others
        }
        if changed:
            edits.append({"alter province": name, **_keys(changed)})
    return edits


def _new_province(rng, **keys):
    name, point = f"odd{rng.randrange(1000)}", f"{rng.randrange(1001)} {rng.randrange(1001)}"
    return name, {"add province": name, "title": f"<b>{name}{{0}}", "at": [point], **keys}


def _divide(rng, provinces):
    """Replace a province by one or two that have all its borders."""
    old = rng.choice([name for name, it in provinces.items() if not it.home and _borders(it)])
    keys = {"is": provinces[old].is_, "formerly": [old], **_keys(_borders(provinces[old]))}
    centres = ["no"] if keys["is"] == "sea" else ["yes", "no"]
    new = dict(_new_province(rng, **keys, centre=rng.choice(centres)) for _ in range(2))
    return [{"retire province": old}, *new.values(), *_replacing(provinces, old, list(new))]


def _remove(rng, provinces):
    """Take a province away, and send its units to any other, even a distant one."""
    old = rng.choice([name for name, it in provinces.items() if not it.home])
    heir = rng.choice([name for name, it in provinces.items() if it.armies and it.fleets])
    edits = {it["alter province"]: it for it in _replacing(provinces, old, [])}
    edits.setdefault(heir, {"alter province": heir})["more-formerly"] = [old]
    return [{"retire province": old}, *edits.values()]


def _island(rng, provinces):
    sea = rng.choice([name for name, it in provinces.items() if it.is_ == "sea"])
    name, edit = _new_province(rng, centre="yes", fleets=[sea])
    return [edit, {"alter province": sea, "more-fleets": [name]}]


def _new_power(rng, rulebook):
    home = rng.choice([name for name, it in rulebook.provinces.items() if not it.home])
    name, colour = f"side{rng.randrange(100)}", rng.choice(["orange", "pink", "grey"])
    keys = {"title": name, "adjective": f"{name}ish", "color": colour, "units": [f"A {home}"]}
    return [
        {"add power": name, **keys},
        {"alter province": home, "centre": "yes", "home": name},
        {"alter rule": "game", "players": len(rulebook.powers) + 1},
    ]


def random_edits(rng, rulebook):
    """Return the edits of one Change to this rulebook."""
    provinces, name, phase = rulebook.provinces, f"odd{rng.randrange(100)}", rng.choice(PHASES)
    effects, condition = rng.sample(EFFECTS, rng.randint(1, 2)), rng.choice(CONDITIONS)
    own_effects = rng.sample([*effects[:1], *rng.sample(PLAYERS_EFFECTS, 2)], 2)
    sender = rng.choice([{"by": "anyone"}, {"joins": "yes"}, {}])
    lists = ["opening", "closing", "first-closing", "more-closing"]
    return rng.choice(
        [
            *(redraw(rng, provinces) for redraw in (_divide, _divide, _remove, _remove, _island)),
            _new_power(rng, rulebook),
            [{"alter province": rng.choice(list(provinces)), "centre": rng.choice(["yes", "no"])}],
            [{"alter phase": phase, rng.choice(lists): effects}],
            [{"alter phase": phase, rng.choice(lists): effects}],
            [{"alter phase": phase, "then": rng.choice([*PHASES, "none"])}],
            [{"alter phase": phase, **rng.choice([{"sealed": "no"}, {"who": condition}])}],
            [{"retire phase": "spring-retreats"}, {"alter phase": "spring", "then": "fall"}],
            [{"retire rule": rng.choice(["opening-a-game", "attendance"])}],
            [{"alter move": "enter-game", "requires": "none"}],
            [
                {
                    "add rule": name,
                    "on": rng.choice(OCCASIONS),
                    "while": condition,
                    "effects": effects,
                }
            ],
            [{"add ending": name, "title": name, "winners": f"year > 1901 and {condition}"}],
            [{"add move": "odd", **sender, "keys": {"words": "text"}, "effects": own_effects}],
        ]
    )
