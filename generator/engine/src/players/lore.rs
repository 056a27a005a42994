//! What players work out once and keep for every game. None of it depends on any game's course.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::chances::Duel;
use super::skirmish::Matchup;
use super::squad::{self, Approaches, Walks};
use super::weights::Judgement;
use super::{Weights, brood};
use crate::board::Ground;
use crate::mission::{KindId, Setup, SideId};
use crate::table::Table;

pub fn unknown<T>(count: usize) -> Vec<OnceCell<T>> {
    (0..count).map(|_| OnceCell::new()).collect()
}

/// What follows from a board alone, and so serves every force that is tried on it.
pub struct Atlas {
    pub ground: Rc<Ground>,
    pub(super) approaches: Approaches,
    walks: RefCell<Vec<Rc<Walks>>>,
}

impl Atlas {
    pub fn new(ground: Rc<Ground>) -> Self {
        Atlas { approaches: Approaches::new(Rc::clone(&ground)), ground, walks: RefCell::default() }
    }
}

/// What follows from a whole mission.
pub struct Lore {
    pub setup: Rc<Setup>,
    pub(super) atlas: Rc<Atlas>,
    pub(super) weights: Rc<Weights>,
    /// The table before anybody has deployed.
    pub(super) opening: Table,
    /// By side: about what a veteran's action costs to choose. A Marine's against claws is 1.
    pub efforts: Vec<usize>,
    /// By side.
    pub(super) squads: Vec<squad::Lessons>,
    pub(super) broods: Vec<OnceCell<brood::Lessons>>,
    walks: Vec<OnceCell<Rc<Walks>>>,
    duels: Vec<OnceCell<Duel>>,
    matchups: Vec<OnceCell<Matchup>>,
    worths: Vec<OnceCell<f32>>,
}

impl Lore {
    pub fn new(setup: Rc<Setup>, atlas: Rc<Atlas>, weights: Rc<Weights>) -> Self {
        let kinds = setup.kinds.len();
        Lore {
            atlas,
            weights,
            opening: Table::new(Rc::clone(&setup)),
            efforts: (0..setup.sides.len()).map(|side| super::effort(&setup, side)).collect(),
            squads: setup.sides.iter().map(|_| squad::Lessons::new(kinds)).collect(),
            broods: unknown(setup.sides.len()),
            walks: unknown(kinds),
            duels: unknown(kinds * kinds * 16),
            matchups: unknown(kinds * kinds),
            worths: unknown(kinds * kinds),
            setup,
        }
    }

    pub(super) fn judgement(&self, side: SideId, temper: &str) -> Judgement {
        let is_light = self.setup.kinds[self.setup.sides[side].usual].gait.turn == 0;
        let usual = self.weights.squad[temper];
        if is_light { usual * self.weights.light["all"] } else { usual }
    }

    #[inline]
    pub(super) fn matchup(&self, ours: KindId, theirs: KindId) -> &Matchup {
        let kinds = &self.setup.kinds;
        let new = || Matchup::new(&kinds[ours], &kinds[theirs], self.duel((ours, 0), (theirs, 0)));
        self.matchups[ours * kinds.len() + theirs].get_or_init(new)
    }

    /// What a foe of one kind is worth, in lives of a model of another.
    #[inline]
    pub(super) fn worth(&self, foe: KindId, own: KindId) -> f32 {
        let might = |kind: KindId| {
            let enemy = self.setup.usual_foe(self.setup.kinds[kind].side);
            (self.matchup(kind, enemy).lethality + 0.1)
                / (self.matchup(enemy, kind).lethality + 0.1)
        };
        let new = || (might(foe) / might(own)).sqrt().sqrt().clamp(0.4, 3.0);
        *self.worths[foe * self.setup.kinds.len() + own].get_or_init(new)
    }

    /// How a kind of model gets about.
    pub(super) fn walks(&self, kind: KindId) -> &Walks {
        self.walks[kind].get_or_init(|| {
            let (gait, mut known) = (self.setup.kinds[kind].gait, self.atlas.walks.borrow_mut());
            let place = known.iter().position(|walks| walks.gait == gait).unwrap_or(known.len());
            if place == known.len() {
                known.push(Rc::new(Walks::new(Rc::clone(&self.atlas.ground), gait)));
            }
            Rc::clone(&known[place])
        })
    }

    /// One close assault between two kinds, each with the roll of one of his sides. 0 is the front.
    pub(super) fn duel(&self, ours: (KindId, usize), theirs: (KindId, usize)) -> Duel {
        let kinds = &self.setup.kinds;
        let place = (4 * ours.0 + ours.1) * 4 * kinds.len() + 4 * theirs.0 + theirs.1;
        let roll = |(kind, side): (KindId, usize)| kinds[kind].rolls[side];
        *self.duels[place].get_or_init(|| Duel::new(roll(ours), roll(theirs)))
    }
}
