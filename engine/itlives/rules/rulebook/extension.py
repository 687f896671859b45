"""What a game with Python of its own adds to the rulebook that all games share."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from itlives.rules.rulebook import articles

if TYPE_CHECKING:
    from itlives.rules.edits import Edit, Keys, Label
    from itlives.rules.glossary import Glossary
    from itlives.rules.model import Model
    from itlives.rules.names import Kind, Names, Occasion
    from itlives.rules.refusal import Place
    from itlives.rules.rulebook.cost_analysis import CostAnalysis
    from itlives.rules.rulebook.revisions import Section


class Extension:
    """The base class adds nothing, and serves a game that is only a rulebook.

    Each method gets the rulebook that is being read, which may be a proposed one. In the docstrings
    below, "its own" means the game's own.
    """

    kinds: ClassVar[Mapping[str, type[Model]]] = articles.KINDS
    """The model for each kind of article."""
    built_in_rules: ClassVar[Mapping[str, type[articles.Rule]]] = {"game": articles.About}
    """The rules that Python carries out, with the model for their keys. None can be retired."""
    built_in: ClassVar[Collection[tuple[str, str]]] = ()
    """The kind and name of each Move, phase and ending that Python carries out.

    A Change can't retire one. It can add a cost, requirements and effects to such a Move, set the
    `ndays` of such a phase, and give effects to such an ending.
    """
    fixed: ClassVar[Collection[tuple[str, str]]] = ()
    """The articles that no Change can edit."""
    has_own_players: ClassVar[bool] = False
    """Whether Python decides who the players are, and when a contest begins."""
    obeys_marks: ClassVar[bool] = False
    """Whether Python skips a marked built-in rule. If not, no built-in rule can be marked."""
    resets_after_a_win: ClassVar[bool] = True
    """Whether the Attributes that are not `lasting` are reset as soon as someone has won."""
    may_leave_range: ClassVar[Collection[str]] = ()
    """The Attributes that the game's own Python can take outside their `min` and `max`."""
    takes_new_endings: ClassVar[bool] = True
    """Whether an ending that a Change adds can end the game's contests."""
    holders: ClassVar[Mapping[str, tuple[Kind, ...]]] = {}
    """What else an Attribute can be `of`, with the kinds of value that then have it."""
    value_kinds: ClassVar[Mapping[str, Kind]] = {}
    """What else an Attribute can hold."""
    key_kinds: ClassVar[Mapping[str, Kind]] = {}
    """What else a Move's key can be. The player writes it as a number."""

    # Reading and editing.

    def model(self, kind: str, name: str, keys: Keys, is_extended: bool) -> type[Model]:
        return self.built_in_rules.get(name, articles.Rule) if kind == "rule" else self.kinds[kind]

    def new_name(self, edit: Edit, taken: Collection[str]) -> str | None:
        """Return the name under which a new article is stored, or None for the usual one.

        `taken` has the names of the articles of its kind.
        """
        return None

    def before_edit(self, old: Keys, edit: Edit) -> Keys:
        """Return the keys that an edit starts from, or refuse it. `old` is empty for `add`."""
        return old

    def after_edit(self, rulebook: Any, edit: Edit, name: str, keys: Keys) -> None:
        """Check an article just after one edit. `rulebook` is the one before the Change."""

    def keeps(self, attribute: articles.Attribute) -> bool:
        """Return whether the game itself stores this Attribute, and has it among its `names`."""
        return False

    def provisions(self, rulebook: Any) -> Iterator[tuple[Label, Place, articles.Provision]]:
        """Yield the provisions of its own kinds of article, with the place of each."""
        return iter(())

    # Names.

    def names(self, rulebook: Any, common: Names, for_bonus: bool) -> Names:
        """Return the names that formulas may use. `common` has the balances and the players."""
        return common

    def ending_names(self, rulebook: Any) -> Names | None:
        """Return the names of an ending's conditions, if the game tests them itself."""
        return None

    def reserved(self, rulebook: Any) -> Collection[str]:
        """Return its own names, which no Attribute or place can have."""
        return ()

    def words(self, rulebook: Any) -> Iterable[str]:
        """Return the words that formulas may use, apart from the names of articles."""
        return ()

    def occasions(self, rulebook: Any) -> Mapping[str, Occasion]:
        """Return its own occasions."""
        return {}

    def bonus_attributes(self, rulebook: Any) -> Collection[str]:
        """Return its own Attributes that a `bonus` can add to."""
        return ()

    # Checking. A method raises a `Refusal` that points at an article.

    def check_built_in_rules(self, rulebook: Any) -> None:
        """Check the keys of its built-in rules."""

    def check_own_articles(self, rulebook: Any) -> None:
        """Check its own kinds of article."""

    def check_whole(self, rulebook: Any) -> None:
        """Make the checks that concern the whole rulebook, and not one article."""

    def analyse(self, rulebook: Any, analysis: CostAnalysis) -> None:
        """Check the formulas of its built-in rules, and record what those rules trigger."""

    def name_steps(self, rulebook: Any, bonus_steps: int) -> Mapping[str, int]:
        """Return the cost of each of its names that takes more than one step to calculate."""
        return {}

    def max_copies(self, article: articles.Provision) -> int:
        """Return how many copies of a provision can act on one player, or 0 if it always acts."""
        return 0

    # Wording.

    def glossary(self, rulebook: Any, common: Glossary) -> Glossary:
        return common

    def sections(self, rulebook: Any, name: str, article: Any) -> Iterable[Section] | None:
        """Describe an article of one of its own models, or return None for the usual wording."""
        return None

    def effect_of_mark(self, rulebook: Any, label: Label) -> str | None:
        """Say what happens while one of its own articles is marked, or return None."""
        return None
