"""What a reader has been told already, so that he is not told it again."""

import re
from collections.abc import Iterable

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+")
_WORD = re.compile(r"[\w']+")
RUN = 3
"""Texts are compared by their runs of this many words, so a changed name hides no repeat."""


def sentences(text: str) -> list[str]:
    return [" ".join(each.split()) for each in _BETWEEN_SENTENCES.split(text) if each.strip()]


def _runs(text: str) -> set[tuple[str, ...]]:
    words = _WORD.findall(text.lower())
    return {tuple(words[at : at + RUN]) for at in range(max(len(words) - RUN, 0) + 1)}


class Told:
    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._sentences: set[str] = set()
        self._runs: set[tuple[str, ...]] = set()
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        for sentence in sentences(text):
            self._sentences.add(sentence)
            self._runs |= _runs(sentence)

    def repeats(self, text: str) -> bool:
        """Whether any sentence of a text has already been told, word for word."""
        return not self._sentences.isdisjoint(sentences(text))

    def echo(self, text: str) -> float:
        """How much of its most familiar sentence has been told, from 0 to 1."""
        each = [_runs(sentence) for sentence in sentences(text)]
        return max((len(runs & self._runs) / len(runs) for runs in each), default=0)

    def news(self, text: str) -> str:
        """The sentences of a text that are new. They then count as told."""
        if not self.repeats(text):
            self.add(text)
            return text
        fresh = " ".join(each for each in sentences(text) if each not in self._sentences)
        self.add(fresh)
        return fresh
