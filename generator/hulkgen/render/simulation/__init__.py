"""Simulated play, shown: a summary in words, a one-page report, and the replay of one game."""
