//! The plan for Marines who win by standing their ground.

use super::garrison::Manning;
use super::posts::Defence;
use super::{Mark, Plan, Runners, hunt};
use crate::board::Squares;
use crate::mission::{Entries, Goal, Setup, SideId, ZoneKind};
use crate::players::Seat;
use crate::players::chances::hit_chance;
use crate::players::squad::walks::Stance;
use crate::table::{Piece, PieceId};

const NEAR_HOME: f32 = 7.0;
const LONGEST_QUIET: f32 = 12.0;
const QUIET_IN_SOLO: i32 = 3;
const A_FLAMERS_FIREPOWER: f32 = 0.3;

/// Each Marine has a post, and after a loss the others close the gap.
///
/// If the enemy will not come and time does not win, they go to him.
#[derive(Clone)]
pub struct Hold {
    /// What the enemy must reach, if anything.
    guarded: Option<Squares>,
    deploys_anywhere: bool,
    outlasts: bool,
    is_hunting: bool,
    posts: Manning,
}

impl Hold {
    pub fn new(setup: &Setup, side: SideId) -> Self {
        let reached = |goal: &Goal| match goal {
            Goal::Reach(zone) => Some(*zone),
            Goal::Leave(_) => Some(setup.zones_of(ZoneKind::Exit)).filter(Squares::any),
            _ => None,
        };
        Hold {
            guarded: setup.goals_against(side).find_map(reached),
            deploys_anywhere: setup.rules.deploy_anywhere.is_some(),
            outlasts: setup.turns_to_last(side).is_some(),
            is_hunting: false,
            posts: Vec::new(),
        }
    }

    fn keep(&self, seat: &Seat) -> Squares {
        self.guarded.unwrap_or_else(|| seat.setup.zones_of(ZoneKind::Deployment))
    }

    fn defence<'a>(&self, seat: &Seat<'a>) -> &'a Defence {
        seat.lore.squads[seat.side].defences[usize::from(seat.is_novice)].get_or_init(|| {
            let seat = &seat.at_the_opening();
            let gates = seat.setup.entry_squares(seat.setup.entries_against(seat.side));
            let near = if self.deploys_anywhere { seat.ground.all } else { near_home(seat) };
            let allowed = near - seat.doors - seat.solid - seat.pitfalls - gates;
            let judgement = &seat.judgement(self.temper());
            Defence::new(seat, judgement, self.keep(seat), allowed, by_firepower(seat))
        })
    }

    fn post_of(&self, marine: &Piece) -> Option<Stance> {
        self.posts.iter().find(|post| post.0 == marine.id).map(|post| post.1)
    }
}

fn near_home(seat: &Seat) -> Squares {
    let side = &seat.setup.sides[seat.side];
    let home =
        seat.lore.walks(side.usual).to(Mark::AnyOf(side.starts.iter().map(|it| it.room).collect()));
    seat.ground
        .all
        .iter()
        .filter(|&square| home.ap[home.best_among([square])] <= NEAR_HOME)
        .collect()
}

/// The best guns take the first posts.
fn by_firepower(seat: &Seat) -> Vec<PieceId> {
    let firepower = |marine: &Piece| match (seat.kind(marine), seat.kind(marine).watch_gun()) {
        (kind, Some(gun)) => {
            hit_chance(&gun.mode, seat.enemy().target, 0) + f32::from(kind.rolls[0].bonus) / 1e3
        }
        (kind, None) => {
            if kind.guns.is_empty() {
                0.0
            } else {
                A_FLAMERS_FIREPOWER
            }
        }
    };
    let mut marines: Vec<_> = seat.pieces.iter().filter(|piece| piece.side == seat.side).collect();
    marines.sort_by(|one, other| firepower(other).total_cmp(&firepower(one)));
    marines.iter().map(|marine| marine.id).collect()
}

impl Plan for Hold {
    fn temper(&self) -> &'static str {
        if self.deploys_anywhere { "defend" } else { "hold" }
    }

    fn waits(&self) -> bool {
        true
    }

    /// Solo Genestealers never cross open ground, so a hunt for them is not given up.
    fn begin_turn(&mut self, seat: &Seat) {
        let will_come = self.outlasts || seat.more_foes_to_come(seat.side);
        let quiet = seat.judgement(self.temper()).quiet;
        self.is_hunting = match seat.view.is_solo() {
            _ if will_come => false,
            true => self.is_hunting || seat.quiet_turns() > QUIET_IN_SOLO,
            false => seat.quiet_turns() as f32 > quiet.min(LONGEST_QUIET),
        };
        self.posts = self.defence(seat).manning(seat);
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        if self.is_hunting && (seat.view.is_solo() || seat.quiet_turns() > 0) {
            return hunt(seat, marine);
        }
        self.post_of(marine).map_or_else(|| Mark::DeepInto(self.keep(seat)), Mark::Post)
    }

    fn mark_at_the_start(&self, seat: &Seat, marine: &Piece) -> Mark {
        Hold { posts: self.defence(seat).at_the_start.clone(), ..self.clone() }
            .mark_for(seat, marine)
    }

    fn runners(&self) -> Runners {
        Runners::Far
    }

    /// A shut door lets the enemy gather close by.
    fn doors_to_break(&self, seat: &Seat) -> Squares {
        seat.shut
    }

    fn entries_to_secure(&self, seat: &Seat) -> Entries {
        self.defence(seat).secured
    }
}
