"""Marines who weigh pace against danger at every move."""

from collections.abc import Iterator, Sequence

from hulkgen.play.actions import (
    Action,
    Assault,
    ClearJam,
    Overwatch,
    Prime,
    Reload,
    Shoot,
    StandUp,
)
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import Piece
from hulkgen.play.players.chances import dies_in_front, duel, hit_chance
from hulkgen.play.players.marines.blasts import Blast, best_blast
from hulkgen.play.players.marines.judgement import JUDGEMENTS
from hulkgen.play.players.marines.moves import LONGEST, Move, Moves
from hulkgen.play.players.marines.plans import stance_of
from hulkgen.play.players.marines.replies import best_reply
from hulkgen.play.players.marines.squad import Squad
from hulkgen.play.players.marines.threats import (
    MOST_SHOTS,
    Approaches,
    Losses,
    Pack,
    find_packs,
    losses_for,
)
from hulkgen.play.players.marines.weighing import Choice, Scales, Threat, expected_kills
from hulkgen.play.view import View

MOST_DECISIONS = 10
IN_DANGER = 0.25
PITFALL_RISK = 0.2
EFFORT = 0.002
"""What an AP is worth that he has no other use for, so that he does not wander."""


class VeteranMarines(Squad):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        setup = self.setup
        self.judgement = JUDGEMENTS[self.plan.temper]
        self.approaches = setup.of_board("approaches", lambda: Approaches(setup))
        self.pace = self.judgement.pace
        self.to_move: list[Piece] = []
        self.danger: dict[Piece, float] = {}
        self._packs: list[Pack] = []
        self._packs_for: object = None
        self._least_to_go, self._stalled = 1e9, 0

    def marching_order(self, marines: list[Piece]) -> list[Piece]:
        """The best gun on point, and a gun at the rear. A flamer goes second."""

        def stopping_power(marine: Piece) -> float:
            gun = marine.kind.watch_gun
            shot = hit_chance(gun.mode, self.enemy.target) if gun else 0.0
            return 2 * shot + 1 - dies_in_front(marine.kind.rolls[0], self.enemy.rolls[0])

        flamers = [marine for marine in marines if marine.can_burn()]
        rest = sorted((m for m in marines if m not in flamers), key=stopping_power, reverse=True)
        return rest[:1] + flamers + rest[1:]

    def take_turn(self) -> Iterator[Action]:
        self.plan.begin_turn()
        self._packs_for = None
        order = self.in_order()
        self._set_pace(order)
        runners = self.plan.runners(order)
        spare = max(self.view.command - self._reserve(), 0)
        self.to_move, self.danger = list(order), {}
        for marine in order:
            self.to_move.remove(marine)
            extra = 0
            if marine in runners:
                extra = -(-spare // len(runners))
                runners.remove(marine)
            before = self.view.command
            yield from self._activate(marine, extra, 0.0)
            spare = max(spare - (before - self.view.command), 0)
        for marine in sorted(self.danger, key=self.danger.__getitem__, reverse=True)[:2]:
            if marine.in_play and self.view.command and self.danger[marine] > IN_DANGER:
                yield from self._activate(marine, self.view.command, self.judgement.command)

    def _set_pace(self, order: list[Piece]) -> None:
        """The longer nothing is gained, the more he will risk."""
        position = self.position
        to_go = sum(self.plan.bearings(m).ap[stance_of(m)] for m in order) / len(order)
        to_go += 100 * (len(position.open_entries()) + len(order))
        self._stalled = 0 if to_go < self._least_to_go - 1 else self._stalled + 1
        self._least_to_go = min(to_go, self._least_to_go)
        self.pace = self.judgement.pace * (1 + self.judgement.daring * self._stalled)

    def _reserve(self) -> int:
        """The command points to keep for the enemy's turn."""
        reach = self.enemy.ap + 2
        for pack in self.packs():
            is_real = pack.members[0][0] < self.enemy.ap
            for marine in self.position.marines:
                way = self.approaches[marine.square].get(pack.square)
                if is_real and way and way.steps < reach:
                    return round(self.judgement.reserve)
        return 0

    def packs(self) -> list[Pack]:
        position = self.position
        now = position.kills, position.models_placed, len(position.secured), len(position.enemies)
        if now != self._packs_for:
            self._packs = find_packs(position, self.approaches, self.judgement)
            self._packs_for = now
        return self._packs

    def _activate(self, marine: Piece, extra: int, price: float) -> Iterator[Action]:
        """One Marine's actions, with up to `extra` command points, each of which costs `price`."""
        view, position = self.view, self.position
        floor = max(view.command - extra, 0)
        for _ in range(MOST_DECISIONS):
            if not marine.in_play:
                return
            ap = marine.ap + max(view.command - floor, 0)
            if action := self._pressing(marine, ap):
                yield action
                continue
            if marine.prone:
                return
            threats = self._threats(marine)
            if threats and marine.kind.area_guns and (found := self._blast(marine, ap)):
                yield from self._walk_and_blast(marine, *found)
                continue
            choice = self._choose(marine, ap, price, threats)
            self.danger[marine] = choice.danger
            news = position.kills, position.models_placed
            if choice.move.stances:
                before = stance_of(marine)
                yield from self.walk(marine, choice.move)
                if not marine.in_play:
                    return
                has_arrived = stance_of(marine) == choice.move.stances[-1]
                has_more = ap > LONGEST or self.plan.duty(marine, marine.ap + view.command)
                is_news = news != (position.kills, position.models_placed)
                if is_news or has_more or (not has_arrived and stance_of(marine) != before):
                    continue
            yield from self._finish(marine, choice, floor)
            if news == (position.kills, position.models_placed):
                return

    def _pressing(self, marine: Piece, ap: int) -> Action | None:
        """What needs no weighing."""
        everything = marine.ap + self.view.command
        if marine.prone:
            return StandUp(marine, marine.facing) if everything >= 2 else None
        if duty := self.plan.duty(marine, everything):
            return duty
        if marine.jammed and ap:
            return ClearJam(marine)
        for weapon, rounds in marine.loaded.items():
            if (
                not rounds
                and marine.reloads[weapon]
                and ap >= marine.kind.reload
                and (
                    self.plan.temper != "race"
                    or self.plan.worth(marine) > 1
                    or self._threats(marine)
                )
            ):
                return Reload(marine, weapon)
        if self.position.solid:
            return self.clear_the_way(marine, self.plan.bearings(marine), ap)
        return None

    def _losses(self, marine: Piece) -> Losses:
        worth = self.plan.worth(marine)
        return self.setup.of_mission(
            ("losses", marine.kind, worth),
            lambda: losses_for(marine.kind, self.enemy, worth, self.judgement),
        )

    def _threats(self, marine: Piece | None) -> list[Threat]:
        """The packs near a Marine, or all, each with the worst that it could do to another."""
        position, threats = self.position, []
        near = self.approaches[marine.square] if marine else None
        for pack in self.packs():
            if near is not None and pack.square not in near:
                continue
            worst = Threat(pack, 0.0, 0, 0)
            others = position.marine_squares & ~(1 << marine.square if marine else 0)
            for other in position.marines:
                way = self.approaches[other.square].get(pack.square)
                if way is None or other is marine or way.narrows & others:
                    continue
                if way.path & position.flames:
                    continue
                arc = position.sight[other.square].fire_arc[other.facing]
                shots = min((way.path & arc).bit_count(), MOST_SHOTS) if other.overwatch else 0
                halves = pack.halves[way.steps + (way.path & position.shut).bit_count()]
                loss = self._losses(other)[way.side == other.facing][shots][halves]
                if other in self.to_move:
                    loss *= self.judgement.unmoved
                if loss > worst.loss:
                    worst = Threat(pack, loss, way.narrows, way.path)
            threats.append(worst)
        return threats

    def _choose(  # noqa: C901
        self, marine: Piece, ap: int, price: float, threats: list[Threat]
    ) -> Choice:
        """The move that is worth most, and whether it ends on overwatch."""
        position, judgement, kind = self.position, self.judgement, marine.kind
        barred, held_up = self.barred_to(marine), self._held_up(marine)
        scales = self._scales(marine, threats) if threats else None
        best_case = scales.best_case if scales else 0.0
        borrowable = marine.ap + self.view.command - ap
        pace, shut, rubble, pitfalls = self.pace, position.shut, position.rubble, position.pitfalls
        ranked = Moves.of(self.setup, kind).toward(self.plan.bearings(marine), stance_of(marine))
        best = Choice(-1e9, ranked[0][1], False, 0.0)
        for gain, move in ranked:
            worth = pace * gain
            if worth + best_case <= best.worth:
                break
            cost, square, _, path, clear, _, _ = move
            if path & barred or clear & (barred | shut):
                continue
            if path & (shut | rubble | pitfalls):
                cost += (path & shut).bit_count() + (path & rubble).bit_count()
                worth -= PITFALL_RISK * (path & pitfalls).bit_count()
            if cost > ap:
                continue
            worth -= EFFORT * cost + price * max(cost - marine.ap, 0)
            for route, delay in held_up:
                if route >> square & 1 and gain < LONGEST:
                    worth -= delay * (LONGEST - max(gain, 0))
            if not scales:
                if worth > best.worth:
                    best = Choice(worth, move, True, 0.0)
                continue
            if worth + best_case <= best.worth:
                continue
            left, keeps = ap - cost, marine.overwatch and not move.stances
            watching, firing, danger = scales.weigh(move, left, keeps)
            if worth + firing > best.worth:
                best = Choice(worth + firing, move, False, danger + watching - firing)
            short = 0 if keeps else max(kind.overwatch - left, 0)
            if scales.can_watch and short <= borrowable:
                worth += watching - judgement.command * short - (0 if keeps else price * 2)
                if worth >= best.worth:
                    best = Choice(worth, move, True, danger)
        return best

    def _scales(self, marine: Piece, threats: list[Threat]) -> Scales:
        position, supported = self.position, 0
        for other in position.marines:
            if other.overwatch and other is not marine and other not in self.to_move:
                supported |= position.watches(other)
        kills = self.setup.of_mission(
            ("kills", marine.kind), lambda: expected_kills(marine.kind, self.enemy)
        )
        losses = self._losses(marine)
        return Scales(
            position, marine, self.judgement, self.approaches, losses, kills, threats, supported
        )

    def _held_up(self, marine: Piece) -> list[tuple[int, float]]:
        """The routes of those close behind him, and what each AP of their delay costs."""
        near, held = self.ground.within(marine.square, LONGEST), []
        for other in self.to_move:
            if near >> other.square & 1:
                route = self.plan.bearings(other).route(stance_of(other))
                held.append((route, self.pace * self.judgement.blocking))
        return held

    def _finish(self, marine: Piece, choice: Choice, floor: int) -> Iterator[Action]:
        """Attack with the AP that he has left, until something dies. Then overwatch."""
        position, kind, view = self.position, marine.kind, self.view
        if choice.watches and marine.overwatch:
            return
        kills, gun = position.kills, kind.watch_gun
        can_watch = gun is not None and marine.has_rounds(gun) and not marine.jammed
        kept = kind.overwatch if choice.watches and can_watch else 0
        while marine.in_play and not marine.prone:
            ap = marine.ap + max(view.command - floor, 0) - kept
            if not (attack := self._attack(marine, ap)):
                break
            yield attack
            if position.kills != kills:
                return
        if not marine.in_play or marine.prone or marine.overwatch:
            return
        grenade = kind.grenade
        spares_friends = grenade and not grenade.mode.fills_section
        if spares_friends and not marine.primed and marine.ap >= kind.prime + kept:
            yield Prime(marine)
        borrowed = view.command if kept and self.danger.get(marine) else 0
        if can_watch and gun and marine.has_rounds(gun) and marine.ap + borrowed >= kind.overwatch:
            yield Overwatch(marine)

    def _attack(self, marine: Piece, ap: int) -> Action | None:
        shot = self.shot(marine, max(ap, 0))
        ahead = self.ground.beside[marine.square][2 * marine.facing]
        foe = self.position.at[ahead] if ahead != OFF else None
        if not foe or foe.is_marine or foe.is_blip or ap < marine.kind.assault:
            return shot
        side = (marine.facing + 2 - foe.facing) % 4
        wins, loses = duel(marine.kind.rolls[0], foe.kind.rolls[side])
        if side:
            loses = 0.0
        if marine.psi and marine.kind.channels_psi:
            wins, loses = max(wins, 0.7), loses / 4
        misses = marine.misses if marine.target is foe else 0
        by_shot = hit_chance(shot.gun.mode, foe.kind.target, misses) if shot else -1.0
        return Assault(marine, ahead) if wins - loses > by_shot else shot

    def _blast(self, marine: Piece, ap: int) -> tuple[Move, Blast] | None:
        """A short move and a blast that are together worth more than they cost."""
        position, judgement = self.position, self.judgement
        everything = marine.ap + self.view.command
        guns = [
            gun
            for gun in marine.kind.area_guns
            if gun.mode.ap <= everything and self.has_a_round_to_spare(marine, gun)
        ]
        if not guns:
            return None
        threats = self._threats(None)
        if sum(threat.loss + judgement.kill * len(threat.pack.members) for threat in threats) < 0.3:
            return None
        ahead = [
            (self.plan.bearings(m).route(stance_of(m)), self.pace * 2)
            for m in (marine, *self.to_move)
        ]
        barred, best, best_worth = self.barred_to(marine), None, 0.0
        ap_now = self.plan.bearings(marine).ap
        for move in Moves.of(self.setup, marine.kind).starting_at(stance_of(marine)):
            if move.ap > min(2, everything - 1):
                break
            cost = self.cost_of(move, barred | position.shut)
            able = [gun for gun in guns if cost is not None and cost + gun.mode.ap <= everything]
            if cost is None or not able:
                continue
            blast = best_blast(
                position, marine, move.square, move.facing, able, threats, judgement.kill, ahead
            )
            if not blast:
                continue
            spent = cost + blast.gun.mode.ap
            gain = ap_now[stance_of(marine)] - ap_now[4 * move.square + move.facing]
            worth = (
                blast.worth - self.pace * (spent - gain) - judgement.command * max(spent - ap, 0)
            )
            worth -= self._cost_of_rounds(marine, blast)
            if worth > best_worth:
                best, best_worth = (move, blast), worth
        return best

    def _cost_of_rounds(self, marine: Piece, blast: Blast) -> float:
        """What the rounds are worth, or else the shots that he gives up."""
        load = marine.load_of(blast.gun.weapon_id)
        rounds = 6 * self.judgement.ammunition * blast.gun.mode.rounds / load if load else 0.0
        return max(rounds, 0.1) + (0.1 if marine.overwatch else 0.0)

    def _walk_and_blast(self, marine: Piece, move: Move, blast: Blast) -> Iterator[Action]:
        position = self.position
        yield from self.walk(marine, move)
        if marine.in_play and (marine.square, marine.facing) == (move.square, move.facing):
            can_pay = marine.ap + self.view.command >= blast.gun.mode.ap
            if can_pay and position.covers(marine) >> blast.at & 1 and marine.has_rounds(blast.gun):
                yield Shoot(marine, blast.gun, blast.at)

    def reply(self, enemy: Piece, watchers: Sequence[Piece]) -> Action | None:
        return best_reply(self, self.approaches, enemy, watchers)

    def psi_to_spend(self, marine: Piece, enemy: Piece | None) -> int:
        """Enough to be sure against a door. Against a Genestealer, enough to be nearly so."""
        bonus = marine.kind.rolls[0].bonus
        return min(marine.psi, max((4 if marine.psi < 15 else 5) - bonus + (enemy is None), 0))

    def overloads(self, marine: Piece, attacker: Piece) -> bool:
        """When it takes several enemies with him and no friend, and he is not the last."""
        position = self.position
        section = self.ground.section[marine.square]
        caught = (section & (position.enemy_models | position.blip_squares)).bit_count()
        is_alone = section & position.marine_squares == 1 << marine.square
        return is_alone and caught >= 4 and len(position.marines) > 2
