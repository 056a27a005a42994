//! The special rules of armies, models and weapons, by the ids that the definitions give them.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, StrDeserializer};

/// `rules/armies/` plays each.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Special {
    /// A turn of Space Hulk Extended ends with flames that strike again, and overwatch lifted.
    #[serde(alias = "marine-turn", alias = "ork-turn", alias = "necron-turn")]
    #[serde(alias = "dark-eldar-turn", alias = "harlequin-turn")]
    #[serde(alias = "hybrid-turn", alias = "tyranid-turn")]
    ExtendedTurn,
    Surrounded,
    Terror,
    PowerField,
    ProximityGrenades,
    // Marines and Traitors.
    BlindGrenades,
    Cyclone,
    Dreadnought,
    Nemesis,
    RapidFire,
    Tarantula,
    Volley,
    // Necrons.
    Ghostly,
    Gruesome,
    NightmareShroud,
    Pariah,
    PhaseShift,
    ResurrectionOrb,
    SelfRepair,
    Skimmer,
    VeilOfDarkness,
    // Orks.
    CheeringOn,
    GretchinBomb,
    Looting,
    OrkBlips,
    // Eldar.
    BlisteringSpeed,
    CombatDrugs,
    DeathStep,
    Deathdance,
    DefensiveStance,
    DominoField,
    FleetOfFoot,
    FlipBelts,
    Gladiator,
    HarlequinsKiss,
    PhaseField,
    SoloAction,
    Soulless,
    SplinterJams,
    // The brood.
    Carnifex,
    GauntLeap,
    HiveMind,
    LashWhip,
    Lictor,
    Patriarch,
    Squigs,
    SweepingBlows,
    SwordArm,
    // The `effects` of one way to fire, which `forces/profiles.py` explains.
    Bursts,
    Follows,
    Once,
    Paired,
    Recharges,
    Salvo,
    Shatters,
    Shokk,
    Spends,
    Trips,
    Vortex,
    WatchOnly,
    Webs,
    Wrecks,
}

#[derive(Clone, Copy, Default)]
pub struct Specials(u128);

impl Specials {
    /// Any other id is a rule that is played from its figures, or only explains one.
    pub fn of<'a>(ids: impl IntoIterator<Item = &'a String>) -> Self {
        let read = |id: &'a String| {
            let text: StrDeserializer<Error> = id.as_str().into_deserializer();
            Special::deserialize(text).ok()
        };
        ids.into_iter().filter_map(read).fold(Specials(0), Specials::with)
    }

    pub fn with(self, special: Special) -> Self {
        Specials(self.0 | 1 << special as u32)
    }

    pub fn and(self, others: Specials) -> Self {
        Specials(self.0 | others.0)
    }

    #[inline]
    pub fn has(self, special: Special) -> bool {
        self.0 >> special as u32 & 1 == 1
    }

    pub fn without(self, special: Special) -> Self {
        Specials(self.0 & !(1 << special as u32))
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }
}
