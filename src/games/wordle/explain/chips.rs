//! Tiles, letters and words inside a sentence.

use wordle::{
    Letter, Mark,
    explain::{self, Pattern, Tile},
};

use crate::{
    games::wordle::{board::Target, words::Words},
    platform::text::{Chip, Sentence, t},
};

pub fn name(words: Words, chip: &explain::Chip) -> Sentence {
    match *chip {
        explain::Chip::Tile(scored) => tile(scored).into(),
        explain::Chip::Grey(grey) => Chip {
            spoken: grey.letter.to_string(),
            ..tile(grey)
        }
        .into(),
        explain::Chip::Letter(letter) => key(letter).into(),
        explain::Chip::Word(word) => capitals(words.spell(word)).into(),
        explain::Chip::Part(ref letters) => {
            capitals(letters.iter().map(|l| l.upper()).collect()).into()
        }
        explain::Chip::Pattern(gapped) => pattern(gapped).into(),
        explain::Chip::Place(place) => ordinal(place).into(),
    }
}

fn tile(tile: Tile) -> Chip {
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

fn key(letter: Letter) -> Chip {
    Chip {
        label: letter.to_string(),
        spoken: letter.to_string(),
        class: "letter",
        target: Some(Target::Key(letter).number()),
    }
}

/// A word or a part of one.
fn capitals(text: String) -> Chip {
    Chip {
        spoken: text.clone(),
        label: text,
        class: "word",
        target: None,
    }
}

fn pattern(pattern: Pattern) -> Chip {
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
fn ordinal(place: u8) -> String {
    match place {
        0 => t!(wordle.place.first),
        1 => t!(wordle.place.second),
        2 => t!(wordle.place.third),
        3 => t!(wordle.place.fourth),
        _ => t!(wordle.place.fifth),
    }
}
