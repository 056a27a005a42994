//! Lines of sight, from the centre of one square to the centre of another.

use super::{Ground, OFF, OFFSETS, Square, Squares};
use crate::Flaw;

/// A vast open hall has more lines than memory should hold. A usual board has 3,000.
const MOST_LINES: usize = 150_000;

/// What a line passes through: a square twice, or the two beside a corner that it crosses.
type Gap = [Square; 2];

/// The view from one square.
#[derive(Default)]
pub struct Vantage {
    /// All that can be seen with every door open and nobody in the way.
    pub all: Squares,
    /// By facing, the part of that in the front 180°.
    pub view: [Squares; 4],
    /// The same for the front 90°.
    pub fire_arc: [Squares; 4],
    /// The squares that can block any line.
    crossed: Squares,
    /// Each gap, and the squares that are hidden when it is filled.
    shadows: Vec<(Gap, Squares)>,
    /// For each square that is a gap by itself, its place in `shadows`.
    places: Vec<u16>,
    /// The places of the gaps that are two squares.
    corners: Vec<u16>,
}

impl Vantage {
    /// The squares in sight in any direction. A square that blocks can itself be seen.
    #[inline]
    pub fn visible(&self, blockers: Squares) -> Squares {
        let mut seen = self.all;
        let blockers = blockers & self.crossed;
        if blockers.is_empty() {
            return seen;
        }
        for square in blockers {
            if let Some((_, hidden)) = self.shadows.get(usize::from(self.places[square])) {
                seen -= *hidden;
            }
        }
        for (gap, hidden) in self.corners.iter().map(|&place| &self.shadows[usize::from(place)]) {
            if blockers.has(gap[0]) && blockers.has(gap[1]) {
                seen -= *hidden;
            }
        }
        seen
    }

    /// The squares of the gaps on the way to a target that are wholly `filled`.
    pub fn filled_gaps(&self, target: Square, filled: Squares) -> Squares {
        let gaps = self.shadows.iter().filter(|(_, hidden)| hidden.has(target));
        gaps.flat_map(|(gap, _)| gap.iter().all(|&square| filled.has(square)).then_some(*gap))
            .flatten()
            .collect()
    }

    fn add(&mut self, target: Square, (across, down): (i32, i32), gaps: &[Gap]) {
        self.all.insert(target);
        for gap in gaps {
            self.crossed = self.crossed.with(gap[0]).with(gap[1]);
            match self.shadows.iter_mut().find(|(known, _)| known == gap) {
                Some((_, hidden)) => hidden.insert(target),
                None => self.shadows.push((*gap, Squares::of(target))),
            }
        }
        for facing in 0..4 {
            let (x, y) = OFFSETS[2 * facing];
            let (ahead, aside) = (across * x + down * y, (across * y - down * x).abs());
            if ahead >= 0 {
                self.view[facing].insert(target);
            }
            if ahead >= aside {
                self.fire_arc[facing].insert(target);
            }
        }
    }
}

pub(super) fn vantages(ground: &Ground) -> Result<Vec<Vantage>, Flaw> {
    let mut lines = 0;
    let mut gaps = Vec::new();
    let mut found = Vec::new();
    for square in ground.all {
        let mut vantage = Vantage::default();
        for target in reached_without_turning_back(ground, square).without(square) {
            let [from, to] = [square, target].map(|end| ground.places[end].map(i32::from));
            let offset = (to[0] - from[0], to[1] - from[1]);
            if trace(ground, square, offset, &mut gaps) {
                vantage.add(target, offset, &gaps);
            }
        }
        add_holes(ground, square, &mut vantage);
        lines += vantage.all.len();
        if lines > MOST_LINES {
            return Err(Flaw::new("too-open", MOST_LINES));
        }
        vantage.places = vec![u16::MAX; ground.places.len()];
        for (([one, other], _), place) in vantage.shadows.iter().zip(0..) {
            if one == other {
                vantage.places[*one] = place;
            } else {
                vantage.corners.push(place);
            }
        }
        found.push(vantage);
    }
    Ok(found)
}

/// No other square can be in sight, so a large board costs no more than its corridors.
fn reached_without_turning_back(ground: &Ground, viewer: Square) -> Squares {
    let mut reached = Squares::NONE;
    for turn in 0..4 {
        let mut edge = Squares::of(viewer);
        while edge.any() {
            reached |= edge;
            let onward = |square| [turn, (turn + 1) % 4].map(|facing| ground.ahead(square, facing));
            edge = edge.iter().flat_map(onward).collect();
        }
    }
    reached
}

/// Find the gaps of a line, in whole numbers so that a corner is exact. False: a wall is in the way.
fn trace(ground: &Ground, viewer: Square, (across, down): (i32, i32), gaps: &mut Vec<Gap>) -> bool {
    let (sideways, upright) = (if across > 0 { 1 } else { 3 }, if down > 0 { 2 } else { 0 });
    let (across, down) = (across.abs(), down.abs());
    let (mut x, mut y, mut square) = (0, 0, viewer);
    gaps.clear();
    while (x, y) != (across, down) {
        // Below 0, the line leaves this square by a side; above 0, by the top or the bottom.
        let lead = (2 * x + 1) * down - (2 * y + 1) * across;
        let (beside, above) = (ground.ahead(square, sideways), ground.ahead(square, upright));
        square = match (lead.signum(), beside, above) {
            (-1, ..) => beside,
            (1, ..) => above,
            (_, OFF, OFF) => return false,
            (_, OFF, _) => {
                gaps.push([above, above]);
                ground.ahead(above, sideways)
            }
            _ => {
                gaps.push([beside, if above == OFF { beside } else { above }]);
                ground.ahead(beside, upright)
            }
        };
        if square == OFF {
            return false;
        }
        x += i32::from(lead <= 0);
        y += i32::from(lead >= 0);
        gaps.push([square, square]);
    }
    gaps.pop();
    true
}

/// From on a hole a model sees its other end. From beside it, the next square too.
fn add_holes(ground: &Ground, square: Square, vantage: &mut Vantage) {
    if let Some(hole) = ground.holes[square] {
        vantage.add(hole.to, (0, 0), &[]);
    }
    let mut gaps = Vec::new();
    for way in &ground.ways[square] {
        let Some(hole) = ground.holes[way.to] else { continue };
        let offset = OFFSETS[way.direction];
        trace(ground, square, offset, &mut gaps);
        gaps.push([way.to, way.to]);
        vantage.add(hole.to, offset, &gaps);
        let beyond = ground.beside[hole.to][way.direction];
        if beyond != OFF {
            gaps.push([hole.to, hole.to]);
            vantage.add(beyond, offset, &gaps);
        }
    }
}
