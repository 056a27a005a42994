//! Marines who go straight for the goal.

use super::shots::readying;
use super::walking::Walk;
use super::walks::{Stance, stance_of};
use super::{Squad, cost_of, reserves};
use crate::mission::SideId;
use crate::players::{Lore, Player, Seat};
use crate::rules::{Action, Ask, Deed};
use crate::table::{Piece, PieceId};

const MOST_DECISIONS: u32 = 12;

/// Each attacks what he can, walks on, and goes on overwatch or guard if he has the AP left.
///
/// The foremost has all the command points, so none is left for the enemy's turn.
#[derive(Clone)]
pub struct Novice {
    squad: Squad,
    /// Those who have still to finish, the next last.
    waiting: Option<Vec<PieceId>>,
    decisions: u32,
    /// With how he stood before it, and what he had to spend.
    walk: Option<(Walk, (Stance, i32))>,
}

impl Novice {
    pub fn new(lore: &Lore, side: SideId) -> Self {
        Novice { squad: Squad::new(lore, side), waiting: None, decisions: 0, walk: None }
    }

    fn act(&mut self, seat: &Seat) -> Option<Action> {
        if self.waiting.is_none() {
            self.waiting = Some(self.squad.begin_turn(seat).into_iter().rev().collect());
        }
        loop {
            let Some(&next) = self.waiting.as_ref()?.last() else {
                let (who, action) = reserves::next(seat, &self.squad, |_| 0.0)?;
                self.waiting = Some(vec![who]);
                return Some(action);
            };
            let marine = &seat.pieces[next];
            if let Some(action) = self.go_on(seat, marine) {
                return Some(action);
            }
            self.waiting.as_mut()?.pop();
            (self.decisions, self.walk) = (0, None);
            if marine.ap >= seat.kind(marine).overwatch
                && let Some(action) = seat.offer(marine, Deed::Overwatch)
            {
                return Some(action);
            }
            if marine.ap >= seat.kind(marine).guard
                && let Some(action) = seat.offer(marine, Deed::Guard)
            {
                return Some(action);
            }
        }
    }

    fn go_on(&mut self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let (squad, ap) = (&self.squad, marine.ap + seat.view.command_of(marine));
        if !marine.in_play {
            return None;
        }
        loop {
            if let Some((walk, before)) = &mut self.walk {
                let free_shot = || squad.shot(seat, marine, 0).map(|shot| shot.action);
                let action = walk.next(seat, squad, marine, free_shot);
                if action.is_some() || *before == (stance_of(marine), ap) {
                    return action;
                }
                self.walk = None;
            }
            self.decisions += 1;
            if self.decisions > MOST_DECISIONS {
                return None;
            }
            if marine.prone {
                return seat.offer(marine, Deed::Stand(marine.facing));
            }
            if let Some(action) = on_the_spot(seat, squad, marine, ap) {
                return Some(action);
            }
            let (barred, bearings) = (squad.barred_to(seat, marine), squad.bearings(seat, marine));
            let moves = bearings.moves(seat.lore.walks(marine.kind), stance_of(marine));
            let mut gaining = moves.take_while(|(gain, _)| *gain > 0.0).map(|(_, it)| it);
            let best =
                gaining.find(|it| cost_of(seat, it, barred).is_some_and(|cost| cost <= ap))?;
            self.walk = Some((Walk::new(seat, *best), (stance_of(marine), ap)));
        }
    }
}

fn on_the_spot(seat: &Seat, squad: &Squad, marine: &Piece, ap: i32) -> Option<Action> {
    let (foes, ahead) = (seat.force().foe_models, seat.ground.ahead(marine.square, marine.facing));
    readying(seat, marine, ap)
        .or_else(|| squad.duty(seat, marine))
        .or_else(|| squad.shot(seat, marine, ap).map(|shot| shot.action))
        .or_else(|| squad.flame(seat, marine, foes - seat.flames))
        .or_else(|| foes.has(ahead).then(|| seat.offer(marine, Deed::Assault(ahead)))?)
        .or_else(|| squad.clear_the_way(seat, marine, ap))
}

impl Player for Novice {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        let seat = &Seat { is_novice: true, ..*seat };
        match ask {
            Ask::Act => self.act(seat).unwrap_or_else(|| self.end_phase()),
            _ => self.squad.answer(seat, ask),
        }
    }

    fn forget(&mut self) {
        (self.waiting, self.decisions, self.walk) = (None, 0, None);
    }
}
