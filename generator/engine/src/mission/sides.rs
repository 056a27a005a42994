//! What each side brings to a game.

use super::armoury::{Armoury, names};
use super::kinds::Supply;
use super::{Entries, Form, Kind, KindId, MOST_SUPPLIES, Specials, file};
use crate::Flaw;
use crate::board::{Facing, Square, Squares};

pub type SideId = usize;

/// The side whose chance is asked for, and for which a mission's special rules are written.
pub const FIRST: SideId = 0;

pub struct Side {
    pub id: String,
    /// Sides of one team are allies.
    pub team: SideId,
    /// Added to the D6 for command points. None: it has none.
    pub command: Option<i32>,
    pub starts: Vec<Start>,
    pub blips: Option<Blips>,
    pub exits: Vec<Exit>,
    /// Its rank and file, which is what a real ambush blip turns into.
    pub usual: KindId,
    /// Whether it can ever act in another side's phase.
    pub can_answer: bool,
    pub customs: Customs,
    pub specials: Specials,
    /// It vanishes once no more than this many are left of those who can repair themselves.
    pub phase_out: Option<usize>,
    pub reserves: Vec<Reserve>,
    /// The most of them that can come on in a turn, and the least that must.
    pub a_turn: Option<i32>,
    pub least_a_turn: i32,
    /// Those who are still outside as its phase of this turn ends are lost.
    pub lost_after: Option<i32>,
    /// The entries of its foes on which it may not stand, while they are open.
    pub barred: Squares,
    /// The doors that it cannot open or shut.
    pub locked: Squares,
}

/// Models that wait off the board.
pub struct Reserve {
    pub models: Vec<usize>,
    pub entries: Entries,
    /// The first in which they can come on, unless a die gives it.
    pub turn: i32,
    pub turns_by_d6: Vec<i32>,
    /// Whether all must follow the first.
    pub together: bool,
}

impl Side {
    pub fn reserve_of(&self, model: usize) -> Option<&Reserve> {
        self.reserves.iter().find(|group| group.models.contains(&model))
    }
}

/// The Genestealers in the first edition's box.
const USUAL_MINIATURES: usize = 20;

/// The named rules of a whole side.
#[derive(Clone, Copy)]
pub struct Customs {
    /// Any model may answer what another has seen, and overwatch then fires for the rest.
    pub answers_first: bool,
    /// Overwatch and jams end as its next phase begins, and to clear a jam is to watch again.
    pub brief_overwatch: bool,
    pub blips_block_sight: bool,
    /// It has no more models from blips in play at once.
    pub miniatures: usize,
}

impl Customs {
    pub(super) fn of(troops: &file::Troops) -> Self {
        Customs {
            answers_first: names(&troops.rules, "answer-first"),
            brief_overwatch: names(&troops.rules, "brief-overwatch"),
            blips_block_sight: names(&troops.rules, "solid-blips"),
            miniatures: troops.miniatures.map_or(USUAL_MINIATURES, usize::from),
        }
    }
}

/// Models that deploy together, and the squares that they may take.
pub struct Start {
    pub models: Vec<usize>,
    pub squares: Vec<Square>,
    pub room: Squares,
}

/// Where a model can step off the board.
#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub struct Exit {
    pub square: Square,
    /// The facing that points off the board, if the map gives one.
    pub outward: Option<Facing>,
}

impl Exit {
    pub fn is_faced_by(&self, facing: Facing) -> bool {
        self.outward.is_none_or(|outward| outward == facing)
    }
}

/// A model that is bought with points.
pub struct Model {
    pub id: String,
    pub squad: usize,
    pub kind: KindId,
    /// Command points that he adds while in play.
    pub command: i32,
    pub psi: i32,
    /// The rounds that he has for each supply of his kind, loaded or not.
    pub rounds: [i32; MOST_SUPPLIES],
}

impl Model {
    /// Models that are equipped alike share a kind.
    pub(super) fn new(
        model: &file::Model,
        armoury: &Armoury,
        kinds: &mut Vec<Kind>,
        earlier: &[(&file::Model, KindId)],
    ) -> Result<Self, Flaw> {
        let profile = (armoury.troops.profiles.iter())
            .find(|known| known.kind == model.profile && known.wargear == model.wargear)
            .ok_or_else(|| Flaw::new("no-profile", &model.id))?;
        let supplies: Vec<_> = (model.supplies.iter())
            .map(|supply| Supply { weapon: supply.wargear.clone(), load: supply.load.into() })
            .collect();
        let twin = earlier.iter().find(|(other, kind)| {
            (&other.profile, &other.wargear) == (&model.profile, &model.wargear)
                && kinds[*kind].supplies == supplies
        });
        let kind = twin.map_or(kinds.len(), |twin| twin.1);
        if twin.is_none() {
            kinds.push(armoury.kind(profile, supplies)?);
        }
        let mut rounds = [0; MOST_SUPPLIES];
        let is_counted =
            |it: &&file::Supply| kinds[kind].supplies.iter().any(|own| own.weapon == it.wargear);
        for (left, supply) in rounds.iter_mut().zip(model.supplies.iter().filter(is_counted)) {
            let all = i32::from(supply.load).saturating_mul(1 + i32::from(supply.reloads));
            *left = (all - i32::from(supply.spent)).max(0);
        }
        let (command, psi) = (model.command.into(), model.psi.into());
        Ok(Model { id: model.id.clone(), squad: model.squad, kind, command, psi, rounds })
    }
}

/// The models that one blip turns into, by their place in `Blips::broods`.
pub type BroodId = usize;
pub const FALSE_ALARM: BroodId = 0;
pub const AMBUSHER: BroodId = 1;

/// The counters in a cup that look alike.
pub struct Counter {
    /// What is printed on them.
    pub face: String,
    pub count: u16,
    /// A die picks one of these.
    pub broods: Vec<BroodId>,
}

pub struct Blips {
    pub start: i32,
    per_turn: i32,
    pub total: Option<i32>,
    /// The most ambush blips in the mission.
    pub ambushes: Option<i32>,
    schedule: Vec<file::BlipChange>,
    /// Where a D6 sets each turn's reinforcements.
    pub die: Vec<file::BlipDraw>,
    pub counters: Vec<Counter>,
    pub broods: Vec<Vec<KindId>>,
    pub blip: KindId,
    pub ambush: KindId,
    pub leader: Option<KindId>,
    pub lord: Option<Lord>,
    pub blob: Option<KindId>,
}

/// A model that can take the place of a blip's rank and file, once in a mission.
#[derive(Clone, Copy)]
pub struct Lord {
    pub in_place_of: usize,
    pub brood: BroodId,
}

impl Blips {
    /// The army's profiles are added to `kinds` in order, with its rank and file first.
    pub(super) fn new(
        blips: file::Blips,
        armoury: &Armoury,
        leader: Option<&file::Leader>,
        kinds: &mut Vec<Kind>,
    ) -> Result<Self, Flaw> {
        let (profiles, first) = (&armoury.troops.profiles, kinds.len());
        for profile in profiles {
            kinds.push(armoury.kind(profile, armoury.supplies_of(profile))?);
        }
        let (mut counters, mut broods) = (Vec::new(), vec![vec![], vec![]]);
        for (face, &count) in blips.cup.iter().filter(|(_, count)| **count > 0) {
            let contents = blips.contents.get(face).filter(|contents| !contents.is_empty());
            let contents = contents.ok_or_else(|| Flaw::new("no-brood", face))?;
            counters.push(Counter {
                face: face.clone(),
                count,
                broods: (broods.len()..).take(contents.len()).collect(),
            });
            for brood in contents {
                let mut models = Vec::new();
                for (name, &count) in brood {
                    let place = profiles.iter().position(|profile| profile.kind == *name);
                    let place = place.ok_or_else(|| Flaw::new("no-brood", face))?;
                    models.extend(std::iter::repeat_n(first + place, count.into()));
                }
                broods.push(models);
            }
        }
        // The rank and file are the commonest behind the first counter: Boyz, and not their Nob.
        let counter = counters.first().ok_or_else(|| Flaw::new("empty-cup", ""))?;
        let hidden: Vec<_> = counter.broods.iter().flat_map(|&it| broods[it].clone()).collect();
        let number = |kind: &KindId| hidden.iter().filter(|&it| it == kind).count();
        let commonest = (first..kinds.len()).rev().max_by_key(number);
        let commonest = commonest.ok_or_else(|| Flaw::new("no-profile", "blip"))?;
        let usual = &profiles[commonest - first];
        broods[AMBUSHER] = vec![commonest];
        let lord = profiles.iter().zip(first..).find_map(|(profile, kind)| {
            let in_place_of = profile.in_place_of?.into();
            broods.push(vec![kind]);
            Some(Lord { in_place_of, brood: broods.len() - 1 })
        });
        let mut add = |kind: Kind| {
            kinds.push(kind);
            kinds.len() - 1
        };
        Ok(Blips {
            start: blips.start.into(),
            per_turn: blips.per_turn.into(),
            total: blips.total.map(i32::from),
            ambushes: blips.ambush.map(i32::from),
            schedule: blips.schedule,
            die: blips.die,
            counters,
            broods,
            lord,
            blip: add(armoury.blip(usual, "blip", Form::Blip)?),
            ambush: add(armoury.blip(usual, "ambush", Form::Ambush)?),
            blob: match armoury.is_in_a_hive && armoury.is_the_brood() {
                true => Some(add(armoury.blip(usual, "blob", Form::Blob)?)),
                false => None,
            },
            leader: leader.map(|rule| armoury.leader(usual, rule)).transpose()?.map(add),
        })
    }

    /// The most that the schedule gives in a turn.
    pub fn in_turn(&self, turn: i32) -> i32 {
        let change = self.schedule.iter().rfind(|change| turn >= change.from_turn.into());
        change.map_or(self.per_turn, |change| change.per_turn.into())
    }

    /// Whether this turn or a later one can bring any.
    pub fn come_from(&self, turn: i32) -> bool {
        let is_later = |change: &file::BlipChange| i32::from(change.from_turn) > turn;
        !self.die.is_empty()
            || self.in_turn(turn) > 0
            || self.schedule.iter().any(|change| is_later(change) && change.per_turn > 0)
    }
}
