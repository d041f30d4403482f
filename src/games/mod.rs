//! The games' boards. A game is a folder here and a line in each of the two lists below.

pub mod crowns;
pub mod minesweeper;
pub mod sudoku;
mod wordle;

use store::Rules;

use crate::{
    frame::{Game, Manifest, Variant},
    platform::loading::Loading,
};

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

/// A game, and the variant or the easier daily of it that some records belong to.
#[derive(Clone, Copy)]
pub struct Owner {
    pub game: &'static Game,
    pub variant: &'static Variant,
}

/// Whose the records with this `game` are.
pub fn owner_of(name: &str) -> Option<Owner> {
    GAMES.iter().find_map(|&game| {
        let variant = game.manifest.all_variants().find(|it| it.name == name)?;
        Some(Owner { game, variant })
    })
}

/// Every `game` that a record can have.
pub fn all_names() -> Vec<&'static str> {
    variants()
        .flat_map(|(_, variant)| variant.names())
        .collect()
}

pub fn load_rules(name: &str) -> Loading<Option<Rules>> {
    let owner = owner_of(name);
    Box::pin(async move {
        match owner {
            Some(owner) => Ok(Some((owner.game.load_rules)().await?)),
            None => Ok(None),
        }
    })
}

/// The name of a game, with its variant's if it has several.
pub fn name_of(game: &Manifest, variant: &Variant) -> String {
    match game.variants {
        [_] => game.name.get(),
        _ => [game.name.get(), variant.daily_name.get()].join(" · "),
    }
}
