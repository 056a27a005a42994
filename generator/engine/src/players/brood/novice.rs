//! Genestealers who go straight for the goal.

use std::rc::Rc;

use super::advancing::Advance;
use super::routes::Routes;
use super::{LARGEST_BLIP, Wayfinder, answer, goal, nearest_last};
use crate::board::Squares;
use crate::mission::Form;
use crate::players::{Player, Seat};
use crate::rules::{Action, Ask, Deed};
use crate::table::PieceId;

/// Each blip is turned over as it arrives, and each model charges by the shortest way, firing if it can.
#[derive(Clone, Default)]
pub struct Novice {
    wayfinder: Wayfinder,
    /// Those who have still to move, once the blips are turned over.
    waiting: Option<Vec<PieceId>>,
    advance: Option<Advance>,
}

fn routes(wayfinder: &Wayfinder, seat: &Seat) -> Rc<Routes> {
    wayfinder.shortest(seat, goal(seat, seat.side))
}

impl Novice {
    fn act(&mut self, seat: &Seat) -> Option<Action> {
        if self.waiting.is_none() && seat.spare_miniatures(seat.side) >= LARGEST_BLIP {
            let mut blips = seat.ours().filter(|piece| piece.form == Form::Blip);
            if let Some(action) = blips.find_map(|blip| seat.offer(blip, Deed::Reveal)) {
                return Some(action);
            }
        }
        let routes = || routes(&self.wayfinder, seat);
        let roster = seat.force().roster.iter().copied();
        let waiting = self.waiting.get_or_insert_with(|| nearest_last(seat, roster, &routes()));
        loop {
            let gunner = self
                .advance
                .as_ref()
                .map(|it| &seat.pieces[it.piece])
                .filter(|it| it.is_on_board() && !it.is_blip());
            if let Some(action) = gunner
                .filter(|it| !seat.kind(it).guns.is_empty())
                .and_then(|it| super::script::shot(seat, it))
            {
                return Some(action);
            }
            if let Some(action) = self.advance.as_mut().and_then(|it| it.next(seat, routes)) {
                return Some(action);
            }
            let piece = &seat.pieces[waiting.pop()?];
            self.advance = Some(Advance::new(seat, piece, routes(), Squares::NONE));
        }
    }
}

impl Player for Novice {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        match ask {
            Ask::Act => self.act(seat).unwrap_or_else(|| self.end_phase()),
            _ => answer(seat, ask, || routes(&self.wayfinder, seat)),
        }
    }

    fn forget(&mut self) {
        (self.waiting, self.advance) = (None, None);
    }
}
