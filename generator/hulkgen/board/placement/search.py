"""Choosing a spot for every want, so that all the distances between them hold."""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import eq, gt, lt

from hulkgen.board.placement.candidates import ANY, Span, Spot, Want, map_side
from hulkgen.board.placement.site import Site
from hulkgen.board.quality import Unmet

Placed = list[tuple[Want, Spot]]
Choices = dict[Want, list[Spot]]


def place(
    wants: Sequence[Want],
    site: Site,
    check: Callable[[Placed], Unmet | None],
    tries: int,
    blame: Callable[[Want], Unmet] = Want.unmet,
) -> Placed:
    """A spot for every want, which `check` accepts. Raises `Unmet` if none is found in time.

    Spots are tried in the order that each want lists them.
    """
    search = _Search(wants, site, check, tries)
    placed = search.extend([], {want: want.spots for want in wants})
    if placed is None:
        worst = search.failures.most_common(1)[0][0]
        raise blame(worst) if isinstance(worst, Want) else Unmet(worst[0], worst[1])
    return sorted(placed, key=lambda pair: wants.index(pair[0]))


def _within(steps: int, span: Span) -> bool:
    return span[0] <= steps <= span[1]


class _Search:
    """Depth first, scarcest want first. Each choice strikes out the spots that it rules out."""

    def __init__(
        self, wants: Sequence[Want], site: Site, check: Callable[[Placed], Unmet | None], tries: int
    ) -> None:
        self.wants, self.site, self.check, self.tries = wants, site, check, tries
        self.order = {want: number for number, want in enumerate(wants)}
        self.failures: Counter[Want | tuple[str, ...]] = Counter()

    def extend(self, placed: Placed, choices: Choices) -> Placed | None:
        have = Counter(want for want, _ in placed)
        owed = {w: w.count[0] - have[w] for w in self.wants if have[w] < w.count[0]}
        if lacking := self._hopeless(placed, choices, have):
            # A start has no steps of its own: it was ruled out by those of the last want placed.
            self.failures[placed[-1][0] if placed and lacking.is_start else lacking] += 1
            return None
        waiting = [want for want in owed if not want.takes_all]
        if not waiting:
            return self._finished(placed, choices)
        want = min(waiting, key=lambda want: len(choices[want]) - owed[want])
        spots = choices[want]
        for number, spot in enumerate(spots[: len(spots) - owed[want] + 1]):
            self.tries -= 1
            # Later spots only, or every set would be tried in every order.
            left = {w: choices[w] for w in self.wants if have[w] < w.count[1]}
            if have[want] + 1 >= want.count[1]:
                left.pop(want, None)
            if want in left and want.count[0] == want.count[1]:
                left[want] = spots[number + 1 :]
            found = self.extend([*placed, (want, spot)], self._after(want, spot, left))
            if found is not None or self.tries <= 0:
                return found
        return None

    def _hopeless(self, placed: Placed, choices: Choices, have: Counter[Want]) -> Want | None:
        for want, spots in choices.items():
            if have[want] + len(spots) < want.count[0]:
                return want
            if want.takes_all:
                taken = sum(spot.end is not None for _, spot in placed)
                others = [
                    w for w in choices if w is not want and w.spots and w.spots[0].room is None
                ]
                to_take = sum(w.count[1] - have[w] for w in others)
                if len(self.site.ends) - taken - len(spots) > to_take:
                    return want
        return None

    def _finished(self, placed: Placed, choices: Choices) -> Placed | None:
        """The spots chosen, with as many more as each want can take, or None if that fails."""
        for want in sorted(choices, key=lambda want: want.takes_all):
            while choices[want] and sum(w is want for w, _ in placed) < want.count[1]:
                spot = choices[want][0]
                placed = [*placed, (want, spot)]
                rivals = {w: [s for s in choices[w] if s is not spot] for w in choices}
                choices = self._after(want, spot, rivals)
            unused = len(self.site.ends) - sum(spot.end is not None for _, spot in placed)
            if want.takes_all and (unused or sum(w is want for w, _ in placed) < want.count[0]):
                self.failures[want] += 1
                return None
        if unmet := self.check(placed):
            self.failures[unmet.args] += 1
            return None
        return placed

    def _after(self, want: Want, spot: Spot, choices: Choices) -> Choices:
        left = {}
        for other, spots in choices.items():
            spots = [
                s
                for s in spots
                if s.at != spot.at
                and s.clear.isdisjoint(spot.beside)
                and spot.clear.isdisjoint(s.beside)
            ]
            left[other] = self._far_enough(want, spot, other, spots)
            if other.map_sides and other.need is want.need:
                left[other] = self._on_its_side(want, spot, other, left[other])
        return left

    def _on_its_side(self, want: Want, spot: Spot, other: Want, spots: list[Spot]) -> list[Spot]:
        """The spots left to `other` once a group has taken a side of the map.

        A group keeps to one side. Groups take sides in order, as they are alike.
        """
        side = map_side(spot.at, self.site)
        compare = eq if other is want else lt if self.order[other] < self.order[want] else gt
        return [s for s in spots if compare(map_side(s.at, self.site), side)]

    def _far_enough(self, want: Want, spot: Spot, other: Want, spots: list[Spot]) -> list[Spot]:
        site = self.site
        if other is want:
            if want.apart == ANY:
                return spots
            return [s for s in spots if _within(site.steps((spot.at,), s.at), want.apart)]
        if self.order[want] < self.order[other]:
            if want.is_start and other.steps != ANY:
                spots = [s for s in spots if _within(spot.steps_to(s, site), other.steps)]
        elif other.is_start and want.steps != ANY:
            spots = [s for s in spots if _within(s.steps_to(spot, site), want.steps)]
        for one, two in ((want, other), (other, want)):
            if one.kind == "exit" and two.from_exits:
                spots = [s for s in spots if site.steps((spot.at,), s.at) >= two.from_exits]
        return spots
