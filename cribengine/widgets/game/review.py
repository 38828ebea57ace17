"""A game looked over afterwards: the chance of winning, luck and skill, and every card."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cribengine.messages import Message, gettext
from cribengine.rules import figures
from cribengine.rules.errors import CribbageError
from cribengine.rules.record import Record
from cribengine.rules.view import View
from cribengine.strategy.bots import is_standard
from cribengine.teaching.hindsight.reveal import RevealedDeal
from cribengine.teaching.hindsight.review import DealReview, GameReview, decision, review_deal
from cribengine.teaching.speech.cast import PERSON, Cast
from cribengine.teaching.speech.spoken import listed
from cribengine.widgets.advice.addresses import address_of
from cribengine.widgets.advice.attempt import Attempt, Attempting
from cribengine.widgets.core.actions import a_place, action, number
from cribengine.widgets.core.options import within
from cribengine.widgets.game import sharing
from cribengine.widgets.game.opened import Opened
from cribengine.widgets.game.review_report import Report


@dataclass
class Review(Attempting, Opened):
    """Reviews the game in the address's `#record=`, for `&seat=`; else the one last finished on the
    device; else a file."""

    seat: int = 0
    reviews: list[Any] = field(default_factory=list)  # a DealReview for each deal done so far
    trying: int = -1  # the step being tried again

    figures = figures

    @cached_property
    def cast(self) -> Cast:
        """The players. The review speaks to the one it is for, if it can be only one person."""
        cast = Cast.of(self.record)
        return cast.addressing(self.seat) if is_standard(self.record.rules) else cast

    @property
    def people(self) -> list[tuple[int, str]]:
        """The seats that the review could be for."""
        names, seats = Cast.of(self.record).names, self.record.seats
        return [(s, name) for s, name in enumerate(names) if not seats or seats[s] == PERSON]

    @property
    def reviewable(self) -> list[RevealedDeal]:
        """The deals that can be weighed."""
        return [deal for deal in self.deals if deal.finished and is_standard(self.record.rules)]

    @property
    def working(self) -> bool:
        return len(self.reviews) < len(self.reviewable)

    @cached_property
    def report(self) -> Report | None:
        """The findings, once they are all in."""
        if not self.reviews or self.working:
            return None
        reviews = [DealReview.from_json(review) for review in self.reviews]
        return Report(GameReview(self.reviewable, reviews, self.seat))

    @property
    def headline(self) -> str:
        game = self.deals[-1].game
        if game.winner is None:
            scores = sharing.scoreline(self.cast, game.scores)
            return gettext("Not finished yet: %(scores)s", scores=scores)
        if len(set(game.rules.targets)) > 1:  # the winner may have the lower score
            return self.cast.about_side(
                game.winner,
                Message("You won: %(scores)s"),
                Message("%(name)s won: %(scores)s"),
                Message("%(name)s won: %(scores)s", "partners"),
                scores=sharing.scoreline(self.cast, game.scores),
            )
        others = [str(score) for side, score in enumerate(game.scores) if side != game.winner]
        return self.cast.about_side(
            game.winner,
            Message("You won, %(score)s to %(others)s"),
            Message("%(name)s won, %(score)s to %(others)s"),
            Message("%(name)s won, %(score)s to %(others)s", "partners"),
            score=game.scores[game.winner],
            others=listed(others),
        )

    @property
    def caveat(self) -> str:
        """Why there is less than a whole review."""
        if not is_standard(self.record.rules):
            return gettext(
                "The coach can weigh up only the usual game: two players, six cards, highest "
                "score wins. Here is every card of this one."
            )
        if self.deals[-1].game.winner is not None:
            return ""
        if self.reviewable:
            return gettext(
                "This game is unfinished, so the review covers only the deals that are over."
            )
        return gettext(
            "No deal is over yet, so there is nothing to weigh up. Come back after the game."
        )

    def scores_after(self, deal: RevealedDeal) -> str:
        """With those of the player under review first."""
        return sharing.own_first(deal.game.scores, deal.game.rules.side(self.seat))

    @property
    def strays(self) -> list[str]:
        """The deals that the game's number does not give."""
        return [str(deal.number) for deal in self.deals if deal.as_numbered is False]

    @property
    def attempt(self) -> Attempt:
        steps = [step for deal in self.reviewable for step in deal.steps]
        made = decision(steps[self.trying]) if 0 <= self.trying < len(steps) else None
        if made is None:
            raise CribbageError(gettext("Choose a decision to try again first."))
        return Attempt(made[0], self.chosen)

    @property
    def fragment(self) -> str:
        return f"{super().fragment}&seat={self.seat}"

    def opened(self, view: View) -> str:
        """A link to a decision on the page that weighs its kind; empty where the site has none."""
        return self.link(address_of(view, self.page.house.target))

    def announcement(self) -> str:
        if self.trying >= 0:
            return self.attempt.announcement()
        return f"{self.headline}. {self.report.figures.in_words()}" if self.report else ""

    def reword(self) -> None:
        """The reviews hold the coach's words, so they are worked out again."""
        super().reword()
        self.reviews, self.trying, self.chosen = [], -1, ""

    def take(self, record: Record) -> None:
        super().take(record)
        self.reviews, self.trying = [], -1
        self.seat = next((seat for seat, _ in self.people), 0)

    @action()
    def on_open(self) -> None:
        super().on_open()
        asked = self.page.query.get("seat", "")
        if self.text and asked in list(map(str, range(self.record.rules.players))):
            self.seat = int(asked)

    @action()
    def on_work(self) -> None:
        """Weigh one more deal, so that the page can show its progress between them."""
        if self.working:
            self.reviews.append(review_deal(self.reviewable[len(self.reviews)]))

    @action(number(0, 1))
    def on_seat(self, seat: int) -> None:
        """See it from the other chair."""
        self.seat, self.trying = seat, -1

    @action(a_place)
    def on_try(self, step: int) -> None:
        """Set up a decision again, or put it away."""
        asked = within(step, 0, sum(len(deal.steps) for deal in self.deals))
        self.trying, self.chosen = -1 if asked == self.trying else asked, ""
        if self.trying >= 0:
            self.page.focus("attempt")
