use std::ops::{AddAssign, Mul};

/// A count of layouts. These overflow `f64` on a 50×50 board, so this has an exponent of its own.
///
/// It is zero only if the count is, and uses only arithmetic that is the same on every platform.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    /// Zero, or from 2⁻¹²⁸ to 2¹²⁸.
    digits: f64,
    /// In steps of 2²⁵⁶.
    scale: i32,
}

const fn two_to(power: i64) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

impl Weight {
    pub const ZERO: Self = Self {
        digits: 0.0,
        scale: 0,
    };
    pub const ONE: Self = Self {
        digits: 1.0,
        scale: 0,
    };

    #[inline]
    fn new(digits: f64, scale: i32) -> Self {
        if digits > two_to(128) {
            Self {
                digits: digits * two_to(-256),
                scale: scale + 1,
            }
        } else if digits < two_to(-128) && digits != 0.0 {
            Self {
                digits: digits * two_to(256),
                scale: scale - 1,
            }
        } else {
            Self { digits, scale }
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    #[inline]
    pub fn times(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }

    /// This as a fraction of a whole that is not zero, and not much smaller than this.
    pub fn share_of(self, whole: Self) -> f64 {
        let steps = i64::from(self.scale - whole.scale).clamp(-2, 2);
        self.digits / whole.digits * two_to(256 * steps)
    }

    #[cold]
    fn plus_unlike(self, other: Self) -> Self {
        let is_larger = other.is_zero() || !self.is_zero() && self.scale > other.scale;
        let (large, small) = if is_larger {
            (self, other)
        } else {
            (other, self)
        };
        match large.scale - small.scale {
            1 => Self::new(large.digits + small.digits * two_to(-256), large.scale),
            _ => large,
        }
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = match self.scale == other.scale {
            true => Self::new(self.digits + other.digits, self.scale),
            false => self.plus_unlike(other),
        };
    }
}
