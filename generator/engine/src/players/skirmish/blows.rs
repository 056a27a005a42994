//! What a model could do to the enemy from one stance.

use super::menaces::barrage;
use crate::board::{OFF, Square, Squares, opposite, quarters};
use crate::mission::{Form, Gun, KindId, Shape, Special};
use crate::players::chances::{break_chance, hit_chance};
use crate::players::{Seat, most};
use crate::rules::{
    Action, DEATHDANCE_AP, Deed, Knack, assault_bonus, shooting_bonus, throws_a_field,
};
use crate::table::{Aim, Piece, PieceId};

/// What it counts for to knock a foe down, beside killing him.
const A_FALL: f32 = 0.4;
/// A friend who is caught in a blast counts for this many of the firer's own life.
const A_FRIEND: f32 = 1.5;
/// What each point added to a roll adds to the chance of winning a fight.
const A_POINT: f32 = 0.13;
const A_FIELD_KILLS: f32 = 0.67;

/// An attack, or the first of a run of them.
#[derive(Clone, Copy)]
pub struct Blow {
    pub deed: Deed,
    /// In lives of the attacker's, less what he risks.
    pub worth: f32,
    /// The foe that it is most likely to kill, and the chance.
    pub victim: Option<PieceId>,
    pub chance: f32,
}

/// What attacks are weighed by.
pub struct Prices<'a> {
    pub seat: &'a Seat<'a>,
    /// A dead foe as mighty as the attacker.
    pub kill: f32,
    pub life: f32,
    /// One whole load of counted rounds.
    pub load: f32,
    /// Doors and features that are in his way, and what it is worth to be rid of one.
    pub obstacles: Squares,
    pub clearing: f32,
    /// Once nobody has died for long, a foe is an obstacle too: on his way, or at a corner of it.
    pub jam: Squares,
    /// The rounds of flame and of vortex that victory still needs.
    pub kept: i32,
}

impl Prices<'_> {
    fn of(&self, attacker: KindId, foe: &Piece) -> f32 {
        let (seat, usual) = (self.seat, self.seat.setup.sides[foe.side].usual);
        let (kind, models) = match foe.form {
            Form::Blip => (usual, 2.0),
            Form::Ambush | Form::Gun => (usual, 0.35),
            Form::Blob => (usual, 1.5),
            _ => (foe.kind, 1.0),
        };
        let is_the_bearer = seat.errands.bearer == Some(foe.id);
        self.kill * models * seat.lore.worth(kind, attacker) * if is_the_bearer { 3.0 } else { 1.0 }
    }

    /// His best attack with so many AP. `piece` is as he would stand, and `seen` is what he covers.
    pub fn best_blow(&self, piece: &Piece, seen: Squares, ap: i32) -> Option<Blow> {
        let (seat, kind) = (self.seat, self.seat.kind(piece));
        let foes = seat.force().foe_models;
        let mut best = None::<Blow>;
        let mut offer = |blow: Blow| {
            if blow.worth > best.map_or(0.0, |it| it.worth) {
                best = Some(blow);
            }
        };
        for gun in kind.guns.iter().filter(|gun| self.may_fire(piece, gun, ap)) {
            let aimed = seen & seat.in_reach(piece.square, gun);
            if gun.mode.is_blast() {
                self.blasts(piece, gun, aimed, ap).into_iter().for_each(&mut offer);
            } else {
                (aimed & (foes | self.obstacles))
                    .iter()
                    .filter_map(|at| self.shots(piece, gun, at, ap))
                    .for_each(&mut offer);
            }
        }
        let ahead = seat.straight_ahead(piece);
        for at in (ahead & (foes | self.obstacles)).iter().filter(|_| ap >= kind.assault) {
            self.fight(piece, at, ap).into_iter().for_each(&mut offer);
        }
        if let Some(blast) = kind.overload.as_ref().filter(|blast| blast.ap <= ap) {
            let worth =
                self.caught(piece, blast, seat.ground.section[piece.square].without(piece.square))
                    - self.life;
            offer(Blow { deed: Deed::Overload, worth, victim: None, chance: 0.0 });
        }
        for foe in seat.pieces_on(throws_a_field(seat, piece) & foes).filter(|_| ap >= 2) {
            let worth = A_FIELD_KILLS * self.of(piece.kind, foe) - self.clearing;
            offer(Blow {
                deed: Deed::Use(Knack::Field, foe.square),
                worth,
                victim: Some(foe.id),
                chance: A_FIELD_KILLS,
            });
        }
        best
    }

    fn may_fire(&self, piece: &Piece, gun: &Gun, ap: i32) -> bool {
        let is_needed = gun.mode.burns() || gun.mode.has(Special::Vortex);
        let is_kept =
            |supply: usize| is_needed && piece.loaded[supply] + piece.reloads[supply] <= self.kept;
        piece.cost_of_a_shot(gun) <= ap
            && piece.has_rounds(gun)
            && !(piece.jammed && gun.mode.jams)
            && !gun.supply.is_some_and(is_kept)
            && self.seat.may_fire(piece, gun).is_ok()
    }

    fn spent(&self, piece: &Piece, gun: &Gun) -> f32 {
        let share = |supply: usize| {
            gun.mode.rounds as f32 / self.seat.kind(piece).supplies[supply].load.max(1) as f32
        };
        self.load * gun.supply.map_or(0.0, share)
            + if gun.mode.has(Special::Shokk) { 0.2 * self.life } else { 0.0 }
    }

    fn shots(&self, piece: &Piece, gun: &Gun, at: Square, ap: i32) -> Option<Blow> {
        let (seat, foe) = (self.seat, self.seat.at(at));
        let target = seat.target_at(at).filter(|_| gun.mode.leaves.is_none() || foe.is_some())?;
        if foe.is_some_and(|foe| !seat.can_harm(piece, &gun.mode, piece.square, foe))
            || seat.pitfalls.has(at) && gun.mode.leaves.is_some()
        {
            return None;
        }
        let aim = foe.map_or(Aim::Square(at), |foe| Aim::Piece(foe.id));
        let shots = 1 + (ap - piece.cost_of_a_shot(gun)) / gun.mode.ap.max(1);
        let shots = gun.supply.map_or(shots, |supply| shots.min(piece.loaded[supply]));
        let bonus = shooting_bonus(seat, piece, &gun.mode, foe);
        let chance = match bonus {
            0 => barrage(gun, target, shots, piece.misses_at(aim)),
            _ => {
                1.0 - (1.0 - crate::players::chances::hit_chance_at(&gun.mode, target, bonus))
                    .powi(shots)
            }
        };
        let only_falls = gun.mode.has(Special::Trips) || gun.mode.has(Special::Webs);
        let prize = match foe {
            Some(foe) if only_falls => {
                if foe.prone {
                    0.0
                } else {
                    A_FALL * self.of(piece.kind, foe)
                }
            }
            Some(foe) => self.of(piece.kind, foe),
            None => self.clearing,
        };
        // Of two that are alike, he fires at the nearer.
        let nearness = 1.0 - seat.ground.range(piece.square, at) as f32 / 200.0;
        let worth = chance * prize * nearness - self.spent(piece, gun);
        Some(Blow { deed: Deed::Shoot(gun.id, at), worth, victim: foe.map(|it| it.id), chance })
    }

    /// What a blast over some squares would kill, less the friends.
    fn caught(&self, piece: &Piece, mode: &crate::mission::Mode, squares: Squares) -> f32 {
        let seat = self.seat;
        let others = (seat.models | seat.blips) - seat.footprint(&seat.pieces[piece.id]);
        let share = if mode.has(Special::Trips) { A_FALL } else { 1.0 };
        let each = seat.pieces_on(squares & others).map(|it| {
            let chance =
                share * hit_chance(mode, seat.kind(it).target, 0) / seat.body(it).len() as f32;
            match seat.setup.are_foes(seat.side, it.side) {
                true if it.prone && share < 1.0 => 0.0,
                true => chance * self.of(piece.kind, it),
                false if mode.spares_friends => 0.0,
                false => -chance * A_FRIEND * self.life,
            }
        });
        let own = if squares.has(piece.square) && !mode.spares_friends {
            hit_chance(mode, seat.kind(piece).target, 0)
        } else {
            0.0
        };
        each.sum::<f32>() - own * self.life
    }

    fn blasts(&self, piece: &Piece, gun: &Gun, aimed: Squares, ap: i32) -> Option<Blow> {
        let seat = self.seat;
        let foes = seat.force().foe_models | (seat.blips - seat.force().blips);
        let blow = |at: Square, squares: Squares| {
            let victim = seat.at((squares & seat.force().foe_models).first().unwrap_or(OFF));
            let chance = victim.map_or(0.0, |it| hit_chance(&gun.mode, seat.kind(it).target, 0));
            // A second blast is worth less than the first.
            let again = if ap >= 2 * gun.mode.ap && !gun.mode.has(Special::Once) {
                1.0 + 0.7 * (1.0 - chance)
            } else {
                1.0
            };
            let worth = again * self.caught(piece, &gun.mode, squares) - self.spent(piece, gun);
            Blow { deed: Deed::Shoot(gun.id, at), worth, victim: victim.map(|it| it.id), chance }
        };
        if gun.mode.sweeps_arc {
            let at = (aimed & foes).first()?;
            let swept = seat.ground.sight[piece.square].visible(seat.screens) & seat.arc(piece);
            return Some(blow(at, swept));
        }
        let aimed = if gun.mode.leaves.is_some() { aimed - seat.shut } else { aimed };
        let mut sections = Vec::new();
        for at in aimed.iter().filter(|&at| seat.ground.section[at].meets(foes)) {
            let is_too_soon = seat.kindles(piece, gun, at)
                && seat.errands.bearer.is_none_or(|it| seat.pieces[it].side != seat.side);
            if !is_too_soon
                && sections.iter().all(|it: &(Square, Squares)| it.1 != seat.ground.section[at])
            {
                sections.push((at, seat.ground.section[at]));
            }
        }
        most(sections.into_iter().map(|(at, section)| blow(at, section)), |blow| blow.worth)
    }

    fn fight(&self, piece: &Piece, at: Square, ap: i32) -> Option<Blow> {
        let (seat, kind) = (self.seat, self.seat.kind(piece));
        let tries = (ap / kind.assault.max(1)).min(4);
        let Some(foe) = seat.at(at).filter(|foe| foe.form != Form::Gun) else {
            let (deed, chance) = match seat.target_at(at).and_then(|target| kind.cuts(target)) {
                _ if seat.fields.has(at) => (Deed::Use(Knack::Batter, at), 0.3),
                Some(cost) if cost <= ap && seat.barriers.has(at) => (Deed::Cut, 1.0),
                _ => (Deed::Assault(at), break_chance(kind.rolls[0], 0)),
            };
            let worth = self.clearing * (1.0 - (1.0 - chance).powi(tries));
            return Some(Blow { deed, worth, victim: None, chance: 0.0 });
        };
        let is_ready =
            [Special::Gladiator, Special::Lictor, Special::Squigs].map(|it| seat.kind(foe).has(it));
        let side = match foe.prone {
            true => 1,
            false if is_ready.contains(&true) => 0,
            false => quarters(foe.facing, opposite(piece.facing)),
        };
        let duel = seat.lore.duel((piece.kind, 0), (foe.kind, side));
        let dances = kind.has(Special::Deathdance) && ap >= DEATHDANCE_AP && !piece.marks.is_stuck;
        let psi = if kind.channels_psi { piece.psi.min(3) } else { 0 };
        let lead = assault_bonus(seat, piece, foe, true) - assault_bonus(seat, foe, piece, false)
            + i32::from(foe.prone)
            + i32::from(dances)
            + psi;
        let is_helpless = seat.kind(foe).shape == Shape::Gunner || foe.marks.is_webbed;
        let wins =
            if is_helpless { 0.85 } else { (duel.wins + A_POINT * lead as f32).clamp(0.0, 0.97) };
        let losses = if side == 0 && !is_helpless {
            (duel.losses - A_POINT * lead as f32).clamp(0.0, 1.0 - wins)
        } else {
            0.0
        };
        // Face to face he tries again after a tie. From the flank he has one free try.
        let rounds = if side == 0 && !dances {
            (1.0 - (1.0 - wins - losses).powi(tries)) / (wins + losses).max(0.01)
        } else {
            1.0
        };
        let onward = seat.ground.sides[at].meets(seat.force().foe_models);
        let chance = wins * rounds;
        // Whichever of them dies, those behind can get on.
        let relief = if self.jam.has(at) { self.clearing * (wins + losses) * rounds } else { 0.0 };
        let worth =
            chance * self.of(piece.kind, foe) * if dances && onward { 1.0 + wins } else { 1.0 }
                - losses * rounds * self.life
                + relief;
        let deed = if dances { Deed::Use(Knack::Deathdance, at) } else { Deed::Assault(at) };
        Some(Blow { deed, worth, victim: Some(foe.id), chance })
    }
}

/// A model's best shot from where he stands, for at most `ap`, if the rules allow it now.
pub fn best_shot(seat: &Seat, piece: &Piece, ap: i32) -> Option<(Action, Blow)> {
    let prices = Prices {
        seat,
        kill: 1.0,
        life: 1.0,
        load: 0.1,
        obstacles: Squares::NONE,
        clearing: 0.0,
        jam: Squares::NONE,
        kept: 1,
    };
    let seen = seat.covers(piece);
    let guns =
        seat.kind(piece).guns.iter().filter(|gun| seen.any() && prices.may_fire(piece, gun, ap));
    let blows = guns.flat_map(|gun| {
        let (aimed, cost) = (seen & seat.in_reach(piece.square, gun), piece.cost_of_a_shot(gun));
        let blows: Vec<_> = match gun.mode.is_blast() {
            true => prices.blasts(piece, gun, aimed, cost).into_iter().collect(),
            false => (aimed & seat.force().foe_models)
                .iter()
                .filter_map(|at| prices.shots(piece, gun, at, cost))
                .collect(),
        };
        blows.into_iter().map(move |blow| (blow, cost))
    });
    let legal = blows
        .filter(|it| it.0.worth > 0.0)
        .filter_map(|(blow, cost)| Some((seat.offer(piece, blow.deed)?, blow, cost)));
    most(legal, |(_, blow, cost)| blow.worth / (*cost as f32 + 0.1))
        .map(|(action, blow, _)| (action, blow))
}
