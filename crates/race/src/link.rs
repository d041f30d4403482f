//! The code after `#/race?r=`.
//!
//! Links outlive releases, so this format and the types in it never change. A later one takes the next
//! version, and keeps the rest of the frame, so that any release can name what is wrong with a code.
//!
//! | Characters | Hold |
//! |---|---|
//! | 4 | The length of the whole code, in hexadecimal |
//! | 1 | The version, `1` |
//! | The rest | The [`Link`] in postcard's format, in base64url without padding |
//! | 8 | The low 32 bits of the FNV-1a of the two parts before, in hexadecimal |

use base64::{Engine as _, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use store::{Id, fingerprint};

use crate::Race;

/// In characters.
pub const LONGEST_NAME: usize = 24;

const ADDRESS: &str = "#/race?r=";
const VERSION: &str = "1";
const LENGTH_DIGITS: usize = 4;
const CHECK_DIGITS: usize = 8;
const MOST_RACES: usize = 16;

/// One person's game, or all of a day's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// Random, and the same in all of a person's links.
    pub sender: Id,
    /// Empty unless the sender has chosen to give one.
    pub name: String,
    /// Seconds since 1970. The name in a person's latest link is the one that shows.
    pub sent: u32,
    pub races: Vec<Race>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    /// Its end is missing.
    Cut,
    Altered,
    /// It is whole, and of a version that this release does not know.
    Newer,
}

impl Link {
    pub fn code(&self) -> String {
        let body = [VERSION, &pack(self)].concat();
        let length = LENGTH_DIGITS + body.len() + CHECK_DIGITS;
        format!("{length:04x}{body}{}", checksum(&body))
    }

    pub fn address(&self) -> String {
        [ADDRESS, &self.code()].concat()
    }

    /// Reads a code, and ignores any punctuation that a chat has taken for its end.
    pub fn read(code: &str) -> Result<Self, BadLink> {
        let code = code.trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
        let (length, rest) = code.split_at_checked(LENGTH_DIGITS).ok_or(BadLink::Cut)?;
        let length = usize::from_str_radix(length, 16).map_err(|_| BadLink::Altered)?;
        let checked = rest.split_at_checked(rest.len().saturating_sub(CHECK_DIGITS));
        let body = checked.and_then(|(body, check)| (checksum(body) == check).then_some(body));
        let body = match body {
            Some(body) if code.len() == length => body,
            None if code.len() < length => return Err(BadLink::Cut),
            Some(_) | None => return Err(BadLink::Altered),
        };
        let link = unpack::<Self>(body.strip_prefix(VERSION).ok_or(BadLink::Newer)?);
        let link = link.filter(Self::is_well_formed).ok_or(BadLink::Altered)?;
        Ok(Self {
            name: clean_name(&link.name),
            ..link
        })
    }

    /// Each link in a text, such as some messages from a chat. One may be wrapped or quoted.
    pub fn all_in(text: &str) -> impl Iterator<Item = Result<Self, BadLink>> {
        text.split(ADDRESS).skip(1).map(|rest| {
            let is_code = |it: &char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_');
            let as_it_stands = String::from_iter(rest.chars().take_while(is_code));
            Self::read(&as_it_stands).or_else(|bad| {
                let unwrapped = rest.chars().filter(|&it| !it.is_whitespace() && it != '>');
                let mut code = String::from_iter(unwrapped.take_while(is_code));
                let length = code.get(..LENGTH_DIGITS).ok_or(bad)?;
                code.truncate(usize::from_str_radix(length, 16).map_err(|_| bad)?);
                Self::read(&code).map_err(|_| bad)
            })
        })
    }

    /// The link to one race of the same sender's.
    #[must_use]
    pub fn with_only(&self, race: &Race) -> Self {
        Self {
            races: vec![race.clone()],
            name: self.name.clone(),
            ..*self
        }
    }

    fn is_well_formed(&self) -> bool {
        (1..=MOST_RACES).contains(&self.races.len())
            && self.races.iter().all(Race::is_well_formed)
            && self.name.chars().count() <= LONGEST_NAME
    }
}

/// A name on one line, cut to [`LONGEST_NAME`], with nothing that turns the text around it.
pub fn clean_name(typed: &str) -> String {
    let is_direction = |it| matches!(it, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_shown = |&it: &char| (it.is_whitespace() || !it.is_control()) && !is_direction(it);
    let shown = String::from_iter(typed.chars().filter(is_shown));
    let spaced = Vec::from_iter(shown.split_whitespace()).join(" ");
    String::from_iter(spaced.chars().take(LONGEST_NAME))
        .trim_end()
        .to_owned()
}

/// A change to any one character changes it.
fn checksum(body: &str) -> String {
    format!("{:08x}", fingerprint(body) as u32)
}

pub(crate) fn pack(value: &impl Serialize) -> String {
    URL_SAFE_NO_PAD.encode(postcard::to_allocvec(value).expect("these types always serialise"))
}

pub(crate) fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&URL_SAFE_NO_PAD.decode(text).ok()?).ok()
}
