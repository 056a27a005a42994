//! Making a move, one action at a time.

use super::walks::{Move, stance_of};
use super::{Squad, news};
use crate::players::Seat;
use crate::rules::{Action, Deed};
use crate::table::Piece;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Before,
    DoorOpened,
    Stepped,
    After,
}

/// He fires as he goes, and stops for news or where he has a duty.
#[derive(Clone)]
pub struct Walk {
    pub planned: Move,
    done: usize,
    stage: Stage,
    news: (i32, i32),
}

impl Walk {
    pub fn new(seat: &Seat, planned: Move) -> Self {
        Walk { planned, done: 0, stage: Stage::Before, news: news(seat) }
    }

    /// His next action. `free_shot` gives the shot that comes with a step.
    pub fn next(
        &mut self,
        seat: &Seat,
        squad: &Squad,
        marine: &Piece,
        free_shot: impl Fn() -> Option<Action>,
    ) -> Option<Action> {
        if !marine.in_play || marine.prone {
            return None;
        }
        loop {
            let to = usize::from(*self.planned.stances.get(self.done)?);
            let (square, facing, has_news) = (to / 4, to % 4, news(seat) != self.news);
            let is_step = seat.ground.around[marine.square].has(square);
            let (action, stage) = match self.stage {
                Stage::Before if is_step && seat.shut.has(square) => {
                    (seat.offer(marine, Deed::Door(square)), Stage::DoorOpened)
                }
                Stage::DoorOpened if has_news => return None,
                Stage::Before | Stage::DoorOpened if is_step => {
                    (seat.offer(marine, Deed::Step(square)), Stage::Stepped)
                }
                Stage::Before | Stage::DoorOpened => {
                    let deed = if square == marine.square {
                        Deed::Turn(facing)
                    } else {
                        Deed::Climb(facing)
                    };
                    (seat.offer(marine, deed), Stage::After)
                }
                Stage::Stepped if marine.square == square => (free_shot(), Stage::After),
                Stage::Stepped | Stage::After => {
                    if stance_of(marine) != to || has_news || squad.duty(seat, marine).is_some() {
                        return None;
                    }
                    self.done += 1;
                    (None, Stage::Before)
                }
            };
            self.stage = stage;
            if action.is_some() {
                return action;
            }
        }
    }
}
