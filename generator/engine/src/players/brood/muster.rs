//! How many are ready at each place where they would break cover.

use std::rc::Rc;

use super::routes::Routes;
use super::watchers;
use crate::board::{OFF, Square, Squares};
use crate::mission::{Form, Gun};
use crate::players::Seat;
use crate::players::chances::hit_chance;
use crate::players::weights::Cunning;
use crate::table::{Piece, PieceId};

const MODELS_A_BLIP: i32 = 2;
const CLOSE_BEHIND: i32 = 8;
/// The chance to kill a foe who cannot strike back.
const FROM_BEHIND: f32 = 0.95;

#[derive(Clone)]
pub struct Muster {
    pub routes: Rc<Routes>,
    /// Where the foes would see it, whichever of ours stand in between.
    pub in_sight: Squares,
    /// For each piece: the breach that it is close to, the prey that it can reach, and its models.
    ready: Vec<(Square, Square, i32)>,
}

impl Muster {
    pub fn new(seat: &Seat, pieces: &[PieceId], routes: Rc<Routes>) -> Self {
        let blockers = seat.force().foe_models | seat.screens;
        let in_sight = seat.seen_by_foes_past(seat.side, blockers, seat.ground.all);
        let mut muster = Muster { routes, in_sight, ready: Vec::with_capacity(pieces.len()) };
        for piece in pieces.iter().map(|&id| &seat.pieces[id]) {
            let route = &muster.routes[seat.square_of(piece)];
            let (breach, steps) = muster.breach(seat.square_of(piece));
            muster.ready.push((
                if steps <= CLOSE_BEHIND { breach } else { OFF },
                if route.ap <= piece.ap { route.prey } else { OFF },
                match piece.form {
                    Form::Blip => {
                        seat.view.behind(piece).map_or(MODELS_A_BLIP, |it| it.len() as i32)
                    }
                    _ => 1,
                },
            ));
        }
        muster
    }

    /// The first square in sight on a square's route, or its last, and the steps to it.
    pub fn breach(&self, mut square: Square) -> (Square, i32) {
        let mut steps = 0;
        while self.routes[square].next != OFF && !self.in_sight.has(square) {
            (square, steps) = (self.routes[square].next, steps + 1);
        }
        (square, steps)
    }

    /// Whether it has the AP to get to its prey and strike.
    pub fn arrives(&self, seat: &Seat, piece: &Piece) -> bool {
        let ap = self.routes[seat.square_of(piece)].ap;
        match piece.form {
            _ if !piece.is_on_board() => ap < piece.ap,
            // One of its models stands a square ahead.
            Form::Blip => ap - 1 <= piece.ap,
            _ => ap <= piece.ap,
        }
    }

    /// Whether it would strike in this turn, or else end in the open with enough others to share the fire.
    pub fn makes_a_charge(
        &self,
        seat: &Seat,
        cunning: &Cunning,
        piece: &Piece,
        breach: Square,
    ) -> bool {
        let prey = self.routes[seat.square_of(piece)].prey;
        self.arrives(seat, piece) || self.strength(breach, prey) as f32 >= cunning.storm
    }

    /// The models that would go in with one who has this breach and this prey.
    pub fn strength(&self, breach: Square, prey: Square) -> i32 {
        let at_breach = self.ready.iter().filter(|it| it.0 == breach).map(|it| it.2).sum::<i32>();
        at_breach.max(self.reaching(prey))
    }

    fn reaching(&self, prey: Square) -> i32 {
        self.ready.iter().filter(|it| it.1 == prey).map(|it| it.2).sum()
    }

    /// That its prey lives, if all who can reach him in this turn go in by its way.
    pub fn chance_to_fail(&self, seat: &Seat, piece: &Piece) -> f32 {
        let start = seat.square_of(piece);
        let Some(prey) = seat.at(self.routes[start].prey) else { return 1.0 };
        let usual = seat.setup.sides[seat.side].usual;
        let way = self.routes.path(start).collect::<Squares>();
        let passes = |(_, gun, lane): (_, &Gun, Squares)| {
            let misses = 1.0 - hit_chance(&gun.mode, seat.setup.kinds[usual].target, 0);
            misses.powi((lane & way).without(piece.square).len() as i32)
        };
        let lives: f32 = watchers(seat).map(passes).product();
        let kills = match way.has(seat.ground.ahead(prey.square, prey.facing)) {
            true => seat.lore.duel((prey.kind, 0), (usual, 0)).dies_in_the_end(),
            false => FROM_BEHIND,
        };
        (1.0 - lives * kills).powi(self.reaching(prey.square))
    }
}
