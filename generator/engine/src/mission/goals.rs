//! A victory list, with its squares worked out. `missions/rules/victory.py` explains each line.

use super::{Setup, SideId, Target, file};
use crate::Flaw;
use crate::board::Squares;

pub struct Condition {
    pub side: SideId,
    /// It ends no game, but turns this side's defeat into a draw.
    pub draw: bool,
    pub goal: Goal,
}

pub enum Goal {
    Destroy { squares: Squares, count: usize, target: Option<Target> },
    Burn(Vec<Squares>),
    Secure { count: Option<usize>, nearest: bool },
    Leave(i32),
    Withdraw,
    Reach(Squares),
    Gather(Squares),
    Kill(i32),
    Slay,
    Last(i32),
    WipeOut,
}

impl Condition {
    pub(super) fn new(line: &file::Condition, setup: &Setup) -> Result<Self, Flaw> {
        let zones = || setup.zones.iter().filter(|zone| Some(zone.kind) == line.zones);
        let squares = zones().map(|zone| zone.squares).collect();
        let count = line.count.map(|count| count as usize);
        let goal = match line.when.as_str() {
            "destroy" => {
                let kind = line.features.as_deref().unwrap_or_default();
                let squares = setup.ground.squares_of(kind);
                let terrain = setup.ground.terrain_named(kind);
                let target = terrain.and_then(|terrain| setup.attacked_as(terrain));
                Goal::Destroy { squares, count: count.unwrap_or(squares.len().max(1)), target }
            }
            "burn" => Goal::Burn(zones().map(|zone| zone.squares).collect()),
            "secure" => Goal::Secure { count, nearest: line.nearest.unwrap_or(true) },
            "leave" => Goal::Leave(line.count.unwrap_or(1)),
            "withdraw" => Goal::Withdraw,
            "reach" => Goal::Reach(squares),
            "gather" => Goal::Gather(squares),
            "kill" => Goal::Kill(line.count.unwrap_or(1)),
            "slay" => Goal::Slay,
            "last" => Goal::Last(line.turns.unwrap_or(1)),
            "wipe-out" => Goal::WipeOut,
            unknown => return Err(Flaw::new("no-condition", unknown)),
        };
        Ok(Condition { side: setup.side_named(&line.side)?, draw: line.draw, goal })
    }
}
