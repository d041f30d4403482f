//! What the tiles prove, without a word list.

use serde::{Deserialize, Serialize};

use crate::{Language, Letter, Mark, Row, WORD_LENGTH, Word};

/// A scored tile. Rows and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub row: u8,
    pub place: u8,
    pub letter: Letter,
    pub mark: Mark,
}

/// Why a word cannot be the answer, with the tiles that prove it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    /// It has another letter in this correct tile's place.
    Moved(Tile),
    /// It has fewer copies of a letter than these tiles of one row have found.
    LeftOut(Vec<Tile>),
    /// It has a letter that is not in the word.
    RuledOut(Tile),
    /// It has this letter where it has been tried already.
    SamePlace(Tile),
    /// It has more copies of a letter than the word.
    TooMany(Copies),
}

/// One row's tiles of one letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Copies {
    pub letter: Letter,
    /// The word has at least as many as these.
    pub marked: Vec<Tile>,
    /// A grey one, which shows that it has no more.
    pub grey: Option<Tile>,
}

/// Where a letter can go that is known to be in the word.
pub struct Placement {
    /// A tile that found it.
    pub found: Tile,
    /// Whether a copy of it has its place already.
    pub is_another: bool,
    /// The tiles that show where it does not go, one for each place.
    pub tried: Vec<Tile>,
    /// The places that it can take.
    pub open: Vec<u8>,
    /// Whether it must take all of them.
    pub is_forced: bool,
}

/// The vowels, at a time when none has been found.
pub struct Vowels {
    pub out: Vec<Tile>,
    pub untried: Vec<Letter>,
}

pub struct Clues {
    tiles: Vec<Tile>,
}

impl Copies {
    pub fn tiles(&self) -> Vec<Tile> {
        self.marked.iter().copied().chain(self.grey).collect()
    }
}

impl Breach {
    pub fn tiles(&self) -> Vec<Tile> {
        match self {
            Self::Moved(tile) | Self::RuledOut(tile) | Self::SamePlace(tile) => vec![*tile],
            Self::LeftOut(tiles) => tiles.clone(),
            Self::TooMany(copies) => copies.tiles(),
        }
    }
}

impl Clues {
    pub fn of(rows: &[Row]) -> Self {
        let tiles = (0..).zip(rows).flat_map(|(row, scored)| {
            (0..)
                .zip(scored.tiles())
                .map(move |(place, (letter, mark))| Tile {
                    row,
                    place,
                    letter,
                    mark,
                })
        });
        Self {
            tiles: tiles.collect(),
        }
    }

    pub fn has_tried(&self, letter: Letter) -> bool {
        self.tiles.iter().any(|tile| tile.letter == letter)
    }

    fn latest(&self, is_wanted: impl Fn(&Tile) -> bool) -> Option<Tile> {
        self.tiles.iter().copied().rfind(is_wanted)
    }

    /// A correct tile for each place that has had one.
    pub fn placed(&self) -> Vec<Tile> {
        let correct = |place| self.latest(|tile| tile.place == place && tile.mark == Mark::Correct);
        places().filter_map(correct).collect()
    }

    /// A tile for each letter that is not in the word.
    pub fn ruled_out(&self) -> Vec<Tile> {
        let letters = self.letters().filter(|copies| copies.marked.is_empty());
        letters.filter_map(|copies| copies.grey).collect()
    }

    /// The letters of the word that a row has shown more than once.
    pub fn repeats(&self) -> Vec<Copies> {
        let is_repeat = |copies: &Copies| !copies.marked.is_empty() && copies.tiles().len() > 1;
        self.letters().filter(is_repeat).collect()
    }

    /// For each letter that has been tried, the row that says most about its number.
    fn letters(&self) -> impl Iterator<Item = Copies> {
        let is_first = |tile: &&Tile| {
            self.tiles.iter().find(|other| other.letter == tile.letter) == Some(*tile)
        };
        let firsts = self.tiles.iter().filter(is_first);
        firsts.filter_map(|tile| self.copies(tile.letter))
    }

    fn copies(&self, letter: Letter) -> Option<Copies> {
        let in_row = |row: &[Tile]| {
            let own = row.iter().copied().filter(|tile| tile.letter == letter);
            Copies {
                letter,
                marked: (own.clone().filter(|tile| tile.mark != Mark::Absent)).collect(),
                grey: own.clone().find(|tile| tile.mark == Mark::Absent),
            }
        };
        let rows = self.tiles.chunks(WORD_LENGTH).map(in_row);
        rows.max_by_key(|copies| (copies.marked.len(), copies.grey.is_some()))
    }

    fn miss(&self, letter: Letter, place: u8) -> Option<Tile> {
        self.latest(|tile| (tile.letter, tile.place) == (letter, place))
            .filter(|tile| tile.mark != Mark::Correct)
    }

    /// The letters that still need a place, the one with the least choice first. A place that one of
    /// them must take is closed to those after it.
    pub fn placements(&self) -> Vec<Placement> {
        let placed = self.placed();
        let mut taken: Vec<u8> = placed.iter().map(|tile| tile.place).collect();
        let mut waiting: Vec<(Tile, usize, bool)> = Vec::new();
        for Copies { letter, marked, .. } in self.letters() {
            let settled = placed.iter().filter(|tile| tile.letter == letter).count();
            let found = marked.iter().find(|tile| tile.mark == Mark::Present);
            if let Some(&found) = found.filter(|_| marked.len() > settled) {
                waiting.push((found, marked.len() - settled, settled > 0));
            }
        }
        let mut placements = Vec::new();
        loop {
            let open = |letter| -> Vec<u8> {
                let is_open =
                    |&place: &u8| !taken.contains(&place) && self.miss(letter, place).is_none();
                places().filter(is_open).collect()
            };
            let choice = |&index: &usize| {
                let (found, needed, _) = waiting[index];
                open(found.letter).len().saturating_sub(needed)
            };
            let Some(index) = (0..waiting.len()).min_by_key(choice) else {
                return placements;
            };
            let (found, needed, is_another) = waiting.remove(index);
            let open = open(found.letter);
            let is_forced = open.len() == needed;
            if is_forced {
                taken.extend(&open);
            }
            placements.push(Placement {
                found,
                is_another,
                tried: (places().filter_map(|place| self.miss(found.letter, place))).collect(),
                open,
                is_forced,
            });
        }
    }

    /// `Some` while two vowels or more are out, and none is in.
    pub fn vowels(&self, language: Language) -> Option<Vowels> {
        let mut out = self.ruled_out();
        out.retain(|tile| is_vowel(language, tile.letter));
        let all = vowels(language);
        let untried: Vec<_> = all.clone().filter(|&v| !self.has_tried(v)).collect();
        let has_found_none = out.len() + untried.len() == all.count();
        (has_found_none && out.len() >= 2 && !untried.is_empty()).then_some(Vowels { out, untried })
    }

    /// The plainest reason why `word` cannot be the answer. `None` if it fits every row.
    pub fn breach(&self, word: Word) -> Option<Breach> {
        let has = |letter| usize::from(word.count(letter));
        let moved = || {
            let mut placed = self.placed().into_iter();
            placed.find(|tile| word.0[usize::from(tile.place)] != tile.letter)
        };
        let left_out = || self.letters().find(|c| has(c.letter) < c.marked.len());
        let ruled_out = || (self.ruled_out().into_iter()).find(|tile| has(tile.letter) > 0);
        let too_many =
            || (self.letters()).find(|c| c.grey.is_some() && has(c.letter) > c.marked.len());
        let same_place = || places().find_map(|place| self.miss(word.0[usize::from(place)], place));
        (moved().map(Breach::Moved))
            .or_else(|| left_out().map(|copies| Breach::LeftOut(copies.marked)))
            .or_else(|| ruled_out().map(Breach::RuledOut))
            .or_else(|| too_many().map(Breach::TooMany))
            .or_else(|| same_place().map(Breach::SamePlace))
    }
}

pub fn places() -> std::ops::Range<u8> {
    0..WORD_LENGTH as u8
}

/// Y is the only vowel of English words such as LYMPH.
fn vowels(language: Language) -> impl Iterator<Item = Letter> + Clone {
    let vowels = match language {
        Language::English => "aeiouy",
        Language::Spanish => "aeiou",
    };
    vowels.chars().filter_map(Letter::from_char)
}

pub fn is_vowel(language: Language, letter: Letter) -> bool {
    vowels(language).any(|vowel| vowel == letter)
}
