use minesweeper::engine::level;

use super::names;
use crate::{
    frame::{Accent, Listing, Manifest, Tile, Variant, records},
    learn::rush::manifest::rush_manifest,
    platform::{
        settings::Switch,
        text::{clock, t, text},
    },
    ui::Icon,
};

pub static MANIFEST: Manifest = Manifest {
    id: "minesweeper",
    name: text!(minesweeper.name),
    tagline: text!(minesweeper.tagline),
    accent: Accent {
        light: "#bb3a22",
        dark: "#ff8f78",
    },
    art: [
        Tile::Letters("1"),
        Tile::Icon(Icon::FLAG),
        Tile::Letters("2"),
        Tile::Blank,
    ],
    variants: std::slice::from_ref(&VARIANT),
    usual_slot: || VARIANT.current_slot(),
    describe: |record| [names::board_of(record.level), clock(record.clock)].join(" · "),
    level_name: |code| Some(names::level(code)),
};

pub static RUSH: Manifest = rush_manifest!("minesweeper", MANIFEST, VARIANT);

pub static VARIANT: Variant = Variant {
    name: "minesweeper",
    current: "#/minesweeper",
    daily: "#/minesweeper/daily",
    link: "#/minesweeper?board=",
    learn: "#/minesweeper/learn",
    daily_name: text!(minesweeper.name),
    daily_level: |day| match level::daily_logic(day) {
        None => t!(minesweeper.level.medium),
        logic => names::logic(logic),
    },
    badge: Tile::Icon(Icon::MINE),
    summary: records::time_summary,
    has_statistics: |_, code| level::preset(code).is_some() || level::is_daily(code),
    daily_can_be_retried: true,
    listing: Listing::Circle(|| Switch {
        name: "daily-minesweeper",
        default: true,
    }),
    sides: &[],
};
