//! What the rules of other armies and of named missions leave on a model, and on the floor.

use super::PieceId;
use crate::board::{Square, Squares};
use crate::mission::{KindId, MOST_SIDES, SideId};

/// The weapons of one model that can have AP to their credit.
pub const MOST_WEAPONS: usize = 6;

/// How a model has bound himself for this turn.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Vow {
    #[default]
    None,
    /// To moving and doors alone.
    Run,
    /// To the same, and then to explode.
    Suicide,
    /// To make an assault, which he has not yet done.
    Solo,
    SoloFought,
    RapidFire,
}

#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub vow: Vow,
    /// By Terror, until his next turn.
    pub is_frozen: bool,
    pub has_known_terror: bool,
    pub has_seen_a_pariah: bool,
    pub misses_a_turn: bool,
    pub in_stance: bool,
    pub is_shrouded: bool,
    pub is_stuck: bool,
    pub is_webbed: bool,
    pub has_phased: bool,
    /// A bit for each face of the die that his squad has rolled.
    pub drugs: u8,
    /// The guided missiles that he has fired in this salvo.
    pub salvo: u8,
    /// A bit for each gun that cannot fire in this turn, and in the next.
    pub resting: u32,
    pub recharging: u32,
    /// For each weapon, the AP of shots that are already paid for.
    pub credit: [u8; MOST_WEAPONS],
    /// Whom he last attacked in this phase, and where that leaves him a free step.
    pub attacked: Option<PieceId>,
    pub free_step: Option<Square>,
    /// The Tarantula that he is plugged into, and his kind without it.
    pub mount: Option<(PieceId, KindId)>,
    pub mines: u8,
    pub generators: u8,
}

impl Marks {
    pub fn has_drug(&self, face: u8) -> bool {
        self.drugs >> face & 1 == 1
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    /// He may be looted, in the phase in which he fell.
    Dead,
    FaceDown,
    FaceUp,
    /// Squigs, which come back in this turn.
    Regrows(i32),
}

#[derive(Clone, Copy)]
pub struct Body {
    pub piece: PieceId,
    pub square: Square,
    pub fate: Fate,
    /// The sides that have counted him among their kills.
    pub counted_by: [bool; MOST_SIDES],
}

/// A power field, the AP spent on breaking it, and the last turn in which any were.
#[derive(Clone, Copy)]
pub struct Field {
    pub square: Square,
    pub battered: i32,
    pub turn: i32,
}

/// A flamer's shot, which strikes again as a turn of Space Hulk Extended ends.
#[derive(Clone, Copy)]
pub struct Blaze {
    pub side: SideId,
    pub firer: PieceId,
    pub gun: (KindId, usize),
    pub squares: Squares,
}

#[derive(Clone, Copy)]
pub enum Find {
    Mines,
    Generator,
    /// For the weapon at this place in the rule's list.
    Reload(usize),
}

#[derive(Clone, Default)]
pub struct Traces {
    pub bodies: Vec<Body>,
    /// Who is cheering whom on.
    pub cheers: Vec<(PieceId, PieceId)>,
    /// Each proximity grenade, who laid it, and whether it is armed.
    pub mines: Vec<(Square, PieceId, bool)>,
    pub fields: Vec<Field>,
    pub blazes: Vec<Blaze>,
    /// Each Tarantula with no gunner, its last one's kind, and the turn in which it explodes.
    pub fuses: Vec<(PieceId, KindId, i32)>,
    /// The sphincters that have opened for a shot.
    pub held_open: Squares,
    pub searched: Squares,
    pub finds: Vec<(Square, Find)>,
    /// The tries that have been made to find a book.
    pub tries: usize,
    pub is_ablaze: bool,
}
