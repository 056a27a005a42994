//! What the veterans weigh. The figures are in `weights.json`, which the tuning script writes.

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Whim, Whims};

/// What a master's whim multiplies a weight by, or divides it by.
const STRAYING: f32 = 2.2;

/// By the temper of the plan of the side of squads, which its foes also go by.
#[derive(Deserialize)]
pub struct Weights {
    pub squad: IndexMap<String, Judgement>,
    /// Under `all`, what those are multiplied by for Marines in light armour, who turn for nothing.
    pub light: IndexMap<String, Judgement>,
    pub brood: IndexMap<String, Cunning>,
    /// Under `defend`, how defenders choose their posts.
    pub garrison: IndexMap<String, Reckoning>,
    /// These go by its footing. They are for a side with a goal: against bought guns, against guns
    /// that keep coming as blips, and against a brood that must close.
    pub against_guns: IndexMap<String, Tactics>,
    pub against_mobs: IndexMap<String, Tactics>,
    pub against_claws: IndexMap<String, Tactics>,
    /// In place of those, for a small side that is nearly as fast as the brood.
    pub fleet: IndexMap<String, Tactics>,
    /// For the squads that are there to stop it, and for those of a brood that have guns.
    pub rival: IndexMap<String, Tactics>,
    pub gunners: IndexMap<String, Tactics>,
}

/// Tempers that a game of guns does not tell apart share one.
pub fn footing(temper: &'static str) -> &'static str {
    match temper {
        "withdraw" => temper,
        "group" | "breakout" => "group",
        "hold" | "defend" => "defend",
        "secure" | "work" => "secure",
        "sweep" | "hunt" => "sweep",
        _ => "race",
    }
}

impl Weights {
    pub fn tuned() -> Self {
        serde_json::from_str(include_str!("weights.json")).expect("the weights are whole")
    }
}

/// A set of weights, all of which are above 0.
macro_rules! weights {
    ($(#[$about:meta])* $Name:ident { $($(#[$doc:meta])* $field:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $Name {
            $($(#[$doc])* pub $field: f32,)*
        }

        impl std::ops::Mul for $Name {
            type Output = Self;

            fn mul(self, factors: Self) -> Self {
                $Name { $($field: self.$field * factors.$field,)* }
            }
        }

        impl $Name {
            pub fn stray(&mut self, whims: Whims) {
                $(self.$field = (self.$field * STRAYING.powi(whims(Whim::Weight))).clamp(1e-4, 1e3);)*
            }
        }
    };
}

weights! {
    /// For a side of squads. The unit is the life of a Marine whom victory needs.
    Judgement {
        /// One AP gained toward the goal.
        pace,
        /// The share of that for a Marine whom victory does not need.
        spare_pace,
        /// The life of such a Marine. It can be over 1, where every gun counts.
        spare_life,
        /// How much the first of them counts as needed, in case of losses. The next, its square.
        seconds,
        /// The share of the spare Marines who go in front, to stop and guard each side passage.
        vanguard,
        /// How much it is worth to stand between a pack and its prey.
        guarding,
        /// What a Genestealer still counts for in the turn in which it has killed.
        onward,
        /// How much of a pack's threat to the others goes with its share of dead.
        relief,
        /// Added to the life of one who is needed, and halved for each who could take his place.
        last_chance,
        /// One dead Genestealer.
        kill,
        /// Each that comes on over the body of the Marine in front.
        spill,
        /// The share of jams that command points will not put right.
        jams,
        /// What an enemy counts for if it needs a second turn to arrive.
        later,
        /// The same, for a guard who stands between it and the others.
        pursuit,
        /// The models to expect from an entry at which none waits.
        entry,
        /// How much of his own danger counts when the same pack already has a better prey.
        shared,
        /// How much the danger counts to a Marine who has still to move.
        unmoved,
        /// Holding up another, as a share of that Marine's pace.
        blocking,
        /// One command point.
        command,
        /// The command points kept for the enemy's turn, when an attack is likely.
        reserve,
        /// One round from a flamer.
        ammunition,
        /// How much `pace` grows with each turn in which nothing was gained.
        daring,
        /// How much `pace` grows for one who trails the rest, and shrinks for one who leads them.
        closing_up,
        /// What `pace` is multiplied by: on the last two turns of his way, for each two enemies on
        /// the board to a Marine, and once no more are to come.
        home_stretch,
        hard_pressed,
        all_here,
        /// The same: for each enemy a turn who has lately died attacking, and for each eight turns.
        under_attack,
        later_on,
        /// The same: for each three who could strike from close by, and for each six models on the board.
        beset,
        swarmed,
        /// The same: for each two command points over the usual, and each two turns without a death.
        well_led,
        lull,
        /// The turns for which he remembers an attack.
        memory,
        /// The least pace of a spare Marine who is far behind the foremost.
        following,
        /// The share of that which is left while more than a few enemy models are on the board.
        in_battle,
        /// The share of the reserve that is kept when command points could take him to his goal.
        last_reserve,
        /// The power of the turns to go for each round left, by which a flamer's round is dearer.
        hoarding,
        /// What a pack counts for if he leaves a flamer, who has still to move, a clear way to it.
        covered,
        /// He primes a grenade once a pack is within so many AP of him, with nobody between.
        priming,
        /// The Marines to send to each entry.
        team,
        /// The models to fear from a blip on the board.
        blip,
        /// What a Marine must stand to lose before he is given a second thought.
        in_danger,
        /// The least that must be at stake before a blast is thought of.
        worth_a_blast,
        /// The shots that overwatch must promise before it is bought in the enemy's turn.
        shots_for_overwatch,
        /// The steps sooner than two after its last chance at which a command point buys a shot.
        early_fire,
        /// He backs out of an enemy's reach if he would lose so large a share of fights.
        giving_ground,
        /// How much dearer an attack from the side is, as he is left facing the wrong way.
        flank,
        /// To end on overwatch, for what may come that he has not thought of.
        watching,
        /// The share of its dice that a shot counts for when he has to walk up to it.
        on_the_move,
        /// To end a move facing a wall.
        wall,
        /// To end it, with an enemy near, where one could step up to his side. A room has two such.
        open_side,
        /// To end it beside a friend, who would hide a lane or be next in line.
        elbow_room,
        /// A grenade's smoke, which hides the enemy.
        smoke,
        /// How much further, in AP, he will walk to join a team that has one man less.
        crowding,
        /// A lane of so many squares is worth half of an endless one.
        lane,
        /// What an endless lane is worth to a defender who stands beside the enemy's way, not in it.
        aside,
        /// How much of a post's worth is lost, as a power of e, for each AP from what it guards.
        closeness,
        /// The turns without a death after which defenders go out to hunt, if no more are to come.
        /// In a reconnaissance, the turn on which a scout goes out.
        quiet,
        /// The chance to kill that makes a shot worth a command point of the reserve.
        sure_shot,
        /// The command points that are never spent so, when an attack is likely.
        last_points,
        /// The AP that all will walk to a dead end, for each square more of its field of fire.
        regroup,
        /// In choosing who goes first, a shot's chance to kill against that of winning a fight.
        gun_on_point,
        /// How many go ahead of the flamers.
        ahead_of_flamers,
    }
}

weights! {
    /// For a side of blips. The figures are in steps, unless they say otherwise.
    Cunning {
        /// A detour worth taking to avoid fire that would kill about two in three.
        fire,
        /// Added for a Marine who would surely win a close assault.
        hard_fight,
        /// Added for a Marine whose death does not stop his side from winning.
        prize,
        /// Added for each step by which a Marine trails the foremost in a race.
        straggler,
        /// How much dearer a square is if it is too far from the gun to strike in the same turn.
        long_lane,
        /// The share of its fire that is feared from a gun which will run dry.
        counted,
        /// The further models to gather for each such measure of fire.
        pack,
        /// The fewest models that go in, with no fire to face.
        fewest,
        /// How much dearer a fight is from a Marine's front, where he can kill.
        front,
        /// Added to an entry for each blip that waits there.
        crowding,
        /// About how much chance adds to an entry, or takes off. With none, it has one opening for
        /// each board, and the odds hang on whether the Marines' plan suits that one.
        caprice,
        /// The most models that wait together in a section that a flamer could soon reach.
        huddle,
        /// How far off the best entry must be, for it to take an ambush blip instead.
        ambush,
        /// The further models to gather if the first cannot arrive this turn.
        open_ground,
        /// The further models to gather if their coming lets the Marines leave.
        first_strike,
        /// Before that, it goes in only if the chance of making no kill is less than this.
        pouncing,
        /// The measures of fire against which blips are turned over before they gather.
        heavy_fire,
        /// The farthest from the end of cover that one joins a charge which it cannot finish.
        run_up,
        largest_pack,
        /// The turns without a death after which it attacks with what it has.
        patience,
        /// Added for an entry at which a new blip must wait.
        held_back,
        may_be_secured,
        /// Added for each step between an entry and the place that the Marines must reach.
        ahead,
        /// It leaves a foe with no gun to strike first, if he would win so large a share of fights.
        stalling,
        /// What the models to gather are multiplied by: with a foe at his goal, and once no more
        /// are to come.
        last_chance,
        all_here,
        /// How much dearer than a Marine its goal must be, for it to turn on him.
        detour,
        /// Added for stopping where a gun sees it, and where one would after a step.
        seen,
        corner,
        /// What the second is multiplied by for each further step, and both for a blip.
        fading,
        blip_seen,
        /// Added for stopping, near a gun, where too many are or a blip has no room to turn over.
        elbow_room,
        /// How much fire counts on the way to cover.
        crossing,
        /// With fewer models at a breach, those who cannot arrive this turn take cover instead.
        storm,
    }
}

weights! {
    /// For one model in a game of guns. The unit is his own life.
    Tactics {
        /// One AP gained toward where he is wanted.
        pace,
        /// The share of that, and his life, if victory does not need him.
        spare_pace,
        spare_life,
        /// One dead foe who is as mighty as he is.
        kill,
        /// How much the chance of being shot counts, and that of losing a fight.
        fire,
        assault,
        /// How likely a foe is to take a few steps for a shot, and to take all that he can.
        near,
        far,
        /// What a foe counts for if he needs a second turn to arrive, or if a friend is in his way.
        later,
        shielded,
        /// The power of the number of friends in a foe's reach by which his menace is divided.
        sharing,
        /// The same for the friends who are close by him, and would follow him in.
        massing,
        /// How much the kills of overwatch count, and what it is worth with no foe in mind.
        watching,
        ready,
        /// The AP that it costs to stop in the way of those behind.
        blocking,
        /// One command point that is spent on moving, and those that are kept for the enemy's turn.
        command,
        reserve,
        /// The command points that he leaves for one whom victory needs, and who has still to move.
        escort,
        /// The most command points that he counts on for an attack.
        boldness,
        /// One load of counted rounds.
        ammunition,
        /// The turns without a death after which he grows bolder.
        patience,
        /// The models to expect from an entry, and the AP that it is worth to avoid one under fire.
        entry,
        exposed_entry,
        /// The AP added to an entry for each step between it and the place that the foes must reach.
        ahead,
    }
}

weights! {
    /// For the price of a way in. The unit is what it takes to kill a guard who cannot fight back.
    Reckoning {
        /// How much a shot counts, and the share of that for a gun which will run dry.
        fire,
        counted,
        /// The shots at one model of which only half count, since the gun jams.
        jams,
        /// The share of the squares that a dead guard hid which the next one gets a shot at.
        unmasked,
        /// How much each square counts that he could blast.
        blast,
        /// To get past the guards who are left.
        running,
    }
}

impl Judgement {
    /// Those that plans read are fixed, so that a novice is a yardstick that never changes.
    pub fn for_a_novice(self, temper: &str) -> Self {
        Judgement {
            team: if temper == "secure" { 1.5 } else { 2.5 },
            crowding: 3.5,
            lane: 9.4,
            aside: 2.9,
            closeness: 1.0,
            quiet: if temper == "defend" { 12.0 } else { 6.0 },
            regroup: 0.0,
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_tuned_weights_can_be_read() {
        assert!(super::Weights::tuned().squad.values().all(|judgement| judgement.pace > 0.0));
    }
}
