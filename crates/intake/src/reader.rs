//! A text's puzzles, one at a time.

use serde::{Deserialize, Serialize};

use crate::{MAX_BYTES, Notation, Refusal, Text, Unreadable};

/// The skipped lines that [`look`] quotes. The rest are counted.
const MOST_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<Puzzle> {
    /// Where it starts, from 1.
    pub line: u32,
    pub puzzle: Puzzle,
}

/// Yields the puzzles of a text of any length as its lines come, and stops after a refusal. A text
/// without any puzzle is refused.
pub struct Reader<'a, N: Notation> {
    text: Text<'a, N>,
    notation: N,
    ready: std::vec::IntoIter<Entry<N::Puzzle>>,
    /// It waits until the puzzles before it have been handed over.
    refusal: Option<Refusal<N::Problem>>,
    has_found: bool,
}

impl<'a, N: Notation> Reader<'a, N> {
    /// The lines are without their ends.
    pub fn new(lines: impl Iterator<Item = String> + 'a) -> Self {
        Self {
            text: Text::new(lines),
            notation: N::default(),
            ready: Vec::new().into_iter(),
            refusal: None,
            has_found: false,
        }
    }

    pub fn of(text: &'a str) -> Self {
        Self::new(crate::lines(text).map(str::to_owned))
    }

    /// The lines that were passed over since the last call, among a list of puzzles, and that do not
    /// look like titles. They may be puzzles in a form that is not read, so tell the player.
    pub fn take_skipped(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.text.skipped.lines)
    }

    /// The start of a line, safe to show in a message, unless it is empty or thousands of lines back.
    pub fn quote(&self, line: u32) -> Option<String> {
        self.text.source.quote(line)
    }

    fn read_on(&mut self) {
        let mut found = Vec::new();
        let refusal = self.notation.read(&mut self.text, &mut found).err();
        self.has_found |= !found.is_empty();
        self.ready = found.into_iter();
        let garbled = self.text.source.garbled;
        let encoding = |line| Refusal::new(line, Unreadable::Encoding.into());
        self.refusal = match refusal {
            Some(refusal) => {
                let quote = self.quote(refusal.line);
                let is_garbled = |it: &String| it.contains(char::REPLACEMENT_CHARACTER);
                Some(match garbled.is_some() && quote.iter().any(is_garbled) {
                    true => encoding(refusal.line),
                    false => Refusal { quote, ..refusal },
                })
            }
            None if self.has_found || !self.text.is_over => None,
            None => Some(garbled.map_or(Refusal::new(1, N::NOTHING), encoding)),
        };
        self.text.is_over |= self.refusal.is_some();
    }
}

impl<N: Notation> Iterator for Reader<'_, N> {
    type Item = Result<Entry<N::Puzzle>, Refusal<N::Problem>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.len() == 0 && !self.text.is_over {
            self.read_on();
        }
        (self.ready.next().map(Ok)).or_else(|| self.refusal.take().map(Err))
    }
}

/// What the app asks of the worker that reads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub text: String,
    /// Those of a file, in case it is not text.
    pub bytes: Vec<u8>,
    /// Which of its puzzles is wanted, from 0. Past the end, it is the last.
    pub index: usize,
}

/// One of the puzzles of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found<Puzzle> {
    pub puzzle: Puzzle,
    /// Which it is, from 0, and how many the text has.
    pub index: usize,
    pub count: usize,
    /// The first few lines of a list that held no puzzle, each with its number.
    pub skipped: Vec<(u32, String)>,
    pub skipped_count: usize,
}

impl<Puzzle> Found<Puzzle> {
    pub fn alone(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            index: 0,
            count: 1,
            skipped: Vec::new(),
            skipped_count: 0,
        }
    }

    /// The same, of another form of the puzzle.
    pub fn with<Other>(&self, puzzle: Other) -> Found<Other> {
        Found {
            puzzle,
            index: self.index,
            count: self.count,
            skipped: self.skipped.clone(),
            skipped_count: self.skipped_count,
        }
    }
}

/// Reads a whole text of up to [`MAX_BYTES`], and gives its puzzle at `index`, or else its last.
pub fn look<N: Notation>(
    text: &str,
    index: usize,
) -> Result<Found<N::Puzzle>, Refusal<N::Problem>> {
    if text.len() > MAX_BYTES {
        return Err(Refusal::new(1, Unreadable::TooLarge.into()));
    }
    let (mut reader, mut found) = (Reader::<N>::of(text), Found::alone(()));
    let (mut puzzle, mut count) = (None, 0);
    loop {
        let entry = reader.next().transpose()?;
        for line in reader.take_skipped() {
            found.skipped_count += 1;
            if found.skipped.len() < MOST_SHOWN {
                (found.skipped).push((line, reader.quote(line).unwrap_or_default()));
            }
        }
        match entry {
            Some(entry) if count <= index => (puzzle, found.index) = (Some(entry.puzzle), count),
            Some(_) => {}
            None => break,
        }
        count += 1;
    }
    found.count = count;
    (puzzle.map(|puzzle| found.with(puzzle))).ok_or(Refusal::new(1, N::NOTHING))
}
