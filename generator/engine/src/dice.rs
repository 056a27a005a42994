//! Seeded dice, which are copied with the game that rolls them.

/// A SplitMix64 stream.
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    /// The stream of a name, for a seed. FNV-1a turns the two into a number.
    pub fn new(seed: &str, stream: &str) -> Self {
        let bytes = seed.bytes().chain([0]).chain(stream.bytes());
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Dice(bytes.fold(0xcbf2_9ce4_8422_2325, mix)).branch()
    }

    /// A new stream, which shares no run of rolls with this one.
    pub fn branch(&mut self) -> Self {
        Dice(self.next())
    }

    /// A new stream for each number.
    pub fn stirred(self, number: usize) -> Self {
        Dice(self.0 ^ number as u64).branch()
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (((self.next() >> 32) * limit as u64) >> 32) as usize
    }

    /// About as a bell curve gives, with a mean of 0 and a deviation of 1.
    pub fn normal(&mut self) -> f32 {
        (0..3).map(|_| self.below(1001) as f32 / 500.0 - 1.0).sum()
    }

    pub fn d6(&mut self) -> i32 {
        self.below(6) as i32 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_rolls_of_neighbouring_seeds_are_even() {
        let mut throws = [[0; 6]; 6];
        for number in 0..36_000 {
            let mut dice = Dice::new(&format!("1-{number}"), "play");
            throws[dice.below(6)][dice.below(6)] += 1;
        }
        assert!(throws.as_flattened().iter().all(|count| (880..1120).contains(count)));
    }
}
