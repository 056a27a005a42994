//! Who sees what.

use super::{Piece, Table};
use crate::board::{Square, Squares};
use crate::mission::{Gun, SideId};

pub const OVERWATCH_RANGE: i32 = 12;

impl Table {
    /// What blocks sight. Most blips do not.
    #[inline]
    pub fn blockers(&self) -> Squares {
        self.tall | self.screens
    }

    /// The squares in a model's sight.
    pub fn sees(&self, model: &Piece) -> Squares {
        self.sees_past(model, self.blockers())
    }

    #[inline]
    fn sees_past(&self, model: &Piece, blockers: Squares) -> Squares {
        if model.prone {
            return Squares::NONE;
        }
        if model.is_odd {
            return self.odd_sight(model, blockers);
        }
        let vantage = &self.ground().sight[model.square];
        self.lit(model.square, vantage.visible(blockers) & vantage.view[model.facing])
    }

    /// Those of some squares that are not too far from a square to be seen.
    #[inline]
    pub fn lit(&self, from: Square, squares: Squares) -> Squares {
        self.sight.map_or(squares, |reach| squares & self.ground().within(from, reach))
    }

    #[inline]
    pub fn sees_square(&self, model: &Piece, square: Square) -> bool {
        self.sees_any(model, Squares::of(square))
    }

    #[inline]
    pub fn sees_any(&self, model: &Piece, squares: Squares) -> bool {
        (model.is_odd || self.ground().sight[model.square].view[model.facing].meets(squares))
            && self.sees(model).meets(squares)
    }

    /// His fire arc, with every door open and nobody in the way.
    #[inline]
    pub fn arc(&self, model: &Piece) -> Squares {
        match model.is_odd {
            true => self.odd_arc(model),
            false => self.ground().sight[model.square].fire_arc[model.facing],
        }
    }

    /// The squares in a model's sight and in his fire arc. A power field stops a shot.
    pub fn covers(&self, model: &Piece) -> Squares {
        (self.sees_past(model, self.blockers() | self.fields) & self.arc(model)) - self.fields
    }

    /// The squares into which a model would fire on overwatch.
    pub fn watches(&self, model: &Piece) -> Squares {
        self.covers(model) & self.ground().within(model.square, OVERWATCH_RANGE)
    }

    /// The squares that the foes of a side see.
    pub fn seen_by_foes(&self, side: SideId) -> Squares {
        self.seen_by_foes_past(side, self.blockers(), self.ground().all)
    }

    /// Which of some squares the foes of a side would see, if only `blockers` blocked sight.
    pub fn seen_by_foes_past(&self, side: SideId, blockers: Squares, among: Squares) -> Squares {
        self.seen_from(self.sides[side].foe_models, blockers, among)
    }

    /// The same for the models on some squares.
    #[inline]
    pub fn seen_from(&self, squares: Squares, blockers: Squares, among: Squares) -> Squares {
        let (mut seen, sight) = (Squares::NONE, &self.ground().sight);
        for model in self.pieces_on(squares) {
            if model.is_odd || sight[model.square].view[model.facing].meets(among) {
                seen |= self.sees_past(model, blockers);
            }
        }
        seen & among
    }

    /// The squares next to a model of a side's foes.
    pub fn beside_foes(&self, side: SideId) -> Squares {
        self.ground().around_all(self.sides[side].foe_models)
    }

    /// Whether a square is in the sight of a side's foes or next to one, so that no blip may enter.
    pub fn is_exposed(&self, side: SideId, square: Square) -> bool {
        self.ground().around[square].meets(self.sides[side].foe_models)
            || self.seen_by_foes_past(side, self.blockers(), Squares::of(square)).any()
    }

    /// The squares that a gun's range allows from a square.
    pub fn in_reach(&self, square: Square, gun: &Gun) -> Squares {
        let (ground, mode) = (self.ground(), &gun.mode);
        if mode.thrown {
            return ground.adjoining(square);
        }
        let reach = mode.range.map_or(ground.all, |range| ground.within(square, range));
        if mode.nearest > 0 { reach - ground.within(square, mode.nearest - 1) } else { reach }
    }
}
