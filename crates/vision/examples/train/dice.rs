//! Seeded choices.

pub struct Dice(play::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(play::Rng::new(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.0.bits() >> 40) as f32 / (1 << 24) as f32
    }

    /// A number within `reach` of 0, and more often near it.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(0.0, reach) - self.between(0.0, reach)
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
