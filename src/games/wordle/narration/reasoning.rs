use wordle::{
    Letter,
    app::{Copies, Sentence as Said, Shape},
};

use super::{
    chips::{self, grey_tiles, key, keys, ordinal, ordinals, tile, tiles},
    lessons,
};
use crate::{
    games::wordle::words::Words,
    platform::text::{Sentence, list_and, list_or, sentence},
};

/// More grey letters than this are counted, since the board and the keys show them.
const MOST_LISTED: usize = 6;

pub fn sentence(list: Words, said: &Said) -> Sentence {
    let named = |word| chips::word(list, word);
    match *said {
        Said::NothingKnown => sentence!(wordle.hint.nothing_known),
        Said::Placed(ref placed) => sentence!(
            wordle.hint.placed,
            tiles = tiles(placed),
            count = placed.len()
        ),
        Said::RuledOut(ref out) if out.len() > MOST_LISTED => {
            sentence!(wordle.hint.many_ruled_out, count = out.len())
        }
        Said::RuledOut(ref out) => sentence!(
            wordle.hint.ruled_out,
            tiles = grey_tiles(out),
            count = out.len()
        ),
        Said::Misplaced(ref found) => sentence!(
            wordle.hint.misplaced,
            tiles = tiles(found),
            count = found.len()
        ),
        Said::Copies(ref copies) => number_of(copies),
        Said::Elsewhere {
            found,
            is_another,
            ref tried,
        } => {
            let (tile, places) = (tile(found), list_or(ordinals(tried)));
            match is_another {
                true => sentence!(wordle.hint.elsewhere.another, tile = tile, places = places),
                false => sentence!(wordle.hint.elsewhere, tile = tile, places = places),
            }
        }
        Said::OpenPlaces {
            found,
            is_another,
            ref open,
        } => {
            let (tile, places) = (tile(found), list_or(ordinals(open)));
            match is_another {
                true => sentence!(
                    wordle.hint.open_places.another,
                    tile = tile,
                    places = places
                ),
                false => sentence!(wordle.hint.open_places, tile = tile, places = places),
            }
        }
        Said::LastPlace {
            letter,
            ref places,
            is_crowded,
        } => {
            let (letter, places) = (key(letter), list_and(ordinals(places)));
            match is_crowded {
                true => sentence!(
                    wordle.hint.last_place.crowded,
                    letter = letter,
                    places = places
                ),
                false => sentence!(wordle.hint.last_place, letter = letter, places = places),
            }
        }
        Said::Vowels {
            ref out,
            ref untried,
        } => {
            sentence!(
                wordle.hint.vowels,
                out = grey_tiles(out),
                untried = list_or(keys(untried))
            )
        }
        Said::CommonLetters(ref letters) => sentence!(
            wordle.hint.common_letters,
            letters = list_and(keys(letters))
        ),
        Said::TestLetter {
            letter,
            count,
            words,
        } => {
            sentence!(
                wordle.hint.test_letter,
                letter = key(letter),
                count = count,
                words = words
            )
        }
        Said::TestPlace {
            letter,
            place,
            count,
            words,
        } => {
            let (letter, place) = (key(letter), ordinal(place));
            sentence!(
                wordle.hint.test_place,
                letter = letter,
                place = place,
                count = count,
                words = words
            )
        }
        Said::Shape {
            ref shape,
            count,
            words,
        } if count == words => {
            sentence!(
                wordle.hint.shape.all,
                shape = described(shape),
                words = words
            )
        }
        Said::Shape {
            ref shape,
            count,
            words,
        } => {
            sentence!(
                wordle.hint.shape,
                shape = described(shape),
                count = count,
                words = words
            )
        }
        Said::Trap {
            pattern,
            words,
            rows,
        } => {
            sentence!(
                wordle.hint.trap,
                pattern = chips::pattern(pattern),
                words = words,
                rows = rows
            )
        }
        Said::TestTheGap(ref letters) => {
            sentence!(wordle.hint.test_the_gap, letters = list_and(keys(letters)))
        }
        Said::OneWordFits { letter, place } => {
            sentence!(
                wordle.hint.one_word_fits,
                letter = key(letter),
                place = ordinal(place)
            )
        }
        Said::NoWordFits => sentence!(wordle.hint.no_word_fits),
        Said::OnlyWord(word) => sentence!(wordle.hint.only_word, word = named(word)),
        Said::LastChance { word, words } => {
            sentence!(wordle.hint.last_chance, word = named(word), words = words)
        }
        Said::Suggestion {
            word,
            could_win: true,
            words,
            most_left,
        } => {
            sentence!(
                wordle.hint.candidate,
                word = named(word),
                words = words,
                left = most_left
            )
        }
        Said::Suggestion {
            word,
            words,
            most_left,
            ..
        } => {
            sentence!(
                wordle.hint.probe,
                word = named(word),
                words = words,
                left = most_left
            )
        }
        Said::Lesson(ref line) => lessons::line(list, line),
    }
}

fn number_of(copies: &Copies) -> Sentence {
    let (marked, count, letter) = (
        tiles(&copies.marked),
        copies.marked.len(),
        copies.letter.upper(),
    );
    match copies.grey {
        Some(grey) => sentence!(
            wordle.hint.copies.exactly,
            marked = marked,
            grey = tile(grey),
            count = count,
            letter = letter
        ),
        None => sentence!(
            wordle.hint.copies.at_least,
            marked = marked,
            count = count,
            letter = letter
        ),
    }
}

fn described(shape: &Shape) -> Sentence {
    let part = |letters: &[Letter]| chips::capitals(letters.iter().map(|l| l.upper()).collect());
    match shape {
        Shape::Begins(letters) => sentence!(wordle.shape.begins, letters = part(letters)),
        Shape::BeginsWithCluster(letter) => {
            sentence!(wordle.shape.cluster, letter = part(&[*letter]))
        }
        Shape::Ends(letters) => sentence!(wordle.shape.ends, letters = part(letters)),
    }
}
