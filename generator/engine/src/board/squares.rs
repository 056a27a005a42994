//! A square is its number in reading order, and a set of squares is bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

const WORDS: usize = if cfg!(feature = "large") { 32 } else { 4 };
pub const MOST_SQUARES: usize = 64 * WORDS;

pub type Square = usize;

/// In place of a square: off the board. No set has it.
pub const OFF: Square = usize::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares([u64; WORDS]);

impl Squares {
    pub const NONE: Self = Squares([0; WORDS]);

    /// Every word is written, since a processor stalls on reading a whole set after a part of it.
    #[inline]
    pub fn of(square: Square) -> Self {
        let bit = 1 << (square % 64);
        Squares(std::array::from_fn(|word| if word == square / 64 { bit } else { 0 }))
    }

    #[inline]
    pub fn has(&self, square: Square) -> bool {
        self.0.get(square / 64).is_some_and(|word| word >> (square % 64) & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, square: Square) {
        *self |= Self::of(square);
    }

    #[inline]
    pub fn remove(&mut self, square: Square) {
        *self -= Self::of(square);
    }

    #[inline]
    pub fn with(self, square: Square) -> Self {
        self | Self::of(square)
    }

    #[inline]
    pub fn without(self, square: Square) -> Self {
        self - Self::of(square)
    }

    #[inline]
    pub fn any(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.any()
    }

    /// Whether the two have a square in common.
    #[inline]
    pub fn meets(&self, other: Self) -> bool {
        (*self & other).any()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<Square> {
        self.iter().next()
    }

    /// The squares, lowest first.
    #[inline]
    pub fn iter(&self) -> Each {
        self.into_iter()
    }
}

pub struct Each {
    all: Squares,
    place: usize,
    word: u64,
}

impl Iterator for Each {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        while self.word == 0 {
            self.word = *self.all.0.get(self.place + 1)?;
            self.place += 1;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(64 * self.place + bit)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = Each;

    #[inline]
    fn into_iter(self) -> Each {
        Each { all: self, place: 0, word: self.0[0] }
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, Self::with)
    }
}

impl FromIterator<Squares> for Squares {
    fn from_iter<I: IntoIterator<Item = Squares>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

macro_rules! operator {
    ($Plain:ident $plain:ident, $Assign:ident $assign:ident, $words:expr) => {
        impl $Assign for Squares {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for (ours, theirs) in self.0.iter_mut().zip(other.0) {
                    *ours = $words(*ours, theirs);
                }
            }
        }

        impl $Plain for Squares {
            type Output = Self;

            #[inline]
            fn $plain(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(Sub sub, SubAssign sub_assign, |ours: u64, theirs: u64| ours & !theirs);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_gives_its_squares_lowest_first_across_its_words() {
        let squares = [0, 63, 64, 130, MOST_SQUARES - 1];
        let set: Squares = squares.into_iter().rev().collect();
        assert_eq!(set.iter().collect::<Vec<_>>(), squares);
        assert_eq!((set - Squares::of(63)).len(), 4);
    }

    #[test]
    fn no_set_has_off_the_board() {
        assert!(Squares::of(OFF).is_empty());
        assert!(!(0..MOST_SQUARES).collect::<Squares>().has(OFF));
    }
}
