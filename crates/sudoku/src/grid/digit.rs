use std::{fmt, ops};

use serde::{Deserialize, Serialize};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digit(u8);

impl Digit {
    /// `None` outside 1 to 9.
    pub fn new(digit: u8) -> Option<Self> {
        matches!(digit, 1..=9).then(|| Self(digit - 1))
    }

    /// The nine digits in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// From 1 to 9.
    pub fn get(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, char::from(b'1' + self.0))
    }
}

/// A set of digits, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Candidates(pub(crate) u16);

impl Candidates {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0x1FF);

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn total(self) -> u8 {
        self.map(Digit::get).sum()
    }

    /// The digit, if there is exactly one.
    pub fn single(mut self) -> Option<Digit> {
        self.next().filter(|_| self.is_empty())
    }
}

impl From<Digit> for Candidates {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.0)
    }
}

impl Iterator for Candidates {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        let digit = (self.0 != 0).then(|| Digit(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(digit)
    }
}

/// Union, intersection and difference of a bit set, with another or with one member.
macro_rules! set_operators {
    ($set:ty) => {
        impl<T: Into<$set>> ops::BitOr<T> for $set {
            type Output = Self;
            #[inline]
            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl<T: Into<$set>> ops::BitAnd<T> for $set {
            type Output = Self;
            #[inline]
            fn bitand(self, other: T) -> Self {
                Self(self.0 & other.into().0)
            }
        }

        impl<T: Into<$set>> ops::Sub<T> for $set {
            type Output = Self;
            #[inline]
            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }

        impl<T: Into<$set>> ops::BitOrAssign<T> for $set {
            #[inline]
            fn bitor_assign(&mut self, other: T) {
                self.0 |= other.into().0;
            }
        }

        impl<T: Into<$set>> ops::SubAssign<T> for $set {
            #[inline]
            fn sub_assign(&mut self, other: T) {
                self.0 &= !other.into().0;
            }
        }
    };
}

pub(crate) use set_operators;

set_operators!(Candidates);
