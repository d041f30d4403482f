//! What all of Deduce's games share.
//!
//! Nothing here reads a clock, a browser or ambient randomness: those are passed in.

mod day;
mod game;
mod json;
mod outcome;
mod records;
mod rng;
mod rules;
mod save;
mod session;
mod slot;
mod store;
mod text;

pub use day::{Day, NotADate};
pub use game::{Game, Status};
/// For the game crates alone: it is not part of the stable interface.
#[doc(hidden)]
pub use json::Json;
pub use outcome::Outcome;
pub use records::{Streak, best_times};
pub use rng::Rng;
pub use save::{Save, Unreadable};
pub use session::Session;
pub use slot::{Place, Slot};
pub use store::{Backend, Backup, BadBackup, Changes, PREFIX, Store};
pub use text::decode_text;

/// For the app alone: it is not part of the stable interface.
#[doc(hidden)]
pub mod stored {
    pub use crate::{
        rules::Rules,
        store::{
            annex::Annex,
            backup::MOST_VALUES,
            choice::Choice,
            key::{Key, aside_value},
            map::{Entry, Map},
            results::{ordered_by, read_shard, salvage, shard_key},
            value::Value,
            writing::Refused,
        },
    };
}
