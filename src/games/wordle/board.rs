//! The six rows of tiles. After the game, each has its review beside it.

use leptos::prelude::*;
use wordle::{GuessReview, Letter, MAX_GUESSES, Mark, Row, WORD_LENGTH};

use super::{input, result, round::Round};
use crate::{
    platform::text::t,
    ui::dom::{El, el},
};

pub fn board(round: Round, review: RwSignal<Vec<GuessReview>>) -> El {
    let board = el("div.words")
        .attr("data-board", "")
        .role("group")
        .label("wordle.board");
    for index in 0..MAX_GUESSES {
        let note = el("div.review").rebuild(move |note| {
            if let Some(guess) = review.read().get(index) {
                result::review_guess(round, note, guess);
            }
        });
        board.push(el("div.guess").child(tiles(round, index)).child(note));
    }
    board.child(input::field(round))
}

fn tiles(round: Round, index: usize) -> El {
    let row = el("div.tiles").role("img");
    let tiles: Vec<El> = (0..WORD_LENGTH).map(|_| el("span.tile")).collect();
    tiles.iter().for_each(|tile| row.push(tile.clone()));
    let seen_refusals = std::cell::Cell::new(0);
    row.bind(move |row| {
        let rows = round
            .table
            .with(|session| session.game().rows().to_vec())
            .unwrap_or_default();
        let scored = rows.get(index).copied();
        let is_current = rows.len() == index;
        let letters = match scored {
            Some(scored) => scored.guess.letters().to_vec(),
            None if is_current => round.draft(),
            None => Vec::new(),
        };
        for (place, tile) in tiles.iter().enumerate() {
            tile.replace_text(
                &letters
                    .get(place)
                    .map(|letter| letter.upper().to_string())
                    .unwrap_or_default(),
            );
            tile.set("data-mark", scored.map(|scored| scored.marks[place].name()));
        }
        let content = match scored {
            Some(scored) => describe(scored),
            None => spell(&letters),
        };
        row.set("aria-label", Some(&t!("wordle.row", index + 1, content)));
        let refusals = round.refusals.get();
        if seen_refusals.replace(refusals) != refusals && is_current {
            // An animation runs again only under another name.
            row.set(
                "data-shake",
                Some(if refusals.is_multiple_of(2) {
                    "even"
                } else {
                    "odd"
                }),
            );
        }
    })
}

/// A letter and its mark, as a screen reader says them.
pub fn marked(letter: Letter, mark: Mark) -> String {
    t!(["wordle.", mark.name()].concat(), letter.upper())
}

pub fn describe(row: Row) -> String {
    let tiles: Vec<_> = row
        .tiles()
        .map(|(letter, mark)| marked(letter, mark))
        .collect();
    tiles.join(", ")
}

pub fn spell(letters: &[Letter]) -> String {
    let letters: Vec<_> = letters
        .iter()
        .map(|letter| letter.upper().to_string())
        .collect();
    if letters.is_empty() {
        t!("wordle.empty")
    } else {
        letters.join(" ")
    }
}
