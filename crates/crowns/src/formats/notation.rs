//! Rows gathered into boards.

use intake::{Entry, Refusal};

use super::{
    Misread, Reading, Row, folded, grid,
    line::{self, BLANKS, CROSSES, CROWNS, Content},
};
use crate::rules::grid::LARGEST;

type Text<'a> = intake::Text<'a, Notation>;

/// The lines that a board of the largest size may take, with its borders and gaps.
const MOST_LINES: usize = 8 * LARGEST;

/// ```
/// let text = "Monday\n1,2,2,2\n1,1,3,3\n1,1,3,3\n4,4,4,3";
/// let found = intake::look::<crowns::Notation>(text, 0).unwrap();
/// assert_eq!(found.puzzle.rows, "ABBB/AACC/AACC/DDDC");
/// ```
#[derive(Default)]
pub struct Notation {
    has_found: bool,
}

impl intake::Notation for Notation {
    type Row = Row;
    type Puzzle = Reading;
    type Problem = Misread;

    const KEYS: &'static [&'static str] = &["regions", "colorRegions", "puzzle", "board", "grid"];
    const NOTHING: Misread = Misread::Empty;

    fn judge(line: &str) -> Result<Content, Misread> {
        line::judge(line)
    }

    fn read(
        &mut self,
        text: &mut Text,
        found: &mut Vec<Entry<Reading>>,
    ) -> Result<(), Refusal<Misread>> {
        let first = text.peek(0);
        let refuse = |cause| Refusal::new(first.number, cause);
        let puzzles = match &first.content {
            // Rows so wide have passed for whole boards.
            Err(_) | Ok(Content::Title) if is_wide_grid(text) => {
                return Err(refuse(Misread::TooLarge));
            }
            Ok(Content::Row(row)) => Vec::from_iter(self.board(text, row).map_err(refuse)?),
            _ => {
                text.mend(|_, _| true);
                match text.take().checked()? {
                    Content::Puzzles(puzzles) => puzzles.clone(),
                    _ => Vec::new(),
                }
            }
        };
        self.has_found |= !puzzles.is_empty();
        let line = first.number;
        found.extend(puzzles.into_iter().map(|puzzle| Entry { line, puzzle }));
        Ok(())
    }
}

impl Notation {
    /// Takes the board that begins with this row, or else makes a title of the row.
    fn board(&self, text: &mut Text, first: &Row) -> Result<Option<Reading>, Misread> {
        let (width, mut rows) = (first.len(), run(text, 0));
        // A gap inside a board is let pass, unless it turns out to have ended a short one.
        if let Some(gap) = (1..width.min(rows.len())).find(|&at| rows[at].0 != at)
            && rows.len() > width
            && rows[width].0 == rows[width - 1].0 + 1
        {
            rows.truncate(gap);
        }
        if rows.len() == 2 * width {
            rows.truncate(width);
        }
        let (places, mut rows): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        // Sixteen letters may be a whole small board rather than a row of a large one.
        let small = folded(first).ok().filter(|it| it.size() == 4);
        let (regions, used) = match (grid(&rows), small) {
            (Ok(regions), _) if width > 1 => (regions, places[width - 1] + 1),
            (_, Some(small)) => (small, 1),
            _ if self.is_title(text, first, rows.len()) => {
                let line = text.peek(0);
                let (number, content) = (line.number, Ok(Content::Title));
                let words = line.text.clone();
                text.replace(
                    1,
                    vec![intake::Line {
                        number,
                        text: words,
                        content,
                    }],
                );
                return Ok(None);
            }
            (Err(_), _) if rows.len() == 1 && width >= 16 => return folded(first).map(|_| None),
            _ => {
                if let Ok(Content::Row(odd)) = &text.peek(places[rows.len() - 1] + 1).content {
                    rows.extend((rows.len() < width).then(|| odd.clone()));
                }
                return grid(&rows).map(|_| None);
            }
        };
        (0..used).for_each(|_| _ = text.take());
        let marks = take_marks(text, regions.size().into()).unwrap_or_default();
        Ok(Some(Reading::of(&regions).with_marks(&marks)))
    }

    /// Whether the first of so many rows that are no board is a word or a number.
    fn is_title(&self, text: &mut Text, row: &Row, height: usize) -> bool {
        let word = row.concat();
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
        let mut next = (1..4).map(|at| match &text.peek(at).content {
            Ok(Content::Row(row)) => row.len() > 3 && run(text, at).len() >= row.len(),
            content => matches!(content, Ok(Content::Puzzles(_)) | Err(_)),
        });
        match height {
            _ if row.len() == 1 => true,
            1 if is_capitalised || row.len() < 4 && word.parse::<u16>().is_ok() => true,
            1 => (!self.has_found || word.parse::<u32>().is_ok()) && next.any(|is_board| is_board),
            _ => is_capitalised && (height == row.len() + 1 || height == 2),
        }
    }
}

/// The rows of one width from a line on, each with its place ahead, as far as two boards go. Once
/// there are enough for one, a gap ends them.
fn run(text: &mut Text, from: usize) -> Vec<(usize, Row)> {
    let mut rows: Vec<(usize, Row)> = Vec::new();
    for at in from..from + MOST_LINES {
        let width = rows.first().map(|(_, row)| row.len());
        match &text.peek(at).content {
            Ok(Content::Row(row))
                if width.is_none_or(|it| it == row.len() && rows.len() < 2 * it) =>
            {
                rows.push((at, row.clone()));
            }
            Ok(Content::Empty | Content::Decoration) if width > Some(rows.len()) => {}
            _ => break,
        }
    }
    rows
}

fn is_wide_grid(text: &mut Text) -> bool {
    let width = text.peek(0).text.trim().len();
    let is_one_run = matches!(&line::rows(&text.peek(0).text)[..], [run] if run.len() > LARGEST);
    let is_alike = |at| {
        let line = text.peek(at);
        let is_board = matches!(line.content, Ok(Content::Puzzles(_)));
        !is_board && line.text.trim().len().abs_diff(width) < width / 2
    };
    is_one_run && (1..=LARGEST).all(is_alike)
}

/// A player's marks, if a grid of them follows, after at most a gap and a title.
fn take_marks(text: &mut Text, size: usize) -> Option<String> {
    let mut row = |at| {
        let line = text.peek(at);
        let marks = Vec::from_iter(line.text.chars().filter(|c| !" \t,;|".contains(*c)));
        let is_mark = |c: &char| [CROWNS, CROSSES, BLANKS].iter().any(|it| it.contains(*c));
        let is_gap = matches!(line.content, Ok(Content::Empty | Content::Title))
            || line.text.trim_end().ends_with(':');
        let is_solution = intake::names_solution(&line.text);
        (marks.len() == size && marks.iter().all(is_mark))
            .then_some(marks)
            .ok_or((is_gap, is_solution))
    };
    let (mut start, mut is_solution) = (0, false);
    while let Err((is_gap, names_solution)) = row(start) {
        is_solution |= names_solution;
        start = Some(start + 1).filter(|&next| next < 4 && (is_gap || names_solution))?;
    }
    let rows: Result<Vec<_>, _> = (start..start + size).map(row).collect();
    let marks = rows.ok()?.concat();
    // A board of regions has far more cells that are neither crosses nor blanks.
    (marks.iter().filter(|c| CROWNS.contains(**c)).count() <= size + 2).then_some(())?;
    text.replace(start + size, Vec::new());
    Some(String::from_iter(marks)).filter(|_| !is_solution)
}
