//! Everything that Deduce keeps. `docs/storage.md` has the formats and the rules.
//!
//! A game is one [`Record`], and its [`Outcome`] follows from that. The [`Store`] is the part of the
//! data that a page reads without waiting, and [`sync`] keeps it in step with a database that has
//! everything. Tabs, the two stores, files and codes all meet in one merge.
//!
//! Long work is `async` over a [`Device`], which gives the page its turn now and then. It can be
//! dropped at any `await`, as when a tab is killed, and nothing is lost.

mod device;
pub mod figures;
mod key;
mod local;
mod log;
mod map;
mod merge;
mod outcome;
mod record;
pub mod removal;
mod restore;
mod shard;
pub mod streak;
pub mod sync;
#[cfg(feature = "testing")]
pub mod testing;
pub mod transfer;
pub mod v1;

pub use device::{Change, Database, Device, Replay, Row, Rules, Step, Unavailable, Written};
pub use key::{ASIDE, GAME, MAP, PREFIX, Values, fingerprint};
pub use local::{Backend, DailyState, Memory, Place, QUOTA, SETTINGS, Series, Store};
pub use log::{Action, Entry, Hand, Help, HelpKind, Log};
pub use map::{LONGEST_MAPS, Map};
pub use outcome::{Outcome, Standing};
pub use record::{Attempt, End, Id, Origin, Record, Verdict};
pub use restore::{Removed, open_game, preview, restore};
pub use sync::Report;
