"""A referee, who checks a game from its record and its mission's JSON alone.

It is written from the rules and imports nothing of hulkgen, so that it shares no mistake with the
engine. `check_game` raises `Foul` at the first event that breaks a rule.
"""

from .game import check_game
from .table import Foul

__all__ = ["Foul", "check_game"]
