//! What a master has a brood do otherwise than a veteran, having seen how games go from here.

use crate::board::Squares;
use crate::mission::EntryId;
use crate::players::{Seat, Whim, Whims};
use crate::table::PieceId;

/// The steps that one whim adds to an entry for good, to an entry for a turn, and to a fight.
const AN_ENTRY: f32 = 15.0;
const AN_ENTRY_NOW: f32 = 25.0;
const A_PREY: f32 = 6.0;

/// A veteran's are all empty.
#[derive(Clone, Default)]
pub struct Leanings {
    entries: Vec<f32>,
    /// By a foe's id.
    prey: Vec<f32>,
    /// The one turn for which the rest hold.
    turn: i32,
    entries_now: Vec<f32>,
    orders: Orders,
}

#[derive(Clone, Copy, Default)]
pub struct Orders {
    /// 1 if all go in, and -1 if all wait.
    pub urge: i32,
    /// The foes who are charged whatever the odds, and those who are left alone.
    pub charged: Squares,
    pub spared: Squares,
}

impl Leanings {
    pub fn reconsider(&mut self, seat: &Seat, whims: Whims) {
        self.turn = seat.turn;
        self.orders = Orders { urge: whims(Whim::Urge), ..Orders::default() };
        let entries = if seat.more_to_come(seat.side) { seat.setup.entries.len() } else { 0 };
        self.entries.resize(entries, 0.0);
        self.entries.iter_mut().for_each(|it| *it += AN_ENTRY * whims(Whim::Entry) as f32);
        self.entries_now =
            (0..entries).map(|_| AN_ENTRY_NOW * whims(Whim::EntryNow) as f32).collect();
        self.prey.resize(seat.pieces.len(), 0.0);
        for foe in seat.pieces_on(seat.force().foe_models) {
            self.prey[foe.id] += A_PREY * whims(Whim::Prey) as f32;
            match whims(Whim::Charge) {
                1 => self.orders.charged.insert(foe.square),
                -1 => self.orders.spared.insert(foe.square),
                _ => {}
            }
        }
        // A route cannot have a fight that costs less than nothing.
        let least = seat
            .pieces_on(seat.force().foe_models)
            .map(|foe| self.prey[foe.id])
            .fold(0.0, f32::min);
        self.prey.iter_mut().for_each(|it| *it -= least);
    }

    pub fn orders(&self, seat: &Seat) -> Orders {
        if self.turn == seat.turn { self.orders } else { Orders::default() }
    }

    pub fn against_entry(&self, seat: &Seat, entry: EntryId) -> f32 {
        let now = self.entries_now.get(entry).filter(|_| self.turn == seat.turn);
        self.entries.get(entry).into_iter().chain(now).sum()
    }

    pub fn against_prey(&self, foe: PieceId) -> f32 {
        self.prey.get(foe).copied().unwrap_or(0.0)
    }
}
