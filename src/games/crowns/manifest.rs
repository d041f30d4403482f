//! What the app knows of Crowns before it is opened.

use crowns::{Puzzle, engine::Kind};
use store::{Origin, Record};

use super::explain;
use crate::{
    frame::{Accent, Listing, Manifest, Tile, Variant, records},
    learn::rush::manifest::rush_manifest,
    platform::{
        history,
        settings::Switch,
        text::{clock, text},
    },
    ui::Icon,
};

pub const CROWN: Icon = Icon::Path("M3 7l5 4 4-7 4 7 5-4-2 9H5zM5 20h14");

pub static MANIFEST: Manifest = Manifest {
    id: "crowns",
    name: text!(crowns.name),
    tagline: text!(crowns.tagline),
    accent: Accent {
        light: "#8a3ea8",
        dark: "#dba6f0",
    },
    art: [
        Tile::Icon(CROWN),
        Tile::Blank,
        Tile::Blank,
        Tile::Letters("×"),
    ],
    variants: std::slice::from_ref(&VARIANT),
    usual_slot: || VARIANT.current_slot(),
    describe,
    level_name: |code| Some(explain::kind(Kind::from_code(code))),
};

pub static RUSH: Manifest = rush_manifest!("crowns", MANIFEST, VARIANT);

pub static VARIANT: Variant = Variant {
    name: "crowns",
    current: "#/crowns",
    daily: "#/crowns/daily",
    link: "#/crowns?puzzle=",
    learn: "#/crowns/learn",
    daily_name: text!(crowns.name),
    daily_level: |day| explain::level(crowns::daily_kind(day).1),
    badge: Tile::Icon(CROWN),
    summary: records::time_summary,
    has_statistics: |_, code| Kind::from_code(code).is_offered(),
    daily_can_be_retried: false,
    listing: Listing::Circle(|| Switch {
        name: "daily-crowns",
        default: true,
    }),
    sides: &[],
};

fn describe(record: &Record) -> String {
    [
        explain::kind(Kind::from_code(record.level)),
        clock(record.clock),
    ]
    .join(" · ")
}

/// The address that opens these rows in a slot of their own.
pub fn address_of(rows: &str) -> String {
    [VARIANT.link, rows].concat()
}

/// A daily is shared by its date, so that it counts as the daily for whoever opens it.
pub fn link_to_share(origin: Origin, puzzle: &Puzzle) -> String {
    history::link_to(&match origin {
        Origin::Daily(day) => VARIANT.dated_address(day),
        _ => address_of(&puzzle.regions().to_string()),
    })
}
