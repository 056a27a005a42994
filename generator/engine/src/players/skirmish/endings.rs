//! What it is worth to end a move in one stance: the attack from there, and the danger after it.

use std::ops::Range;

use super::blows::{Blow, Prices};
use super::menaces::Menace;
use super::paths::Stop;
use crate::board::{Facing, OFF, Square, Squares};
use crate::mission::Shape;
use crate::players::Seat;
use crate::players::chances::Duel;
use crate::players::squad::Approach;
use crate::players::weights::Tactics;
use crate::rules::{Deed, Knack, STANCE_AP};
use crate::table::{Aim, Piece, PieceId};

/// What a stance or guard takes from the danger of an assault from the front.
const BRACED: f32 = 0.7;
/// A smaller chance of harm, from a foe who is behind a friend, is not worth weighing.
const SLIGHT: f32 = 0.005;
const MOST_LANE: i32 = 5;

/// How one menace and he are matched, wherever he stands.
struct Foe<'a> {
    menace: &'a Menace,
    /// Its models, less the share of their attention that his friends have.
    models: f32,
    /// By lane, the chance that it shoots him dead.
    shots: [f32; 3],
    /// Its assault on his front, and on a flank.
    duels: [Duel; 2],
    watch: f32,
    prize: f32,
}

/// What one menace could do to him on one square.
#[derive(Clone, Copy)]
struct Exposure {
    model: Option<PieceId>,
    /// The chances that it shoots him dead, and that it kills him from the front and from a flank.
    shot: f32,
    front: f32,
    flank: f32,
    /// The facing that meets it, and the squares by which it would come.
    side: Option<Facing>,
    path: Squares,
    /// The chance that one of his shots on overwatch kills it, and what that is worth if it comes.
    watch: f32,
    prize: f32,
}

struct Post {
    square: Square,
    opened: Square,
    visible: Squares,
    exposures: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub worth: f32,
    pub blow: Option<Blow>,
    /// Overwatch, guard or a stance.
    pub last: Option<Deed>,
}

pub struct Endings<'a> {
    seat: &'a Seat<'a>,
    piece: &'a Piece,
    tactics: &'a Tactics,
    prices: &'a Prices<'a>,
    foes: Vec<Foe<'a>>,
    friends: Squares,
    /// What blocks his sight, wherever he goes.
    blockers: Squares,
    /// If he sees none of these, he has nothing to attack.
    marks: Squares,
    /// The most that overwatch could be worth.
    best_watch: f32,
    /// Each way to end a turn ready for the enemy, and its AP.
    readies: [Option<(Deed, i32)>; 2],
    posts: Vec<Post>,
    exposures: Vec<Exposure>,
}

impl<'a> Endings<'a> {
    pub fn new(
        prices: &'a Prices<'a>,
        piece: &'a Piece,
        tactics: &'a Tactics,
        menaces: &'a [&'a Menace],
    ) -> Self {
        let (seat, kind) = (prices.seat, prices.seat.kind(piece));
        let friends = (seat.models - seat.force().foe_models) - seat.footprint(piece);
        let foe = |&menace: &&'a Menace| {
            let share = (1.0 + (menace.near & friends).len() as f32).powf(-tactics.sharing);
            let kills = seat.lore.matchup(menace.kind, piece.kind).kills;
            Foe {
                menace,
                models: menace.models * share,
                shots: [kills[0], kills[1] * tactics.near, kills[2] * tactics.far],
                duels: [0, 1].map(|side| seat.lore.duel((menace.kind, 0), (piece.kind, side))),
                watch: seat.lore.matchup(piece.kind, menace.kind).watch,
                prize: prices.kill * seat.lore.worth(menace.kind, piece.kind),
            }
        };
        let can_watch = !piece.jammed
            && !seat.force().sway.cannot_watch
            && kind.watch_gun().is_some_and(|gun| piece.has_rounds(gun));
        let braced = match kind.can_guard() {
            true => Some((Deed::Guard, kind.guard)),
            false => kind.has_a_stance().then_some((Deed::Use(Knack::Stance, OFF), STANCE_AP)),
        };
        let marks = seat.force().foe_models | seat.blips | prices.obstacles;
        let foes: Vec<_> = menaces.iter().map(foe).collect();
        let prizes: f32 = foes.iter().map(|it: &Foe| it.models.min(1.0) * it.prize).sum();
        Endings {
            seat,
            piece,
            tactics,
            prices,
            foes,
            friends,
            blockers: seat.blockers() - seat.body(piece),
            marks: if kind.has_a_blast { marks | seat.ground.around_all(marks) } else { marks },
            best_watch: tactics.ready + tactics.watching * tactics.near.max(1.0) * prizes,
            readies: [can_watch.then_some((Deed::Overwatch, kind.overwatch)), braced],
            posts: Vec::with_capacity(32),
            exposures: Vec::with_capacity(64),
        }
    }

    fn post(&mut self, square: Square, opened: Square) -> usize {
        if let Some(place) =
            self.posts.iter().rposition(|it| (it.square, it.opened) == (square, opened))
        {
            return place;
        }
        let (seat, first) = (self.seat, self.exposures.len());
        let blockers = self.blockers.without(opened);
        let visible = seat.lit(square, seat.ground.sight[square].visible(blockers));
        // A lane that ends at a door will run on to the one who opens it.
        let door = if seat.ground.around[square].has(opened) { opened } else { OFF };
        let ways = seat.lore.atlas.approaches.to(square);
        for foe in &self.foes {
            let lane = foe.menace.lanes.iter().position(|it| it.has(square) || it.has(door));
            let way = ways.get(foe.menace.square);
            if way.is_some() || lane.is_some() || visible.has(foe.menace.square) {
                self.exposures.extend(self.exposure(foe, lane, way, visible));
            }
        }
        self.posts.push(Post { square, opened, visible, exposures: first..self.exposures.len() });
        self.posts.len() - 1
    }

    fn exposure(
        &self,
        foe: &Foe,
        lane: Option<usize>,
        way: Option<&Approach>,
        visible: Squares,
    ) -> Option<Exposure> {
        let (seat, tactics, menace) = (self.seat, self.tactics, foe.menace);
        let is_shielded =
            !visible.has(menace.square) && way.is_some_and(|way| way.narrows.meets(self.friends));
        let models = foe.models * if is_shielded { tactics.shielded } else { 1.0 };
        let shot = tactics.fire * models * lane.map_or(0.0, |lane| foe.shots[lane]);
        let steps = way.map_or(i32::MAX, |way| way.steps + (way.path & seat.shut).len() as i32);
        let is_cut_off = way.is_none_or(|way| way.path.meets(seat.flames | seat.fields));
        let comes = match steps.saturating_sub(menace.ap) {
            _ if is_cut_off => 0.0,
            ..0 => 1.0,
            late if late < menace.ap => tactics.later,
            _ => 0.0,
        };
        let [front, flank] = [0, 1].map(|side| {
            let duel = foe.duels[side];
            let tries = if menace.ap - steps > 1 { 2.0 - duel.wins - duel.losses } else { 1.0 };
            let dares = side > 0 || duel.wins > 0.7 * duel.losses;
            if dares { tactics.assault * comes * models * duel.wins * tries } else { 0.0 }
        });
        if is_shielded && shot.max(front).max(flank) < SLIGHT {
            return None;
        }
        let will_come =
            if lane.is_some() { tactics.near } else { 0.0 }.max(comes).max(tactics.later);
        Some(Exposure {
            model: menace.model,
            shot,
            front,
            flank: flank.max(front),
            side: way.and_then(|way| way.side),
            path: way.map_or(Squares::NONE, |way| way.path).with(menace.square) & visible,
            watch: foe.watch,
            prize: will_come * models.min(1.0) * foe.prize,
        })
    }

    /// No ending at a stop is worth more than this, which is far quicker to find.
    pub fn at_most(&self, stop: &Stop, ap: i32) -> f32 {
        let arc = self.seat.ground.sight[stop.square].fire_arc[stop.facing];
        if self.piece.is_odd
            || self.seat.kind(self.piece).overload.is_some()
            || arc.meets(self.marks)
        {
            return f32::INFINITY;
        }
        let can_watch = self.readies[0].is_some_and(|(_, cost)| ap >= cost || stop.deed.is_none());
        if can_watch { self.best_watch } else { 0.0 }
    }

    /// Him, as he would be at a stop.
    fn as_at(&self, stop: &Stop) -> Piece {
        let mut there = *self.piece;
        if stop.deed.is_some() {
            (there.square, there.facing, there.aim) = (stop.square, stop.facing, Aim::Nothing);
            there.has_stepped = matches!(stop.deed, Some(Deed::Step(_)));
            there.marks.credit = Default::default();
        }
        there
    }

    /// The best way to spend the AP that are left at a stop.
    pub fn best(&mut self, stop: &Stop, ap: i32, may_attack: bool) -> Ending {
        let (seat, piece, is_still) = (self.seat, self.piece, stop.deed.is_none());
        let place = self.post(stop.square, stop.opened);
        let (post, kind) = (&self.posts[place], seat.kind(piece));
        let exposures = &self.exposures[post.exposures.clone()];
        let seen = match kind.shape == Shape::One && !piece.is_odd && seat.fields.is_empty() {
            true => post.visible & seat.ground.sight[stop.square].fire_arc[stop.facing],
            false => seat.covers(&self.as_at(stop)),
        };
        let has_a_mark = may_attack && (seen.meets(self.marks) || kind.overload.is_some());
        let blow_for = |ap: i32| {
            has_a_mark.then(|| self.prices.best_blow(&self.as_at(stop), seen, ap)).flatten()
        };
        let blow = blow_for(ap);
        let mut best = Ending {
            worth: self.weigh(exposures, stop.facing, seen, blow, None),
            blow,
            last: None,
        };
        for &(deed, cost) in self.readies.iter().flatten().filter(|_| may_attack) {
            let is_ready = is_still
                && ((deed == Deed::Overwatch && piece.overwatch)
                    || (deed == Deed::Guard && piece.guard));
            if ap >= cost || is_ready {
                let blow = if is_ready || blow.is_none() { None } else { blow_for(ap - cost) };
                let worth = self.weigh(exposures, stop.facing, seen, blow, Some(deed));
                if worth > best.worth {
                    best = Ending { worth, blow, last: Some(deed) };
                }
            }
        }
        best
    }

    fn weigh(
        &self,
        exposures: &[Exposure],
        facing: Facing,
        seen: Squares,
        blow: Option<Blow>,
        last: Option<Deed>,
    ) -> f32 {
        let watches = last == Some(Deed::Overwatch);
        let braced = if last.is_some() && !watches { BRACED } else { 1.0 };
        let (mut danger, mut gain) = (0.0, blow.map_or(0.0, |blow| blow.worth));
        for it in exposures {
            let lives = blow
                .filter(|blow| blow.victim.is_some() && blow.victim == it.model)
                .map_or(1.0, |blow| 1.0 - blow.chance);
            let mut fights = if it.side == Some(facing) { braced * it.front } else { it.flank };
            let mut shoots = it.shot;
            if watches && it.path.meets(seen) {
                // One who shoots stops at the first square in sight.
                let shots = if shoots > fights {
                    2
                } else {
                    ((it.path & seen).len() as i32).min(MOST_LANE)
                };
                let stopped = 1.0 - (1.0 - it.watch).powi(shots);
                gain += lives * self.tactics.watching * stopped * it.prize;
                (fights, shoots) = (fights * (1.0 - stopped), shoots * (1.0 - stopped / 2.0));
            }
            danger += lives * fights.max(shoots);
        }
        let has_a_lane = watches && seen.len() > 1;
        gain + if has_a_lane { self.tactics.ready } else { 0.0 }
            - self.prices.life * danger / (1.0 + danger / 2.0)
    }
}
