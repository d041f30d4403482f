//! What a line holds, and the forms that take several.

use intake::{Entry, Refusal, link};

use super::{FormatError, Reading, mbf, rows, whole_number};
use crate::{Board, Cell, IdError, Size, rules::id::parameters};

type Content = intake::Content<String, Reading>;
type Text<'a> = intake::Text<'a, Notation>;

/// The pixels along a cell's side in a replay that does not say.
const SQUARE: usize = 16;

/// Reads game IDs, links that hold one, saves of Tatham's Mines, MBF as hex, RAWVF replays and rows.
///
/// ```
/// let found = intake::look::<minesweeper::Notation>("My board\n...\n...\n..*", 0).unwrap();
/// assert_eq!(found.puzzle.board().mines(), 1);
/// ```
#[derive(Default)]
pub struct Notation {
    /// The `Name: value` lines since the last board.
    header: Vec<(String, String)>,
    /// The last line, if it was a title, as cells.
    title: Option<(u32, String)>,
}

impl intake::Notation for Notation {
    type Row = String;
    type Puzzle = Reading;
    type Problem = FormatError;

    const KEYS: &'static [&'static str] = &["board", "grid", "puzzle", "id"];
    const NOTHING: FormatError = FormatError::Empty;

    fn judge(line: &str) -> Result<Content, FormatError> {
        let (line, cells) = (line.trim(), rows::cells(line));
        let one = |reading| Content::Puzzles(vec![reading]);
        if let Some(board) = id(&link::decoded(line)) {
            return Ok(one(Reading::of(board?)));
        }
        let stray = cells.chars().find(|&c| !rows::is_cell(c));
        let is_bits = cells.chars().all(|c| matches!(c, '0' | '1'));
        let words = || line.split_whitespace().map(str::len);
        match (mbf::from_hex(line).map(|bytes| mbf::read(&bytes)), stray) {
            // Digits alone may be a row too.
            (Some(_), None) if words().all(|it| it == 1) || is_bits && words().count() == 1 => {}
            (Some(Err(_)), None) if words().count() == 1 => {}
            (Some(reading), _) => return reading.map(one),
            (None, _) => {}
        }
        let drawn = cells.matches(rows::is_cell).count();
        match stray {
            _ if line.is_empty() => Ok(Content::Empty),
            None if !cells.is_empty() => Ok(Content::Row(cells)),
            _ if intake::is_comment(line)
                || drawn == 0 && !line.contains(char::is_alphanumeric) =>
            {
                Ok(Content::Decoration)
            }
            Some(stray) if 3 * drawn >= 2 * cells.len() && line.starts_with(['.', '*']) => {
                Err(FormatError::NotACell(stray))
            }
            Some(stray) if is_table_row(line) => Err(FormatError::NotACell(stray)),
            _ => Ok(Content::Title),
        }
    }

    fn read(
        &mut self,
        text: &mut Text,
        found: &mut Vec<Entry<Reading>>,
    ) -> Result<(), Refusal<FormatError>> {
        text.mend(|_, _| true);
        let (first, title) = (text.take(), self.title.take());
        let refuse = |problem| Refusal::new(first.number, problem);
        let puzzles = match first.checked()? {
            Content::Puzzles(puzzles) => puzzles.clone(),
            Content::Title if first.text.starts_with("SAVEFILE") => {
                vec![save(text).map_err(refuse)?]
            }
            Content::Row(row) => match rows_from(text, (first.number, row.clone()), title)? {
                Some(reading) if self.field("Board").is_some() => {
                    vec![self.replay(text, reading).map_err(refuse)?]
                }
                reading => Vec::from_iter(reading),
            },
            Content::Title => {
                let field = first
                    .text
                    .split_once(':')
                    .filter(|_| self.header.len() < 100);
                (self.header).extend(field.map(|it| (it.0.trim().into(), it.1.trim().into())));
                self.title = Some((first.number, rows::cells(&first.text)));
                return Ok(());
            }
            Content::Empty | Content::Decoration | Content::End => return Ok(()),
        };
        self.header.clear();
        let line = first.number;
        found.extend(puzzles.into_iter().map(|puzzle| Entry { line, puzzle }));
        Ok(())
    }
}

/// Whether most of a table's fields are cells, so that it is no header and no title.
fn is_table_row(line: &str) -> bool {
    intake::fields(line, 4).is_some_and(|(fields, _)| {
        let cells = fields
            .iter()
            .filter(|it| it.len() == 1 && it.contains(rows::is_cell));
        2 * cells.count() > fields.len()
    })
}

/// The game ID in a line, if it has one, however damaged.
fn id(line: &str) -> Option<Result<Board, IdError>> {
    let whole =
        Some(line.parse()).filter(|it| !matches!(it, Err(IdError::Form | IdError::TooLong { .. })));
    let part = line
        .match_indices([':', '#'])
        .take(20)
        .find_map(|(at, mark)| {
            let size = line[..at]
                .rsplit(|c| !"0123456789xXna".contains(c))
                .next()?;
            let rest = &line[at + 1..];
            let is_id = match mark {
                ":" => rest.split(' ').next()?.contains(','),
                _ => line.contains("://"),
            };
            (is_id && parameters(&size.to_lowercase()) != Err(IdError::Form)).then_some(())?;
            let body = rest
                .split(|c: char| c != ',' && !c.is_alphanumeric())
                .next()?;
            Some(
                [
                    size,
                    mark,
                    &Vec::from_iter(body.split(',').take(3)).join(","),
                ]
                .concat()
                .parse(),
            )
        });
    (whole.clone().filter(Result::is_ok))
        .or(part.clone().filter(Result::is_ok))
        .or(whole)
        .or(part)
}

/// The board whose first row has been taken, unless that was a number or a rule by itself.
fn rows_from(
    text: &mut Text,
    first: (u32, String),
    title: Option<(u32, String)>,
) -> Result<Option<Reading>, Refusal<FormatError>> {
    let width = first.1.len();
    // A damaged row must not pass for a title.
    let as_row = |(line, cells): (u32, String)| {
        let drawn = cells.matches(rows::is_cell).count();
        let is_row = cells.chars().count().abs_diff(width) < 2 && 2 * drawn >= width;
        let stray = cells.chars().find(|&c| is_row && !rows::is_cell(c));
        stray.map_or(Ok(()), |it| {
            Err(Refusal::new(line, FormatError::NotACell(it)))
        })
    };
    title.map_or(Ok(()), as_row)?;
    let (mut rows, mut gap) = (vec![first], 0);
    while rows.len() <= Size::MAX_SIDE.into() && gap < 10 {
        let line = text.peek(gap);
        match &line.content {
            Ok(Content::Empty) => gap += 1,
            Ok(Content::Decoration) if gap == 0 => _ = text.take(),
            // A count or a date before the board.
            Ok(Content::Row(row))
                if rows.len() == 1 && is_number(&rows[0].1) && row.len() > width + 1 =>
            {
                return Ok(None);
            }
            Ok(Content::Row(_)) if gap > 0 => {
                return Err(Refusal::new(line.number, FormatError::SecondBoard));
            }
            Ok(Content::Row(row)) => rows.push((text.take().number, row.clone())),
            Ok(Content::Title) if gap == 0 && !line.text.contains(':') && !is_event(&line.text) => {
                as_row((line.number, rows::cells(&line.text)))?;
                break;
            }
            Err(problem) if gap == 0 => return Err(Refusal::new(line.number, *problem)),
            _ => break,
        }
    }
    match &rows[..] {
        [(_, only)] if is_number(only) && only.len() < 8 => Ok(None),
        _ => rows::read(rows).map(Some),
    }
}

fn is_number(cells: &str) -> bool {
    cells.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_event(line: &str) -> bool {
    (line.trim().split_once(' ')).is_some_and(|(time, _)| time.parse::<f64>().is_ok())
}

/// The rest of a save of Tatham's, whose lines are `NAME:LENGTH:VALUE`.
fn save(text: &mut Text) -> Result<Reading, FormatError> {
    let mut fields = Vec::new();
    while let line = text.peek(0)
        && let [name, _, value] = line.text.splitn(3, ':').collect::<Vec<_>>()[..]
        && name != "SAVEFILE"
    {
        fields.push((name.trim().to_owned(), value.trim().to_owned()));
        text.replace(1, Vec::new());
    }
    let value = |name| Some(&*fields.iter().find(|field| field.0 == name)?.1);
    match (
        value("GAME"),
        value("CPARAMS").or(value("PARAMS")),
        value("DESC"),
    ) {
        (Some("Mines"), Some(settings), Some(layout)) => {
            // A game that was opened from an ID states a tenth of its cells as mines.
            let size = settings.split('n').next().unwrap_or_default();
            Ok(Reading::of([size, ":", layout].concat().parse()?))
        }
        _ => Err(FormatError::NotMinesSave),
    }
}

impl Notation {
    fn field(&self, name: &str) -> Option<&str> {
        Some(&self.header.iter().rfind(|field| field.0 == name)?.1)
    }

    /// Takes a RAWVF replay's events, and starts its board where the left button is first released.
    fn replay(&self, text: &mut Text, reading: Reading) -> Result<Reading, FormatError> {
        let (size, mines) = (reading.board.size, reading.board.mines() as usize);
        let facts = [
            ("Width", size.cols.into()),
            ("Height", size.rows.into()),
            ("Mines", mines),
        ];
        let is_false = |(name, fact)| {
            self.field(name)
                .is_some_and(|it| whole_number(it) != Some(fact))
        };
        if facts.into_iter().any(is_false) {
            return Err(FormatError::Header);
        }
        let square = self
            .field("SquareSize")
            .and_then(whole_number)
            .unwrap_or(SQUARE);
        let (mut released, mut pressed) = (None, None);
        while let line = text.peek(0)
            && !matches!(
                line.content,
                Ok(Content::Row(_) | Content::Puzzles(_) | Content::End)
            )
            && !line.text.starts_with("RawVF")
        {
            released = released.or_else(|| click(&line.text, "lr", square));
            pressed = pressed.or_else(|| click(&line.text, "lc", square));
            text.replace(1, Vec::new());
        }
        match released.or(pressed) {
            None => Ok(reading),
            Some(start) if !size.contains(start) => Err(IdError::StartOutside.into()),
            Some(start) if reading.board.is_mine(start) => Err(IdError::StartOnMine.into()),
            Some(start) => Ok(Reading::of(Board {
                start,
                ..reading.board
            })),
        }
    }
}

/// The cell of `TIME EVENT [COLUMN ROW] (X Y)`. Programs count columns from 0 or from 1, so only the
/// pixels are sure.
fn click(line: &str, event: &str, square: usize) -> Option<Cell> {
    line.split_whitespace().nth(1).filter(|&it| it == event)?;
    let pixels = line.split(['(', ')']).nth(1);
    let place = pixels.or(line.split(event).nth(1))?;
    let mut numbers = place.split_whitespace().map(|word| {
        let number = whole_number(word)?;
        let place = pixels.map_or(Some(number.wrapping_sub(1)), |_| number.checked_div(square));
        Some(place?.min(255) as u8)
    });
    let (col, row) = numbers.next()?.zip(numbers.next()?)?;
    Some(Cell { col, row })
}
