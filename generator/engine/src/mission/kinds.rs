//! The figures that a model plays by.

use indexmap::IndexSet;

use super::file::{self, Marker, Roll};
use super::{SideId, Special, Specials};
use crate::board::{Facing, quarters};

/// The AP of an action that an army does not have.
pub const NEVER: i32 = 100_000;
pub const MOST_SUPPLIES: usize = 4;
pub const MOST_DICE: usize = 20;

/// What a weapon's scores are filed under, by its place in `Targets`.
pub type Target = usize;
pub type Targets = IndexSet<String>;
pub const DOOR: Target = 0;

pub type KindId = usize;

/// All that tells how one kind gets about from another.
#[derive(Clone, Copy, PartialEq)]
pub struct Gait {
    pub forward: i32,
    pub back: i32,
    pub turn: i32,
    pub about: i32,
}

impl Gait {
    /// The AP in his own turn. A free quarter turn never comes twice running.
    #[inline]
    pub fn to_turn(self, from: Facing, to: Facing, has_turned_free: bool) -> i32 {
        let is_about = quarters(from, to) == 2 || (has_turned_free && self.turn == 0);
        if is_about { self.about } else { self.turn }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Model,
    /// The stronger model of the rule `leader`.
    Leader,
    Blip,
    Ambush,
    /// An acid blob, which moves as a blip does but hides nothing.
    Blob,
    /// A Tarantula. Its gunner is a model of his own.
    Gun,
}

/// The squares that a piece covers.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    One,
    /// Two by two. It is said to stand on the one to the north-west.
    Block,
    /// A muzzle, and the square behind it.
    Gun,
    /// One, with a gun on the two ahead.
    Gunner,
}

/// One way to fire a weapon.
#[derive(Clone)]
pub struct Mode {
    pub ap: i32,
    pub dice: usize,
    scores: Vec<Option<i32>>,
    hits: Vec<u8>,
    pub range: Option<i32>,
    pub nearest: i32,
    pub sustained: i32,
    pub rounds: i32,
    pub on_the_move: bool,
    pub watches: bool,
    pub jams: bool,
    pub thrown: bool,
    pub fills_section: bool,
    pub sweeps_arc: bool,
    pub leaves: Option<Marker>,
    pub bullets: bool,
    /// It cannot harm the firer's side.
    pub spares_friends: bool,
    pub effects: Specials,
}

impl Mode {
    pub(super) fn new(mode: &file::FireMode, targets: &Targets) -> Self {
        let has = |name: &str| mode.is(name);
        Mode {
            ap: mode.ap.into(),
            dice: usize::from(mode.dice).min(MOST_DICE),
            scores: targets.iter().map(|name| mode.scores.get(name).map(|&n| n.into())).collect(),
            hits: targets.iter().map(|name| mode.hits.get(name).copied().unwrap_or(1)).collect(),
            range: mode.range.map(i32::from),
            nearest: mode.nearest.into(),
            sustained: mode.sustained.into(),
            rounds: mode.rounds.map_or(1, i32::from),
            on_the_move: has("move"),
            watches: has("overwatch"),
            jams: has("jams"),
            thrown: has("thrown"),
            fills_section: has("section") || has("thrown"),
            sweeps_arc: has("arc"),
            leaves: mode.leaves,
            bullets: mode.bullets,
            spares_friends: has("bio"),
            effects: Specials::of(&mode.effects),
        }
    }

    /// They have no line in the table of weapons, since they harm nobody.
    pub(super) fn of_blind_grenades(targets: &Targets) -> Self {
        let (traits, leaves) = (vec!["thrown".into()], Some(Marker::Smoke));
        Mode::new(&file::FireMode { ap: 1, traits, leaves, ..Default::default() }, targets)
    }

    #[inline]
    pub fn has(&self, effect: Special) -> bool {
        self.effects.has(effect)
    }

    /// What a die needs. 0 kills with no roll, and None does no harm.
    pub fn score(&self, target: Target) -> Option<i32> {
        self.scores[target]
    }

    /// How many dice of one roll must reach the score.
    pub fn hits_needed(&self, target: Target) -> usize {
        self.hits[target].into()
    }

    pub fn burns(&self) -> bool {
        self.leaves == Some(Marker::Flames)
    }

    /// Whether it strikes many squares.
    pub fn is_blast(&self) -> bool {
        self.fills_section || self.sweeps_arc
    }
}

/// One way in which a model can shoot.
pub struct Gun {
    /// Its place among its bearer's.
    pub id: usize,
    /// Its weapon's place in his wargear.
    pub slot: usize,
    pub weapon: String,
    /// The name of its mode, if the weapon has several.
    pub mode_name: Option<String>,
    pub mode: Mode,
    /// What follows from a shot that shatters or bursts.
    pub then: Option<Mode>,
    /// Which of the bearer's supplies it spends, if its rounds are counted.
    pub supply: Option<usize>,
    pub overheats: Option<i32>,
    pub explosion: Option<Mode>,
    /// A grenade can drop through a hole.
    pub drops: bool,
    /// Its sustained fire counts on overwatch too.
    pub sustains_overwatch: bool,
    /// Its flames strike again at whoever steps from one burning square to another.
    pub scorches: bool,
    /// It can explode once it has been reloaded, and never before.
    pub hot_reload: bool,
    pub fires_rapidly: bool,
}

impl Gun {
    /// For a set of a model's guns.
    #[inline]
    pub fn bit(&self) -> u32 {
        1 << self.id.min(31)
    }

    /// Flames and plasma can set a room alight.
    pub fn can_kindle(&self) -> bool {
        self.mode.burns() || (self.mode.fills_section && self.mode.score(DOOR).is_some())
    }
}

/// Counted ammunition.
#[derive(PartialEq)]
pub struct Supply {
    pub weapon: String,
    pub load: i32,
}

/// What all models of one profile share.
pub struct Kind {
    pub name: String,
    pub side: SideId,
    pub form: Form,
    pub shape: Shape,
    pub ap: i32,
    pub target: Target,
    pub gait: Gait,
    pub door: i32,
    pub assault: i32,
    pub overwatch: i32,
    pub guard: i32,
    pub reload: i32,
    pub prime: i32,
    /// Against a foe ahead, to the right, behind and to the left.
    pub rolls: [Roll; 4],
    pub guns: Vec<Gun>,
    pub supplies: Vec<Supply>,
    pub(super) watch_gun: Option<usize>,
    /// The one that he primes for Terminus.
    pub(super) grenade: Option<usize>,
    pub channels_psi: bool,
    /// He spends it once the dice are rolled, and not before.
    pub psi_after_dice: bool,
    /// While he lives, his side may draw its command points a second time.
    pub second_draw: bool,
    pub overload: Option<Mode>,
    pub(super) cuts: Vec<Option<i32>>,
    /// Whether he falls down pitfalls, as Marines do. The others climb them, and fight through holes.
    pub is_heavy: bool,
    pub has_a_blast: bool,
    /// His own special rules, his wargear's and his army's.
    pub specials: Specials,
    /// The rules whose text lists him or his wargear, as Terror does those who are immune.
    pub named_by: Specials,
    pub wargear: Vec<String>,
    /// What he adds to the D6 for the command points that he gives a side that has none.
    pub side_command: Option<i32>,
    pub repair: Option<i32>,
    pub repairs_alone: bool,
    /// He cannot fight, and lives through an assault only on this score.
    pub fends: Option<u8>,
    /// The proximity grenades and the field generators that he starts with.
    pub devices: [u8; 2],
    pub can_leap: bool,
    pub has_loot: bool,
    pub sees_through_sphincters: bool,
    /// What he becomes with each weapon that he can loot.
    pub refits: Vec<(String, KindId)>,
    /// What he becomes without his Tarantula, and the gun's own kind.
    pub tarantula: Option<(KindId, KindId)>,
}

impl Kind {
    #[inline]
    pub fn has(&self, special: Special) -> bool {
        self.specials.has(special)
    }

    #[inline]
    pub fn is_large(&self) -> bool {
        self.shape != Shape::One
    }

    /// Whether its sight is anything but the usual, from its own square.
    pub fn is_odd(&self) -> bool {
        self.is_large() || self.has(Special::Squigs) || self.sees_through_sphincters
    }

    pub fn is_fearless(&self) -> bool {
        self.form != Form::Model
            || [Special::Terror, Special::Gruesome].iter().any(|&it| self.named_by.has(it))
    }

    pub fn has_a_stance(&self) -> bool {
        let stance = Special::DefensiveStance;
        self.has(Special::Gladiator) || (self.has(stance) && self.named_by.has(stance))
    }

    pub fn watch_gun(&self) -> Option<&Gun> {
        self.watch_gun.map(|id| &self.guns[id])
    }

    pub fn can_guard(&self) -> bool {
        self.guard < NEVER
    }

    pub fn grenade(&self) -> Option<&Gun> {
        self.grenade.map(|id| &self.guns[id])
    }

    /// The AP for which he cuts a door or a feature away.
    pub fn cuts(&self, target: Target) -> Option<i32> {
        self.cuts[target]
    }

    /// The guns that strike one square.
    pub fn aimed_guns(&self) -> impl Iterator<Item = &Gun> {
        self.guns.iter().filter(|gun| !gun.mode.is_blast())
    }

    pub fn blast_guns(&self) -> impl Iterator<Item = &Gun> {
        self.guns.iter().filter(|gun| gun.mode.is_blast())
    }
}
