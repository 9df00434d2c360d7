"""Bots playing one another, and what came of it."""

from uno_brl.simulation.games import Outcome, Setup, WorkerLost, ctrl_c_deferred, play_games
from uno_brl.simulation.tally import Rate, Tally

__all__ = ["Outcome", "Rate", "Setup", "Tally", "WorkerLost", "ctrl_c_deferred", "play_games"]
