"""What a player's games add up to, as `findings.html` sets it out."""

from dataclasses import dataclass
from functools import cached_property

from cribengine.messages import Message, gettext
from cribengine.rules.figures import mean_points, plain, signed, thousands
from cribengine.teaching.history import fairness, figures, habits
from cribengine.teaching.history.entry import Entry
from cribengine.teaching.speech.cast import FRIEND
from cribengine.teaching.speech.spoken import sentence
from cribengine.widgets.history.charts import Chart, chart
from cribengine.widgets.history.listing import LEVEL_NAMES, Listed

LATELY = 30  # the games in which a habit is looked for, so that one that is cured is forgotten
_SOURCES = {  # pone has no crib
    "dealer": (Message("Pegging"), Message("Hand"), Message("Crib")),
    "pone": (Message("Pegging"), Message("Hand")),
}
_DEALT = {
    "points": Message("Points in the cards"),
    "fives": Message("Fives"),
    "tens": Message("Ten-cards"),
    "jacks": Message("Jacks"),
    "heels": Message("Jacks turned as dealer"),
}
_TRENDS = {
    "better": Message(
        "You are getting better: from %(before)s in your earlier games to %(now)s in the later "
        "ones."
    ),
    "worse": Message("Your later games gave up more: %(now)s, against %(before)s before."),
    "unclear": Message(
        "It was %(before)s in your earlier games and %(now)s in the later ones. Games vary too "
        "much for that to show a change in your play."
    ),
}


@dataclass(frozen=True)
class Summary:
    """Of one game or more, oldest first, none of them pass and play."""

    games: list[Entry]

    FEW_GAMES, FEW_HANDS = figures.FEW_GAMES, fairness.FEW_HANDS

    @property
    def results(self) -> figures.Results:
        return figures.results(self.games)

    @property
    def by_level(self) -> dict[str, figures.Results]:
        results = figures.results_by_level(self.games)
        return {sentence(LEVEL_NAMES[level]()): row for level, row in results.items()}

    @property
    def streaks(self) -> figures.Streaks:
        return figures.streaks(self.games)

    @property
    def best_hand(self) -> Listed | None:
        game = figures.best_hand(self.games)
        return Listed(game) if game else None

    @property
    def averages(self) -> dict[str, list[tuple[str, str, str]]]:
        """As dealer and as pone: each source of points, with the player's and the expert's."""
        return {
            role: [
                (source(), plain(own, 1), plain(expert, 1))
                for source, own, expert in zip(
                    _SOURCES[role], points, figures.EXPERT[role], strict=False
                )
            ]
            for role, points in figures.averages(self.games).items()
            if points
        }

    @property
    def habit(self) -> habits.Costliest | None:
        return habits.costliest([game for game in self.games if game.found][-LATELY:])

    @cached_property
    def form(self) -> figures.Form:
        return figures.form(self.games)

    @property
    def gave_up(self) -> str:
        """Points a deal, as is `luck`."""
        return mean_points(figures.mean(self.form.gave_up))

    @property
    def luck(self) -> str:
        return mean_points(figures.mean(self.form.luck), signed)

    @property
    def trend(self) -> str:
        """Whether the player is getting better; nothing while there are too few games to tell."""
        if len(self.form.gave_up) < figures.FEW_GAMES:
            return ""
        before, now, verdict = self.form.trend
        return _TRENDS[verdict](before=plain(before, 1), now=plain(now, 1))

    @property
    def skill_chart(self) -> Chart | None:
        if len(self.form.gave_up) < figures.FEWEST_CHARTED:
            return None
        words = gettext(
            "Points given up a deal: %(before)s in your earlier games, and %(now)s in the later "
            "ones.",
            before=plain(self.form.trend.before, 1),
            now=plain(self.form.trend.now, 1),
        )
        return chart(self.form.gave_up, words)

    @property
    def luck_chart(self) -> Chart | None:
        if len(self.form.luck) < figures.FEWEST_CHARTED:
            return None
        words = gettext("Luck from game to game. It averages %(luck)s a deal.", luck=self.luck)
        return chart(self.form.luck, words, either_way=True)

    @cached_property
    def deal(self) -> fairness.Fairness:
        """Of the games against the computer."""
        return fairness.fairness([game for game in self.games if game.level != FRIEND])

    @property
    def dealt(self) -> list[tuple[str, str, list[str]]]:
        """Each kind of card: its name, what chance brings, and what each side was dealt."""
        return [
            (_DEALT[kind](), _chance(*pair), list(map(self._seen, pair)))
            for kind, pair in self.deal.counts.items()
        ]

    def _seen(self, count: fairness.Frequency) -> str:
        starred = count.unusual and self.deal.verdict == "unusual"
        return f"{thousands(count.seen)} ★" if starred else thousands(count.seen)


def _chance(mine: fairness.Frequency, theirs: fairness.Frequency) -> str:
    yours, its = (
        gettext("%(low)s to %(high)s", low=thousands(low), high=thousands(high))
        for low, high in (mine.usual, theirs.usual)
    )
    if yours == its:
        return gettext("Chance: %(range)s", range=yours)
    return gettext("Chance: %(yours)s for you, %(its)s for it", yours=yours, its=its)
