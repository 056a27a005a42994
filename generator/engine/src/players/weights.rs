//! What the veterans weigh. The figures are in `weights.json`, which the tuning script writes.

use indexmap::IndexMap;
use serde::Deserialize;

/// By the temper of a side's plan.
#[derive(Deserialize)]
pub struct Weights {
    pub squad: IndexMap<String, Judgement>,
    pub brood: IndexMap<String, Cunning>,
}

impl Weights {
    pub fn tuned() -> Self {
        serde_json::from_str(include_str!("weights.json")).expect("the weights are whole")
    }
}

/// For a side of squads. The unit is the life of a Marine whom victory needs.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judgement {
    /// One AP gained toward the goal.
    pub pace: f32,
    /// The share of that for a Marine whom victory does not need.
    pub spare_pace: f32,
    /// The life of such a Marine. It can be over 1, where every gun counts.
    pub spare_life: f32,
    /// How much the first of them counts as needed, in case of losses. The next, its square.
    pub seconds: f32,
    /// The share of the spare Marines who go in front, to stop and guard each side passage.
    pub vanguard: f32,
    /// How much it is worth to stand between a pack and its prey.
    pub guarding: f32,
    /// What a Genestealer still counts for in the turn in which it has killed.
    pub onward: f32,
    /// How much of a pack's threat to the others goes with its share of dead.
    pub relief: f32,
    /// Added to the life of one who is needed, and halved for each who could take his place.
    pub last_chance: f32,
    /// One dead Genestealer.
    pub kill: f32,
    /// Each that comes on over the body of the Marine in front.
    pub spill: f32,
    /// The share of jams that command points will not put right.
    pub jams: f32,
    /// What an enemy counts for if it needs a second turn to arrive.
    pub later: f32,
    /// The same, for a guard who stands between it and the others.
    pub pursuit: f32,
    /// The models to expect from an entry at which none waits.
    pub entry: f32,
    /// How much of his own danger counts when the same pack already has a better prey.
    pub shared: f32,
    /// How much the danger counts to a Marine who has still to move.
    pub unmoved: f32,
    /// Holding up another, as a share of that Marine's pace.
    pub blocking: f32,
    /// One command point.
    pub command: f32,
    /// The command points kept for the enemy's turn, when an attack is likely.
    pub reserve: f32,
    /// One round from a flamer.
    pub ammunition: f32,
    /// How much `pace` grows with each turn in which nothing was gained.
    pub daring: f32,
    /// How much `pace` grows for one who trails the rest, and shrinks for one who leads them.
    pub closing_up: f32,
    /// The Marines to send to each entry.
    pub team: f32,
    /// The models to fear from a blip on the board.
    pub blip: f32,
    /// What a Marine must stand to lose before he is given a second thought.
    pub in_danger: f32,
    /// The least that must be at stake before a blast is thought of.
    pub worth_a_blast: f32,
    /// The shots that overwatch must promise before it is bought in the enemy's turn.
    pub shots_for_overwatch: f32,
    /// The steps sooner than its last chance at which a command point is spent on a shot.
    pub early_fire: f32,
}

/// For a side of blips. The figures are in steps, unless they say otherwise.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cunning {
    /// A detour worth taking to avoid fire that would kill about two in three.
    pub fire: f32,
    /// Added for a Marine who would surely win a close assault.
    pub hard_fight: f32,
    /// Added for a Marine whose death does not stop his side from winning.
    pub prize: f32,
    /// Added for each step by which a Marine trails the foremost in a race.
    pub straggler: f32,
    /// How much dearer a square is if it is too far from the gun to strike in the same turn.
    pub long_lane: f32,
    /// The further models to gather for each such measure of fire.
    pub pack: f32,
    /// The same, when the Marines win by getting somewhere.
    pub racing_pack: f32,
    /// The further models to gather if the first cannot arrive this turn.
    pub open_ground: f32,
    /// The further models to gather if their coming lets the Marines leave.
    pub first_strike: f32,
    /// The measures of fire against which blips are turned over before they gather.
    pub heavy_fire: f32,
    /// The farthest from the end of cover that one joins a charge which it cannot finish.
    pub run_up: f32,
    pub largest_pack: f32,
    /// The turns without a death after which it attacks with what it has.
    pub patience: f32,
    /// Added for an entry at which a new blip must wait.
    pub held_back: f32,
    pub may_be_secured: f32,
    /// Added for each step between an entry and the place that the Marines must reach.
    pub ahead: f32,
    /// How much dearer than a Marine its goal must be, for it to turn on him.
    pub detour: f32,
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_tuned_weights_can_be_read() {
        assert!(super::Weights::tuned().squad.values().all(|judgement| judgement.pace > 0.0));
    }
}
