//! A twist: when it happens, and what it does. `missions/twists/parts.py` explains each part.

use serde::Deserialize;

use super::{FIRST, Setup, SideId, file};
use crate::Flaw;
use crate::board::{Ground, Place, Squares};

#[derive(Deserialize)]
pub struct Twist {
    pub id: String,
    pub when: When,
    pub steps: Vec<Step>,
    places: Vec<Place>,
    #[serde(skip)]
    pub marks: Squares,
    /// The sections that hold a mark.
    #[serde(skip)]
    pub sections: Squares,
}

/// It has one of `turn`, `losses`, `kills`, `near` and `switch`.
#[derive(Deserialize)]
pub struct When {
    pub turn: Option<u8>,
    pub losses: Option<u8>,
    pub kills: Option<u8>,
    pub near: Option<u8>,
    pub switch: Option<u8>,
    pub every: Option<u8>,
    pub times: Option<u8>,
}

#[derive(Deserialize)]
pub struct Step {
    #[serde(flatten)]
    pub effect: Effect,
    #[serde(default)]
    pub after: u8,
    /// How long a lasting effect lasts. None: to the end.
    pub turns: Option<u8>,
}

#[derive(Deserialize)]
#[serde(tag = "effect", rename_all = "kebab-case")]
pub enum Effect {
    Reinforce { blips: u8 },
    Spawn { blips: u8 },
    Leader(file::Leader),
    OpenDoors,
    ShutDoors,
    Purge { score: u8 },
    Smoke,
    Rubble,
    Win { side: Whom },
    Sight { squares: u8 },
    StiffDoors { ap: u8 },
    Flow { blips: i8 },
    Command { side: Whom, points: i8 },
    Pace { side: Whom, ap: i8 },
    Aim { side: Whom, bonus: i8 },
    Assault { side: Whom, bonus: i8 },
    NoOverwatch { side: Whom },
}

/// The first side with its allies, or their foes.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Whom {
    Us,
    Them,
}

impl Whom {
    /// The side in whose name they win.
    pub fn team(self, setup: &Setup) -> SideId {
        let mut sides = (0..setup.sides.len()).filter(|&side| self.includes(setup, side));
        setup.sides[sides.next().unwrap_or(FIRST)].team
    }

    pub fn includes(self, setup: &Setup, side: SideId) -> bool {
        setup.are_foes(FIRST, side) == (self == Whom::Them)
    }
}

impl Twist {
    pub(super) fn on(mut self, ground: &Ground) -> Result<Self, Flaw> {
        self.marks = ground.set_of(&self.places)?;
        self.sections = self.marks.iter().map(|mark| ground.section[mark]).collect();
        Ok(self)
    }

    pub(super) fn leader(&self) -> Option<&file::Leader> {
        self.steps.iter().find_map(|step| match &step.effect {
            Effect::Leader(leader) => Some(leader),
            _ => None,
        })
    }
}
