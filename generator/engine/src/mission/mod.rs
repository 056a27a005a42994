//! A mission made ready to be played many times. Nothing here is secret.

mod armoury;
pub mod file;
mod goals;
mod kinds;
mod refits;
mod sides;
mod specials;
pub mod twists;

use std::rc::Rc;

pub use file::{Marker, Roll, ZoneKind};
pub use goals::{Carry, Condition, Goal, Work};
pub use kinds::{
    DOOR, Form, Gait, Gun, Kind, KindId, MOST_DICE, MOST_SUPPLIES, Mode, NEVER, Shape, Supply,
    Target,
};
pub use sides::{AMBUSHER, Blips, BroodId, Exit, FALSE_ALARM, FIRST, Model, Side, SideId, Start};
pub use specials::{Special, Specials};

use crate::Flaw;
use crate::board::{Facing, Ground, MOST_SQUARES, Square, Squares};
use armoury::Armoury;
use kinds::Targets;

pub const MOST_SIDES: usize = 4;

pub type EntryId = usize;

/// A set of entries, by their numbers.
pub type Entries = Squares;

pub struct Entry {
    pub id: String,
    pub side: SideId,
    pub square: Square,
    /// The facing that points off the board.
    pub outward: Facing,
}

pub struct Zone {
    pub kind: ZoneKind,
    pub squares: Squares,
}

/// The entries that a victory needs secured: those that are `sure`, and some that are `tied`.
pub struct Nearest {
    pub sure: Entries,
    pub tied: Entries,
    pub choose: usize,
}

#[derive(Default)]
pub struct Setup {
    pub ground: Rc<Ground>,
    pub sides: Vec<Side>,
    pub kinds: Vec<Kind>,
    /// Those of every side. Each is the piece of the same number.
    pub models: Vec<Model>,
    pub entries: Vec<Entry>,
    pub secured_at_the_start: Entries,
    pub zones: Vec<Zone>,
    pub rules: file::SpecialRules,
    pub victory: Vec<Condition>,
    pub twists: Vec<twists::Twist>,
    pub nearest: Option<Nearest>,
    /// The squares on which a step alone can decide the game.
    pub goal_zones: Squares,
    /// The squares on or next to an entry that the first side can secure.
    pub near_entries: Squares,
    /// The sides, in the order in which they deploy.
    pub deploy_order: Vec<SideId>,
    /// The special rules of every kind in the mission.
    pub specials: Specials,
    /// Whether none of `rules/armies/` can come into play. Such a game is spared their cost.
    pub is_plain: bool,
    /// What a proximity grenade does.
    pub mine: Option<Mode>,
    /// For each kind of terrain, what a weapon strikes it as.
    terrain_targets: Vec<Option<Target>>,
}

/// Whether a kind can do anything, or make anything happen, in another side's phase.
fn can_answer(kind: &Kind) -> bool {
    let dreaded = [Special::Terror, Special::Pariah, Special::CombatDrugs];
    kind.watch_gun().is_some()
        || kind.side_command.is_some()
        || dreaded.iter().any(|&it| kind.has(it))
}

/// Those who loot need the figures of what the other sides carry.
fn share_loot(troops: &mut indexmap::IndexMap<String, file::Troops>) {
    let weapons = troops.values().flat_map(|troops| &troops.weapons);
    let loot = weapons.filter(|it| Specials::of(&it.1.named_by).has(Special::Looting));
    let loot: Vec<_> = loot.map(|(id, weapon)| (id.clone(), weapon.clone())).collect();
    for troops in troops.values_mut() {
        if troops.profiles.iter().any(|it| Specials::of(&it.rules).has(Special::Looting)) {
            for (id, weapon) in &loot {
                troops.weapons.entry(id.clone()).or_insert_with(|| weapon.clone());
            }
        }
    }
}

impl Setup {
    pub fn new(mut mission: file::Mission, ground: Rc<Ground>) -> Result<Self, Flaw> {
        if !(2..=MOST_SIDES).contains(&mission.sides.len()) {
            return Err(Flaw::new("sides", MOST_SIDES));
        }
        share_loot(&mut mission.troops);
        let weapons = || mission.troops.values().flat_map(|troops| troops.weapons.values());
        let profiles = mission.troops.values().flat_map(|troops| &troops.profiles);
        let targets: Targets = (["door".to_owned()].into_iter())
            .chain(profiles.map(|profile| profile.target.clone()))
            .chain(ground.terrain.iter().map(|terrain| terrain.attacked_as.clone()))
            .chain(weapons().map(|weapon| weapon.hit_as.clone()))
            .filter(|name| !name.is_empty())
            .collect();
        let mine = weapons().find(|it| Specials::of(&it.rules).has(Special::ProximityGrenades));
        let mut setup = Setup {
            mine: mine.and_then(|it| it.explosion.as_ref()).map(|it| Mode::new(it, &targets)),
            terrain_targets: (ground.terrain.iter())
                .map(|terrain| targets.get_index_of(&terrain.attacked_as))
                .collect(),
            ground,
            rules: std::mem::take(&mut mission.rules),
            ..Default::default()
        };
        for twist in std::mem::take(&mut mission.twists) {
            setup.twists.push(twist.on(&setup.ground)?);
        }
        for side in 0..mission.sides.len() {
            setup.add_side(&mut mission, side, &targets)?;
        }
        setup.add_entries(&mission)?;
        setup.add_zones(&mission)?;
        setup.add_reserves(&mission)?;
        setup.note_specials();
        setup.check_room()?;
        for line in &mission.victory {
            let condition = Condition::new(line, &setup)?;
            if let Goal::Reach(zone)
            | Goal::Gather(zone)
            | Goal::Carry(Carry { to: Some(zone), .. }) = condition.goal
            {
                setup.goal_zones |= zone;
            }
            setup.victory.push(condition);
        }
        Ok(setup)
    }

    fn add_side(
        &mut self,
        mission: &mut file::Mission,
        id: SideId,
        targets: &Targets,
    ) -> Result<(), Flaw> {
        let blips = mission.sides[id].blips.take();
        let side = &mission.sides[id];
        let troops = mission.troops.get(&side.id);
        let troops = troops.ok_or_else(|| Flaw::new("no-profile", &side.id))?;
        let armoury = Armoury {
            side: id,
            troops,
            targets,
            is_heavy: blips.is_none(),
            is_in_a_hive: self.ground.is_hive,
        };
        let (usual, first_model) = (self.kinds.len(), self.models.len());
        let leader = self.rules.leader.as_ref().or(self.twists.iter().find_map(|it| it.leader()));
        let blips = blips.map(|blips| Blips::new(blips, &armoury, leader, &mut self.kinds));
        let blips = blips.transpose()?;
        let mut earlier = Vec::new();
        for model in &side.models {
            let made = Model::new(model, &armoury, &mut self.kinds, &earlier)?;
            earlier.push((model, made.kind));
            self.models.push(made);
        }
        if usual == self.kinds.len() {
            return Err(Flaw::new("no-models", &side.id));
        }
        armoury.add_refits(&mut self.kinds, usual)?;
        let fielded = |kind: &KindId| earlier.iter().filter(|it| it.1 == *kind).count();
        let commonest = (usual..self.kinds.len()).rev().max_by_key(fielded).unwrap_or(usual);
        let commonest = blips.as_ref().map_or(commonest, |blips| blips.broods[AMBUSHER][0]);
        let starts = mission.starts.get(&side.id).into_iter().flatten();
        let starts =
            starts.map(|start| self.start(start, first_model)).collect::<Result<_, _>>()?;
        let is_ally = |other: &file::Side| other.team.is_some() && other.team == side.team;
        self.sides.push(Side {
            id: side.id.clone(),
            team: mission.sides.iter().position(is_ally).unwrap_or(id),
            command: side.command.map(i32::from),
            starts,
            blips,
            exits: Vec::new(),
            usual: commonest,
            customs: sides::Customs::of(troops),
            can_answer: side.command.is_some() || self.kinds[usual..].iter().any(can_answer),
            specials: Specials::of(&troops.rules),
            phase_out: troops.phase_out.map(usize::from),
            reserves: Vec::new(),
            a_turn: side.a_turn.map(i32::from),
            least_a_turn: side.least_a_turn.into(),
            lost_after: side.lost_after.map(i32::from),
            barred: self.ground.set_of(&side.barred)?,
            locked: match &self.rules.locked_doors {
                Some(rule) if rule.opened_by == side.id => self.ground.sphincters,
                _ => self.ground.sphincters | self.ground.locked,
            },
        });
        Ok(())
    }

    fn add_reserves(&mut self, mission: &file::Mission) -> Result<(), Flaw> {
        for (id, side) in mission.sides.iter().enumerate() {
            for group in &side.reserves {
                let model = |name: &String| {
                    let is_his = |it: &Model| it.id == *name && self.kinds[it.kind].side == id;
                    self.models.iter().position(is_his).ok_or_else(|| Flaw::new("no-profile", name))
                };
                let reserve = sides::Reserve {
                    models: group.models.iter().map(model).collect::<Result<_, _>>()?,
                    entries: group.entries.iter().filter_map(|it| self.entry_named(it)).collect(),
                    turn: group.turn.into(),
                    turns_by_d6: group.turns_by_d6.iter().map(|&it| it.into()).collect(),
                    together: group.together,
                };
                self.sides[id].reserves.push(reserve);
            }
        }
        let order = mission.deploy_order.iter().map(|id| self.side_named(id));
        self.deploy_order = order.collect::<Result<_, _>>()?;
        Ok(())
    }

    fn note_specials(&mut self) {
        self.specials =
            self.kinds.iter().fold(Specials::default(), |all, kind| all.and(kind.specials));
        let is_special = |kind: &Kind| {
            kind.is_large()
                || kind.side_command.is_some()
                || kind.repair.is_some()
                || kind.guns.iter().any(|gun| {
                    gun.mode.effects.without(Special::Wrecks).any() || gun.mode.spares_friends
                })
        };
        let has_reserves =
            self.sides.iter().any(|side| !side.reserves.is_empty() || side.barred.any());
        let rules = &self.rules;
        let has_own_rules = rules.search_rooms.is_some()
            || rules.search_track.is_some()
            || rules.no_waiting.is_some();
        let is_odd_ground =
            self.ground.is_hive || (self.ground.sphincters | self.ground.locked).any();
        self.is_plain = !(self.specials.any()
            || self.kinds.iter().any(is_special)
            || has_reserves
            || has_own_rules
            || is_odd_ground);
    }

    /// A model of four squares must have somewhere to start.
    fn check_room(&self) -> Result<(), Flaw> {
        for (id, model) in self.models.iter().enumerate() {
            let kind = &self.kinds[model.kind];
            let side = &self.sides[kind.side];
            let starts = side.starts.iter().filter(|start| start.models.contains(&id));
            let gates = side.reserve_of(id).map(|group| self.entry_squares(group.entries));
            let room =
                starts.map(|start| start.room).collect::<Squares>() | gates.unwrap_or_default();
            let fits =
                |square| (0..4).any(|facing| kind.shape.at(&self.ground, square, facing).is_some());
            if kind.is_large() && !room.iter().any(fits) {
                return Err(Flaw::new("no-room", &model.id));
            }
        }
        Ok(())
    }

    fn start(&self, start: &file::Start, first_model: usize) -> Result<Start, Flaw> {
        let model = |id: &String| {
            let found = (first_model..self.models.len()).find(|&n| self.models[n].id == *id);
            found.ok_or_else(|| Flaw::new("no-profile", id))
        };
        let squares = start.squares.iter().map(|&place| self.ground.square(place));
        Ok(Start {
            models: start.models.iter().map(model).collect::<Result<_, _>>()?,
            squares: squares.collect::<Result<_, _>>()?,
            room: self.ground.set_of(&start.squares)?,
        })
    }

    fn add_entries(&mut self, mission: &file::Mission) -> Result<(), Flaw> {
        if mission.entries.len() > MOST_SQUARES {
            return Err(Flaw::new("entries", MOST_SQUARES));
        }
        for entry in &mission.entries {
            let Ok(side) = self.side_named(&entry.side) else { continue };
            let square = self.ground.square(entry.square)?;
            if entry.secured {
                self.secured_at_the_start.insert(self.entries.len());
            }
            if self.can_secure() && self.are_foes(FIRST, side) {
                self.near_entries |= self.ground.around[square].with(square);
            }
            let outward = entry.facing.facing();
            self.entries.push(Entry { id: entry.id.clone(), side, square, outward });
        }
        self.nearest = mission.nearest.as_ref().map(|nearest| {
            let set = |ids: &[String]| ids.iter().filter_map(|id| self.entry_named(id)).collect();
            let tied: Entries = set(&nearest.tied);
            Nearest {
                sure: set(&nearest.sure),
                tied,
                choose: tied.len().min(nearest.choose.into()),
            }
        });
        Ok(())
    }

    fn add_zones(&mut self, mission: &file::Mission) -> Result<(), Flaw> {
        for zone in &mission.zones {
            self.zones.push(Zone { kind: zone.kind, squares: self.ground.set_of(&zone.squares)? });
            let outward = zone.facing.map(file::Compass::facing);
            // A corridor is left by its far end, which is listed first.
            let ends = zone.squares.iter().take(if outward.is_some() { 1 } else { usize::MAX });
            for &place in ends.filter(|_| zone.kind == ZoneKind::Exit) {
                let exit = Exit { square: self.ground.square(place)?, outward };
                let may_use = |side: &&mut Side| zone.side.as_ref().is_none_or(|id| *id == side.id);
                self.sides.iter_mut().filter(may_use).for_each(|side| side.exits.push(exit));
            }
        }
        Ok(())
    }

    pub fn side_named(&self, id: &str) -> Result<SideId, Flaw> {
        self.sides.iter().position(|side| side.id == id).ok_or_else(|| Flaw::new("no-side", id))
    }

    pub fn entry_named(&self, id: &str) -> Option<EntryId> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    #[inline]
    pub fn are_foes(&self, one: SideId, other: SideId) -> bool {
        self.sides[one].team != self.sides[other].team
    }

    #[inline]
    pub fn foes_of(&self, side: SideId) -> impl Iterator<Item = SideId> + Clone {
        (0..self.sides.len()).filter(move |&other| self.are_foes(side, other))
    }

    /// The rank and file of a side's first foe.
    pub fn usual_foe(&self, side: SideId) -> KindId {
        self.sides[self.foes_of(side).next().unwrap_or(side)].usual
    }

    /// The goals by which a side wins, with those of its allies.
    pub fn goals_of(&self, side: SideId) -> impl Iterator<Item = &Goal> {
        let lines =
            self.victory.iter().filter(move |line| !self.are_foes(line.side, side) && !line.draw);
        lines.map(|line| &line.goal)
    }

    pub fn goals_against(&self, side: SideId) -> impl Iterator<Item = &Goal> {
        self.foes_of(side).flat_map(|foe| self.goals_of(foe))
    }

    /// The turns for which a side must last, if it wins by that.
    pub fn turns_to_last(&self, side: SideId) -> Option<i32> {
        let turns = |goal: &Goal| if let Goal::Last(turns) = *goal { Some(turns) } else { None };
        self.goals_of(side).filter_map(turns).min()
    }

    /// The turns after which a foe wins by having lasted.
    pub fn clock_against(&self, side: SideId) -> Option<i32> {
        self.foes_of(side).filter_map(|foe| self.turns_to_last(foe)).min()
    }

    pub fn entries_of(&self, side: SideId) -> Entries {
        (0..self.entries.len()).filter(|&entry| self.entries[entry].side == side).collect()
    }

    pub fn entries_against(&self, side: SideId) -> Entries {
        self.foes_of(side).map(|foe| self.entries_of(foe)).collect()
    }

    pub fn entry_squares(&self, entries: Entries) -> Squares {
        entries.iter().map(|entry| self.entries[entry].square).collect()
    }

    /// The squares of every zone of a kind.
    pub fn zones_of(&self, kind: ZoneKind) -> Squares {
        self.zones.iter().filter(|zone| zone.kind == kind).map(|zone| zone.squares).collect()
    }

    pub fn attacked_as(&self, terrain: u8) -> Option<Target> {
        self.terrain_targets[usize::from(terrain)]
    }

    /// Whether the first side can secure entries.
    pub fn can_secure(&self) -> bool {
        let rules = &self.rules;
        rules.secure_entries.is_some()
            || rules.secure_nearest.is_some()
            || rules.secure_all.is_some()
    }

    /// How many entries the first side picks to begin secured.
    pub fn picks_to_secure(&self) -> usize {
        let rule = self.rules.start_secured.as_ref();
        rule.filter(|rule| rule.entries.is_empty()).map_or(0, |rule| rule.count)
    }

    /// Where the first side can teleport from.
    pub fn pads(&self) -> Squares {
        match self.rules.teleport_out.as_ref().map(|rule| &rule.from) {
            None => Squares::NONE,
            Some(file::Pads::Anywhere) => self.ground.all,
            Some(file::Pads::Objective) => self.zones_of(ZoneKind::Objective),
            Some(file::Pads::Deployment) => self.zones_of(ZoneKind::Deployment),
        }
    }
}
