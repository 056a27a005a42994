//! A victory list, with its squares worked out. `missions/rules/victory.py` explains each line.

use super::{Setup, SideId, Target, ZoneKind, file};
use crate::Flaw;
use crate::board::Squares;

pub struct Condition {
    pub side: SideId,
    /// It ends no game, but turns this side's defeat into a draw.
    pub draw: bool,
    pub goal: Goal,
    /// The least models that the side must have in play.
    pub survivors: usize,
}

pub enum Goal {
    Destroy {
        squares: Squares,
        count: usize,
        target: Option<Target>,
    },
    Burn(Vec<Squares>),
    Secure {
        count: Option<usize>,
        nearest: bool,
    },
    Leave(i32),
    /// So many by each of these exits.
    LeaveByEach(Vec<Squares>, i32),
    Withdraw,
    Reach(Squares),
    Gather(Squares),
    Kill(i32),
    Slay,
    Last(i32),
    WipeOut,
    Work(Work),
    Carry(Carry),
}

#[derive(Clone, Copy)]
pub struct Work {
    pub squares: Squares,
    pub count: usize,
    pub ap: i32,
    pub times: usize,
    pub together: bool,
    /// How many models must also have left.
    pub leave: i32,
}

#[derive(Clone, Copy)]
pub struct Carry {
    /// Where it may lie at the start.
    pub places: Squares,
    /// None: off the board.
    pub to: Option<Squares>,
    pub ap: i32,
    /// The AP that its bearer loses in each turn.
    pub slows: i32,
    /// Whether the room of the rule `search-track` must be on fire too.
    pub burning: bool,
}

impl Setup {
    pub fn work_of(&self, side: SideId) -> Option<&Work> {
        self.goals_of(side).find_map(|it| if let Goal::Work(work) = it { Some(work) } else { None })
    }

    pub fn carry_of(&self, side: SideId) -> Option<&Carry> {
        self.goals_of(side).find_map(|it| if let Goal::Carry(to) = it { Some(to) } else { None })
    }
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
            "leave" if line.each == Some(true) => {
                let exits = setup.zones.iter().filter(|zone| zone.kind == ZoneKind::Exit);
                let ends = &setup.sides[setup.side_named(&line.side)?].exits;
                let own = exits.filter(|zone| ends.iter().any(|end| zone.squares.has(end.square)));
                Goal::LeaveByEach(own.map(|zone| zone.squares).collect(), line.count.unwrap_or(1))
            }
            "leave" => Goal::Leave(line.count.unwrap_or(1)),
            "withdraw" => Goal::Withdraw,
            "reach" => Goal::Reach(squares),
            "gather" => Goal::Gather(squares),
            "kill" => Goal::Kill(line.count.unwrap_or(1)),
            "slay" => Goal::Slay,
            "last" => Goal::Last(line.turns.unwrap_or(1)),
            "wipe-out" => Goal::WipeOut,
            "work" => {
                let squares = setup.ground.squares_of(line.features.as_deref().unwrap_or_default());
                Goal::Work(Work {
                    squares,
                    count: count.unwrap_or(squares.len().max(1)),
                    ap: line.ap.unwrap_or(2).into(),
                    times: line.times.unwrap_or(1).into(),
                    together: line.together.unwrap_or(false),
                    leave: line.leave.unwrap_or(0).into(),
                })
            }
            "carry" => Goal::Carry(Carry {
                places: setup.ground.squares_of(line.prize.as_deref().unwrap_or_default()),
                to: line.to.map(|kind| setup.zones_of(kind)),
                ap: line.ap.unwrap_or(1).into(),
                slows: line.slows.unwrap_or(0).into(),
                burning: line.burning.is_some(),
            }),
            unknown => return Err(Flaw::new("no-condition", unknown)),
        };
        let survivors = count.filter(|_| matches!(goal, Goal::Last(_) | Goal::Gather(_)));
        let side = setup.side_named(&line.side)?;
        Ok(Condition { side, draw: line.draw, goal, survivors: survivors.unwrap_or(0) })
    }
}
