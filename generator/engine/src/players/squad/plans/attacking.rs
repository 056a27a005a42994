//! The plans for destroying a feature, and for burning a zone.

use super::{Mark, Plan, Runners, one_of_the_able, vanguard};
use crate::board::Squares;
use crate::mission::{Gun, Setup, Special, Target};
use crate::players::Seat;
use crate::players::squad::shots::breaking;
use crate::rules::{Action, Deed};
use crate::table::Piece;

const GUN_RANGE: i32 = 3;
const FLAMER_RANGE: i32 = 12;

/// The foremost runs for a shot at it, or a blow, and the rest guard him.
#[derive(Clone)]
pub struct Destroy {
    pub squares: Squares,
    pub target: Target,
}

impl Plan for Destroy {
    fn temper(&self) -> &'static str {
        "race"
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        let harms = |gun: &Gun| {
            marine.has_rounds(gun)
                && gun.mode.leaves.is_none()
                && gun.mode.score(self.target).is_some()
        };
        let targets = self.squares - seat.wrecked;
        match seat.kind(marine).guns.iter().any(harms) {
            true => Mark::ShotAt { targets, reach: GUN_RANGE, doors: seat.ground.doors },
            false => Mark::Facing(targets),
        }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let targets = self.squares - seat.wrecked;
        let has_a_bomb_for_it = seat.kind(marine).has(Special::GretchinBomb)
            && seat.ground.section[marine.square].meets(targets);
        breaking(seat, marine, targets, marine.ap + seat.command)
            .or_else(|| has_a_bomb_for_it.then(|| seat.offer(marine, Deed::Overload))?)
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        one_of_the_able(in_order, vanguard(seat, self), |it| {
            it.can_break(seat.kind(it), self.target)
        })
    }

    fn runners(&self) -> Runners {
        Runners::UpToTheNeeded
    }
}

/// The flamers go for a shot at the zone. The rest guard them, and shoot its doors away.
#[derive(Clone)]
pub struct Burn {
    zones: Vec<Squares>,
    doors: Squares,
}

impl Burn {
    pub fn new(setup: &Setup, zones: &[Squares]) -> Self {
        let doors = setup.ground.doors & setup.ground.around_all(zones.iter().copied().collect());
        Burn { zones: zones.to_vec(), doors }
    }

    fn unburned(&self, seat: &Seat) -> impl Iterator<Item = Squares> {
        self.zones.iter().copied().filter(|zone| !zone.meets(seat.burned))
    }
}

impl Plan for Burn {
    fn temper(&self) -> &'static str {
        "burn"
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        let targets = self.unburned(seat).collect();
        let doors = (seat.ground.doors - self.doors) | self.doors_to_break(seat);
        match marine.can_burn(seat.kind(marine)) {
            true => Mark::ShotAt { targets, reach: FLAMER_RANGE, doors },
            false => Mark::DeepInto(targets),
        }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        if !marine.can_burn(seat.kind(marine)) {
            return breaking(seat, marine, self.doors_to_break(seat), marine.ap);
        }
        let zone: Squares = self.unburned(seat).collect();
        let mut aimed =
            seat.arc(marine).iter().filter(|&square| seat.ground.section[square].meets(zone));
        aimed.find_map(|square| {
            let mut flamers = seat.kind(marine).guns.iter().filter(|gun| gun.mode.burns());
            flamers.find_map(|gun| seat.offer(marine, Deed::Shoot(gun.id, square)))
        })
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        one_of_the_able(in_order, 0.0, |marine| marine.can_burn(seat.kind(marine)))
    }

    fn runners(&self) -> Runners {
        Runners::UpToTheNeeded
    }

    fn doors_to_break(&self, seat: &Seat) -> Squares {
        seat.shut & self.doors
    }

    fn rounds_to_keep(&self, seat: &Seat) -> i32 {
        self.unburned(seat).count() as i32
    }
}
