"""Campaigns: starting one, seeing where it stands, and every change to its ledger."""

from hulkgen.web.campaigns import debrief, history, roster, sending, shelf, standing
from hulkgen.web.campaigns.pages import area

__all__ = ["area", "debrief", "history", "roster", "sending", "shelf", "standing"]
