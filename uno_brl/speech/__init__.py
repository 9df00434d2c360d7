"""Speech that never holds up the game, through pyttsx3 or Speech Dispatcher."""

from uno_brl.speech.base import Problem, VoiceOptions
from uno_brl.speech.screen_reader import screen_reader_is_running
from uno_brl.speech.speaker import ENGINES, check_speech, list_voices
from uno_brl.speech.voice import Voice, open_voice

__all__ = [
    "ENGINES",
    "Problem",
    "Voice",
    "VoiceOptions",
    "check_speech",
    "list_voices",
    "open_voice",
    "screen_reader_is_running",
]
