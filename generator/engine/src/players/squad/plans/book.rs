//! The plan for a book that must be found, and its room burned.

use super::leaving::{leave, way_out};
use super::{Mark, Plan, hunt, out_of_the_way};
use crate::board::{Square, Squares};
use crate::mission::ZoneKind;
use crate::players::Seat;
use crate::players::squad::walks::{Stance, stance, stance_of};
use crate::rules::{Action, Deed};
use crate::table::Piece;

/// The turns without a death after which the searcher will wait no more.
const LONGEST_WAIT: i32 = 8;
/// Nor does he wait once so few are left.
const LAST_FEW: usize = 3;
/// How far every foe must be from his way out.
const A_BERTH: i32 = 5;

#[derive(Clone)]
pub struct Book;

fn is_the_searcher(seat: &Seat, marine: &Piece) -> bool {
    let rule = seat.setup.rules.search_track.as_ref();
    rule.zip(seat.setup.models.get(marine.id)).is_some_and(|(rule, model)| rule.model == model.id)
}

fn can_kindle(seat: &Seat, marine: &Piece) -> bool {
    seat.kind(marine).guns.iter().any(|gun| gun.can_kindle() && marine.has_ammunition(gun))
}

/// Whether he is the one who stays with the searcher, to burn the room.
fn is_the_torch(seat: &Seat, marine: &Piece) -> bool {
    let able = seat.ours().filter(|it| !seat.traces.is_ablaze && can_kindle(seat, it));
    able.last().is_some_and(|it| it.id == marine.id)
}

/// Whether he stays where he is, since guards stand between him and the room.
fn hangs_back(seat: &Seat, searcher: &Piece) -> bool {
    let way = seat.lore.walks(searcher.kind).to(Mark::AnyOf(seat.shelves()));
    let is_ahead = |foe: &Piece| way.ap[stance_of(foe)] < way.ap[stance_of(searcher)];
    seat.errands.bearer.is_none()
        && !is_desperate(seat)
        && seat.pieces_on(seat.force().foe_models).any(is_ahead)
}

fn is_desperate(seat: &Seat) -> bool {
    seat.force().roster.len() <= LAST_FEW || seat.quiet_turns() > LONGEST_WAIT
}

/// His death loses the game, so he goes only where the others have cleared the way.
fn searchers_mark(seat: &Seat, searcher: &Piece) -> Mark {
    if seat.errands.bearer.is_none() {
        let waits = hangs_back(seat, searcher);
        return Mark::AnyOf(if waits { Squares::of(searcher.square) } else { seat.shelves() });
    }
    let is_clear = || {
        let route =
            seat.lore.walks(searcher.kind).to(way_out(seat)).whole_route(stance_of(searcher));
        let mut near = seat.force().foe_models.iter().map(|foe| seat.ground.within(foe, A_BERTH));
        !seat.more_foes_to_come(seat.side) && !near.any(|it| it.meets(route))
    };
    match seat.traces.is_ablaze && (is_desperate(seat) || is_clear()) {
        true => way_out(seat),
        false => Mark::DeepInto(seat.setup.zones_of(ZoneKind::Objective)),
    }
}

/// Just inside the room, facing out of it.
fn doorway(seat: &Seat, room: Squares) -> Option<Stance> {
    room.iter().find_map(|square| {
        let (facing, _) = seat.ground.sides_of(square).find(|side| !room.has(side.1))?;
        Some(stance(square, facing))
    })
}

impl Plan for Book {
    fn temper(&self) -> &'static str {
        "group"
    }

    fn footing(&self) -> &'static str {
        "book"
    }

    /// One goes in with the searcher, and the rest fight the guards and the relief as it comes.
    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        let room = seat.setup.zones_of(ZoneKind::Objective);
        let searcher = seat.ours().find(|it| is_the_searcher(seat, it));
        let Some(searcher) = searcher.filter(|_| seat.turn > 0) else {
            return Mark::DeepInto(room);
        };
        if searcher.id == marine.id {
            searchers_mark(seat, marine)
        } else if !is_the_torch(seat, marine) {
            out_of_the_way(seat, marine, searcher, searchers_mark(seat, searcher))
                .unwrap_or_else(|| hunt(seat, marine))
        } else if hangs_back(seat, searcher) {
            Mark::AnyOf(Squares::of(marine.square))
        } else {
            let post = doorway(seat, room).filter(|_| seat.errands.bearer.is_some());
            post.map_or(Mark::DeepInto(room), Mark::Post)
        }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        if is_the_searcher(seat, marine) {
            return seat
                .offer(marine, Deed::Grab)
                .or_else(|| leave(seat, marine).filter(|_| seat.traces.is_ablaze));
        }
        seat.errands.bearer.filter(|_| !seat.traces.is_ablaze)?;
        let is_clear = |&at: &Square| !seat.ground.section[at].meets(seat.force().models);
        seat.covers(marine).iter().filter(is_clear).find_map(|at| {
            let mut guns =
                seat.kind(marine).guns.iter().filter(|gun| seat.kindles(marine, gun, at));
            guns.find_map(|gun| seat.offer(marine, Deed::Shoot(gun.id, at)))
        })
    }

    fn lives(&self, seat: &Seat, marine: &Piece) -> f32 {
        match is_the_searcher(seat, marine) {
            true => 12.0,
            false if is_the_torch(seat, marine) => 4.0,
            false => 1.0,
        }
    }

    fn rounds_to_keep(&self, seat: &Seat) -> i32 {
        i32::from(!seat.traces.is_ablaze)
    }
}
