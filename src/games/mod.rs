//! The games' boards. A game is a folder here and a line in each of the two lists below.

pub mod crowns;
pub mod minesweeper;
mod step;
pub mod sudoku;
mod wordle;

use coach::rush::Rush;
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

fn variants_of(
    manifests: impl Iterator<Item = &'static Manifest>,
) -> impl Iterator<Item = (&'static Manifest, &'static Variant)> {
    manifests.flat_map(|manifest| manifest.variants.iter().map(move |it| (manifest, it)))
}

/// Every variant, with its game's manifest.
pub fn variants() -> impl Iterator<Item = (&'static Manifest, &'static Variant)> {
    variants_of(GAMES.iter().map(|game| game.manifest))
}

/// The same, and then each Rush: all that has records.
pub fn recorded() -> impl Iterator<Item = (&'static Manifest, &'static Variant)> {
    variants().chain(variants_of(GAMES.iter().filter_map(|game| game.rush)))
}

/// A game or its Rush, and the variant or the side daily of it that some records belong to.
#[derive(Clone, Copy)]
pub struct Owner {
    pub game: &'static Manifest,
    pub variant: &'static Variant,
}

/// Whose the records with this `game` are.
pub fn owner_of(name: &str) -> Option<Owner> {
    recorded().find_map(|(game, variant)| {
        let variant = variant.with_sides().find(|it| it.name == name)?;
        Some(Owner { game, variant })
    })
}

/// Every `game` that a record can have.
pub fn all_names() -> Vec<&'static str> {
    recorded()
        .flat_map(|(_, variant)| variant.names())
        .collect()
}

pub fn load_rules(name: &str) -> Loading<Option<Rules>> {
    let owner = owner_of(name);
    Box::pin(async move {
        let game = |owner: Owner| GAMES.iter().find(|it| it.manifest.id == owner.game.id);
        Ok(match (owner, owner.and_then(game)) {
            (Some(owner), _) if owner.variant.is_rush() => Some(midend::replay::<Rush> as Rules),
            (_, Some(game)) => Some((game.load_rules)().await?.replay),
            (_, None) => None,
        })
    })
}

/// The name of a game, with its variant's if it has several.
pub fn name_of(game: &Manifest, variant: &Variant) -> String {
    match game.variants {
        [_] => game.name.get(),
        _ => variant.daily_name.get(),
    }
}
