//! A mission as `play/setup.py` sends it. The keys are those of a mission file.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::board::{Facing, Place};

#[derive(Deserialize)]
pub struct Mission {
    pub entries: Vec<Entry>,
    pub zones: Vec<Zone>,
    pub sides: Vec<Side>,
    pub troops: IndexMap<String, Troops>,
    /// By side.
    pub starts: IndexMap<String, Vec<Start>>,
    /// The sides, in the order in which they deploy.
    pub deploy_order: Vec<String>,
    pub rules: SpecialRules,
    pub victory: Vec<Condition>,
    pub nearest: Option<Nearest>,
    pub twists: Vec<super::twists::Twist>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compass {
    North,
    East,
    South,
    West,
}

impl Compass {
    pub fn facing(self) -> Facing {
        self as Facing
    }
}

#[derive(Deserialize)]
pub struct Entry {
    pub id: String,
    pub side: String,
    pub square: Place,
    pub facing: Compass,
    pub secured: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum ZoneKind {
    Deployment,
    Objective,
    Exit,
}

#[derive(Deserialize)]
pub struct Zone {
    pub kind: ZoneKind,
    pub side: Option<String>,
    pub squares: Vec<Place>,
    pub facing: Option<Compass>,
}

/// Models that deploy together, and the squares that they may take.
#[derive(Deserialize)]
pub struct Start {
    pub models: Vec<String>,
    pub squares: Vec<Place>,
}

/// The entries that a victory needs secured: those that are `sure`, and some that are `tied`.
#[derive(Deserialize)]
pub struct Nearest {
    pub sure: Vec<String>,
    pub tied: Vec<String>,
    pub choose: u16,
}

#[derive(Deserialize)]
pub struct Side {
    pub id: String,
    pub team: Option<String>,
    pub command: Option<i16>,
    pub models: Vec<Model>,
    pub blips: Option<Blips>,
    pub reserves: Vec<Reserve>,
    pub a_turn: Option<u16>,
    pub least_a_turn: u16,
    pub lost_after: Option<u16>,
    pub barred: Vec<Place>,
}

/// Models that wait off the board. `mission/sides.rs` explains each key.
#[derive(Deserialize)]
pub struct Reserve {
    pub models: Vec<String>,
    pub entries: Vec<String>,
    pub turn: u16,
    pub turns_by_d6: Vec<u16>,
    pub together: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Model {
    pub id: String,
    pub squad: usize,
    pub profile: String,
    pub wargear: Vec<String>,
    pub command: i16,
    pub psi: u16,
    pub supplies: Vec<Supply>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Supply {
    pub wargear: String,
    pub load: u16,
    pub reloads: u16,
    pub spent: u16,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Blips {
    pub start: u16,
    pub per_turn: u16,
    pub total: Option<u16>,
    pub ambush: Option<u16>,
    pub schedule: Vec<BlipChange>,
    pub die: Vec<BlipDraw>,
    pub cup: IndexMap<String, u16>,
    pub contents: IndexMap<String, Vec<IndexMap<String, u8>>>,
}

#[derive(Deserialize)]
pub struct BlipChange {
    pub from_turn: u16,
    pub per_turn: u16,
}

#[derive(Deserialize)]
pub struct BlipDraw {
    pub blips: u16,
    pub ambush: u16,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Troops {
    pub actions: IndexMap<String, u16>,
    pub profiles: Vec<Profile>,
    pub weapons: IndexMap<String, Weapon>,
    pub primes: String,
    pub rules: Vec<String>,
    pub miniatures: Option<u16>,
    pub phase_out: Option<u16>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub kind: String,
    pub ap: u16,
    pub target: String,
    pub front: Roll,
    pub side: Roll,
    pub rear: Roll,
    pub left: Option<Roll>,
    pub wargear: Vec<String>,
    pub actions: IndexMap<String, u16>,
    pub rules: Vec<String>,
    pub in_place_of: Option<u8>,
    pub large: bool,
    pub side_command: Option<u8>,
    pub repair: Option<u8>,
    pub repairs_alone: bool,
    pub fends: Option<u8>,
    pub named_by: Vec<String>,
}

/// A close assault roll.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Roll {
    pub dice: u8,
    pub bonus: i8,
    pub parries: u8,
    /// Whether its lowest die is added to its highest.
    pub adds_lowest: bool,
    /// Whether he may roll a die again, as one on guard does.
    #[serde(skip)]
    pub guards: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Weapon {
    pub load: Option<u16>,
    pub hit_as: String,
    pub stows: Vec<String>,
    pub named_by: Vec<String>,
    pub modes: IndexMap<String, FireMode>,
    pub cuts: IndexMap<String, u16>,
    pub channels_psi: bool,
    pub overload: Option<FireMode>,
    pub overheats: Option<u16>,
    pub explosion: Option<FireMode>,
    pub rules: Vec<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct FireMode {
    pub effects: Vec<String>,
    pub ap: u16,
    pub dice: u8,
    pub scores: IndexMap<String, u8>,
    pub hits: IndexMap<String, u8>,
    pub range: Option<u16>,
    pub nearest: u16,
    pub sustained: u16,
    pub rounds: Option<u16>,
    pub traits: Vec<String>,
    pub leaves: Option<Marker>,
    pub bullets: bool,
}

impl FireMode {
    pub fn is(&self, name: &str) -> bool {
        self.traits.iter().any(|known| known == name)
    }
}

/// What a shot leaves behind until the end of the enemy's turn.
#[derive(Clone, Copy, Deserialize, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Marker {
    Flames,
    Smoke,
    Melt,
}

/// The named rules, by name. `missions/rules/named.py` explains each.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct SpecialRules {
    pub alarm: Option<Alarm>,
    pub ambush: Option<Ambush>,
    pub ambush_blips: Option<OneIn>,
    pub cache: Option<Cache>,
    pub call_off: Option<Plain>,
    pub deploy_anywhere: Option<Plain>,
    pub deploy_guard: Option<OfASide>,
    pub generators: Option<Generators>,
    pub hot_cannons: Option<Plain>,
    pub jettison: Option<Jettison>,
    pub locked_doors: Option<LockedDoors>,
    pub no_waiting: Option<Plain>,
    pub retreat: Option<Retreat>,
    pub run_the_gauntlet: Option<Plain>,
    pub search_rooms: Option<Cache>,
    pub search_track: Option<SearchTrack>,
    pub soul_price: Option<Plain>,
    pub lair: Option<Plain>,
    pub leader: Option<Leader>,
    pub secure_all: Option<Plain>,
    pub secure_entries: Option<Plain>,
    pub secure_nearest: Option<Plain>,
    pub solo: Option<Plain>,
    pub solo_ambush: Option<OneIn>,
    pub start_apart: Option<Plain>,
    pub start_secured: Option<StartSecured>,
    pub teleport_out: Option<TeleportOut>,
    pub wreck_controls: Option<WreckControls>,
}

/// A rule with no figures that the engine reads.
#[derive(Deserialize)]
pub struct Plain {}

#[derive(Deserialize)]
pub struct Alarm {
    pub squads: i32,
}

#[derive(Deserialize)]
pub struct Ambush {
    pub counted: bool,
}

#[derive(Deserialize)]
pub struct OneIn {
    pub one_in: usize,
}

#[derive(Deserialize)]
pub struct Cache {
    pub ap: i32,
    /// Weapon -> the most reloads that a model can carry away.
    pub spare_loads: IndexMap<String, i32>,
}

#[derive(Deserialize)]
pub struct OfASide {
    pub side: String,
}

#[derive(Deserialize)]
pub struct Generators {
    pub squares: i32,
    pub bonus: i32,
}

#[derive(Deserialize)]
pub struct LockedDoors {
    pub opened_by: String,
}

#[derive(Deserialize)]
pub struct Retreat {
    pub survivors: usize,
    pub ap: i32,
}

#[derive(Deserialize)]
pub struct SearchTrack {
    /// The id of the one who searches.
    pub model: String,
    pub ap: i32,
    pub scores: Vec<i32>,
}

#[derive(Deserialize)]
pub struct Jettison {
    pub ap: i32,
}

#[derive(Deserialize)]
pub struct Leader {
    pub ap: u16,
    pub dice: u8,
}

#[derive(Deserialize)]
pub struct StartSecured {
    pub count: usize,
    pub entries: Vec<String>,
}

#[derive(Deserialize)]
pub struct TeleportOut {
    pub after_models: i32,
    pub from: Pads,
    pub ap: i32,
    pub a_turn: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pads {
    Anywhere,
    Objective,
    Deployment,
}

#[derive(Deserialize)]
pub struct WreckControls {
    pub score: i32,
}

/// One line of a victory list. Which of the optional keys it has depends on `when`.
#[derive(Deserialize)]
pub struct Condition {
    pub when: String,
    pub side: String,
    #[serde(default)]
    pub draw: bool,
    pub count: Option<i32>,
    pub turns: Option<i32>,
    pub features: Option<String>,
    pub zones: Option<ZoneKind>,
    pub nearest: Option<bool>,
    pub each: Option<bool>,
    pub prize: Option<String>,
    pub to: Option<ZoneKind>,
    pub burning: Option<ZoneKind>,
    pub ap: Option<u8>,
    pub slows: Option<u8>,
    pub times: Option<u8>,
    pub together: Option<bool>,
    pub leave: Option<u8>,
}
