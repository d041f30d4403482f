//! Everything that happens to stored data besides playing: records, the archive, merging and
//! moving to another device. `docs/storage.md` has the formats and the rules.
//!
//! Long work is `async` over a [`Device`], which gives the page its turn now and then. It can be
//! dropped at any `await`, as when a tab is killed, and nothing is lost.

pub mod archive;
mod device;
pub mod history;
pub mod merge;
pub mod records;
pub mod removal;
pub mod transfer;

pub use device::{Change, Device, QUOTA, Step, Values, room_in_use};
