//! Pieces that cover several squares, or do not see from the one that they stand on.

use super::{Piece, Table};
use crate::board::{Facing, Ground, OFF, Square, Squares, opposite};
use crate::mission::{Shape, Special};

impl Shape {
    /// The squares that it covers, if they are all floor.
    pub fn at(self, ground: &Ground, square: Square, facing: Facing) -> Option<Squares> {
        let on =
            |from: Square, facing: Facing| Some(ground.ahead(from, facing)).filter(|&it| it != OFF);
        let own = Squares::of(square);
        Some(match self {
            Shape::One => own,
            Shape::Block => {
                let (east, south) = (on(square, 1)?, on(square, 2)?);
                own.with(east).with(south).with(on(east, 2)?)
            }
            Shape::Gun => own.with(on(square, opposite(facing))?),
            Shape::Gunner => {
                let middle = on(square, facing)?;
                own.with(middle).with(on(middle, facing)?)
            }
        })
    }
}

impl Table {
    /// The squares that a piece covers. A gunner's gun is a piece of its own.
    #[inline]
    pub fn body(&self, piece: &Piece) -> Squares {
        match self.kind(piece).shape {
            shape @ (Shape::Block | Shape::Gun) if piece.is_on_board() => {
                shape.at(self.ground(), piece.square, piece.facing).unwrap_or_default()
            }
            _ => Squares::of(piece.square),
        }
    }

    /// The same, with a gunner's gun.
    pub fn footprint(&self, piece: &Piece) -> Squares {
        let gun = piece.marks.mount.map(|(gun, _)| self.body(&self.pieces[gun]));
        self.body(piece) | gun.unwrap_or_default()
    }

    /// Whether a piece would have room, leaving aside where it stands now.
    pub fn fits(&self, piece: &Piece, square: Square, facing: Facing) -> bool {
        let taken = self.filled() - self.footprint(&self.pieces[piece.id]);
        let room = self.kind(piece).shape.at(self.ground(), square, facing);
        room.is_some_and(|room| !room.meets(taken))
    }

    /// The squares from which it looks and fires.
    pub fn eyes(&self, piece: &Piece) -> Squares {
        let (ground, shape) = (self.ground(), self.kind(piece).shape);
        let body = shape.at(ground, piece.square, piece.facing).unwrap_or_default();
        body.iter().filter(|&square| !body.has(ground.ahead(square, piece.facing))).collect()
    }

    /// The squares that it can strike in a close assault.
    pub fn straight_ahead(&self, piece: &Piece) -> Squares {
        let (ground, kind) = (self.ground(), self.kind(piece));
        match kind.shape {
            Shape::One if kind.has(Special::Squigs) => ground.sides[piece.square],
            Shape::One => Squares::of(ground.ahead(piece.square, piece.facing)),
            Shape::Block => {
                self.eyes(piece).iter().map(|it| ground.ahead(it, piece.facing)).collect()
            }
            Shape::Gun | Shape::Gunner => Squares::NONE,
        }
    }

    /// What a piece that `is_odd` sees.
    pub(super) fn odd_sight(&self, piece: &Piece, blockers: Squares) -> Squares {
        let (ground, kind) = (self.ground(), self.kind(piece));
        let mut blockers = blockers - self.body(&self.pieces[piece.id]);
        if kind.sees_through_sphincters {
            blockers -= (self.shut & ground.sphincters) - self.flames - self.smoke;
        }
        let eyes = match kind.shape {
            Shape::Gun => Squares::NONE,
            Shape::Gunner => self.eyes(piece).with(piece.square),
            _ => self.eyes(piece),
        };
        let from = |eye: Square| {
            let vantage = &ground.sight[eye];
            let view =
                if kind.has(Special::Squigs) { vantage.all } else { vantage.view[piece.facing] };
            self.lit(eye, vantage.visible(blockers) & view)
        };
        eyes.iter().map(from).collect::<Squares>() - self.footprint(&self.pieces[piece.id])
    }

    pub(super) fn odd_arc(&self, piece: &Piece) -> Squares {
        self.eyes(piece).iter().map(|eye| self.ground().sight[eye].fire_arc[piece.facing]).collect()
    }
}
