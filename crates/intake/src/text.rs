//! A text as a game's notation sees it: plain lines, each with what it would be by itself.

use std::{collections::VecDeque, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::{Entry, MAX_BYTES, skipped::Skipped, source::Source};

/// A broken line's pieces, but for the last, are at least so long.
const SHORTEST_PIECE: usize = 10;
const MOST_PIECES: usize = 500;
const MOST_JOINED: usize = 32_000;

/// The ways in which one game's puzzles are written.
pub trait Notation: Default {
    type Row;
    type Puzzle: Clone;
    type Problem: Clone + From<Unreadable>;

    /// The keys under which a JSON object may have its puzzle, the surest first.
    const KEYS: &'static [&'static str];
    /// What is said of a text with no puzzle.
    const NOTHING: Self::Problem;

    /// What a line holds, judged without its neighbours.
    fn judge(line: &str) -> Result<Content<Self::Row, Self::Puzzle>, Self::Problem>;

    /// Takes one line or more, and adds the puzzles that are then certain.
    fn read(
        &mut self,
        text: &mut Text<Self>,
        found: &mut Vec<Entry<Self::Puzzle>>,
    ) -> Result<(), Refusal<Self::Problem>>;
}

pub enum Content<Row, Puzzle> {
    Empty,
    /// A border or a comment, which may stand anywhere.
    Decoration,
    /// A title, a header or other prose.
    Title,
    Row(Row),
    Puzzles(Vec<Puzzle>),
    /// What follows the last line.
    End,
}

type ContentOf<N> = Content<<N as Notation>::Row, <N as Notation>::Puzzle>;

pub struct Line<N: Notation> {
    /// From 1.
    pub number: u32,
    pub text: String,
    pub content: Result<ContentOf<N>, N::Problem>,
}

/// Why a text is no game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unreadable {
    #[error("larger than 1 MB")]
    TooLarge,
    #[error("this is not text in UTF-8, nor in UTF-16 with a byte-order mark: save it as UTF-8")]
    Encoding,
}

/// Why a text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct Refusal<Problem> {
    /// From 1.
    pub line: u32,
    pub problem: Problem,
    /// The start of that line, which a [`crate::Reader`] adds.
    pub quote: Option<String>,
}

impl<Problem> Refusal<Problem> {
    pub fn new(line: u32, problem: Problem) -> Self {
        let quote = None;
        Self {
            line,
            problem,
            quote,
        }
    }
}

impl<N: Notation> Line<N> {
    /// What it holds, or else its refusal.
    pub fn checked(&self) -> Result<&ContentOf<N>, Refusal<N::Problem>> {
        (self.content.as_ref()).map_err(|problem| Refusal::new(self.number, problem.clone()))
    }
}

pub struct Text<'a, N: Notation> {
    pub(crate) source: Source<'a>,
    pub(crate) skipped: Skipped,
    pub(crate) is_over: bool,
    ahead: VecDeque<Rc<Line<N>>>,
}

impl<'a, N: Notation> Text<'a, N> {
    pub(crate) fn new(lines: impl Iterator<Item = String> + 'a) -> Self {
        Self {
            source: Source::new(lines, N::KEYS),
            skipped: Skipped::default(),
            is_over: false,
            ahead: VecDeque::new(),
        }
    }

    /// The line that comes after so many more. Nothing is read before it is asked for.
    pub fn peek(&mut self, index: usize) -> Rc<Line<N>> {
        while self.ahead.len() <= index {
            let next = self.source.next();
            let content = match &next {
                None => Ok(Content::End),
                Some((_, text)) if text.len() > MAX_BYTES => Err(Unreadable::TooLarge.into()),
                Some((_, text)) if text.contains('\0') => Err(Unreadable::Encoding.into()),
                Some((_, text)) => N::judge(text),
            };
            let (number, text) = next.unwrap_or((self.source.count.max(1), String::new()));
            self.ahead.push_back(Rc::new(Line {
                number,
                text,
                content,
            }));
        }
        Rc::clone(&self.ahead[index])
    }

    /// Takes the next line. One that holds no puzzle, among a list of them, is told of.
    pub fn take(&mut self) -> Rc<Line<N>> {
        let line = self.peek(0);
        self.ahead.pop_front();
        match line.content {
            Ok(Content::Title) => self.skipped.take_title(line.number, &line.text),
            Ok(Content::Row(_)) => self.skipped.take_row(),
            Ok(Content::Puzzles(_)) => self.skipped.take_puzzles(),
            Ok(Content::End) => {
                self.skipped.close();
                self.is_over = true;
            }
            Ok(Content::Empty | Content::Decoration) | Err(_) => {}
        }
        line
    }

    /// Puts other lines, or none, in the place of the next few, which have been peeked at.
    pub fn replace(&mut self, count: usize, lines: Vec<Line<N>>) {
        self.ahead.drain(..count);
        (lines.into_iter().rev()).for_each(|line| self.ahead.push_front(Rc::new(line)));
    }

    /// Joins the next lines if they are one that mail or an editor has broken, and `is_likely`
    /// agrees with what they then hold.
    pub fn mend(&mut self, is_likely: impl Fn(&str, &N::Puzzle) -> bool) -> Option<()> {
        let first = self.peek(0);
        let mut text = first.text.trim().to_owned();
        let tail = text
            .rsplit(|c: char| c.is_alphabetic() || c == ' ')
            .next()?;
        let most = match first.content {
            Err(_) if !text.contains('\0') => MOST_PIECES,
            // The puzzle may follow a name, or the start of a link.
            Ok(Content::Title) if tail.len() >= SHORTEST_PIECE => 3,
            _ => return None,
        };
        for index in 1..most {
            let (before, next) = (self.peek(index - 1), self.peek(index));
            let is_spaced_row = matches!(before.content, Ok(Content::Row(_)))
                && !before.text.chars().all(char::is_alphanumeric);
            let goes_on = before.text.trim().len() >= SHORTEST_PIECE
                && !is_spaced_row
                && !matches!(next.content, Ok(Content::Puzzles(_)))
                && text.len() + next.text.len() <= MOST_JOINED;
            text.push_str(goes_on.then_some(next.text.trim())?);
            if let Ok(Content::Puzzles(puzzles)) = N::judge(&text) {
                // A scrap after it would pass for a border or a title, and may be cells too many.
                let scrap = self.peek(index + 1);
                let is_scrap = matches!(scrap.text.trim().len(), 1..=4)
                    && !scrap.text.contains(char::is_alphabetic);
                let is_likely = puzzles.iter().all(|puzzle| is_likely(&text, puzzle));
                let line = (is_likely && !is_scrap).then_some(Line {
                    number: first.number,
                    text,
                    content: Ok(Content::Puzzles(puzzles)),
                })?;
                self.replace(index + 1, vec![line]);
                return Some(());
            }
        }
        None
    }
}
