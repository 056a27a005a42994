//! The kinds that a model can become in play, by looting a weapon or leaving a Tarantula.

use super::armoury::Armoury;
use super::kinds::Supply;
use super::{Form, Kind, KindId, Shape, Special, Specials, file};
use crate::Flaw;

impl Armoury<'_> {
    /// `kinds` has this side's from `first` on.
    pub fn add_refits(&self, kinds: &mut Vec<Kind>, first: KindId) -> Result<(), Flaw> {
        for id in first..kinds.len() {
            let is_his = |it: &&file::Profile| it.kind == kinds[id].name;
            let Some(profile) = self.troops.profiles.iter().find(is_his) else { continue };
            let profile = file::Profile { wargear: kinds[id].wargear.clone(), ..profile.clone() };
            if kinds[id].has(Special::Looting) {
                self.add_loot(kinds, id, &profile)?;
            }
            if kinds[id].has(Special::Tarantula) {
                self.add_tarantula(kinds, id, &profile)?;
            }
        }
        Ok(())
    }

    /// He gives up his gun for another, but keeps it with grenades.
    fn add_loot(
        &self,
        kinds: &mut Vec<Kind>,
        looter: KindId,
        profile: &file::Profile,
    ) -> Result<(), Flaw> {
        let is_loot = |it: &file::Weapon| Specials::of(&it.named_by).has(Special::Looting);
        let loot = self.troops.weapons.iter().filter(|it| is_loot(it.1) && !it.1.modes.is_empty());
        let first = kinds.len();
        for (id, weapon) in loot.filter(|it| !profile.wargear.contains(it.0)) {
            let keeps_gun = weapon.modes.values().all(|it| it.nearest > 0 || it.is("thrown"))
                || weapon.modes.values().any(|it| it.range == Some(0));
            let mut wargear = profile.wargear.clone();
            wargear.splice(..usize::from(!keeps_gun).min(wargear.len()), [id.clone()]);
            let refitted = file::Profile { wargear, ..profile.clone() };
            kinds.push(self.kind(&refitted, self.supplies_of(&refitted))?);
            let refit = (id.clone(), kinds.len() - 1);
            kinds[looter].refits.push(refit);
        }
        for id in first..kinds.len() {
            kinds[id].refits = kinds[looter].refits.clone();
        }
        Ok(())
    }

    /// The gunner with the weapon that he stows, and the gun as a piece of its own.
    fn add_tarantula(
        &self,
        kinds: &mut Vec<Kind>,
        gunner: KindId,
        profile: &file::Profile,
    ) -> Result<(), Flaw> {
        let mut weapons = profile.wargear.iter().filter_map(|id| self.troops.weapons.get(id));
        let Some(gun) = weapons.find(|it| !it.hit_as.is_empty()) else {
            return Err(Flaw::new("no-weapon", &profile.kind));
        };
        let on_foot = file::Profile { wargear: gun.stows.clone(), fends: None, ..profile.clone() };
        let bare = file::Profile { target: gun.hit_as.clone(), ap: 0, ..file::Profile::default() };
        let bare = self.kind(&file::Profile { kind: "gun".into(), ..bare }, vec![])?;
        kinds.push(self.kind(&on_foot, vec![])?);
        kinds.push(Kind { form: Form::Gun, shape: Shape::Gun, ..bare });
        kinds[gunner].tarantula = Some((kinds.len() - 2, kinds.len() - 1));
        Ok(())
    }

    /// For a model that has no line of its own on a force sheet.
    pub fn supplies_of(&self, profile: &file::Profile) -> Vec<Supply> {
        let supply = |id: &String| {
            let load = self.troops.weapons.get(id)?.load?;
            Some(Supply { weapon: id.clone(), load: load.into() })
        };
        profile.wargear.iter().filter_map(supply).collect()
    }
}
