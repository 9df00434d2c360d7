"""A hint: a move, and why."""

from uno_brl.engine import Move, Swap
from uno_brl.words.callouts import Names
from uno_brl.words.prompts import move_name
from uno_brl.words.text import Phrase, join

NO_HINT = Phrase("no move now", "You have no move to make now")

REASONS = {
    "call_uno": "one card will be left",
    "catch": "no uno was called",
    "nothing_to_play": "no card fits",
    "avoids_bluff": "wi+4 would be a bluff",
    "only_card": "the only fit",
    "goes_out": "it leads out",
    "keeps_wild": "keeps your wild",
    "keeps_action": "keeps an action card",
    "keeps_choices": "keeps your choices open",
    "longest_color": "your longest color",
    "plays_again": "you play again",
    "next_lacks_color": "next player lacks the color",
    "next_is_close": "next player is nearly out",
    "hard_to_follow": "hard to follow",
    "likely_bluff": "likely a bluff",
    "likely_fair": "likely no bluff",
    "passes_penalty": "passes the penalty on",
    "smaller_hand": "gets a smaller hand",
    "on_balance": "best on balance",
}


def hint(move: Move, reason: str, names: Names) -> Phrase:
    what = move_name(move, names)
    if isinstance(move, Swap):
        what = Phrase("swap {name}", "swap with {name}").format(name=what)
    why = REASONS[reason]
    return join([what, Phrase(why, why.replace("wi+4", "the wild draw four"))], ": ", ": ")
