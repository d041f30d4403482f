//! Tiles, letters and words inside a sentence.

use wordle::{
    Letter, Mark, Word,
    app::{Pattern, Tile},
};

use crate::{
    games::wordle::{board::Target, words::Words},
    platform::text::{Chip, Sentence, list_and, t},
};

pub fn tile(tile: Tile) -> Chip {
    let Tile {
        row,
        place,
        letter,
        mark,
    } = tile;
    Chip {
        label: letter.to_string(),
        spoken: t!(
            wordle.chip.tile,
            letter = letter.upper(),
            row = row + 1,
            place = place + 1
        ),
        class: match mark {
            Mark::Correct => "letter correct",
            Mark::Present => "letter present",
            Mark::Absent => "letter absent",
        },
        target: Some(Target::Tile { row, place }.number()),
    }
}

pub fn tiles(tiles: &[Tile]) -> Sentence {
    list_and(tiles.iter().copied().map(tile))
}

/// Letters that are not in the word. Where they were tried does not matter, so it is not spoken.
pub fn grey_tiles(tiles: &[Tile]) -> Sentence {
    list_and(tiles.iter().map(|&grey| Chip {
        spoken: grey.letter.to_string(),
        ..tile(grey)
    }))
}

pub fn key(letter: Letter) -> Chip {
    Chip {
        label: letter.to_string(),
        spoken: letter.to_string(),
        class: "letter",
        target: Some(Target::Key(letter).number()),
    }
}

pub fn keys(letters: &[Letter]) -> impl Iterator<Item = Chip> {
    letters.iter().copied().map(key)
}

pub fn word(words: Words, word: Word) -> Chip {
    capitals(words.spell(word))
}

/// A word or a part of one.
pub fn capitals(text: String) -> Chip {
    Chip {
        spoken: text.clone(),
        label: text,
        class: "word",
        target: None,
    }
}

pub fn pattern(pattern: Pattern) -> Chip {
    let spoken =
        pattern.map(|letter| letter.map_or_else(|| t!(wordle.chip.gap), |l| l.to_string()));
    let label = pattern
        .into_iter()
        .map(|letter| letter.map_or('_', Letter::upper));
    Chip {
        spoken: spoken.join(" "),
        ..capitals(label.collect())
    }
}

/// "first" to "fifth".
pub fn ordinal(place: u8) -> String {
    match place {
        0 => t!(wordle.place.first),
        1 => t!(wordle.place.second),
        2 => t!(wordle.place.third),
        3 => t!(wordle.place.fourth),
        _ => t!(wordle.place.fifth),
    }
}

pub fn ordinals(places: &[u8]) -> impl Iterator<Item = String> {
    places.iter().copied().map(ordinal)
}
