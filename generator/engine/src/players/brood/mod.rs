//! The players of a side that arrives as blips, and what they all do alike.

mod advancing;
mod attack;
mod cover;
mod leanings;
mod lessons;
mod muster;
mod novice;
mod quarry;
pub mod routes;
mod script;
mod solo;
mod veteran;

use std::cell::RefCell;
use std::rc::Rc;

pub use lessons::Lessons;
pub use novice::Novice;
pub use solo::Solo;
pub use veteran::Veteran;

use super::{Seat, least};
use crate::board::{Square, Squares};
use crate::mission::{EntryId, Goal, Gun, SideId};
use crate::rules::{Action, Arrivals, Ask, Placing};
use crate::table::{Piece, PieceId, Table};
use routes::{FAR, Routes, STEP};

const LARGEST_BLIP: usize = 3;
/// In a campaign the attacker keeps blips for later: he spends one in this many on an attack.
const SHARE_OF_A_POOL: i32 = 3;
const LEAST_FOR_AN_ATTACK: i32 = 10;

/// All that a side's routes follow from.
#[derive(Clone, PartialEq)]
struct Lie {
    foes: Squares,
    /// Those on overwatch, those who face east or west, and those who face south or west.
    stances: [Squares; 3],
    floor: [Squares; 4],
    jettisoned: bool,
}

/// The routes, worked out again only when the foes or the doors stand otherwise.
#[derive(Clone, Default)]
struct Wayfinder(RefCell<Option<(Lie, Rc<Routes>)>>);

impl Wayfinder {
    fn routes(&self, seat: &Seat, find: impl FnOnce() -> Routes) -> Rc<Routes> {
        let mut lie = Lie {
            foes: seat.force().foe_models,
            stances: Default::default(),
            floor: [seat.screens, seat.barriers, seat.flames, seat.wrecked],
            jettisoned: seat.jettisoned,
        };
        for foe in seat.pieces_on(lie.foes) {
            let marks = [foe.overwatch, foe.facing % 2 == 1, foe.facing >= 2];
            (0..3)
                .filter(|&mark| marks[mark])
                .for_each(|mark| lie.stances[mark].insert(foe.square));
        }
        let mut known = self.0.borrow_mut();
        known.take_if(|(then, _)| *then != lie);
        Rc::clone(&known.get_or_insert_with(|| (lie, Rc::new(find()))).1)
    }

    /// By the shortest way, whatever fire it draws.
    fn shortest(&self, seat: &Seat, goal: Squares) -> Rc<Routes> {
        self.routes(seat, || Routes::new(seat).found(seat, seat.force().foe_models, goal, FAR))
    }
}

/// The squares that win the game if it gets there, or none if it must kill.
fn goal(table: &Table, side: SideId) -> Squares {
    let setup = &table.setup;
    let squares = |goal: &Goal| match goal {
        Goal::Reach(zone) => *zone,
        Goal::Leave(_) => setup.sides[side].exits.iter().map(|exit| exit.square).collect(),
        Goal::Destroy { squares, .. } if table.jettisoned || setup.rules.jettison.is_none() => {
            *squares - table.wrecked
        }
        _ => Squares::NONE,
    };
    setup.goals_of(side).map(squares).collect()
}

/// Each foe on overwatch, with his gun and his lane. He will fire past those of ours who hide a
/// square, once they have moved.
fn watchers<'a>(seat: &'a Seat) -> impl Iterator<Item = (&'a Piece, &'a Gun, Squares)> {
    let foes = seat.force().foe_models;
    seat.pieces_on(foes).filter(|foe| foe.overwatch).filter_map(move |foe| {
        let gun = seat.kind(foe).watch_gun().filter(|gun| foe.has_rounds(gun))?;
        Some((foe, gun, seat.ground.sight[foe.square].visible(foes | seat.screens) & seat.arc(foe)))
    })
}

/// The pieces that can act, with the nearest last. Those on the board go before those who wait.
fn nearest_last(
    seat: &Seat,
    pieces: impl IntoIterator<Item = PieceId>,
    routes: &Routes,
) -> Vec<PieceId> {
    let can_act =
        |&id: &PieceId| seat.pieces[id].ap > 0 && seat.pieces[id].can_enter_on <= seat.turn;
    let mut able: Vec<_> = pieces.into_iter().filter(can_act).collect();
    able.retain(|&id| !quarry::keeps_away(seat, &seat.pieces[id]));
    able.sort_by_key(|&id| {
        let piece = &seat.pieces[id];
        routes[seat.square_of(piece)].cost + i32::from(!piece.is_on_board())
    });
    able.reverse();
    able
}

/// Whether it has another blip, and is willing to spend it.
fn wants_a_blip(seat: &Seat) -> bool {
    let kept = |left: i32| {
        let pool = left + seat.force().blips_drawn;
        let kept = pool - (pool / SHARE_OF_A_POOL).max(LEAST_FOR_AN_ATTACK);
        if seat.setup.rules.call_off.is_some() { kept.max(0) } else { 0 }
    };
    !seat.jettisoned && seat.force().blips_left.is_none_or(|left| left > kept(left))
}

/// The cheapest entry, with `crowding` steps added for each blip that waits there. An ambush if a die gives one.
fn reinforce(
    seat: &Seat,
    arrivals: &Arrivals,
    crowding: f32,
    cost: impl Fn(EntryId) -> f32,
) -> Action {
    let waiting = |entry| seat.waiting_at(entry).filter(|piece| piece.is_blip()).count() as f32;
    let entries = arrivals.entries.iter().filter(|_| seat.turn == 0 || wants_a_blip(seat));
    match least(entries, |&entry| cost(entry) + STEP as f32 * crowding * waiting(entry)) {
        Some(entry) => Action::Reinforce(entry),
        None if arrivals.may_ambush && arrivals.ambush_was_rolled => Action::TakeAmbush,
        None => Action::Pass,
    }
}

/// As far forward as they can stand unseen.
fn stand_model(seat: &Seat, placing: &Placing, routes: &Routes) -> Action {
    let allowed = placing.allowed();
    let seen = seat.seen_by_foes_past(seat.side, seat.blockers() - placing.stood, allowed);
    let is_straight =
        |square| seat.ground.way(placing.origin, square).is_some_and(|way| way.is_straight());
    let order = |&square: &Square| (seen.has(square), routes[square].cost, !is_straight(square));
    let square = allowed.iter().min_by_key(order).unwrap_or(placing.origin);
    let onward = seat.ground.way(square, routes[square].next);
    Action::Place(square, onward.map_or(0, |way| way.direction / 2))
}

/// The answer to any choice but its own phase, of a player who takes every blip that he may.
fn answer(seat: &Seat, ask: &Ask, routes: impl Fn() -> Rc<Routes>) -> Action {
    match ask {
        Ask::Reinforce(arrivals) => {
            let routes = routes();
            reinforce(seat, arrivals, 1.0, |entry| {
                routes[seat.setup.entries[entry].square].cost as f32
            })
        }
        Ask::Place(placing) if seat.pieces[placing.blip].side == seat.side => {
            stand_model(seat, placing, &routes())
        }
        Ask::Ambush(allowed) => {
            let routes = routes();
            Action::Ambush(
                allowed.iter().min_by_key(|&square| routes[square].cost).unwrap_or_default(),
            )
        }
        Ask::Place(placing) => {
            // A foe's model, which stands with its back to ours.
            let square = placing.allowed().first().unwrap_or(placing.origin);
            let nearest = seat
                .pieces_on(seat.force().models)
                .min_by_key(|it| seat.ground.range(it.square, square));
            Action::Place(square, nearest.map_or(0, |it| it.facing))
        }
        Ask::CallOff if seat.force().roster.is_empty() && !wants_a_blip(seat) => Action::CallOff,
        _ => seat.plain_answer(ask),
    }
}
