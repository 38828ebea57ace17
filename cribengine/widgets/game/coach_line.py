"""The coach line: what has happened, why it scored, and what to do next."""

from collections.abc import Iterator

from cribengine.rules.cards import Cards, count_of
from cribengine.rules.deck import cuts_for_deal
from cribengine.rules.moves import Deal, Discard, Muggins
from cribengine.rules.record import Step
from cribengine.teaching import commentary
from cribengine.teaching.commentary import Line
from cribengine.teaching.spoken import phrases, sentence, spoken_count
from cribengine.widgets.game.scene import Scene

_THE_PLAY = "The count adds up the cards laid. Score by making 15, 31, a pair or a run."
_WHY = {
    "fifteen": "these add up to 15",
    "run": "these follow one another",
    "pair": "two of the same rank",
    "flush": "all of one suit",
    "nobs": "the jack of the starter’s suit",
}


def news(scene: Scene) -> list[Line]:
    """What has happened since the player last moved."""
    if scene.stage == "opening":
        return list(_opening(scene))
    if scene.stage == "counting":
        return [_combination(scene)]
    lines = list(_let_go(scene))
    cast, standing = scene.sitting.cast, scene.sitting.record.standing
    for step in scene.news:
        if _worth_telling(step, scene):
            checked = not (scene.secret and step is scene.felt.latest[-1])
            lines += commentary.tell(step, cast, checked=checked, standing=standing)
    if _new_to_the_play(scene):
        lines.append(Line(_THE_PLAY, "play"))
    return lines


def _new_to_the_play(scene: Scene) -> bool:
    """Whether a beginner is about to lay the first card of their game."""
    game, first_deal = scene.game, len(scene.sitting.record.deals) == 1
    scored = any(event.pegged for step in scene.news for event in step.events)
    untouched = scene.stage == "play" and game.hand(game.turn) == game.kept(game.turn)
    return first_deal and untouched and not (scored or game.rules.claims or game.rules.lowball)


def _worth_telling(step: Step, scene: Scene) -> bool:
    """All that scored, and the last move. The cards on the table say the rest."""
    if isinstance(step.move, Deal | Discard):
        return bool(step.events)
    if step.after.phase == "claim":  # its claim tells it, once that is made
        return step is scene.felt.latest[-1] and not scene.felt.shown
    scored = any(e.score.total or e.claimed or e.kind == "starter" for e in step.events)
    return scored or any(step is latest for latest in scene.felt.latest)


def _let_go(scene: Scene) -> Iterator[Line]:
    """A card of the computer's on which muggins could have been called, and was not."""
    first = scene.news[0] if scene.news else None
    missed = first and not isinstance(first.move, Muggins) and first.before.missed
    if missed and scene.alone and not scene.felt.shown and not scene.checked:
        why = commentary.play_reasons(missed.score)
        yield Line(f"You could have called muggins: their card scored for {why}.", "muggins")


def _opening(scene: Scene) -> Iterator[Line]:
    sitting, rules = scene.sitting, scene.game.rules
    deals = sitting.cast.about(scene.game.dealer, "You deal first.", "{name} deals first.")
    if sitting.was_cut_for:
        again = len(list(cuts_for_deal(sitting.seed, rules.players))) > 1
        cut = "The first cut was a tie. The lowest card deals" if again else "The lowest card deals"
        yield Line(f"{cut}, with aces low. {deals}", "cut-for-deal")
    else:
        yield Line(f"The loser starts the next game. {deals}" if sitting.record.standing else deals)
    if rules.lowball:
        yield Line(f"This is lowball: the first to {rules.target} loses.", "lowball")
    else:
        yield Line(f"The first to {rules.target} points wins.", "winning")
    if rules.match_to:
        yield commentary.match_line(sitting.cast, sitting.standing)


def _combination(scene: Scene) -> Line:
    assert scene.felt.shown
    found, said = scene.counted[-1], phrases(scene.felt.shown.score)[len(scene.counted) - 1]
    return Line(f"“{sentence(said)}”: {_WHY[found.kind]}, for {found.points}.", found.rule)


def prompt(scene: Scene) -> Line:
    """What to do next."""
    game, cast, stage = scene.game, scene.sitting.cast, scene.stage
    turn = game.turn if scene.actor is None else scene.actor
    whose, count = sentence(cast.whose(turn)), count_of(game.pile)
    if stage == "discard":
        return _discard_prompt(scene)
    if stage in ("played", "shown"):
        return _show_prompt(scene)
    if stage == "pause" and scene.count_ended:
        return Line(f"The count starts again from nothing, with {cast.whom(turn)}.")
    shown = scene.felt.shown
    lines = {
        "opening": Line("Tap Deal to begin."),
        "handover": Line(f"Pass the device to {cast.whom(turn)}. Everyone else, look away."),
        "cut": Line(
            cast.about(
                scene.cutter,
                "You cut for the starter, a card that every hand shares.",
                "{name} cuts for the starter, a card that every hand shares.",
            ),
            "starter",
        ),
        "play": Line(f"The count is {count}. {whose} turn: tap a card.")
        if count
        else Line(f"{whose} turn to start the count: tap any card.", "play"),
        "go": Line(f"Each of {cast.whose(turn)} cards would pass 31, so say “go”.", "go"),
        "wait": Line(f"{whose} turn…"),
        "claim": Line(f"What does {cast.whose(turn)} {shown.kind if shown else 'card'} score?"),
        "counting": Line(
            "Tap Next to go on counting."
            if scene.uncounted
            else "That is all. Tap Peg to score it."
        ),
        "over": Line(""),
    }
    return lines.get(stage, Line("Was anything missed? If so, call muggins.", "muggins"))


def _discard_prompt(scene: Scene) -> Line:
    game, cast = scene.game, scene.sitting.cast
    assert scene.actor is not None
    cards = "two cards" if game.rules.thrown == 2 else "one card"
    who = "" if scene.alone else f"{cast.names[scene.actor]}, "
    side = game.rules.side
    partner = game.dealer != scene.actor and side(game.dealer) == side(scene.actor)
    owner = "you" if game.dealer == scene.actor else cast.whom(game.dealer)
    ask = sentence(f"{who}tap {cards} to give to the crib.")
    return Line(
        f"{ask} It is an extra hand for the dealer, and this time it scores for "
        f"{'your partner' if partner else owner}.",
        "crib",
    )


def _show_prompt(scene: Scene) -> Line:
    game, cast = scene.game, scene.sitting.cast
    if game.phase == "deal":
        return commentary.next_deal(game, cast)
    if scene.stage == "played":
        return Line(f"Now the hands are counted, {cast.whose(game.turn)} hand first.", "show")
    return Line(f"Next comes {cast.whose(game.turn)} {next_shown(scene)}.")


def next_shown(scene: Scene) -> str:
    """Whether a hand or the crib is counted next."""
    return "crib" if scene.game.shown == scene.game.rules.players else "hand"


def turned_up(scene: Scene) -> Cards:
    """The cards that someone who cannot see the table needs named before the coach line."""
    game, shown = scene.game, scene.felt.shown
    if scene.stage == "counting":
        return scene.counted[-1].cards
    if scene.stage == "discard" and scene.viewer is not None:
        return game.hand(scene.viewer)
    return game.owed.cards if game.owed else shown.cards if shown else ()


def aloud(scene: Scene) -> str:
    """What a player would say at the table for the last move."""
    shown = scene.felt.shown
    if shown and not scene.secret:
        whole = scene.stage != "counting"
        return spoken_count(shown.score) if whole else phrases(shown.score)[len(scene.counted) - 1]
    return commentary.aloud(scene.felt.latest)
