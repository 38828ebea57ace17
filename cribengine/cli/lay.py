"""`cribengine lay`: every card that may be laid in the play, best first."""

import argparse
import json
from typing import Any

from cribengine.rules.cards import RANK_LETTERS, count_of, labels
from cribengine.rules.errors import CribbageError
from cribengine.rules.position import (
    Told,
    position_of,
    read_hand,
    read_played,
    read_starter,
    read_thrown,
)
from cribengine.rules.ruleset import STANDARD, TARGETS, Rules
from cribengine.strategy.winning import check_scores
from cribengine.teaching.coaching.play_advice import NO_CHOICE, Weighed, assumptions, weighed
from cribengine.teaching.coaching.their_cards import their_cards


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("hand", nargs="+", metavar="HAND", help="the cards still held, or all four")
    seat = parser.add_mutually_exclusive_group(required=True)
    seat.add_argument("--dealer", action="store_true", help="you dealt")
    seat.add_argument("--pone", action="store_true", help="they dealt, so you led")
    parser.add_argument(
        "--played", default="", metavar="TEXT", help='every card laid so far: "K Q 6 go"'
    )
    parser.add_argument("--starter", default="", metavar="CARD", help="the card that was cut")
    parser.add_argument("--discards", default="", metavar="TEXT", help="the two that you threw")
    parser.add_argument(
        "--scores", nargs=2, type=int, metavar=("ME", "THEM"), help="the scores as they stand now"
    )
    parser.add_argument(
        "--target", type=int, choices=TARGETS, default=STANDARD.target, help="the winning score"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    told, scored = _told(args), bool(args.scores)
    position = position_of(told)
    if position.next in ("wait", "out"):
        raise CribbageError(NO_CHOICE[position.next])
    view = position.view
    choices = weighed(view) if position.next == "lay" else []
    theirs = their_cards(view)
    notes = assumptions(position, scored)
    notes += [f"The play could also mean “{other}”." for other in told.play.others]
    if args.json:
        result = {
            "options": [_as_json(choice, scored) for choice in choices],
            "count": count_of(view.pile),
            "holds": {RANK_LETTERS[rank]: round(p, 4) for rank, p in theirs.chances.items()},
        }
        print(json.dumps(result | {"clues": theirs.clues, "notes": notes}))
        return
    print(f"You hold {labels(view.hand)}, and the count is {count_of(view.pile)}.")
    heading = f"{'Play':5}{'Pegs':>5}{'Risk':>7}{'Net':>7}" + "    Wins" * scored
    print(*notes, heading if choices else NO_CHOICE["go"], sep="\n")
    for option, reason in choices:
        figures = f"{option.card.label:5}{option.points:5}{option.risk:7.2f}{option.net:+7.2f}"
        print(figures + f"{option.win:8.1%}" * scored, reason, sep="  ")
    print(*theirs.clues, sep="\n")


def _told(args: argparse.Namespace) -> Told:
    scores = tuple(args.scores or (0, 0))
    check_scores(scores, args.target)
    return Told(
        read_hand(" ".join(args.hand)),
        read_played(args.played),
        args.dealer,
        read_starter(args.starter),
        read_thrown(args.discards),
        scores,
        Rules(target=args.target),
    )


def _as_json(choice: Weighed, scored: bool) -> dict[str, Any]:
    option = choice.option
    figures = {name: round(getattr(option, name), 4) for name in ("risk", "net", *["win"] * scored)}
    replies = [
        {"rank": RANK_LETTERS[rank], "points": points, "chance": round(chance, 4)}
        for rank, points, chance in option.replies
    ]
    card = {"card": str(option.card), "points": option.points}
    return card | figures | {"replies": replies, "reason": choice.reason}
