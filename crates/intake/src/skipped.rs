//! The lines of a list that hold no puzzle and are no titles, of which the player must be told.

use crate::plain::names_solution;

/// Of a long stretch of prose, only so many lines are reported.
const MOST_IN_A_ROW: usize = 100;

/// A word this long, with a digit in it, is a link or some program's code.
const SHORTEST_CODE: usize = 20;

struct Title {
    line: u32,
    is_code: bool,
    /// Its first letters, which the titles of a list have in common.
    opening: String,
}

#[derive(Default)]
pub struct Skipped {
    pub lines: Vec<u32>,
    /// Those since the last puzzle.
    titles: Vec<Title>,
    /// How the first puzzle's titles open.
    openings: Vec<String>,
    /// How many lines of puzzles the list has so far.
    length: usize,
}

impl Skipped {
    pub fn take_title(&mut self, line: u32, text: &str) {
        let text = text.trim();
        let is_markup = text.starts_with(['<', '{', '}']) || text.contains("\":");
        if is_markup || names_solution(text) || self.titles.len() == MOST_IN_A_ROW {
            return;
        }
        let is_code =
            |word: &str| word.len() >= SHORTEST_CODE && word.contains(|c: char| c.is_ascii_digit());
        self.titles.push(Title {
            line,
            is_code: text.split([' ', '\t', ',', ';']).any(is_code),
            opening: text.chars().take_while(|c| c.is_alphabetic()).collect(),
        });
    }

    /// A line of puzzles. What stands before the first is its title, unless it looks like data.
    pub fn take_puzzles(&mut self) {
        for title in self.titles.drain(..) {
            if self.length == 0 && !title.is_code {
                self.openings.push(title.opening);
            } else if title.is_code || !self.openings.contains(&title.opening) {
                self.lines.push(title.line);
            }
        }
        self.length += 1;
    }

    /// A grid of several lines has a title of any kind, and ends a list.
    pub fn take_row(&mut self) {
        self.titles.retain(|title| title.is_code);
        self.close();
    }

    /// A sentence after a lone puzzle is a greeting or a source.
    pub fn close(&mut self) {
        let length = std::mem::take(&mut self.length);
        let has_prose = (self.titles.first())
            .is_some_and(|title| title.opening.starts_with(char::is_uppercase));
        let is_lost = |title: &Title| length > usize::from(has_prose && !title.is_code);
        (self.lines).extend(self.titles.drain(..).filter(is_lost).map(|it| it.line));
        self.openings.clear();
    }
}
