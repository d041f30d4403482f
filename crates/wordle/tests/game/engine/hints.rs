use midend::{Engine, Explanation, Frame};
use play::{Game, Rng, Value};
use wordle::{
    Language, Letter, Move, Word, WordList, Wordle,
    engine::View,
    explain::{Chip, Highlight, Line, Skill, Topic},
    lines::{hint, shape},
};

use super::{fits, fitting, random_game};
use crate::{built_in, game, word};

fn hint(game: &Wordle, list: &WordList) -> Explanation<Wordle> {
    Wordle::explain(&View::new(game, list)).unwrap()
}

fn english(secret: &str, moves: &str) -> Explanation<Wordle> {
    let game = game(&format!("en:{secret}"), moves);
    hint(&game, &built_in(Language::English))
}

fn sentences(hint: &Explanation<Wordle>) -> Vec<Line> {
    hint.frames.iter().map(|f| f.sentence.clone()).collect()
}

fn letters(text: &str) -> Vec<Letter> {
    text.chars().filter_map(Letter::from_char).collect()
}

/// Every string of five letters that fits, of the letters that were played and one that was not.
fn every_fitting_string(game: &Wordle) -> Vec<Word> {
    let mut alphabet = letters("abcdefghijklmnopqrstuvwxyz");
    let spare = *alphabet
        .iter()
        .rfind(|&&l| game.key_mark(l).is_none())
        .unwrap();
    alphabet.extend(letters("ñ"));
    alphabet.retain(|&l| l == spare || game.key_mark(l) > Some(wordle::Mark::Absent));
    let string = |number: usize| {
        let digit = |place| number / alphabet.len().pow(place) % alphabet.len();
        word(
            &(0..5)
                .map(|place| alphabet[digit(place)].lower())
                .collect::<String>(),
        )
    };
    let strings = (0..alphabet.len().pow(5)).map(string);
    strings.filter(|&w| fits(game.rows(), w)).collect()
}

/// The chips in a value, or in its list.
fn chips_in(value: &Value<Chip>) -> Vec<&Chip> {
    match value {
        Value::Chip(chip) => vec![chip],
        Value::All(items) | Value::Any(items) => items.iter().flat_map(chips_in).collect(),
        other => panic!("{other:?} has no chips"),
    }
}

/// What the chips of a line's value hold. They must be of this kind.
macro_rules! chips {
    ($line:expr, $name:expr, $kind:ident) => {{
        let held = |chip: &Chip| match chip.clone() {
            Chip::$kind(thing) => thing,
            other => panic!("{} is {other:?}", $name),
        };
        Vec::from_iter(chips_in($line.get($name).unwrap()).into_iter().map(held))
    }};
}

/// The letters that a shape puts in a word, each with its place.
fn letters_of(shape: &Line) -> Vec<(u8, Letter)> {
    let name = if shape.key() == shape::CLUSTER {
        "letter"
    } else {
        "letters"
    };
    let letters = chips!(shape, name, Part).remove(0);
    let first = if shape.key() == shape::ENDS {
        5 - letters.len() as u8
    } else {
        0
    };
    (first..).zip(letters).collect()
}

fn is_true(frame: &Frame<Wordle>, strings: &[Word], words: &[Word]) -> bool {
    let line = &frame.sentence;
    let number = |name| line.number(name).unwrap() as usize;
    let (letter, word) = (
        || chips!(line, "letter", Letter)[0],
        || chips!(line, "word", Word)[0],
    );
    let places = |name| chips!(line, name, Place);
    let at = |word: &Word, place: u8| word.letters()[usize::from(place)];
    let copies = |word: &Word, letter| word.letters().iter().filter(|&&l| l == letter).count();
    let always = |holds: &dyn Fn(&Word) -> bool| strings.iter().all(holds);
    let counted =
        |holds: &dyn Fn(&Word) -> bool| (words.iter().filter(|w| holds(w)).count(), words.len());
    let are_absent = |out: &[Letter]| always(&|w| out.iter().all(|&l| copies(w, l) == 0));
    let greys = |name| Vec::from_iter(chips!(line, name, Grey).iter().map(|tile| tile.letter));
    match line.key() {
        hint::PLACED => {
            let tiles = chips!(line, "tiles", Tile);
            always(&|w| tiles.iter().all(|t| at(w, t.place) == t.letter))
        }
        hint::RULED_OUT => are_absent(&greys("tiles")),
        hint::VOWELS => are_absent(&greys("out")),
        hint::MANY_RULED_OUT => {
            let key = |mark: &Highlight| match *mark {
                Highlight::Key(letter) => Some(letter),
                _ => None,
            };
            let out: Vec<_> = frame.marks.iter().filter_map(key).collect();
            out.len() == number("count") && are_absent(&out)
        }
        key @ (hint::copies::EXACTLY | hint::copies::AT_LEAST) => {
            let (marked, count) = (chips!(line, "marked", Tile), number("count"));
            let most = if key == hint::copies::EXACTLY {
                count
            } else {
                5
            };
            marked.len() == count
                && line.get("letter") == Some(&marked[0].letter.to_string().into())
                && always(&|w| (count..=most).contains(&copies(w, marked[0].letter)))
        }
        hint::MISPLACED => {
            let tiles = chips!(line, "tiles", Tile);
            always(&|w| {
                (tiles.iter()).all(|t| copies(w, t.letter) > 0 && at(w, t.place) != t.letter)
            })
        }
        hint::ELSEWHERE | hint::elsewhere::ANOTHER => {
            let (found, tried) = (chips!(line, "tile", Tile)[0].letter, places("places"));
            always(&|w| copies(w, found) > 0 && tried.iter().all(|&p| at(w, p) != found))
        }
        hint::OPEN_PLACES | hint::open_places::ANOTHER => {
            let (found, open) = (chips!(line, "tile", Tile)[0].letter, places("places"));
            always(&|w| open.iter().any(|&p| at(w, p) == found))
        }
        hint::LAST_PLACE | hint::last_place::CROWDED => {
            let (letter, places) = (letter(), places("places"));
            always(&|w| places.iter().all(|&p| at(w, p) == letter))
        }
        hint::TEST_LETTER => {
            counted(&|w| copies(w, letter()) > 0) == (number("count"), number("words"))
        }
        hint::TEST_PLACE => {
            counted(&|w| at(w, places("place")[0]) == letter())
                == (number("count"), number("words"))
        }
        key @ (hint::SHAPE | hint::shape::ALL) => {
            let Some(Value::Line(shape)) = line.get("shape") else {
                return false;
            };
            let count = number(if key == hint::SHAPE { "count" } else { "words" });
            let shape = letters_of(shape);
            let (most, all) = counted(&|w| shape.iter().all(|&(p, letter)| at(w, p) == letter));
            most >= count && count * 2 > all && all == number("words")
        }
        hint::TRAP => {
            let pattern = chips!(line, "pattern", Pattern)[0];
            let is_alike = |w: &Word| {
                (0..)
                    .zip(pattern)
                    .all(|(p, l)| l.is_none_or(|l| at(w, p) == l))
            };
            counted(&is_alike).0 == number("words") && number("words") > number("rows")
        }
        hint::ONE_WORD_FITS => counted(&|w| at(w, places("place")[0]) == letter()) == (1, 1),
        hint::ONLY_WORD => words == [word()],
        hint::LAST_CHANCE | hint::CANDIDATE => words.contains(&word()),
        hint::PROBE => !words.contains(&word()),
        hint::TEST_THE_GAP => true,
        _ => panic!("a hint in mid-game says {line:?}"),
    }
}

#[test]
fn every_sentence_is_true_and_a_word_comes_only_last() {
    let mut rng = Rng::new(16);
    for language in Language::ALL {
        let list = built_in(language);
        for round in 0..150 {
            let game = random_game(&list, 1 + round % 5, &mut rng);
            let Some(hint) = Wordle::explain(&View::new(&game, &list)) else {
                assert!(game.status().is_over());
                continue;
            };
            let (strings, words) = (every_fitting_string(&game), fitting(&list, game.rows()));
            for (index, frame) in hint.frames.iter().enumerate() {
                assert!(
                    is_true(frame, &strings, &words),
                    "{:?} of {game:?}",
                    frame.sentence
                );
                let names_a_word = matches!(
                    frame.sentence.key(),
                    hint::ONLY_WORD | hint::LAST_CHANCE | hint::CANDIDATE | hint::PROBE
                );
                assert_eq!(names_a_word, index + 1 == hint.frames.len());
                assert!(!names_a_word || frame.is_another_hint);
            }
            assert!(!hint.frames[0].is_another_hint && hint.frames.len() <= 11);
        }
    }
}

#[test]
fn a_letter_with_one_place_left_is_placed() {
    let hint = english("nurse", "crane rouge flirt");
    assert_eq!(hint.topic, Topic::Skill(Skill::LastPlace));
    let values = vec![
        ("letter", letters("r")[0].into()),
        ("places", Value::all([Chip::Place(2)])),
    ];
    assert!(sentences(&hint).contains(&Line::new(hint::last_place::CROWDED, values)));
}

#[test]
fn a_hint_repeats_what_a_tile_says_only_if_the_last_guess_went_against_it() {
    for (guesses, first) in [
        ("crane flirt rouge", hint::ELSEWHERE),
        ("crane rouge flirt", hint::PLACED),
        ("patch patio", hint::MANY_RULED_OUT),
        ("patch", hint::TEST_LETTER),
    ] {
        let said = sentences(&english("nurse", guesses));
        assert_eq!(said[0].key(), first, "{guesses}");
    }
}

#[test]
fn a_trap_is_met_with_a_guess_that_tests_several_of_its_letters() {
    let hint = english("might", "crowd buddy sight");
    assert_eq!(hint.topic, Topic::Skill(Skill::Trap));
    let said = sentences(&hint);
    assert_eq!(said.last().map(Line::key), Some(hint::PROBE));
}

#[test]
fn a_rare_word_gets_the_hint_that_an_everyday_one_would() {
    assert_eq!(
        sentences(&english("cecum", "")),
        sentences(&english("crane", ""))
    );
    assert_eq!(
        sentences(&english("cecum", "nasty")),
        sentences(&english("vowel", "nasty"))
    );
    let cornered = english("xylyl", "xysts");
    assert_eq!(
        sentences(&cornered).last().map(Line::key),
        Some(hint::NO_WORD_FITS)
    );
    assert!(cornered.offers.is_empty());
}

#[test]
fn the_word_is_the_reviews_best_in_either_mode() {
    let list = built_in(Language::English);
    for moves in ["", "+hard", "moist", "+hard moist", "+hard moist -hard"] {
        let mut game = game("en:light", moves);
        let offer = hint(&game, &list).offers[0];
        game.play(&Move::Guess(offer)).unwrap();
        let review = game.position(&list).review();
        assert_eq!(review.last().unwrap().best, Some(offer), "{moves}");
    }
}
