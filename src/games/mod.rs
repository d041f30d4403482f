//! The games' boards. A game is a folder here and a line in each of the two lists below.

mod crowns;
mod minesweeper;
mod sudoku;
mod wordle;

use play::Slot;

use crate::frame::{Game, Manifest, Variant};

pub static GAMES: &[&Game] = &[
    &minesweeper::GAME,
    &sudoku::GAME,
    &crowns::GAME,
    &wordle::GAME,
];

/// Every variant, with its game's manifest.
pub fn variants() -> impl Iterator<Item = (&'static Manifest, &'static Variant)> {
    let manifests = GAMES.iter().map(|game| game.manifest);
    manifests.flat_map(|manifest| {
        manifest
            .variants
            .iter()
            .map(move |variant| (manifest, variant))
    })
}

/// The game that a slot belongs to, and the variant or the easier daily.
pub fn owner_of(slot: &Slot) -> Option<(&'static Game, &'static Variant)> {
    GAMES.iter().find_map(|&game| {
        let mut variants = game.manifest.variants.iter().flat_map(Variant::with_easier);
        Some((game, variants.find(|variant| variant.name == slot.game)?))
    })
}

/// The name of a game, with its variant's if it has several.
pub fn name_of(game: &Manifest, variant: &Variant) -> String {
    match game.variants {
        [_] => game.name.get(),
        _ => [game.name.get(), variant.daily_name.get()].join(" · "),
    }
}
