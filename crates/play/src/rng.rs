use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Seeded randomness that is the same on every platform.
///
/// Only the generator's raw words come from `rand`. Its sampling methods may change between
/// versions, which would change the dailies.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, each equally likely, for a `bound` from 1 to `u32::MAX`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        // Lemire's method: the high half of a product, drawn again where the low half is biased.
        let bound = bound as u32;
        loop {
            let product = (self.bits() >> 32) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_of_three_is_about_equally_likely() {
        let mut rng = Rng::new(1);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|n| (9_600..10_400).contains(n)));
    }
}
