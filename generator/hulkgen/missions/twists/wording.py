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
            "has_total": bool(enemy.blips and enemy.blips.total is not None),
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
                yield from self._by_turn(after)
            elif after:
                yield self._later(after)
            elif when.switch:
                yield say("at-once", what=what)
            else:
                yield say("then", when=say(f"when-{when.trigger}", **values), what=what)
        if when.every and not when.turn:
            yield say("again", **values)

    def _later(self, after: int) -> str:
        """The sentence for the steps that begin some turns after the twist is set off."""
        steps, say = self._steps(after), self.words
        if after == 1 and _is_spell(steps):
            span, what = steps[0].turns, self._clauses(steps)
            return say.counted("next-turns" if span else "next-turn-on", span or 0, what=what)
        earlier = {(s.effect.after, s.turns) for s in self.twist.do if s.effect.after < after}
        if after > 1 and earlier == {(0, after)}:
            return say("afterwards", what=self._what(steps))
        return say.counted("later", after, what=self._what(steps))

    def _by_turn(self, after: int) -> Iterator[str]:
        """The sentences for the steps that begin in turns that are known."""
        when, steps = self.twist.when, self._steps(after)
        first = (when.turn or 0) + after
        if when.every and not when.times:
            # What lasts until it comes again never stops.
            lasting = [step for step in steps if isinstance(step.effect, Lasting)]
            if unbroken := [step for step in lasting if step.turns == when.every]:
                yield self._spell(first, None, unbroken)
                steps = [step for step in steps if step not in unbroken]
        if not when.every and _is_spell(steps):
            yield self._spell(first, steps[0].turns, steps)
        elif steps:
            yield self._each_time(first, steps)

    def _spell(self, first: int, span: int | None, steps: Sequence[Step]) -> str:
        key = "always" if first == 1 and not span else "in-turns" if span else "from-turn"
        return self.words(key, first=first, last=first + (span or 0) - 1, what=self._clauses(steps))

    def _each_time(self, first: int, steps: Sequence[Step]) -> str:
        every, times = self.twist.when.every, self.twist.when.times
        starts = [first + every * time for time in range(times or SHOWN)] if every else [first]
        endless = every and not times
        if _is_spell(steps):
            more = (steps[0].turns or 1) - 1
            turns = [f"{turn}–{turn + more}" if more else str(turn) for turn in starts]
            return self.words("during", turns=turns, endless=endless, what=self._clauses(steps))
        if every == 1 and endless:
            return self.words("as-begins-each", first=first, what=self._what(steps))
        return self.words("as-begins", turns=starts, endless=endless, what=self._what(steps))

    def _steps(self, after: int) -> list[Step]:
        return [step for step in self.twist.do if step.effect.after == after]

    def _clauses(self, steps: Sequence[Step]) -> str:
        """Clauses about one side name it once."""
        sides = [step.figures.get("side") for step in steps]
        rows = zip(steps, sides, [None, *sides], strict=False)
        return listed([self.clause(step, side == before) for step, side, before in rows])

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

    def clause(self, step: Step, follows_on: bool = False) -> str:
        values = self._values | step.figures
        values["they"] = values.get(str(values.get("side")), "")
        if step.pace and step.pace.side == "them" and self._blips:
            values["who"] = self.words("who-with-blips", **values)
        else:
            values["who"] = "" if follows_on else self.words("who", **values)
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
        if last := self.twist.last_turn:
            return Track(self.words("track-turns"), tuple(map(str, range(1, last + 1))))
        if when.every and when.every > 1 and not when.turn:
            stages = dict.fromkeys(self.delays, self.words("track-now"))
            boxes = tuple(stages.get(age, "") for age in range(when.every))
            return Track(self.words("track-cycle"), boxes * SHOWN)
        if span > 2 and not when.turn:
            key, count = ("track-later", span - 1) if self.delays[0] else ("track-lasting", span)
            return Track(self.words(key), tuple(str(box + 1) for box in range(count)))
        return None


def _is_spell(steps: Sequence[Step]) -> bool:
    """Whether they all last, and equally long."""
    spans = {step.turns for step in steps}
    return len(spans) == 1 and all(isinstance(step.effect, Lasting) for step in steps)


def twist_rules(library: Library, battle: Battle) -> Iterator[Rule]:
    for twist in battle.twists:
        said = TwistWords(library, twist, battle.sides)
        yield Rule(RULE, {"id": twist.id}, "twist", said.text(), twist.name, track=said.track())
