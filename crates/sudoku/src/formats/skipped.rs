//! The lines of a list that hold no puzzle and are no titles, of which the reader must be told.

use super::{entries::speaks_of_solution, line::trimmed};

/// Of a long stretch of prose, only so many lines are reported.
const MOST_IN_A_ROW: usize = 100;

/// A word this long, with a digit in it, is a link or some program's code.
const SHORTEST_CODE: usize = 20;

struct Text {
    line: u32,
    is_code: bool,
    /// Its first letters, which the titles of a list have in common.
    opening: String,
}

#[derive(Default)]
pub struct Skipped {
    pub lines: Vec<u32>,
    /// The text since the last puzzle.
    texts: Vec<Text>,
    /// How the first puzzle's titles open.
    titles: Vec<String>,
    /// How many lines of puzzles the list has so far.
    length: usize,
}

impl Skipped {
    pub fn take_text(&mut self, line: u32, text: &[char]) {
        let text = trimmed(text);
        let is_markup = matches!(text, [] | ['<' | '{' | '}', ..])
            || text.windows(2).any(|two| two == ['"', ':']);
        if is_markup || speaks_of_solution(text) || self.texts.len() == MOST_IN_A_ROW {
            return;
        }
        let is_code =
            |word: &[char]| word.len() >= SHORTEST_CODE && word.iter().any(char::is_ascii_digit);
        let letters = text.iter().take_while(|c| c.is_alphabetic());
        self.texts.push(Text {
            line,
            is_code: text
                .split(|c| matches!(c, ' ' | '\t' | ',' | ';'))
                .any(is_code),
            opening: letters.collect(),
        });
    }

    /// A line of puzzles. What stands before the first is its title, unless it looks like data.
    pub fn take_puzzles(&mut self) {
        for text in self.texts.drain(..) {
            if self.length == 0 && !text.is_code {
                self.titles.push(text.opening);
            } else if text.is_code || !self.titles.contains(&text.opening) {
                self.lines.push(text.line);
            }
        }
        self.length += 1;
    }

    /// A grid of several lines has a title of any kind, and ends a list.
    pub fn take_row(&mut self) {
        self.texts.retain(|text| text.is_code);
        self.close();
    }

    /// What follows a lone puzzle is a greeting or a source, unless it looks like data.
    pub fn close(&mut self) {
        let length = std::mem::take(&mut self.length);
        let is_lost = |text: &Text| length > usize::from(!text.is_code);
        self.lines
            .extend(self.texts.drain(..).filter(is_lost).map(|text| text.line));
        self.titles.clear();
    }
}
