//! Raw lines in, and plain ones out.

use std::collections::VecDeque;

use crate::{
    MAX_BYTES, data, link,
    plain::{excerpt, plain},
};

/// Brackets are matched so deep and so far. Beyond that they are left as they stand.
const DEEPEST: usize = 16;
const LONGEST_DATA: usize = 16 * MAX_BYTES;
/// The lines of a shared result, before its link.
const LONGEST_MESSAGE: usize = 12;
/// The lines that can be quoted, which are more than any grid has.
const MOST_RECENT: usize = 4096;

/// A line's number from 1, and its text.
pub type Numbered = (u32, String);

pub struct Source<'a> {
    raw: Box<dyn Iterator<Item = String> + 'a>,
    keys: &'static [&'static str],
    /// Those that were read in search of the end of something.
    waiting: VecDeque<Numbered>,
    rewritten: VecDeque<Numbered>,
    recent: VecDeque<Numbered>,
    pub count: u32,
    /// The first line with bytes that were not text.
    pub garbled: Option<u32>,
}

impl<'a> Source<'a> {
    pub fn new(raw: impl Iterator<Item = String> + 'a, keys: &'static [&'static str]) -> Self {
        Self {
            raw: Box::new(raw.fuse()),
            keys,
            waiting: VecDeque::new(),
            rewritten: VecDeque::new(),
            recent: VecDeque::new(),
            count: 0,
            garbled: None,
        }
    }

    /// The start of a line, safe to show, unless it is empty or thousands of lines back.
    pub fn quote(&self, line: u32) -> Option<String> {
        let found = self.recent.iter().rfind(|(number, _)| *number == line);
        found.map(|(_, text)| text.clone())
    }

    fn peek(&mut self, index: usize) -> Option<&str> {
        while self.waiting.len() <= index {
            let line = self.raw.next()?;
            self.count = self.count.saturating_add(1);
            if line.contains(char::REPLACEMENT_CHARACTER) {
                self.garbled.get_or_insert(self.count);
            }
            if !line.trim().is_empty() {
                self.recent.push_back((self.count, excerpt(&line)));
                (self.recent).drain(..self.recent.len().saturating_sub(MOST_RECENT));
            }
            self.waiting.push_back((self.count, plain(&line)));
        }
        Some(&self.waiting[index].1)
    }

    /// Of a result that Deduce has shared, only the link says what the puzzle is.
    fn drop_message(&mut self) -> Option<()> {
        self.peek(0).filter(|line| line.starts_with("Deduce"))?;
        for index in 0..LONGEST_MESSAGE {
            if link::addresses(self.peek(index)?).next().is_some() {
                self.waiting.drain(..index);
                break;
            }
        }
        Some(())
    }

    /// Rewrites the lines from an opening bracket to its match, if they are data.
    fn rewrite_data(&mut self) -> Option<()> {
        (self.peek(0)).filter(|line| line.contains(['[', '{']) && !crate::is_comment(line))?;
        let (mut source, mut lines, mut depth) = (String::new(), 0, 0_usize);
        while lines == 0 || depth > 0 {
            let line = self.peek(lines).filter(|line| line.len() <= MAX_BYTES)?;
            for byte in line.bytes() {
                depth += usize::from(matches!(byte, b'[' | b'{'));
                depth = depth.saturating_sub(matches!(byte, b']' | b'}').into());
                (depth <= DEEPEST && source.len() <= LONGEST_DATA).then_some(())?;
            }
            source.extend([line, "\n"]);
            lines += 1;
        }
        let first = self.waiting[0].0;
        let rewritten = data::rewrite(&source, self.keys)?.into_iter();
        (self.rewritten).extend(rewritten.map(|(at, line)| (first + at as u32, plain(&line))));
        self.waiting.drain(..lines);
        Some(())
    }
}

impl Iterator for Source<'_> {
    type Item = Numbered;

    fn next(&mut self) -> Option<Numbered> {
        while self.rewritten.is_empty() {
            self.drop_message();
            if self.rewrite_data().is_none() {
                return self.waiting.pop_front();
            }
        }
        self.rewritten.pop_front()
    }
}
