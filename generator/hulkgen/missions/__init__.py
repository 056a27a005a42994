"""Scenario + board + forces + dice -> Mission."""
