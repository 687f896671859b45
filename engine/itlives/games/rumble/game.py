"""Rumble behind the Subgame interface."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from itlives.core.decree import Decree
from itlives.core.move import Explained, Form, Move, Plan, by_name
from itlives.games.rumble import creation, entering, hosting, orders, scribe
from itlives.games.rumble.ring import Ring
from itlives.games.rumble.view import match_view


def _sealed(title: str, name: str, stage: str, text: str) -> Form:
    send, sheet = partial(orders.send, stage), partial(orders.sheet_for, stage)
    return Form(name, title, orders.SendOrders, send, text=text, sheet=sheet)


_FORMS = by_name(
    [
        Form(
            "enter-match",
            "Enter the Match",
            entering.Paying,
            entering.enter,
            text="Pay into the pot, and fight with a third of your fee as Energy.",
        ),
        _sealed(
            "Bid on Powers", "bid", "auction", "Offer Energy, in secret, for this lot's Powers."
        ),
        _sealed(
            "Allocate Energy", "allocate", "gameplay", "Defend, attack and use Powers, in secret."
        ),
        Form(
            "adopt-power",
            "Adopt a Ready-made Power",
            creation.AdoptPower,
            creation.adopt_power,
            text="Take one from the rulebook, for the Auction. You may add three Powers in all.",
        ),
        Form(
            "create-power",
            "Create a Power",
            creation.CreatePower,
            creation.create_power,
            text="Invent one of your three for the Auction. Anyone may end up with it.",
        ),
        Form(
            "finish-creating",
            "Finish Creating",
            Move,
            creation.finish_creating,
            text="Tell the Scribe that you have no more Powers.",
        ),
        Form(
            "top-up",
            "Top Up",
            entering.Paying,
            entering.top_up,
            text="Buy more Energy before Gameplay begins.",
        ),
        Form(
            "veto-power",
            "Veto a Power",
            creation.VetoPower,
            creation.veto_power,
            text="As the Scribe, strike out one that is too strong or unfair.",
        ),
        Form(
            "open-phase",
            "Open a Phase",
            scribe.OpenPhase,
            scribe.open_phase,
            text="As the Scribe, end Creation or take up a restarted phase.",
            command="scribe open",
        ),
        Form(
            "freeze",
            "Freeze the Orders",
            scribe.Freeze,
            scribe.freeze,
            text="As the Scribe, take no more orders, and add your own.",
            command="scribe freeze",
        ),
        Form(
            "reveal",
            "Reveal the Orders",
            scribe.Reveal,
            scribe.reveal,
            text="As the Scribe, publish the key, and open the next phase.",
            command="scribe reveal",
        ),
        Form(
            "open-match",
            "Open a Match",
            hosting.OpenMatch,
            hosting.open_match,
            shelleys=True,
            text="Begin Creation, and name the Scribe. A person needs a terminal for that work, "
            "and the workflows need the Actions secret SCRIBE_SECRET.",
        ),
        Form(
            "restart-phase",
            "Restart the Phase",
            hosting.RestartPhase,
            hosting.restart_phase,
            shelleys=True,
            text="Throw its seals away, for a new key or a new Scribe.",
        ),
        Form(
            "abandon-match",
            "Abandon the Match",
            Explained,
            hosting.abandon_match,
            shelleys=True,
            text="End it, and return what each paid.",
        ),
    ]
)


class Rumble(Ring):
    strategies = ("brawler", "bulwark", "schemer", "random")

    def forms(self) -> Mapping[str, Form]:
        return _FORMS

    def view(self) -> dict[str, Any]:
        return {"matches": [match_view(match) for match in self.matches]}

    def figures(self, login: str) -> dict[str, int]:
        match = self.match
        own = match.contestants.get(login) if match else None
        return super().figures(login) | {
            "energy": own.energy if own else 0,
            "match": match.number if match else 0,
            "round": match.round if match else 0,
            "standing": len(match.standing) if match else 0,
            "pot": match.pot if match else 0,
        }

    def decree(self, decree: Decree) -> Plan:
        return hosting.decree(self, decree)
