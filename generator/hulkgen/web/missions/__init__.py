"""Missions: rolling one, changing it, and the shelf of those that were saved."""

from hulkgen.web.missions.pages import area

__all__ = ["area"]
