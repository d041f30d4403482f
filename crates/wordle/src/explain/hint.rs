//! A hint reasons as a player would: what follows from the tiles, what is worth testing, and only then
//! a word. Each of those after the first counts as another hint.

use midend::{Explanation, Frame};
use play::{Value, say};
use serde::{Deserialize, Serialize};

use super::{
    chips::{Chip, Line, all, greys},
    marks::{Highlight, Skill, Topic},
};
use crate::{
    Language, Letter, MAX_GUESSES, Mark, Row, WORD_LENGTH, Word, WordList, Wordle,
    lines::hint,
    solver::{
        self,
        clues::{Breach, Clues, Copies, Placement, Tile, Vowels, places},
        patterns::{Shape, Trap, alphabet, count_with, fitting, outcomes},
    },
};

/// More grey letters than this are counted, since the board and the keys show them.
const MOST_LISTED: usize = 6;

/// What the player can see, and the list's answers. It lacks the secret, so a hint cannot leak it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    language: Language,
    answers: Vec<Word>,
    rows: Vec<Row>,
    is_hard: bool,
}

impl View {
    pub fn new(game: &Wordle, list: &WordList) -> Self {
        Self {
            language: list.language(),
            answers: list.answers(),
            rows: game.rows().to_vec(),
            is_hard: game.is_hard(),
        }
    }

    pub(crate) fn explain(&self) -> Option<Explanation<Wordle>> {
        let is_won = |row: &Row| row.marks == [Mark::Correct; WORD_LENGTH];
        if self.rows.len() >= MAX_GUESSES || self.rows.last().is_some_and(is_won) {
            return None;
        }
        let clues = Clues::of(&self.rows);
        let words = fitting(&self.answers, &self.rows);
        let mut frames = match self.rows.is_empty() {
            true => vec![Frame::new(say!(hint.nothing_known), Vec::new())],
            false => reading(&clues),
        };
        frames.extend(clues.vowels(self.language).map(vowels));
        let mut advice = self.worth_testing(&clues, &words);
        if !advice.is_empty() || frames.iter().any(|frame| self.may_be_missed(frame)) {
            frames.retain(|frame| self.may_be_missed(frame));
        }
        if !frames.is_empty() && !advice.is_empty() {
            frames.push(advice.remove(0).another_hint());
        }
        frames.extend(advice);
        let best = solver::best_guess(&self.answers, &self.rows, self.is_hard);
        frames.extend(best.map(|word| self.suggestion(word, &words).another_hint()));
        Some(Explanation {
            topic: topic(&frames),
            frames,
            offers: best.into_iter().collect(),
        })
    }

    /// What a tile says outright needs saying only to a player whose last guess went against it.
    fn may_be_missed(&self, frame: &Frame<Wordle>) -> bool {
        let last = self.rows.split_last();
        let breach = last.and_then(|(last, earlier)| Clues::of(earlier).breach(last.guess));
        match frame.sentence.key() {
            hint::PLACED => matches!(breach, Some(Breach::Moved(_))),
            hint::RULED_OUT | hint::MANY_RULED_OUT => matches!(breach, Some(Breach::RuledOut(_))),
            _ => true,
        }
    }

    fn rows_left(&self) -> usize {
        MAX_GUESSES - self.rows.len()
    }

    fn worth_testing(&self, clues: &Clues, words: &[Word]) -> Vec<Frame<Wordle>> {
        // Hard mode and the last row leave no guess to spend on a trap.
        let can_probe = !self.is_hard && self.rows_left() > 1;
        let found = Trap::among(words, self.rows_left()).filter(|_| can_probe);
        match (words, found) {
            ([], _) => vec![Frame::new(say!(hint.no_word_fits), Vec::new())],
            ([only], _) => one_letter_of(*only, clues).into_iter().collect(),
            _ if self.rows.is_empty() => vec![common_letters(words)],
            (_, Some(found)) => trap(&found, self.rows_left()).into(),
            (_, None) => (Shape::likeliest(self.language, words, clues))
                .map(|likeliest| shape(self.language, likeliest, words))
                .or_else(|| telling_letter(words, clues))
                .or_else(|| telling_place(words))
                .into_iter()
                .collect(),
        }
    }

    fn suggestion(&self, word: Word, words: &[Word]) -> Frame<Wordle> {
        let outcomes = outcomes(word, words).into_iter();
        let misses = outcomes.filter(|(marks, _)| *marks != [Mark::Correct; WORD_LENGTH]);
        let (could_win, left) = (
            words.contains(&word),
            misses.map(|(_, count)| count).max().unwrap_or(0),
        );
        let line = match words.len() {
            1 => say!(hint.only_word, word),
            words if self.rows_left() == 1 => say!(hint.last_chance, word, words),
            words if could_win => say!(hint.candidate, word, words, left),
            words => say!(hint.probe, word, words, left),
        };
        Frame::new(line, pencilled(places().zip(word.0), false))
    }
}

/// The hardest skill that the frames use, but a deduction before a mere likelihood.
fn topic(frames: &[Frame<Wordle>]) -> Topic {
    let ranked = frames.iter().map(|frame| match frame.sentence.key() {
        hint::NOTHING_KNOWN => (6, Topic::FirstGuess),
        hint::TRAP => (5, Topic::Skill(Skill::Trap)),
        hint::LAST_PLACE | hint::last_place::CROWDED => (4, Topic::Skill(Skill::LastPlace)),
        hint::copies::EXACTLY | hint::copies::AT_LEAST => (3, Topic::Skill(Skill::Repeats)),
        hint::VOWELS => (2, Topic::Skill(Skill::Vowels)),
        hint::SHAPE | hint::shape::ALL => (1, Topic::Skill(Skill::Shapes)),
        _ => (0, Topic::Skill(Skill::Marks)),
    });
    let best = ranked.max_by_key(|(rank, _)| *rank);
    best.map_or(Topic::FirstGuess, |(_, topic)| topic)
}

/// What the tiles show and what follows. What has been pencilled in for sure stays for the next frame.
pub(crate) fn reading(clues: &Clues) -> Vec<Frame<Wordle>> {
    let (correct, out) = (clues.placed(), clues.ruled_out());
    let mut sure = pencilled(correct.iter().map(|tile| (tile.place, tile.letter)), true);
    let mut frames = Vec::new();
    if !correct.is_empty() {
        frames.push(placed(correct));
    }
    if !out.is_empty() {
        let keys = out.iter().map(|tile| Highlight::Key(tile.letter));
        let marks = ringed(&out).into_iter().chain(keys).chain(sure.clone());
        let line = match out.len() {
            count @ ..=MOST_LISTED => say!(hint.ruled_out, tiles = greys(&out), count),
            count => say!(hint.many_ruled_out, count),
        };
        frames.push(Frame::new(line, marks.collect()));
    }
    for mut frame in clues.repeats().into_iter().map(copies) {
        frame.marks.extend(&sure);
        frames.push(frame);
    }
    let is_free = |letter: &Placement| letter.open.len() == WORD_LENGTH - 1 && !letter.is_another;
    let (free, hemmed_in): (Vec<_>, Vec<_>) = clues.placements().into_iter().partition(is_free);
    if !free.is_empty() {
        let found: Vec<_> = free.iter().map(|letter| letter.found).collect();
        let line = say!(hint.misplaced, tiles = all(&found), count = found.len());
        frames.push(Frame::new(line, ringed(&found)));
    }
    for letter in hemmed_in {
        for mut frame in placement(&letter) {
            frame.marks.extend(&sure);
            frames.push(frame);
        }
        if letter.is_forced {
            sure.extend(pencilled_in_open_places(&letter));
        }
    }
    frames
}

pub(crate) fn placed(tiles: Vec<Tile>) -> Frame<Wordle> {
    let mut marks = pencilled(tiles.iter().map(|tile| (tile.place, tile.letter)), true);
    marks.extend(ringed(&tiles));
    Frame::new(
        say!(hint.placed, tiles = all(&tiles), count = tiles.len()),
        marks,
    )
}

pub(crate) fn copies(copies: Copies) -> Frame<Wordle> {
    let (marked, count, letter) = (
        all(&copies.marked),
        copies.marked.len(),
        copies.letter.to_string(),
    );
    let line = match copies.grey {
        Some(grey) => say!(hint.copies.exactly, marked, grey, count, letter),
        None => say!(hint.copies.at_least, marked, count, letter),
    };
    Frame::new(line, ringed(&copies.tiles()))
}

pub(crate) fn placement(placement: &Placement) -> Vec<Frame<Wordle>> {
    let (tile, evidence) = (placement.found, ringed(&placement.tried));
    let marks = [evidence.clone(), pencilled_in_open_places(placement)].concat();
    let open = placement.open.iter().copied().map(Chip::Place);
    if !placement.is_forced {
        let places = Value::any(open);
        let line = match placement.is_another {
            true => say!(hint.open_places.another, tile, places),
            false => say!(hint.open_places, tile, places),
        };
        return vec![Frame::new(line, marks)];
    }
    let places = Value::any(placement.tried.iter().map(|tile| Chip::Place(tile.place)));
    let premise = match placement.is_another {
        true => say!(hint.elsewhere.another, tile, places),
        false => say!(hint.elsewhere, tile, places),
    };
    let (letter, places) = (tile.letter, Value::all(open));
    let conclusion = match placement.tried.len() + placement.open.len() < WORD_LENGTH {
        true => say!(hint.last_place.crowded, letter, places),
        false => say!(hint.last_place, letter, places),
    };
    vec![Frame::new(premise, evidence), Frame::new(conclusion, marks)]
}

fn pencilled_in_open_places(placement: &Placement) -> Vec<Highlight> {
    let open = placement.open.iter();
    pencilled(
        open.map(|&place| (place, placement.found.letter)),
        placement.is_forced,
    )
}

pub(crate) fn vowels(Vowels { out, untried }: Vowels) -> Frame<Wordle> {
    let marks = [ringed(&out), keys(&untried)].concat();
    let (out, untried) = (greys(&out), Value::any(untried));
    Frame::new(say!(hint.vowels, out, untried), marks)
}

pub(crate) fn shape(language: Language, shape: Shape, words: &[Word]) -> Frame<Wordle> {
    let (marks, count) = (
        pencilled(shape.letters(), false),
        shape.count(language, words),
    );
    let shape = match shape {
        Shape::Begins(letters) => say!(shape.begins, letters = Chip::Part(letters)),
        Shape::BeginsWithCluster(letter) => say!(shape.cluster, letter = Chip::Part(vec![letter])),
        Shape::Ends(letters) => say!(shape.ends, letters = Chip::Part(letters)),
    };
    let line = match words.len() {
        words if words == count => say!(hint.shape.all, shape, words),
        words => say!(hint.shape, shape, count, words),
    };
    Frame::new(line, marks)
}

pub(crate) fn trap(trap: &Trap, rows: usize) -> [Frame<Wordle>; 2] {
    let (pattern, letters, words) = (trap.pattern(), trap.letters(), trap.words.len());
    let shared = places()
        .zip(pattern)
        .filter_map(|(place, letter)| Some((place, letter?)));
    let shared = pencilled(shared, false);
    let marks = [keys(&letters), shared.clone()].concat();
    let pattern = Chip::Pattern(pattern);
    [
        Frame::new(say!(hint.trap, pattern, words, rows), shared),
        Frame::new(say!(hint.test_the_gap, letters = all(&letters)), marks),
    ]
}

/// Why a word cannot be the answer.
pub(crate) fn breach(word: Word, breach: &Breach) -> Line {
    match *breach {
        Breach::Moved(tile) => say!(breach.moved, word, tile, place = Chip::Place(tile.place)),
        Breach::LeftOut(ref found) => say!(
            breach.left_out,
            word,
            tiles = all(found),
            count = found.len()
        ),
        Breach::RuledOut(tile) => say!(breach.ruled_out, word, tile),
        Breach::SamePlace(tile) => say!(
            breach.same_place,
            word,
            tile,
            place = Chip::Place(tile.place)
        ),
        Breach::TooMany(Copies {
            letter, ref marked, ..
        }) => say!(breach.too_many, word, letter, count = marked.len()),
    }
}

fn common_letters(words: &[Word]) -> Frame<Wordle> {
    let mut letters: Vec<_> = alphabet().map(|l| (count_with(words, l), l)).collect();
    letters.sort_unstable_by(|a, b| b.cmp(a));
    let letters: Vec<_> = letters.iter().take(WORD_LENGTH).map(|(_, l)| *l).collect();
    let marks = keys(&letters);
    Frame::new(say!(hint.common_letters, letters = all(&letters)), marks)
}

/// The untried letter that comes nearest to halving the words.
fn telling_letter(words: &[Word], clues: &Clues) -> Option<Frame<Wordle>> {
    let untried = alphabet().filter(|&letter| !clues.has_tried(letter));
    let (letter, count) = most_even(untried.map(|l| (l, count_with(words, l))), words.len())?;
    let line = say!(hint.test_letter, letter, count, words = words.len());
    Some(Frame::new(line, keys(&[letter])))
}

/// The same for a letter in a place, which tells apart even words that have the same letters.
fn telling_place(words: &[Word]) -> Option<Frame<Wordle>> {
    let counted = |spot @ (place, letter): (u8, Letter)| {
        let having = words.iter().filter(|w| w.0[usize::from(place)] == letter);
        (spot, having.count())
    };
    let spots = places().flat_map(|place| alphabet().map(move |letter| (place, letter)));
    let ((place, letter), count) = most_even(spots.map(counted), words.len())?;
    let line = say!(
        hint.test_place,
        letter,
        place = Chip::Place(place),
        count,
        words = words.len()
    );
    Some(Frame::new(line, pencilled([(place, letter)], false)))
}

fn most_even<T>(counts: impl Iterator<Item = (T, usize)>, total: usize) -> Option<(T, usize)> {
    let splitting = counts.filter(|(_, count)| (1..total).contains(count));
    splitting.min_by_key(|(_, count)| (count * 2).abs_diff(total))
}

/// The first letter of the only word left that the reasoning has not placed.
fn one_letter_of(word: Word, clues: &Clues) -> Option<Frame<Wordle>> {
    let mut known: Vec<_> = clues.placed().iter().map(|tile| tile.place).collect();
    let forced = clues.placements().into_iter().filter(|p| p.is_forced);
    known.extend(forced.flat_map(|placement| placement.open));
    let (place, letter) = (places().zip(word.0)).find(|(place, _)| !known.contains(place))?;
    let marks = pencilled(known.iter().map(|&p| (p, word.0[usize::from(p)])), true);
    let marks = [marks, pencilled([(place, letter)], false)].concat();
    let line = say!(hint.one_word_fits, letter, place = Chip::Place(place));
    Some(Frame::new(line, marks))
}

pub(crate) fn ringed(tiles: &[Tile]) -> Vec<Highlight> {
    let ring = |&Tile { row, place, .. }| Highlight::Tile { row, place };
    tiles.iter().map(ring).collect()
}

pub(crate) fn keys(letters: &[Letter]) -> Vec<Highlight> {
    letters.iter().copied().map(Highlight::Key).collect()
}

pub(crate) fn pencilled(
    letters: impl IntoIterator<Item = (u8, Letter)>,
    is_sure: bool,
) -> Vec<Highlight> {
    let pencil = |(place, letter)| Highlight::Pencil {
        place,
        letter,
        is_sure,
    };
    letters.into_iter().map(pencil).collect()
}
