//! The plans for a book that must be found and its room burned, and for idols that only a vortex destroys.

use super::leaving::{leave, way_out};
use super::{Mark, NEVER_NEEDED, Plan, hunt, toward};
use crate::board::Squares;
use crate::mission::{Gun, Special, ZoneKind};
use crate::players::Seat;
use crate::players::squad::walks::stance_of;
use crate::rules::{Action, Deed};
use crate::table::Piece;

#[derive(Clone)]
pub struct Book;

fn is_the_searcher(seat: &Seat, marine: &Piece) -> bool {
    let rule = seat.setup.rules.search_track.as_ref();
    rule.zip(seat.setup.models.get(marine.id)).is_some_and(|(rule, model)| rule.model == model.id)
}

fn can_kindle(seat: &Seat, marine: &Piece) -> bool {
    seat.kind(marine).guns.iter().any(|gun| gun.can_kindle() && marine.has_ammunition(gun))
}

impl Plan for Book {
    fn temper(&self) -> &'static str {
        "group"
    }

    fn footing(&self) -> &'static str {
        "book"
    }

    /// Those who can burn the room go in with him, and the rest clear his way and hold the hall.
    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        let room = seat.setup.zones_of(ZoneKind::Objective);
        let his =
            if seat.errands.bearer.is_some() { way_out(seat) } else { Mark::AnyOf(seat.shelves()) };
        let Some(searcher) = seat.ours().find(|it| it.id != marine.id && is_the_searcher(seat, it))
        else {
            return his;
        };
        if (can_kindle(seat, marine) && !seat.traces.is_ablaze) || seat.turn == 0 {
            return Mark::DeepInto(room);
        }
        let route = seat.lore.walks(searcher.kind).to(his).whole_route(stance_of(searcher));
        let guards = seat.setup.foes_of(seat.side).flat_map(|foe| &seat.setup.sides[foe].starts);
        let hall = guards.map(|start| start.room).collect::<Squares>() - route;
        match (route & seat.force().foe_models).first() {
            Some(foe) => toward(seat, marine, foe),
            None if hall.any() => Mark::AnyOf(hall),
            None => hunt(seat, marine),
        }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        if is_the_searcher(seat, marine) {
            return seat
                .offer(marine, Deed::Grab)
                .or_else(|| leave(seat, marine).filter(|_| seat.traces.is_ablaze));
        }
        let bearer = &seat.pieces[seat.errands.bearer.filter(|_| !seat.traces.is_ablaze)?];
        let route = seat
            .lore
            .walks(bearer.kind)
            .to(way_out(seat))
            .march(stance_of(bearer))
            .squares
            .with(bearer.square);
        let aimed = seat.covers(marine).iter().filter(|&at| !seat.ground.section[at].meets(route));
        aimed.into_iter().find_map(|at| {
            let mut guns =
                seat.kind(marine).guns.iter().filter(|gun| seat.kindles(marine, gun, at));
            guns.find_map(|gun| seat.offer(marine, Deed::Shoot(gun.id, at)))
        })
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        in_order.iter().map(|it| if is_the_searcher(seat, it) { 0 } else { 1 }).collect()
    }

    fn lives(&self, seat: &Seat, marine: &Piece) -> f32 {
        if is_the_searcher(seat, marine) { 2.5 } else { 1.0 }
    }

    fn rounds_to_keep(&self, seat: &Seat) -> i32 {
        i32::from(!seat.traces.is_ablaze)
    }
}

/// Those with vortex grenades make for the nearest, and the rest fight for them.
#[derive(Clone)]
pub struct Unmake(pub Squares);

fn vortex<'a>(seat: &Seat<'a>, marine: &Piece) -> Option<&'a Gun> {
    seat.table
        .kind(marine)
        .guns
        .iter()
        .find(|gun| gun.mode.has(Special::Vortex) && marine.has_rounds(gun))
}

impl Plan for Unmake {
    fn temper(&self) -> &'static str {
        "race"
    }

    fn footing(&self) -> &'static str {
        "idols"
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        match vortex(seat, marine) {
            Some(_) => Mark::ThrowAt(self.0 - seat.wrecked),
            None => hunt(seat, marine),
        }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let (gun, idols) = (vortex(seat, marine)?, self.0 - seat.wrecked);
        let friends = seat.models - seat.force().foe_models;
        let sections =
            idols.iter().map(|idol| seat.ground.section[idol]).filter(|it| !it.meets(friends));
        let aimed = sections.collect::<Squares>() & seat.arc(marine);
        aimed.iter().find_map(|at| seat.offer(marine, Deed::Shoot(gun.id, at)))
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        in_order
            .iter()
            .map(|it| if vortex(seat, it).is_some() { 0 } else { NEVER_NEEDED })
            .collect()
    }

    fn lives(&self, seat: &Seat, marine: &Piece) -> f32 {
        if vortex(seat, marine).is_some() { 3.0 } else { 1.0 }
    }

    fn rounds_to_keep(&self, _: &Seat) -> i32 {
        i32::MAX
    }
}
