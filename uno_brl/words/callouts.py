"""Events, as they are called at the table and kept in the history."""

from collections.abc import Sequence

from uno_brl.engine import Card, Event, events
from uno_brl.words.cards import card_list, card_name, color_name, sorted_list
from uno_brl.words.text import Phrase, counted, join

Names = Sequence[str]


def call_out(event: Event, names: Names) -> Phrase:
    """It tells as much as the event holds, so pass it the event as the listener saw it."""

    def by(seat: int, terse: str, spoken: str, **fields: object) -> Phrase:
        return Phrase(f"{{name}} {terse}", f"{{name}}: {spoken}").format(
            name=names[seat - 1], **fields
        )

    match event:
        case events.Played(seat, card, color):
            return by(seat, "{card}", "playing a {card}", card=card_name(card, color))
        case events.Drew(seat, None):
            return by(seat, "drew", "drawing a card")
        case events.Drew(seat, drawn) if drawn:
            return by(seat, "drew {card}", "drawing a card, {card}", card=card_name(drawn))
        case events.DrewNothing(seat):
            return by(seat, "drew none", "no card left to draw")
        case events.Passed(seat):
            return by(seat, "passed", "passing")
        case events.Took(seat, count, ()):
            return by(seat, f"took {count}", f"taking {counted(count, 'card')}")
        case events.Took(seat, count, cards):
            taking = f"taking {counted(count, 'card')}, {{cards}}"
            return by(seat, "took {cards}", taking, cards=card_list(cards))
        case events.Skipped(seat):
            return by(seat, "skipped", "skipped")
        case events.ColorNamed(seat, color):
            return by(seat, "named {color}", "naming {color}", color=color_name(color))
        case events.Accepted(seat):
            return by(seat, "accepted", "accepting")
        case events.Challenged(seat, accused):
            whom = by(seat, "challenged {whom}", "challenging {whom}", whom=names[accused - 1])
            return join([whom, verdict(event, names)])
        case events.UnoCalled(seat):
            return by(seat, "uno", "Uno")
        case events.Caught(seat, exposed):
            return by(seat, "caught {whom}", "catching {whom}", whom=names[exposed - 1])
        case events.Swapped(seat, other):
            return by(seat, "swapped {whom}", "swapping hands with {whom}", whom=names[other - 1])
    return _to_the_table(event, names)


def _to_the_table(event: Event, names: Names) -> Phrase:
    match event:
        case events.Dealt(number, dealer, top):
            dealt = Phrase("round {n}, {name} dealt", "Round {n}. {name} dealt").format(
                n=number, name=names[dealer - 1]
            )
            return join([dealer_draw(event, names) if event.dealer_draw else dealt, turned_up(top)])
        case events.Reversed(step):
            return Phrase("{way}", "Play goes {way}").format(way=direction(step))
        case events.Shuffled():
            return Phrase("shuffled", "Shuffling the discards")
        case events.HandsPassed():
            return Phrase("hands passed", "All hands pass on")
        case events.RoundEnded():
            return round_result(event, names)
    raise ValueError(f"no words for {event}")


def turned_up(card: Card) -> Phrase:
    return Phrase("top {top}", "Turning up a {top}").format(top=card_name(card))


def due(penalty: int) -> Phrase:
    return Phrase(f"{penalty} due", f"{counted(penalty, 'card')} due")


def direction(step: int) -> str:
    return "clockwise" if step == 1 else "anticlockwise"


def verdict(event: events.Challenged, names: Names) -> Phrase:
    found = Phrase("bluff", "A bluff") if event.bluffed else Phrase("no bluff", "No bluff")
    if not event.hand:
        return found
    shown = Phrase.same("{name} had {hand}")
    return join([found, shown.format(name=names[event.accused - 1], hand=sorted_list(event.hand))])


def dealer_draw(event: events.Dealt, names: Names) -> Phrase:
    cards = [
        Phrase.same("{name} {card}").format(name=names[seat - 1], card=card_name(card))
        for seat, card in event.dealer_draw
    ]
    return Phrase("{name} dealt ({cards})", "Drawing for dealer: {cards}. {name} dealt").format(
        name=names[event.dealer - 1], cards=join(cards, ", ", ", ")
    )


def round_result(event: events.RoundEnded, names: Names) -> Phrase:
    name, gains = names[event.seat - 1], zip(names, event.points, strict=True)
    if (won := event.points[event.seat - 1]) or not any(event.points):
        out = Phrase(f"{name} out +{won}", f"{name} went out, for {counted(won, 'point')}")
    else:  # each has scored their own hand
        added = ", ".join(f"{who} +{points}" for who, points in gains if points)
        out = Phrase(f"{name} out, {added}", f"{name} went out. {added}")
    totals = Phrase("scores {list}", "Scores: {list}").format(list=by_name(event.scores, names))
    return join([out, *([winners(event.winners, names)] if event.winners else []), totals])


def winners(seats: Sequence[int], names: Names) -> Phrase:
    who = " and ".join(names[seat - 1] for seat in seats)
    return Phrase(f"{who} won", f"{who} won the game")


def by_name(numbers: Sequence[int], names: Names) -> Phrase:
    return Phrase.same(", ".join(f"{name} {n}" for name, n in zip(names, numbers, strict=True)))
