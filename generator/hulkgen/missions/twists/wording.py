"""A twist's parts, as the rule that a briefing prints."""

from collections.abc import Iterator, Sequence
from functools import reduce

from msgspec import structs

from hulkgen.forces.model import Side
from hulkgen.forces.plan import foes_of
from hulkgen.library import Library
from hulkgen.missions.model import Rule, Track
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.twists.parts import Lasting, Step, Twist
from hulkgen.words import Words, listed

RULE = "twist"
SHOWN = 3
"""The turns that are named of a twist that repeats without end."""


class TwistWords:
    def __init__(self, library: Library, twist: Twist, sides: Sequence[Side]) -> None:
        self.words, self.twist = Words(library, "twists"), twist
        enemy = foes_of(sides[0], sides)[0]
        mark, self._blips = twist.mark, enemy.blips
        self._values: dict[str, object] = {
            "us": sides[0].name,
            "them": enemy.name,
            "mark": mark.label if mark else "",
            "marks": mark.count if mark else 0,
        }

    @property
    def delays(self) -> list[int]:
        return sorted({step.effect.after for step in self.twist.do})

    def text(self) -> str:
        return " ".join(" ".join(self._sentences()).split())

    def _sentences(self) -> Iterator[str]:
        when, say = self.twist.when, self.words
        values = self._values | structs.asdict(when)
        if when.switch:
            yield say("when-switch", **values)
        elif self.delays[0] and not when.turn:
            yield say("warning", when=say(f"when-{when.trigger}", **values))
        for after in self.delays:
            what = self._what(self._steps(after))
            if when.turn:
                yield self._by_turn(after)
            elif after:
                yield say.counted("later", after, what=what)
            elif when.switch:
                yield say("at-once", what=what)
            else:
                yield say("then", when=say(f"when-{when.trigger}", **values), what=what)
        if when.every and not when.turn:
            yield say("again", **values)

    def _by_turn(self, after: int) -> str:
        """The sentence for the steps that begin in turns that are known."""
        when, steps = self.twist.when, self._steps(after)
        first, spans = (when.turn or 0) + after, {step.turns for step in steps}
        is_spell = len(spans) == 1 and all(isinstance(step.effect, Lasting) for step in steps)
        span = steps[0].turns
        if is_spell and not when.every:
            key = "always" if first == 1 and not span else "in-turns" if span else "from-turn"
            last = first + (span or 0) - 1
            return self.words(key, first=first, last=last, what=self._clauses(steps))
        if not when.every:
            turns = [str(first)]
        else:
            turns = [str(first + when.every * time) for time in range(when.times or SHOWN)]
        key = "during" if is_spell and span == 1 else "as-begins"
        what = self._clauses(steps) if key == "during" else self._what(steps)
        if when.every == 1 and not when.times:
            return self.words(f"{key}-each", first=first, what=what)
        return self.words(key, turns=turns, endless=when.every and not when.times, what=what)

    def _steps(self, after: int) -> list[Step]:
        return [step for step in self.twist.do if step.effect.after == after]

    def _clauses(self, steps: Sequence[Step]) -> str:
        return listed([self.clause(step) for step in steps])

    def _what(self, steps: Sequence[Step]) -> str:
        """What happens at once, and then what lasts, with how long."""
        parts = [self.clause(step) for step in steps if not isinstance(step.effect, Lasting)]
        lasting = [step for step in steps if isinstance(step.effect, Lasting)]
        for turns in dict.fromkeys(step.turns for step in lasting):
            what = self._clauses([step for step in lasting if step.turns == turns])
            parts.append(
                self.words.counted("for-turns" if turns else "for-good", turns or 0, what=what)
            )
        return reduce(lambda first, second: self.words("both", first=first, second=second), parts)

    def clause(self, step: Step) -> str:
        values = self._values | step.figures
        values["they"] = values.get(str(values.get("side")), "")
        key = "no-flow" if self._stops_the_blips(step) else step.name
        return " ".join(self.words(key, **values).split())

    def _stops_the_blips(self, step: Step) -> bool:
        blips, flow = self._blips, step.flow
        if not (flow and blips) or blips.die:
            return False
        others = (each.flow for each in self.twist.do if each.flow and each is not step)
        is_alone = all(flow.turns and other.after >= flow.after + flow.turns for other in others)
        most = max([blips.per_turn, *(change.per_turn for change in blips.schedule)])
        return is_alone and most + flow.blips <= 0

    def track(self) -> Track | None:
        """A box for each turn that must be counted, where the turn's number does not say."""
        when = self.twist.when
        span = max(step.effect.after + (step.turns or 1) for step in self.twist.do)
        if when.every and when.times:
            first = (when.turn or 0) + self.delays[0]
            captions = (first + when.every * n if when.turn else n + 1 for n in range(when.times))
            label = self.words("track-turns" if when.turn else "track-times")
            return Track(label, tuple(map(str, captions)))
        if span > 2 and not when.turn:
            return Track(self.words("track-since"), tuple(map(str, range(span))))
        return None


def twist_rules(library: Library, battle: Battle) -> Iterator[Rule]:
    for twist in battle.twists:
        said = TwistWords(library, twist, battle.sides)
        yield Rule(RULE, {"id": twist.id}, "twist", said.text(), twist.name, track=said.track())
