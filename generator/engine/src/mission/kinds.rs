//! The figures that a model plays by.

use indexmap::IndexSet;

use super::SideId;
use super::file::{self, Marker, Roll};
use crate::Flaw;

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

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Model,
    /// The stronger model of the rule `leader`.
    Leader,
    Blip,
    Ambush,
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
}

impl Mode {
    fn new(mode: &file::FireMode, targets: &Targets) -> Self {
        let has = |name: &str| mode.traits.iter().any(|known| known == name);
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
        }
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
    pub weapon: String,
    /// The name of its mode, if the weapon has several.
    pub mode_name: Option<String>,
    pub mode: Mode,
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
    watch_gun: Option<usize>,
    /// The one that he primes for Terminus.
    grenade: Option<usize>,
    pub channels_psi: bool,
    /// He spends it once the dice are rolled, and not before.
    pub psi_after_dice: bool,
    /// While he lives, his side may draw its command points a second time.
    pub second_draw: bool,
    pub overload: Option<Mode>,
    cuts: Vec<Option<i32>>,
    /// Whether he falls down pitfalls, as Marines do. The others climb them, and fight through holes.
    pub is_heavy: bool,
}

pub(super) fn names(rules: &[String], rule: &str) -> bool {
    rules.iter().any(|known| known == rule)
}

/// What the kinds of one side are made from.
pub struct Armoury<'a> {
    pub side: SideId,
    pub troops: &'a file::Troops,
    pub targets: &'a Targets,
    pub is_heavy: bool,
}

impl Armoury<'_> {
    pub fn kind(&self, profile: &file::Profile, supplies: Vec<Supply>) -> Result<Kind, Flaw> {
        let cost = |action: &str| {
            let found = profile.actions.get(action).or(self.troops.actions.get(action));
            found.map_or(NEVER, |&ap| ap.into())
        };
        let mode = |mode: &file::FireMode| Mode::new(mode, self.targets);
        let (mut weapons, mut guns) = (Vec::new(), Vec::new());
        for id in &profile.wargear {
            let weapon = self.troops.weapons.get(id).ok_or_else(|| Flaw::new("no-weapon", id))?;
            weapons.push(weapon);
            let has = |rule: &str| names(&weapon.rules, rule);
            // A second of one weapon is no second way to shoot.
            let is_new = guns.iter().all(|gun: &Gun| gun.weapon != *id);
            for (name, fire) in weapon.modes.iter().filter(|_| is_new) {
                guns.push(Gun {
                    id: guns.len(),
                    weapon: id.clone(),
                    mode_name: (weapon.modes.len() > 1).then(|| name.clone()),
                    mode: mode(fire),
                    supply: supplies.iter().position(|supply| supply.weapon == *id),
                    overheats: weapon.overheats.map(i32::from),
                    explosion: weapon.explosion.as_ref().map(mode),
                    drops: has("grenades"),
                    sustains_overwatch: has("sustained-overwatch"),
                    scorches: has("burning-squares"),
                    hot_reload: has("hot-reload"),
                });
            }
        }
        if supplies.len() > MOST_SUPPLIES {
            return Err(Flaw::new("supplies", MOST_SUPPLIES));
        }
        let cut = |target: &String| weapons.iter().rev().find_map(|w| w.cuts.get(target).copied());
        let rolls =
            [profile.front, profile.side, profile.rear, profile.left.unwrap_or(profile.side)];
        Ok(Kind {
            name: profile.kind.clone(),
            side: self.side,
            form: Form::Model,
            ap: profile.ap.into(),
            target: self.targets.get_index_of(&profile.target).unwrap_or(DOOR),
            gait: Gait {
                forward: cost("forward"),
                back: cost("back"),
                turn: cost("turn"),
                about: cost("about"),
            },
            door: cost("door"),
            assault: cost("assault"),
            overwatch: cost("overwatch"),
            guard: cost("guard"),
            reload: cost("reloading"),
            prime: cost("terminus"),
            rolls: rolls.map(|roll| Roll { dice: roll.dice.min(MOST_DICE as u8), ..roll }),
            watch_gun: guns.iter().position(|gun| gun.mode.watches),
            grenade: guns.iter().position(|gun| gun.weapon == self.troops.primes),
            guns,
            supplies,
            channels_psi: weapons.iter().any(|weapon| weapon.channels_psi),
            psi_after_dice: weapons.iter().any(|weapon| names(&weapon.rules, "psi-after-dice")),
            second_draw: names(&profile.rules, "second-draw"),
            overload: weapons.iter().find_map(|weapon| weapon.overload.as_ref()).map(mode),
            cuts: self.targets.iter().map(|target| cut(target).map(i32::from)).collect(),
            is_heavy: self.is_heavy,
        })
    }

    /// A blip moves by the army's figures, and is shot at as its rank and file.
    pub fn blip(&self, usual: &file::Profile, name: &str, form: Form) -> Result<Kind, Flaw> {
        let ap = self.troops.actions.get("blips").copied().unwrap_or(usual.ap);
        let profile = file::Profile { kind: name.into(), ap, wargear: vec![], ..usual.clone() };
        Ok(Kind { form, ..self.kind(&profile, vec![])? })
    }

    /// The leader loses as many dice to a flank attack as the others do.
    pub fn leader(&self, usual: &file::Profile, rule: &file::Leader) -> Result<Kind, Flaw> {
        let kind = self.kind(usual, vec![])?;
        let rolls = kind.rolls.map(|roll| {
            let dice = roll.dice.saturating_add(rule.dice).saturating_sub(usual.front.dice);
            Roll { dice: dice.clamp(1, MOST_DICE as u8), ..roll }
        });
        Ok(Kind { name: "leader".into(), form: Form::Leader, ap: rule.ap.into(), rolls, ..kind })
    }
}

impl Kind {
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
