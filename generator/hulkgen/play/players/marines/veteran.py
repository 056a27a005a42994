"""Marines who weigh pace against danger at every move."""

from collections.abc import Generator, Iterator, Sequence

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
from hulkgen.play.engine.moving import STANDING_AP
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import Piece
from hulkgen.play.players.chances import dies_in_front, duel, hit_chance
from hulkgen.play.players.marines.bearings import stance_of
from hulkgen.play.players.marines.blast_choice import choose_blast
from hulkgen.play.players.marines.blasts import Blast
from hulkgen.play.players.marines.breaking import breaking
from hulkgen.play.players.marines.choosing import best_move
from hulkgen.play.players.marines.judgement import JUDGEMENTS
from hulkgen.play.players.marines.lookout import Lookout
from hulkgen.play.players.marines.moves import LONGEST, Move, Moves
from hulkgen.play.players.marines.plans.plan import NEVER_NEEDED
from hulkgen.play.players.marines.replies import best_reply
from hulkgen.play.players.marines.squad import Squad
from hulkgen.play.players.marines.threats import Threat
from hulkgen.play.players.marines.weighing import Means, Scales
from hulkgen.play.view import View

MOST_DECISIONS = 10
PLENTY_OF_PSI = 15
A_GAP, WIDEST_GAP = 8, 1.5
"""The AP by which a Marine trails or leads the rest are counted in gaps, up to a limit."""


class VeteranMarines(Squad):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.judgement = JUDGEMENTS[self.plan.temper]
        self.lookout = Lookout(self.position, self.judgement)
        self.pace: dict[Piece, float] = {}
        self.to_move: list[Piece] = []
        self._least_to_go, self._stalled = 1e9, 0

    def marching_order(self, marines: list[Piece]) -> list[Piece]:
        """The best at stopping a charge go first, but a flamer goes second."""

        def stopping_power(marine: Piece) -> float:
            gun = marine.kind.watch_gun
            shot = hit_chance(gun.mode, self.enemy.target) if gun else 0.0
            return 2 * shot + 1 - dies_in_front(marine.kind.rolls[0], self.enemy.rolls[0])

        flamers = [marine for marine in marines if marine.can_burn()]
        rest = sorted((m for m in marines if m not in flamers), key=stopping_power, reverse=True)
        return rest[:1] + flamers + rest[1:]

    def take_turn(self) -> Iterator[Action]:
        view, lookout = self.view, self.lookout
        self.plan.begin_turn()
        order = self.in_order()
        self._give_roles(order)
        runners = list(self.plan.runners(order))
        reserve = self.judgement.reserve if lookout.expects_attack() else 0
        spare = max(view.command - reserve, 0)
        for place, marine in enumerate(order, 1):
            self.to_move = [other for other in order[place:] if other.in_play]
            lookout.bound_for.pop(marine, None)
            extra = 0
            if marine in runners:
                extra = -(-spare // len(runners))
                runners.remove(marine)
            before = view.command
            yield from self._activate(marine, extra, 0.0)
            spare = max(spare - (before - view.command), 0)
        yield from self._second_thoughts()

    def _second_thoughts(self) -> Iterator[Action]:
        """Now that all have moved, command points go on flames and on those in most danger."""
        position, view = self.position, self.view
        for marine in [marine for marine in position.marines if marine.can_burn()]:
            if view.command > 1 and marine.in_play and (found := self._blast(marine, 0)):
                yield from self._walk_and_blast(marine, *found)
        if not view.command or not self.lookout.packs():
            return
        danger = {marine: self.lookout.danger_to(marine) for marine in position.marines}
        for marine in sorted(danger, key=danger.__getitem__, reverse=True)[:2]:
            if marine.in_play and view.command and danger[marine] > self.judgement.in_danger:
                yield from self._activate(marine, view.command, self.judgement.command)

    def _give_roles(self, order: list[Piece]) -> None:
        """Those whom victory needs hurry and take care. The others are there to guard them."""
        judgement, plan, worths = self.judgement, self.plan, {}
        to_go = {marine: plan.bearings(marine).ap[stance_of(marine)] for marine in order}
        usual = sum(to_go.values()) / len(order)
        pace = judgement.pace * (1 + judgement.daring * self._turns_stalled(usual))
        self.lookout.bound_for = {}
        places = plan.understudies(order)
        understudies = sum(0 < place < NEVER_NEEDED for place in places.values())
        for marine, place in places.items():
            need = judgement.seconds**place
            self.pace[marine] = pace * (judgement.spare_pace + (1 - judgement.spare_pace) * need)
            gaps = min(max((to_go[marine] - usual) / A_GAP, -WIDEST_GAP), WIDEST_GAP)
            self.pace[marine] *= judgement.closing_up**gaps
            worths[marine] = judgement.spare_life + (1 - judgement.spare_life) * need
            if not place:
                worths[marine] += judgement.last_chance / 2**understudies
            stance = stance_of(marine)
            stays = marine.overwatch and place > 1
            after = stance if stays else plan.bearings(marine).after_a_turn(stance)
            self.lookout.bound_for[marine] = after
        self.lookout.begin_turn(worths)

    def _turns_stalled(self, to_go: float) -> int:
        """The turns since any ground was gained. The more they are, the more he will risk."""
        if to_go < 1 and self.plan.waits:
            return 0
        to_go += 100 * (len(self.position.open_entries()) + len(self.position.marines))
        self._stalled = 0 if to_go < self._least_to_go - 1 else self._stalled + 1
        self._least_to_go = min(to_go, self._least_to_go)
        return self._stalled

    def _activate(self, marine: Piece, extra: int, price: float) -> Iterator[Action]:
        """One Marine's actions, with up to `extra` command points, each of which costs `price`."""
        view = self.view
        floor = max(view.command - extra, 0)
        for _ in range(MOST_DECISIONS):
            if not marine.in_play:
                return
            ap = self._budget(marine, floor)
            if action := self._pressing(marine, ap):
                yield action
                continue
            if marine.prone or (not price and self._can_stay(marine)):
                return
            threats = self.lookout.threats(but=marine)
            if threats and marine.kind.area_guns and (found := self._blast(marine, ap)):
                unspent = marine.ap + view.command
                yield from self._walk_and_blast(marine, *found)
                if marine.ap + view.command != unspent:
                    continue
            goes_on = yield from self._move_and_finish(marine, price, floor, threats)
            if not goes_on:
                return

    def _can_stay(self, marine: Piece) -> bool:
        """Whether he is on overwatch at his post, with nothing to shoot and little to fear."""
        position, plan = self.position, self.plan
        if not (plan.waits and marine.overwatch) or plan.bearings(marine).ap[stance_of(marine)]:
            return False
        if position.covers(marine) & (position.enemy_models | position.shut):
            return False
        return self.lookout.danger_to(marine) <= self.judgement.in_danger

    def _budget(self, marine: Piece, floor: int) -> int:
        """His own AP, and the command points above those that must be kept."""
        return marine.ap + max(self.view.command - floor, 0)

    def _move_and_finish(
        self, marine: Piece, price: float, floor: int, threats: list[Threat]
    ) -> Generator[Action, None, bool]:
        """Make the best move and end it. Gives whether he should think again."""
        ap, news, before = self._budget(marine, floor), self.news(), stance_of(marine)
        move, watches = self._choose(marine, ap, price, threats)
        if move.stances:
            yield from self.walk(marine, move)
            if not marine.in_play:
                return False
            left, now = self._budget(marine, floor), stance_of(marine)
            went_as_planned = now == move.stances[-1] and ap - left == move.ap
            has_more = ap > LONGEST or (left and not went_as_planned)
            if (has_more and now != before) or (left and news != self.news()):
                return True
            if self.plan.duty(marine, marine.ap + self.view.command):
                return True
        yield from self._finish(marine, watches, floor)
        return marine.ap > 0 and news != self.news()

    def _pressing(self, marine: Piece, ap: int) -> Action | None:
        """What needs no weighing."""
        everything = marine.ap + self.view.command
        if marine.prone:
            return StandUp(marine, marine.facing) if everything >= STANDING_AP else None
        if duty := self.plan.duty(marine, everything):
            return duty
        if marine.jammed and ap:
            return ClearJam(marine)
        for weapon, rounds in marine.loaded.items():
            if not rounds and marine.reloads[weapon] and ap >= marine.kind.reload:
                return Reload(marine, weapon)
        if self.position.solid:
            return self.clear_the_way(marine, self.plan.bearings(marine), ap)
        return None

    def free_shot(self, marine: Piece) -> Action | None:
        return self.shot(marine, 0) or self._shot_at_a_door(marine, 0)

    def _shot_at_a_door(self, marine: Piece, ap: int) -> Shoot | None:
        """At one that is on his way or shortens his field of fire, if it costs no rounds."""
        position, gun = self.position, marine.kind.watch_gun
        doors = position.shut & position.sight[marine.square].fire_arc[marine.facing]
        if not doors or not gun or gun.weapon_id in marine.loaded or ap < 0:
            return None
        doors &= self.plan.bearings(marine).route(stance_of(marine)) | self.plan.doors_to_break()
        action = breaking(position, marine, doors, ap) if doors else None
        return action if isinstance(action, Shoot) and action.gun is gun else None

    def _choose(
        self, marine: Piece, ap: int, price: float, threats: list[Threat]
    ) -> tuple[Move, bool]:
        borrowable, barred = marine.ap + self.view.command - ap, self.barred_to(marine)
        means = Means(ap, price, borrowable, self.pace[marine], barred, self._delays(marine))
        moves = Moves.of(self.setup, marine.kind)
        ranked = moves.toward(self.plan.bearings(marine), stance_of(marine))
        scales = self._scales(marine, threats) if threats else None
        return best_move(self.position, marine, ranked, means, scales)

    def _scales(self, marine: Piece, threats: list[Threat]) -> Scales:
        position, lookout, supported = self.position, self.lookout, 0
        for other in position.marines:
            if other.overwatch and other is not marine and other not in lookout.bound_for:
                supported |= position.watches(other)
        losses = lookout.losses[marine]
        return Scales(
            position, marine, self.judgement, lookout.approaches, losses, threats, supported
        )

    def _delays(self, marine: Piece) -> dict[int, float]:
        """What it would cost, on each square, to stand in the way of those close behind him."""
        near, delays = self.ground.within(marine.square, LONGEST), dict[int, float]()
        for other in self.to_move:
            if other.in_play and near >> other.square & 1:
                price = self.pace[other] * self.judgement.blocking
                for square, ap in self.plan.bearings(other).delays(stance_of(other))[1].items():
                    delays[square] = delays.get(square, 0.0) + price * ap
        return delays

    def _finish(self, marine: Piece, watches: bool, floor: int) -> Iterator[Action]:
        """Attack with the AP that he has left, until something dies. Then overwatch."""
        position, kind, view = self.position, marine.kind, self.view
        kills, gun = position.kills, kind.watch_gun
        can_watch = gun is not None and marine.has_rounds(gun) and not marine.jammed
        kept = kind.overwatch if watches and can_watch else 0
        if kept and marine.overwatch and marine.ap <= kept:
            return
        while marine.in_play and not marine.prone:
            ap = self._budget(marine, floor) - kept
            if not (attack := self._attack(marine, ap)):
                break
            yield attack
            if position.kills != kills and marine.ap:
                return
        if not marine.in_play or marine.prone or marine.overwatch:
            return
        spares_friends = kind.grenade and not kind.grenade.mode.fills_section
        if spares_friends and not marine.primed and marine.ap >= kind.prime + kept:
            yield Prime(marine)
        ap = marine.ap + (view.command if kept else 0)
        if can_watch and gun and marine.has_rounds(gun) and ap >= kind.overwatch:
            yield Overwatch(marine)

    def _attack(self, marine: Piece, ap: int) -> Action | None:
        shot = self.shot(marine, max(ap, 0))
        if not shot and ap > 0 and self.position.shut:
            shot = self._shot_at_a_door(marine, min(ap, marine.ap - marine.kind.overwatch))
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
        following = [other for other in self.to_move if other.in_play]
        return choose_blast(self, self.lookout, marine, ap, self.pace, following)

    def _walk_and_blast(self, marine: Piece, move: Move, blast: Blast) -> Iterator[Action]:
        position = self.position
        yield from self.walk(marine, move)
        if marine.in_play and (marine.square, marine.facing) == (move.square, move.facing):
            can_pay = marine.ap + self.view.command >= blast.gun.mode.ap
            if can_pay and position.covers(marine) >> blast.at & 1 and marine.has_rounds(blast.gun):
                yield Shoot(marine, blast.gun, blast.at)

    def reply(self, enemy: Piece, watchers: Sequence[Piece]) -> Action | None:
        return best_reply(self, self.lookout, enemy, watchers)

    def psi_to_spend(self, marine: Piece, enemy: Piece | None) -> int:
        """Enough to be sure against a door. Against a Genestealer, enough to be nearly so."""
        bonus = marine.kind.rolls[0].bonus
        wanted = 5 if enemy is None or marine.psi >= PLENTY_OF_PSI else 4
        return min(marine.psi, max(wanted - bonus, 0))

    def overloads(self, marine: Piece, attacker: Piece) -> bool:
        """When it takes several enemies with him and no friend, and he is not the last."""
        position = self.position
        section = self.ground.section[marine.square]
        caught = (section & (position.enemy_models | position.blip_squares)).bit_count()
        is_alone = section & position.marine_squares == 1 << marine.square
        return is_alone and caught >= 4 and len(position.marines) > 2
