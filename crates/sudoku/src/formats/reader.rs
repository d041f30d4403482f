//! A text's lines, taken through layouts and blocks to entries.

use std::collections::VecDeque;

use super::{
    Entry, MAX_BYTES, Problem, ReadError,
    block::Block,
    classify::{as_damaged_row, classify, normalise},
    entries::Entries,
    layouts::{self, Held, Miss},
    line::Line,
    skipped::Skipped,
};

/// No layout is longer.
const MOST_HELD: usize = 200;

/// The lines that can be quoted, which are more than a block can have waiting, and their length.
const MOST_RECENT: usize = 4096;
const LONGEST_QUOTE: usize = 200;

/// Reads a text of any length, a line at a time. Stop at its first error.
#[derive(Default)]
pub struct Reader {
    line: u32,
    /// After SadMan's `[Puzzle]`, whether this section is another one, such as `[State]`.
    in_other_section: Option<bool>,
    held: Vec<Held>,
    block: Block,
    entries: Entries,
    found_any: bool,
    /// An error that waits until the puzzles before it have been handed over.
    error: Option<ReadError>,
    skipped: Skipped,
    /// The last lines that are not empty, as they are quoted.
    recent: VecDeque<(u32, String)>,
}

impl Reader {
    /// Takes the next line, without its line end, and returns the puzzles that are now certain.
    /// An error may be about an earlier line, which only this one has shown to be wrong.
    pub fn feed(&mut self, text: &str) -> Result<Vec<Entry>, ReadError> {
        self.error.take().map_or(Ok(()), Err)?;
        self.line = self.line.saturating_add(1);
        self.remember(text);
        let (chars, kind) = self.classify(text);
        match self.hold(chars, kind) {
            Err(error) if self.entries.ready.is_empty() => return Err(error),
            read => self.error = read.err(),
        }
        self.found_any |= !self.entries.ready.is_empty();
        Ok(std::mem::take(&mut self.entries.ready))
    }

    /// Returns the last puzzles. A text without any is an error.
    pub fn end(&mut self) -> Result<Vec<Entry>, ReadError> {
        self.error.take().map_or(Ok(()), Err)?;
        // Any text ends a layout and a grid.
        self.hold(Vec::new(), Ok(Line::Text))?;
        self.entries.close();
        self.skipped.close();
        if self.entries.ready.is_empty() && !self.found_any {
            return Err(ReadError {
                line: 1,
                problem: Problem::NoPuzzle,
            });
        }
        Ok(std::mem::take(&mut self.entries.ready))
    }

    /// The lines that were passed over since the last call, among a list of puzzles, and that do not
    /// look like titles. They may be puzzles in a form that is not read, so tell the user.
    ///
    /// ```
    /// let (mut reader, puzzle) = (sudoku::formats::Reader::default(), format!("{:.<81}", 1));
    /// for line in [&puzzle, "see page 4", &puzzle] {
    ///     reader.feed(line)?;
    /// }
    /// assert_eq!(reader.take_skipped(), [2]);
    /// assert_eq!(reader.quote(2), Some("see page 4"));
    /// # Ok::<(), sudoku::formats::ReadError>(())
    /// ```
    pub fn take_skipped(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.skipped.lines)
    }

    /// The start of a line, safe to show in a message, unless it is empty or thousands of lines back.
    pub fn quote(&self, line: u32) -> Option<&str> {
        let found = self.recent.iter().rfind(|(number, _)| *number == line);
        found.map(|(_, text)| &**text)
    }

    fn remember(&mut self, text: &str) {
        if !text.trim_ascii().is_empty() {
            if self.recent.len() == MOST_RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back((self.line, excerpt(text)));
        }
    }

    fn classify(&mut self, text: &str) -> (Vec<char>, Result<Line, Problem>) {
        let kind = match text.trim_ascii().as_bytes() {
            _ if text.len() > MAX_BYTES => Err(Problem::TooLarge),
            [b'[', name @ .., b']'] if is_section(name) => {
                let is_puzzle = name
                    .get(..6)
                    .is_some_and(|name| name.eq_ignore_ascii_case(b"puzzle"));
                if is_puzzle || self.in_other_section.is_some() {
                    self.in_other_section = Some(!is_puzzle);
                }
                Ok(Line::Text)
            }
            _ if self.in_other_section == Some(true) => Ok(Line::Decoration),
            _ => {
                let chars = normalise(text);
                let kind = classify(&chars);
                return (chars, kind);
            }
        };
        (Vec::new(), kind)
    }

    /// Adds a line to those that wait, and reads all that need wait no longer.
    fn hold(&mut self, chars: Vec<char>, kind: Result<Line, Problem>) -> Result<(), ReadError> {
        let number = self.line;
        self.held.push(Held {
            number,
            chars,
            kind,
        });
        while !self.held.is_empty() {
            match layouts::recognise(&self.held) {
                Ok(layout) => {
                    self.held.drain(..layout.used);
                    for (number, kind) in layout.lines {
                        self.take(number, &[], kind)?;
                    }
                }
                Err(Miss::Undecided) if self.held.len() < MOST_HELD => break,
                Err(_) => {
                    let first = self.held.remove(0);
                    self.take(first.number, &first.chars, first.kind)?;
                }
            }
        }
        Ok(())
    }

    fn take(
        &mut self,
        line: u32,
        chars: &[char],
        kind: Result<Line, Problem>,
    ) -> Result<(), ReadError> {
        let kind = kind.map_err(|problem| ReadError { line, problem })?;
        let grids = match kind {
            Line::Decoration => Vec::new(),
            Line::Empty => self.block.gap()?,
            Line::Row(row) => self.block.push(line, row)?,
            Line::Puzzles(_) => self.block.close()?,
            Line::Text => {
                let as_row = as_damaged_row(chars).map(|problem| ReadError { line, problem });
                self.block.close_at_text(as_row)?
            }
        };
        grids
            .into_iter()
            .for_each(|grid| self.entries.take_grid(grid));
        match kind {
            Line::Decoration | Line::Empty => {}
            Line::Row(_) => self.skipped.take_row(),
            Line::Text => {
                self.entries.take_title(chars);
                self.skipped.take_text(line, chars);
            }
            Line::Puzzles(puzzles) => {
                self.entries.take_title(chars);
                self.skipped.take_puzzles();
                for (clues, caveat) in puzzles {
                    self.entries.take_line(Entry {
                        line,
                        clues,
                        caveat,
                    });
                }
            }
        }
        Ok(())
    }
}

/// Whether what stands in square brackets is a name, rather than cells.
fn is_section(name: &[u8]) -> bool {
    let is_letter = |c: &u8| c.is_ascii_alphabetic() && !b"xX".contains(c);
    !name.contains(&b',') && name.first().is_some_and(is_letter)
}

/// A line as a message may show it: cut short, and with nothing in it that steers a terminal or
/// turns the text round.
pub fn excerpt(line: &str) -> String {
    let safe = |c: char| match c {
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() && c != '\t' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut chars = line.chars();
    let mut text: String = chars.by_ref().take(LONGEST_QUOTE).map(safe).collect();
    text.extend(chars.next().map(|_| '…'));
    text
}

/// Every puzzle in a file or a pasted text, in any encoding that [`play::decode_text`] reads.
/// There is at least one, or an error. `after_line` can ask the reader which lines it passed over.
///
/// ```
/// let text = format!("My puzzle\n{}", "1 . . | . . . | . . .\n".repeat(9));
/// let entries = sudoku::formats::read(&mut sudoku::formats::Reader::default(), text.as_bytes(), &mut |_| ())?;
/// assert_eq!(entries[0].clues.filled().len(), 9);
/// # Ok::<(), sudoku::formats::ReadError>(())
/// ```
pub fn read(
    reader: &mut Reader,
    bytes: &[u8],
    after_line: &mut dyn FnMut(&mut Reader),
) -> Result<Vec<Entry>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError {
            line: 1,
            problem: Problem::TooLarge,
        });
    }
    let (text, mut entries) = (play::decode_text(bytes), Vec::new());
    for line in text.lines().flat_map(|line| line.split('\r')) {
        entries.append(&mut reader.feed(line)?);
        after_line(reader);
    }
    entries.append(&mut reader.end()?);
    after_line(reader);
    Ok(entries)
}
