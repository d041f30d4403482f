//! Text in the player's language.
//!
//! Any folder of `src/` may have an `en.json` and an `es.json`. `build.rs` checks them and compiles
//! them in, so a text loads with the code that uses it. A change of language rebuilds the screen.

mod format;
mod lines;
mod parts;

pub use format::{DateStyle, clock, date, decimal, list_and, list_or, percent};
pub use lines::fill;
pub use parts::{Chip, Part, Sentence};
use texts::template::{self, Piece};

use super::global::Global;

/// A module for each key.
#[allow(clippy::module_inception)]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/texts.rs"));
}

/// The [`Text`] of a key that has no values, for constants: `text!(hint.close)`.
macro_rules! text {
    ($($key:ident).+) => {
        $crate::platform::text::keys::$($key)::+::TEXT
    };
}

/// The [`Sentence`] of a key, whose values may be chips: `sentence!(hint.look, place = chip)`.
macro_rules! sentence {
    ($($key:ident).+) => {
        $crate::platform::text::Sentence::from($crate::platform::text::t!($($key).+))
    };
    ($($key:ident).+, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::platform::text::keys::$($key)::+::Values { $($name: Into::into($value)),+ }.fill()
    };
}

/// The string of a key: `t!(today.streak, days = 3)`.
macro_rules! t {
    ($($key:ident).+) => {
        $crate::platform::text::text!($($key).+).get()
    };
    ($($key:ident).+, $($values:tt)+) => {
        $crate::platform::text::sentence!($($key).+, $($values)+).into_string()
    };
}
pub(crate) use {sentence, t, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Spanish,
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let all = [Self::English, Self::Spanish];
        all.into_iter().find(|language| language.code() == code)
    }
}

pub static LANGUAGE: Global<Language> = Global::new();

/// The language on screen.
pub fn language() -> Language {
    LANGUAGE.get_untracked()
}

/// One text in every [`Language`].
#[derive(Clone, Copy)]
pub struct Text(&'static [&'static str; 2]);

impl Text {
    pub fn get(self) -> String {
        self.0[language() as usize].to_owned()
    }

    fn fill(self, values: &[(&str, Sentence)]) -> Sentence {
        let mut sentence = Sentence::default();
        write(self.0[language() as usize], values, &mut sentence.0);
        sentence
    }
}

fn write(template: &str, values: &[(&str, Sentence)], parts: &mut Vec<Part>) {
    let value = |name| {
        let found = values.iter().find(|(known, _)| *known == name);
        found.map_or(&[][..], |(_, value)| &value.0)
    };
    for piece in template::parse(template).unwrap_or_default() {
        match piece {
            Piece::Words(words) => parts.push(Part::Words(words.to_owned())),
            Piece::Value(name) => parts.extend_from_slice(value(name)),
            Piece::Plural(name, forms) => {
                if let &[Part::Number(number)] = value(name) {
                    write(plural_form(&forms, number), values, parts);
                }
            }
        }
    }
}

fn plural_form<'a>(forms: &[(&str, &'a str)], number: i64) -> &'a str {
    let (exact, category) = (format!("={number}"), format::plural_category(number as f64));
    let form = |wanted| forms.iter().find(|(selector, _)| *selector == wanted);
    let chosen = [&exact, &category, "other"].into_iter().find_map(form);
    chosen.map_or("", |(_, form)| form)
}
