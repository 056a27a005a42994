//! A side's figures, as a mission file has them, made into kinds.

use super::kinds::{Supply, Targets};
use super::{DOOR, Form, Gait, Gun, Kind, MOST_DICE, MOST_SUPPLIES, Mode, NEVER, Roll, Shape};
use super::{SideId, Special, Specials, file};
use crate::Flaw;
use crate::table::MOST_WEAPONS;

const DREADNOUGHT_TURNING_AP: i32 = 2;
/// On the side where it holds its Bonesword, which we take to be the left.
const SWORD_ARM: Roll = Roll { dice: 1, bonus: 1, parries: 1, adds_lowest: false, guards: false };

pub(super) fn names(rules: &[String], rule: &str) -> bool {
    rules.iter().any(|known| known == rule)
}

/// What the kinds of one side are made from.
pub struct Armoury<'a> {
    pub side: SideId,
    pub troops: &'a file::Troops,
    pub targets: &'a Targets,
    pub is_heavy: bool,
    pub is_in_a_hive: bool,
}

impl Armoury<'_> {
    pub fn kind(&self, profile: &file::Profile, mut supplies: Vec<Supply>) -> Result<Kind, Flaw> {
        let cost = |action: &str| {
            let found = profile.actions.get(action).or(self.troops.actions.get(action));
            found.map_or(NEVER, |&ap| ap.into())
        };
        let weapon = |id| self.troops.weapons.get(id).ok_or_else(|| Flaw::new("no-weapon", id));
        let weapons: Vec<_> = profile.wargear.iter().map(weapon).collect::<Result<_, _>>()?;
        let carried = weapons.iter().flat_map(|weapon| &weapon.rules);
        let specials = Specials::of(carried.chain(&profile.rules).chain(&self.troops.rules));
        let devices = [Special::ProximityGrenades, Special::PowerField].map(|device| {
            let weapon = weapons.iter().find(|it| Specials::of(&it.rules).has(device));
            weapon.and_then(|it| it.load).map_or(0, |load| load.min(255) as u8)
        });
        supplies.retain(|it| !self.is_a_device(&it.weapon));
        if supplies.len() > MOST_SUPPLIES {
            return Err(Flaw::new("supplies", MOST_SUPPLIES));
        }
        let guns = self.guns(profile, &supplies);
        let cut = |target: &String| weapons.iter().rev().find_map(|w| w.cuts.get(target).copied());
        let left = if specials.has(Special::SwordArm) { Some(SWORD_ARM) } else { profile.left };
        let rolls = [profile.front, profile.side, profile.rear, left.unwrap_or(profile.side)];
        let (turn, about) = match specials.has(Special::Dreadnought) {
            true => (DREADNOUGHT_TURNING_AP, 2 * DREADNOUGHT_TURNING_AP),
            false => (cost("turn"), cost("about")),
        };
        let bombs =
            weapons.iter().flat_map(|it| it.modes.values()).filter(|it| it.range == Some(0));
        let overload = weapons.iter().filter_map(|it| it.overload.as_ref()).chain(bombs).next();
        let leaps = [Special::FlipBelts, Special::GauntLeap, Special::Ghostly, Special::PhaseField];
        let dashes = [Special::BlisteringSpeed, Special::VeilOfDarkness];
        Ok(Kind {
            name: profile.kind.clone(),
            side: self.side,
            form: Form::Model,
            shape: self.shape(profile, specials),
            ap: profile.ap.into(),
            target: self.targets.get_index_of(&profile.target).unwrap_or(DOOR),
            gait: Gait { forward: cost("forward"), back: cost("back"), turn, about },
            door: cost("door"),
            assault: cost("assault"),
            overwatch: cost("overwatch"),
            guard: cost("guard"),
            reload: cost("reloading"),
            prime: cost("terminus"),
            rolls: rolls.map(|roll| Roll { dice: roll.dice.min(MOST_DICE as u8), ..roll }),
            watch_gun: guns.iter().position(|gun| gun.mode.watches),
            grenade: guns.iter().position(|gun| gun.weapon == self.troops.primes),
            has_a_blast: guns.iter().any(|gun| gun.mode.is_blast()),
            guns,
            supplies,
            channels_psi: weapons.iter().any(|weapon| weapon.channels_psi),
            psi_after_dice: weapons.iter().any(|weapon| names(&weapon.rules, "psi-after-dice")),
            second_draw: names(&profile.rules, "second-draw"),
            overload: overload.map(|mode| Mode::new(mode, self.targets)),
            cuts: self.targets.iter().map(|target| cut(target).map(i32::from)).collect(),
            is_heavy: self.is_heavy,
            specials,
            named_by: Specials::of(&profile.named_by),
            wargear: profile.wargear.clone(),
            side_command: profile.side_command.map(i32::from),
            repair: profile.repair.map(i32::from),
            repairs_alone: profile.repairs_alone,
            fends: profile.fends,
            devices,
            can_leap: leaps.iter().chain(&dashes).any(|&it| specials.has(it)),
            has_loot: weapons.iter().any(|it| Specials::of(&it.named_by).has(Special::Looting)),
            sees_through_sphincters: self.is_in_a_hive && self.is_the_brood(),
            refits: Vec::new(),
            tarantula: None,
        })
    }

    pub fn is_the_brood(&self) -> bool {
        !self.is_heavy && !Specials::of(&self.troops.rules).has(Special::OrkBlips)
    }

    fn is_a_device(&self, weapon: &String) -> bool {
        let rules = self.troops.weapons.get(weapon).map(|it| Specials::of(&it.rules));
        rules.is_some_and(|it| it.has(Special::ProximityGrenades) || it.has(Special::PowerField))
    }

    fn shape(&self, profile: &file::Profile, specials: Specials) -> Shape {
        match profile.large {
            _ if specials.has(Special::Tarantula) => Shape::Gunner,
            true if !(self.is_in_a_hive && specials.has(Special::Carnifex)) => Shape::Block,
            _ => Shape::One,
        }
    }

    fn guns(&self, profile: &file::Profile, supplies: &[Supply]) -> Vec<Gun> {
        let (mut guns, mode) = (Vec::new(), |mode: &file::FireMode| Mode::new(mode, self.targets));
        let rapid_fire = Specials::of(&self.troops.rules).has(Special::RapidFire);
        for (slot, id) in profile.wargear.iter().enumerate() {
            // A second of one weapon is no second way to shoot.
            let is_new = guns.iter().all(|gun: &Gun| gun.weapon != *id);
            let Some(weapon) = self.troops.weapons.get(id).filter(|_| is_new) else { continue };
            let has = |rule: &str| names(&weapon.rules, rule);
            let mut modes: Vec<_> =
                weapon.modes.iter().map(|it| (it.0.as_str(), mode(it.1))).collect();
            let then = modes.iter().find(|it| it.1.has(Special::Follows)).map(|it| it.1.clone());
            modes.retain(|it| !it.1.has(Special::Follows) && it.1.range != Some(0));
            if Specials::of(&weapon.rules).has(Special::BlindGrenades) {
                modes.push(("shot", Mode::of_blind_grenades(self.targets)));
            }
            for (name, fire) in modes {
                // Where each kind of round is counted apart, those that fill a section come last.
                let mut own = (0..supplies.len()).filter(|&it| supplies[it].weapon == *id);
                guns.push(Gun {
                    id: guns.len(),
                    slot: slot.min(MOST_WEAPONS - 1),
                    weapon: id.clone(),
                    mode_name: (weapon.modes.len() > 1).then(|| name.to_owned()),
                    supply: if fire.fills_section { own.next_back() } else { own.next() },
                    mode: fire,
                    then: then.clone(),
                    overheats: weapon.overheats.map(i32::from),
                    explosion: weapon.explosion.as_ref().map(mode),
                    drops: has("grenades"),
                    sustains_overwatch: has("sustained-overwatch"),
                    scorches: has("burning-squares"),
                    hot_reload: has("hot-reload"),
                    fires_rapidly: rapid_fire
                        && Specials::of(&weapon.named_by).has(Special::RapidFire),
                });
            }
        }
        guns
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
