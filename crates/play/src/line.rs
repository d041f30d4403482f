//! What an engine says, before it is put into a language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Each key with its template in English and in Spanish.
pub type Templates = &'static [(&'static str, [&'static str; 2])];

/// A sentence or a part of one: the key of a template, and the values to fill it with.
///
/// `C` is the game's chip: something on its board, which the page names and draws like its mark.
/// An engine makes lines with [`say!`](crate::say).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line<C> {
    key: Cow<'static, str>,
    values: Vec<(Cow<'static, str>, Value<C>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value<C> {
    Number(i64),
    /// The same in every language.
    Text(String),
    Chip(C),
    Line(Line<C>),
    /// "a, b and c".
    All(Vec<Self>),
    /// "a, b or c".
    Any(Vec<Self>),
}

/// A value that chooses a plural.
pub struct Count(pub i64);

/// The [`Line`] of a key in the calling crate's `en.json`: `say!(why.needs, number, mines = 2)`.
///
/// A name alone stands for the variable of that name. The crate's `lines` module must hold what
/// `texts::compile_for_engine` writes.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "the keys are the caller's")]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($key:ident).+ $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::lines::$($key)::+::Values {
            $($name: Into::into($crate::say!(@value $name $($value)?))),*
        }
        .fill()
    };
}

/// Lets `say!` take a game's chip as a value, and also each type that a variant of its name holds:
/// `chips!(Chip: Tile, Word)`.
#[macro_export]
macro_rules! chips {
    ($chip:ident $(: $($variant:ident),+)?) => {
        impl From<$chip> for $crate::Value<$chip> {
            fn from(chip: $chip) -> Self {
                Self::Chip(chip)
            }
        }
        $($(
            impl From<$variant> for $crate::Value<$chip> {
                fn from(thing: $variant) -> Self {
                    Self::Chip($chip::$variant(thing))
                }
            }
        )+)?
    };
}

impl<C> Line<C> {
    /// Nothing checks these against the template, as [`say!`](crate::say) does.
    pub fn new(key: &'static str, values: Vec<(&'static str, Value<C>)>) -> Self {
        let values = values.into_iter().map(|(name, value)| (name.into(), value));
        Self {
            key: key.into(),
            values: values.collect(),
        }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn values(&self) -> impl Iterator<Item = (&str, &Value<C>)> {
        self.values.iter().map(|(name, value)| (&**name, value))
    }

    pub fn get(&self, name: &str) -> Option<&Value<C>> {
        Some(self.values().find(|value| value.0 == name)?.1)
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        match self.get(name)? {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }
}

impl<C> Value<C> {
    pub fn all(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }

    pub fn any(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::Any(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Count {
            fn from(number: $integer) -> Self {
                Self(number as i64)
            }
        }

        impl<C> From<$integer> for Value<C> {
            fn from(number: $integer) -> Self {
                Count::from(number).into()
            }
        }
    )*};
}
from_integers!(u8 u16 u32 u64 usize i32);

impl<C> From<Count> for Value<C> {
    fn from(count: Count) -> Self {
        Self::Number(count.0)
    }
}

impl<C> From<String> for Value<C> {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<C> From<Line<C>> for Value<C> {
    fn from(line: Line<C>) -> Self {
        Self::Line(line)
    }
}
