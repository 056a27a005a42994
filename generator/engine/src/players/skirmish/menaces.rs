//! What each foe could do in his next turn.

use crate::board::{Square, Squares};
use crate::mission::{Form, Gun, Kind, KindId, Special};
use crate::players::Seat;
use crate::players::chances::{Duel, hit_chance};
use crate::table::{Piece, PieceId};

/// The steps that a foe is thought to take before he fires: none, a few, and as many as he can.
const A_FEW_STEPS: i32 = 2;
const MOST_STEPS: i32 = 5;
/// A foe further than this from all of ours is left out, unless he sees that far.
const FARTHEST: i32 = 14;

/// What one kind can do to another in a turn.
#[derive(Clone, Copy, Default)]
pub struct Matchup {
    /// The chance to kill by shooting, after no steps, a few, and as many as he can take.
    pub kills: [f32; 3],
    pub steps: i32,
    pub range: Option<i32>,
    /// The chance of one shot on overwatch.
    pub watch: f32,
    /// The same by gun or blow, whichever is the better.
    pub lethality: f32,
}

/// The chance that so many shots kill, with sustained fire.
pub fn barrage(gun: &Gun, target: usize, shots: i32, misses: i32) -> f32 {
    let is_single = [Special::Once, Special::Recharges, Special::Spends].map(|it| gun.mode.has(it));
    let shots = if is_single.contains(&true) { shots.min(1) } else { shots.min(8) };
    1.0 - (0..shots).map(|n| 1.0 - hit_chance(&gun.mode, target, misses + n)).product::<f32>()
}

impl Matchup {
    pub fn new(ours: &Kind, theirs: &Kind, duel: Duel) -> Self {
        let after = |gun: &Gun, steps: i32| {
            let is_free = steps > 0 && gun.mode.on_the_move;
            let shots = (ours.ap - steps).max(0) / gun.mode.ap.max(1) + i32::from(is_free);
            barrage(gun, theirs.target, if gun.mode.is_blast() { shots.min(1) } else { shots }, 0)
        };
        let guns = ours.guns.iter().filter(|gun| !gun.mode.has(Special::WatchOnly));
        let best = crate::players::most(guns, |gun| after(gun, 0) + after(gun, A_FEW_STEPS));
        let watch = ours.watch_gun().map_or(0.0, |gun| hit_chance(&gun.mode, theirs.target, 0));
        let Some(gun) = best else {
            return Matchup { lethality: duel.wins, ..Matchup::default() };
        };
        let to_fire = if gun.mode.on_the_move { 0 } else { gun.mode.ap };
        let steps = (ours.ap - to_fire - ours.gait.turn).clamp(0, MOST_STEPS);
        let kills = [0, A_FEW_STEPS.min(steps), steps].map(|steps| after(gun, steps));
        let range = if gun.mode.thrown { Some(4) } else { gun.mode.range };
        Matchup { kills, steps, range, watch, lethality: kills[1].max(duel.wins) }
    }
}

/// A foe's model or blip, or an entry by which more will come.
#[derive(Clone)]
pub struct Menace {
    /// A model on the board, which can be attacked.
    pub model: Option<PieceId>,
    pub kind: KindId,
    pub square: Square,
    /// How many models it stands for.
    pub models: f32,
    pub ap: i32,
    /// The squares that he could fire into, as for `Matchup::kills`. Each includes those before.
    pub lanes: [Squares; 3],
    pub watched: Squares,
    /// Where those stand between whom his attention is shared.
    pub near: Squares,
    /// The only squares on which a model need think of him.
    pub felt: Squares,
}

/// The menaces, worked out again only when the table has changed.
#[derive(Clone, Default)]
pub struct Outlook {
    pub menaces: Vec<Menace>,
    seen: Option<(i32, u32, Squares, usize)>,
}

impl Outlook {
    pub fn look(&mut self, seat: &Seat, entry_share: f32) {
        let foes = seat.force().foe_models;
        let watching = seat.pieces_on(foes).filter(|foe| foe.overwatch).count();
        let now = Some((seat.turn, seat.changes, foes, watching));
        if self.seen == now {
            return;
        }
        self.seen = now;
        self.menaces.clear();
        let ours = seat.force().models | seat.setup.entry_squares(seat.force().entries);
        let near: Squares = ours.iter().map(|it| seat.ground.within(it, FARTHEST)).collect();
        for foe in seat.foes(seat.side) {
            let square = seat.square_of(foe);
            if near.has(square) || seat.ground.sight[square].all.meets(ours) {
                self.menaces.push(Menace::of(seat, foe));
            }
        }
        for side in seat.setup.foes_of(seat.side).filter(|&it| seat.reserves_are_due(it)) {
            let kind = seat.pieces[seat.sides[side].reserve[0]].kind;
            for square in seat.setup.entry_squares(seat.open_entries(side)) & near {
                self.menaces.push(Menace::at(seat, kind, square, entry_share, 1, true));
            }
        }
    }
}

impl Menace {
    fn of(seat: &Seat, foe: &Piece) -> Self {
        let usual = seat.setup.sides[foe.side].usual;
        let (kind, models) = match foe.form {
            Form::Blip => (usual, 2.0),
            Form::Ambush => (usual, 0.35),
            Form::Blob => (usual, 1.0),
            _ => (foe.kind, 1.0),
        };
        let lag = i32::from(!foe.is_on_board()) + 2 * i32::from(foe.prone);
        let is_a_model = foe.is_on_board() && !foe.is_blip();
        let is_spent =
            |gun: &Gun| !foe.has_ammunition(gun) || foe.marks.recharging & gun.bit() != 0;
        let may_fire = !(is_a_model && seat.kind(foe).guns.iter().all(is_spent));
        Menace {
            model: is_a_model.then_some(foe.id),
            watched: if is_a_model && foe.overwatch { seat.watches(foe) } else { Squares::NONE },
            ..Menace::at(seat, kind, seat.square_of(foe), models, lag, may_fire)
        }
    }

    fn at(
        seat: &Seat,
        kind: KindId,
        square: Square,
        models: f32,
        lag: i32,
        may_fire: bool,
    ) -> Self {
        let (ground, ap) = (seat.ground, seat.setup.kinds[kind].ap - lag);
        let lanes = match may_fire && !seat.setup.kinds[kind].guns.is_empty() {
            true => lanes(seat, kind, square, lag),
            false => Default::default(),
        };
        let near = lanes[1] | ground.within(square, ap - 1);
        let felt = seat.lore.atlas.approaches.to(square).from | lanes[2] | ground.sight[square].all;
        Menace { model: None, kind, square, models, ap, lanes, watched: Squares::NONE, near, felt }
    }
}

fn lanes(seat: &Seat, kind: KindId, square: Square, lag: i32) -> [Squares; 3] {
    let ground = seat.ground;
    let matchup = seat.lore.matchup(kind, seat.setup.sides[seat.side].usual);
    let barred = seat.solid | seat.fields | seat.flames_in_the_way(square);
    let (mut reached, mut edge, mut seen) =
        (Squares::of(square), Squares::of(square), Squares::NONE);
    let mut lanes = [Squares::NONE; 3];
    for steps in 0..=(matchup.steps - lag).max(0) {
        // He can open a door that he stands beside, for one step more.
        let screens = if steps == 0 { seat.screens } else { seat.screens - (seat.shut & reached) };
        let mut beside = Squares::NONE;
        for from in edge {
            let visible = seat.lit(from, ground.sight[from].visible(screens));
            seen |= matchup.range.map_or(visible, |range| visible & ground.within(from, range));
            beside |= ground.sides[from];
        }
        let first = if steps == 0 { 0 } else { 1 + usize::from(steps > A_FEW_STEPS) };
        lanes[first..].fill(seen);
        edge = beside - reached - barred;
        reached |= edge;
    }
    lanes
}
