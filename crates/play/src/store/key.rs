use std::fmt;

use super::choice::wrap;
use crate::{Slot, slot::fingerprint};

pub(super) const SETTING: &str = "setting:";
pub(super) const RESULTS: &str = "results:";
pub(super) const SAVE: &str = "save:";
pub(super) const SIDE: &str = "side:";
pub(super) const ASIDE: &str = "aside:";

/// What a key, without the prefix, is the key of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key<'a> {
    Setting(&'a str),
    /// The series, and the number of the shard.
    Results(&'a str, &'a str),
    Save(Slot),
    /// A game that another has replaced, on its way to the archive.
    Past(Slot),
    /// The slot's game, and the save's id.
    Annex(&'a str, u64),
    Map(&'a str),
    /// It stays on this device.
    Side(&'a str),
    /// The key at which a text could not be read, and the text's hash.
    Aside(&'a str),
}

impl<'a> Key<'a> {
    pub fn parse(key: &'a str) -> Option<Self> {
        let (kind, rest) = key.split_once(':')?;
        Some(match kind {
            "setting" => Self::Setting(rest),
            "results" => {
                let (series, shard) = rest.rsplit_once(':')?;
                Self::Results(series, shard)
            }
            "save" => Self::Save(Slot::parse(rest)?),
            "past" => Self::Past(Slot::parse(rest)?),
            "annex" => {
                let (game, id) = rest.split_once('/')?;
                Self::Annex(game, u64::from_str_radix(id, 16).ok()?)
            }
            "map" => Self::Map(rest),
            "side" => Self::Side(rest),
            "aside" => Self::Aside(rest),
            _ => return None,
        })
    }
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setting(name) => write!(f, "{SETTING}{name}"),
            Self::Results(series, shard) => write!(f, "{RESULTS}{series}:{shard}"),
            Self::Save(slot) => write!(f, "{SAVE}{slot}"),
            Self::Past(slot) => write!(f, "past:{slot}"),
            Self::Annex(game, id) => write!(f, "annex:{game}/{id:x}"),
            Self::Map(name) => write!(f, "map:{name}"),
            Self::Side(rest) => write!(f, "{SIDE}{rest}"),
            Self::Aside(rest) => write!(f, "{ASIDE}{rest}"),
        }
    }
}

/// The key and the value under which a text is set aside.
pub fn aside_value(key: &str, text: &str) -> (String, String) {
    (format!("{ASIDE}{key}:{:x}", fingerprint(text)), wrap(text))
}
