//! A text's lines, taken through layouts and blocks to puzzles.

use intake::Refusal;

use super::{
    Misread, Reading,
    block::Block,
    boxed,
    classify::{as_damaged_row, classify},
    entries::Entries,
    labelled,
    line::{Content, Entry, Row, Text, is_separator},
};

/// ```
/// let text = format!("My puzzle\n{}", "1 . . | . . . | . . .\n".repeat(9));
/// let found = intake::look::<sudoku::formats::Notation>(&text, 0).unwrap();
/// assert_eq!(found.puzzle.clues.filled().len(), 9);
/// ```
#[derive(Default)]
pub struct Notation {
    block: Block,
    entries: Entries,
    /// Whether SadMan's `[Puzzle]` has been seen, after which its other sections hold no puzzle.
    has_sections: bool,
}

impl intake::Notation for Notation {
    type Row = Row;
    type Puzzle = Reading;
    type Problem = Misread;

    const KEYS: &'static [&'static str] =
        &["puzzle", "clues", "givens", "initial", "board", "grid"];
    const NOTHING: Misread = Misread::NoPuzzle;

    fn judge(line: &str) -> Result<Content, Misread> {
        section(line).map_or_else(|| classify(line), |_| Ok(Content::Title))
    }

    fn read(&mut self, text: &mut Text, found: &mut Vec<Entry>) -> Result<(), Refusal<Misread>> {
        if !matches!(
            text.peek(0).content,
            Ok(Content::Puzzles(_) | Content::Empty)
        ) {
            // Three grids side by side have 81 cells in three lines too.
            let is_likely = |line: &str, it: &Reading| {
                !line.contains([' ', ',', ';', '\t', '|'])
                    || it.geometry.conflicts(&it.clues).is_empty()
            };
            (labelled::rewrite(text).or_else(|| boxed::rewrite(text)))
                .or_else(|| text.mend(is_likely));
        }
        let line = text.take();
        let content = line.checked()?;
        let grids = match content {
            Content::Decoration => Vec::new(),
            Content::Empty => self.block.gap()?,
            Content::Row(row) => self.block.push(line.number, *row)?,
            Content::Puzzles(_) | Content::End => self.block.close(None)?,
            Content::Title => {
                let as_row = as_damaged_row(&line.text).filter(|_| section(&line.text).is_none());
                (self.block).close(as_row.map(|problem| Refusal::new(line.number, problem)))?
            }
        };
        (grids.into_iter()).for_each(|grid| self.entries.take_grid(grid));
        match content {
            Content::Decoration | Content::Empty | Content::Row(_) => {}
            Content::Title => self.take_title(&line.text, text),
            Content::Puzzles(puzzles) => self.entries.take_line(&line, puzzles),
            Content::End => self.entries.close(),
        }
        found.append(&mut self.entries.ready);
        Ok(())
    }
}

impl Notation {
    fn take_title(&mut self, title: &str, text: &mut Text) {
        let name = section(title).map(str::to_ascii_lowercase);
        self.has_sections |= name.as_ref().is_some_and(|name| name.starts_with("puzzle"));
        let Some(name) = name.filter(|name| self.has_sections && !name.starts_with("puzzle"))
        else {
            return self.entries.take_title(title);
        };
        let mut cells = String::new();
        while let line = text.peek(0)
            && section(&line.text).is_none()
            && !matches!(line.content, Ok(Content::End))
        {
            cells.extend(line.text.split(is_separator).filter(|_| name == "state"));
            text.replace(1, Vec::new());
        }
        (cells.parse().iter()).for_each(|state| self.entries.take_progress(state));
    }
}

/// What stands in square brackets, if it is a name rather than cells.
fn section(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_letter = |c: char| c.is_ascii_alphabetic() && !matches!(c, 'x' | 'X');
    (!name.contains([',', '[']) && name.starts_with(is_letter)).then_some(name)
}
