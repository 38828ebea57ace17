"""The figures that the strategy pages quote: `strategy` in a page's Jinja."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

from cribengine.messages import Message, gettext, ngettext
from cribengine.rules.cards import labels
from cribengine.rules.errors import CribbageError, unknown
from cribengine.rules.figures import mean_points, per_cent, thousands
from cribengine.rules.notation import read_cards
from cribengine.rules.ruleset import STANDARD, Rules
from cribengine.site.languages.prose import plain
from cribengine.strategy.discards import analyse_discards
from cribengine.strategy.winning import win_chance
from cribengine.teaching.coaching.amounts import HARDLY_EVER, how_often, percent
from cribengine.teaching.speech.spoken import listed

MEASURED = Path(__file__).with_name("strategy_figures.json")  # by `python -m scripts.tips`
CAPTAINS_WINS = 152, 300  # won, of played: the command is in the manual, under "The opponent"
NEAR_TIE = 0.1  # points
_WORTH = Message("Worth %(points)s each time it comes up.")
_WORTH_IN_WINS = Message("Worth %(games)s when it changes the throw.")
_WRONG = Message("Wrong %(often)s.")
_HARDLY_WRONG = Message("It is %(often)s wrong.")


class StrategyFigures:
    """Each method gives finished Markdown, to which no translation can add markup."""

    def __init__(self, house: Rules) -> None:
        self._target = house.target

    @cached_property
    def _measured(self) -> Any:
        return json.loads(MEASURED.read_text(encoding="utf-8"))

    def _tip(self, name: str) -> dict[str, float]:
        tips: dict[str, dict[str, float]] = self._measured["tips"]
        if name not in tips:
            raise unknown("tip", name, tips)
        return tips[name]

    @property
    def captains_wins(self) -> str:
        """How often the captain wins among experts, with its 95% interval."""
        won, games = CAPTAINS_WINS
        share = won / games
        error = 1.96 * (share * (1 - share) / games) ** 0.5
        words = gettext(
            "%(share)s of %(games)s games, give or take %(error)s",
            share=per_cent(round(100 * share)),
            games=thousands(games),
            error=per_cent(round(100 * error)),
        )
        return plain(words)

    @property
    def deals(self) -> str:
        """How many deals the tips were measured on."""
        return plain(thousands(self._measured["deals"]))

    def points(self, name: str, less: str = "") -> str:
        """The size of a tip's mean gain or loss, or of its lead over another's."""
        worth = self._tip(name)["worth"] - (self._tip(less)["worth"] if less else 0)
        return plain(mean_points(abs(worth)))

    def wins(self, name: str) -> str:
        """The size of a board tip's gain or loss, in games won."""
        return _games(self._tip(name)["worth"])

    def right(self, name: str) -> str:
        return plain(how_often(self._tip(name)["right"]))

    def wrong(self, name: str) -> str:
        return plain(how_often(self._tip(name)["wrong"]))

    def needs(self, name: str) -> list[int]:
        """The holes that I and they needed where a board tip was measured."""
        needs: list[int] = self._measured["situations"][name]
        return needs

    def measured(self, name: str) -> str:
        """A tip's worth and how often it fails, as a paragraph. It must pay on average."""
        if self._tip(name)["worth"] <= 0:
            raise CribbageError(f"The tip {name} loses on average, so it cannot be recommended.")
        worth = _with_bold(_WORTH, "points", self.points(name))
        if name in self._measured["situations"]:
            worth = _with_bold(_WORTH_IN_WINS, "games", self.wins(name))
        fails = _WRONG if self._tip(name)["wrong"] >= HARDLY_EVER else _HARDLY_WRONG
        return f"{worth} {_with_bold(fails, 'often', self.wrong(name))}\n{{ .crib-measured }}"

    def chance(self, mine: int, theirs: int, *, dealer: bool) -> str:
        """My chance before a deal, from the holes that each still needs."""
        return plain(percent(self._chance(mine, theirs, dealer)))

    def missed(self, points: int) -> str:
        """The games lost by starting so many points behind."""
        level, behind = (
            sum(self._chance(self._target, self._target - lead, dealer) for dealer in (True, False))
            for lead in (0, points)
        )
        return _games((level - behind) / 2)

    def _chance(self, mine: int, theirs: int, dealer: bool) -> float:
        target = self._target
        return win_chance(target - mine, target - theirs, dealer=dealer, target=target)

    def throw(self, cards: str, thrown: str, *, dealer: bool) -> str:
        """A link to the analyser, "these from those". The throw must be best, or all but."""
        hand, said = read_cards(cards, STANDARD.dealt), read_cards(thrown, STANDARD.thrown)
        options = analyse_discards(hand, dealer=dealer)
        if not any(o.discard == said and o.net > options[0].net - NEAR_TIE for o in options):
            best = labels(options[0].discard)
            raise CribbageError(f"From {labels(hand)} the best throw is {best}.")
        query = f"?cards={'+'.join(map(str, hand))}{'&dealer=0' * (not dealer)}"
        two = listed([card.label for card in said])
        words = gettext("%(thrown)s from %(dealt)s", thrown=two, dealt=labels(hand))
        return f"[{plain(words)}](../discard.md{query})"


def _with_bold(message: Message, name: str, markdown: str) -> str:
    return plain(message(**{name: "\0"})).replace("\0", f"**{markdown}**")


def _games(chance: float) -> str:
    games = max(round(abs(100 * chance)), 1)
    return plain(ngettext("%(num)s game in 100", "%(num)s games in 100", games))
