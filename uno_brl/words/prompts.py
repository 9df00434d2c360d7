"""The items of the table line, and what is said when the game needs the player."""

from uno_brl.engine import (
    COLORS,
    Accept,
    CallUno,
    Catch,
    Challenge,
    Color,
    Draw,
    Move,
    NameColor,
    Pass,
    Phase,
    Play,
    Swap,
    View,
)
from uno_brl.words.callouts import Names
from uno_brl.words.cards import card_name, color_name
from uno_brl.words.digest import no_uno
from uno_brl.words.text import Phrase, counted

MENU = Phrase.same("menu")
BACK = Phrase.same("back")
GO = Phrase("go", "go on without catching")
NEW = Phrase("new", "new game")
WHICH_COLOR = "Which color?"
ENTER_TO_GO_ON = "Enter to go on"
GAME_OVER = "Game over. Choose new game, or menu"


def move_name(move: Move, names: Names) -> Phrase:
    match move:
        case Play(card, color):
            return card_name(card, color)
        case NameColor(color):
            return color_name(color)
        case Swap(seat):
            return Phrase.same(names[seat - 1])
        case Catch(seat):
            return Phrase("catch", f"catch {names[seat - 1]}")
    words = {Draw: "draw", Pass: "pass", Accept: "accept", Challenge: "challenge", CallUno: "uno"}
    return Phrase.same(words[type(move)])


def none_such(key: str) -> Phrase:
    what = "wild" if key == "w" else color_name(Color(key)).spoken if key in COLORS else key
    return Phrase(f"no {what}", f"No {what}")


def unplayable(card: Phrase) -> Phrase:
    return Phrase(card.terse, f"{card.spoken}, not playable")


def swap_with(seat: int, view: View, names: Names) -> Phrase:
    """Names that start alike get their seat's number, since a narrow line cuts them."""
    name = names[seat - 1]
    alike = sum(other[:3].casefold() == name[:3].casefold() for other in names) > 1
    cards = counted(view.counts[seat - 1], "card")
    return Phrase(f"{seat}{name}" if alike else name, f"{name}, {cards}")


def prompt(view: View, names: Names) -> str:
    """The spoken form of the table line's question, on the player's own turn."""
    match view.phase:
        case Phase.COLOR:
            return WHICH_COLOR
        case Phase.DRAWN if view.drawn:
            return f"Play the {card_name(view.drawn).spoken}, or pass?"
        case Phase.CHALLENGE if view.color_before:
            before = color_name(view.color_before).spoken
            return f"The color was {before}. Accept {view.penalty}, or challenge?"
        case Phase.STACK:
            return (
                f"Accept {view.penalty}, or stack?" if view.playable else f"Accept {view.penalty}"
            )
        case Phase.SWAP:
            return "Swap hands with whom?"
    turn = "Your turn" if view.playable else "Your turn. Nothing to play"
    if view.can_catch and view.exposed:
        return f"{no_uno(names[view.exposed - 1]).spoken}. {turn}"
    return turn


def catch_or_go(name: str) -> str:
    return f"{no_uno(name).spoken}. Catch, or go on?"


def hand_over(name: str) -> Phrase:
    return Phrase(f"{name} next", f"{name} next. Hand over")


def on_top(card: Phrase) -> str:
    return f"{card.spoken} on top"
