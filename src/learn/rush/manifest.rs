//! What home and the history know of a game's Rush.

use coach::rush::Form;

use crate::platform::text::t;

/// The [`Manifest`](crate::frame::Manifest) of a game's Rush, from the game's own and its variant.
macro_rules! rush_manifest {
    ($id:literal, $manifest:ident, $variant:ident) => {{
        use $crate::{
            frame::{Listing, Manifest, Variant},
            learn::rush::manifest as rush,
        };
        static RUSH_VARIANT: Variant = Variant {
            name: concat!($id, "-rush"),
            current: concat!("#/", $id, "/rush"),
            daily: concat!("#/", $id, "/rush/daily"),
            daily_name: $crate::platform::text::text!(rush.title),
            summary: |outcome| rush::score(outcome.score),
            has_statistics: |_, _| true,
            daily_can_be_retried: false,
            listing: Listing::Rush,
            sides: &[],
            ..$variant
        };
        Manifest {
            variants: std::slice::from_ref(&RUSH_VARIANT),
            usual_slot: || RUSH_VARIANT.current_slot(),
            describe: |record| rush::form(record.level),
            level_name: |level| Some(rush::form(level)),
            ..$manifest
        }
    }};
}
pub(crate) use rush_manifest;

/// The name of a run's level.
pub fn form(level: u8) -> String {
    match level == Form::Timed as u8 {
        true => t!(rush.timed),
        false => t!(rush.untimed),
    }
}

pub fn score(score: u32) -> String {
    t!(rush.score, score = score)
}
