//! A grid with bars between its boxes and spaces for its empty cells, so that only a digit's
//! distance from a bar says which cell it is in.

use super::{
    Misread,
    classify::classify,
    line::{Content, MOST_OF_A_GRID, Row, Text, is_cell, rewritten},
};

/// Rows are judged so many at a time, so that a file of any length streams.
const MOST_ROWS: usize = 45;

/// Rewrites the next lines as plain rows, if they are such a grid and cannot be read as they stand.
pub fn rewrite(text: &mut Text) -> Option<()> {
    Some(text.peek(0)).filter(|first| has_bars(&first.text) && is_spaced(&first.text))?;
    let (mut found, mut used) = (Vec::new(), 0);
    while found.len() < MOST_ROWS && used < 4 * MOST_ROWS {
        let line = text.peek(used);
        let is_gap = matches!(line.content, Ok(Content::Empty)) && found.len() < 9;
        if !is_gap && !is_border(&line.text) {
            if !has_bars(&line.text) {
                break;
            }
            found.push(line);
        }
        used += 1;
    }
    (0..used).find(|&at| text.peek(at).content.is_err())?;
    let rows = rows(&found.iter().map(|line| &*line.text).collect::<Vec<_>>())?;
    let lines = (found.iter().zip(rows)).map(|(line, row)| rewritten(line.number, row));
    text.replace(used, lines.collect());
    Some(())
}

fn has_bars(line: &str) -> bool {
    matches!(line.matches('|').count(), 2..=4) && line.len() < 100
}

fn is_spaced(line: &str) -> bool {
    line.chars().all(|c| matches!(c, '1'..='9' | ' ' | '|'))
}

pub fn is_border(line: &str) -> bool {
    line.contains(['-', '+', '=']) && !line.contains(char::is_alphanumeric)
}

/// Each line as a row, unless the lines are no such grid.
pub fn rows(lines: &[&str]) -> Option<Vec<Result<Row, Misread>>> {
    let spaced = lines
        .iter()
        .filter(|line| has_bars(line) && is_spaced(line));
    let spaced: Vec<_> = spaced.copied().collect();
    if spaced.len() < MOST_OF_A_GRID || 2 * spaced.len() <= lines.len() {
        return None;
    }
    let frame = Frame::of(&spaced)?;
    // The cells of a box are evenly spaced. Of spacings that fit as many rows, the one in the middle.
    let spacings = (1..=4).flat_map(|step| (0..4).map(move |start| Spacing { start, step }));
    let spacing = spacings
        .filter(|spacing| spacing.end() <= frame.width)
        .max_by_key(|spacing| {
            let fits = spaced
                .iter()
                .filter(|line| frame.row(line, *spacing).is_ok());
            let off_centre = spacing.start.abs_diff(frame.width - spacing.end());
            (fits.count(), usize::MAX - off_centre, spacing.step)
        })?;
    let read = |line: &&str| match classify(line) {
        Ok(Content::Row(row)) if row.blank.is_none() && !row.has_candidates => Ok(row),
        _ => frame.row(line, spacing),
    };
    Some(lines.iter().map(read).collect())
}

/// Where the three cells of a box are, after its left bar.
#[derive(Clone, Copy)]
struct Spacing {
    start: usize,
    step: usize,
}

impl Spacing {
    fn end(self) -> usize {
        self.start + 2 * self.step + 1
    }

    fn cell_at(self, offset: usize) -> Option<usize> {
        (0..3).find(|cell| self.start + cell * self.step == offset)
    }
}

/// Where most lines have their bars.
struct Frame {
    has_left_edge: bool,
    /// Counted from the left edge if there is one, so that an indent changes nothing.
    bars: Vec<usize>,
    /// Of a box, between its bars.
    width: usize,
}

impl Frame {
    fn of(lines: &[&str]) -> Option<Self> {
        let opens = |line: &&&str| line.trim_start().starts_with('|');
        let has_edge = |line: &&&str| opens(line) && line.matches('|').count() > 2;
        let has_left_edge = 2 * lines.iter().filter(has_edge).count() > lines.len();
        let all: Vec<_> = lines
            .iter()
            .map(|line| bars(from_edge(line, has_left_edge)))
            .collect();
        let bars =
            (all.iter()).max_by_key(|&bars| all.iter().filter(|&other| other == bars).count())?;
        let inner = bars.get(usize::from(has_left_edge)..)?.first_chunk::<2>()?;
        Some(Self {
            has_left_edge,
            width: inner[1] - inner[0] - 1,
            bars: bars.clone(),
        })
    }

    fn row(&self, line: &str, spacing: Spacing) -> Result<Row, Misread> {
        if let Some(stray) = line
            .chars()
            .find(|&c| !is_cell(c) && !matches!(c, ' ' | '|'))
        {
            return Err(Misread::Character(stray));
        }
        let line = from_edge(line, self.has_left_edge);
        if bars(line) != self.bars {
            return Err(Misread::Misaligned);
        }
        let first_bar = self.bars[usize::from(self.has_left_edge)];
        let cell_at = |at: usize| {
            let along = (at + self.width).checked_sub(first_bar)?;
            let (square, offset) = (along / (self.width + 1), along % (self.width + 1));
            Some(3 * square + spacing.cell_at(offset)?).filter(|&cell| cell < 9)
        };
        let mut cells = ['.'; 9];
        for (at, c) in line.char_indices().filter(|&(_, c)| is_cell(c)) {
            cells[cell_at(at).ok_or(Misread::Misaligned)?] = c;
        }
        Ok(Row::of(&cells))
    }
}

fn from_edge(line: &str, has_left_edge: bool) -> &str {
    line.trim_start_matches(|c| has_left_edge && c == ' ')
}

fn bars(line: &str) -> Vec<usize> {
    line.match_indices('|').map(|(at, _)| at).collect()
}
