"""`cribengine discard`: the 15 ways to discard from six cards, best first."""

import argparse
import json
from typing import Any

from cribengine.rules.cards import RANK_LETTERS, labels
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import read_discard
from cribengine.rules.ruleset import STANDARD, TARGETS
from cribengine.strategy.discards import OPPONENTS, DiscardOption, analyse_discards


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="+", metavar="TEXT", help='six cards: "5H 5D 6C 7S JH KD"')
    seat = parser.add_mutually_exclusive_group()
    seat.add_argument("--dealer", action="store_true", help="the crib is yours")
    seat.add_argument("--pone", action="store_true", help="the crib is theirs")
    parser.add_argument(
        "--opponent", choices=OPPONENTS, default="good", help="how they discard (default: good)"
    )
    parser.add_argument(
        "--scores",
        nargs=2,
        type=int,
        metavar=("MINE", "THEIRS"),
        help="rank by the chance of winning from these scores",
    )
    parser.add_argument(
        "--target", type=int, choices=TARGETS, default=STANDARD.target, help="the winning score"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    typed = read_discard(" ".join(args.text))
    cards, dealer = typed.cards, _is_dealer(args, typed.dealer)
    others = list(map(str, typed.others))
    options = analyse_discards(
        cards, dealer=dealer, opponent=args.opponent, scores=args.scores, target=args.target
    )
    if args.json:
        read = {"cards": list(map(str, cards)), "others": others}
        print(json.dumps(read | {"options": list(map(_as_json, options))}))
        return
    print(f"{labels(cards)}, {'your' if dealer else 'their'} crib")
    for other in others:
        print(f"It could also mean “{other}”.")
    if not all(card.suit for card in cards):
        print("Cards without suits make no flush, and a jack is given its average for nobs.")
    heading = f"{'Throw':9}{'Keep':17}{'Hand':>6}{'Crib':>7}{'Pegging':>9}{'Net':>7}{'Range':>8}"
    print(heading + ("    Wins" if args.scores else ""))
    for option in options:
        print(_as_line(option, dealer))


def _is_dealer(args: argparse.Namespace, said: bool | None) -> bool:
    flagged = args.dealer if args.dealer or args.pone else None
    if flagged is None and said is None:
        raise CribbageError("Say whose crib it is, with --dealer or --pone.")
    if flagged is not None and said is not None and flagged != said:
        raise CribbageError("The text gives the crib to one player, and the flag to the other.")
    return bool(flagged or said)


def _as_line(option: DiscardOption, dealer: bool) -> str:
    crib = option.crib if dealer else -option.crib
    return (
        f"{labels(option.discard):9}{labels(option.keep):17}{option.hand:6.2f}{crib:+7.2f}"
        f"{option.pegging:+9.2f}{option.net:7.2f}{f'{option.low}–{option.high}':>8}"
        + ("" if option.win is None else f"{option.win:8.1%}")
    )


def _as_json(option: DiscardOption) -> dict[str, Any]:
    figures = {
        name: round(figure, 4)
        for name in ("hand", "crib", "pegging", "net", "spread", "low", "high", "win")
        if (figure := getattr(option, name)) is not None
    }
    starters = [
        {"rank": RANK_LETTERS[rank], "count": count, "hand": round(hand, 4), "crib": round(crib, 4)}
        for rank, count, hand, crib in option.starters
    ]
    cards = {"discard": list(map(str, option.discard)), "keep": list(map(str, option.keep))}
    return cards | figures | {"starters": starters}
