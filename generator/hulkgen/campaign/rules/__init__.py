"""The rules of a campaign, each of which turns a choice or a debrief into an event."""
