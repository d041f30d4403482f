//! What one line holds, judged without its neighbours.

use super::{
    Misread, Reading, codes,
    line::{Content, Row, clues, is_cell, is_separator, reading, value},
};

/// Stands for a field that is not one cell.
const UNREADABLE: char = '#';

pub fn classify(line: &str) -> Result<Content, Misread> {
    let line = &with_usual_blanks(line);
    if intake::is_comment(line) {
        return Ok(Content::Decoration);
    }
    // Deduce's own link has the player's digits after the clues.
    if let Some((link, digits)) = line.split_once("&entered=")
        && let Content::Puzzles(mut found) = classify(link)?
        && let Some(last) = found.last_mut()
    {
        last.entered = clues(digits.chars().take_while(|&c| is_cell(c)))?.clues;
        return Ok(Content::Puzzles(found));
    }
    let plainly = as_cells(line);
    // Beside puzzles in plain cells, a word that looks like a code is their name. But a Killer's ID
    // is long enough to hold what looks like cells, and its solution may stand beside it.
    let coded = match plainly {
        Ok(Content::Row(_) | Content::Empty) => return plainly,
        Ok(Content::Puzzles(_)) if !line.contains("3x3k") => codes::open_sudoku(line)?,
        _ => codes::read(line)?,
    };
    match coded.is_empty() {
        true => with_double_bars(line).unwrap_or(plainly),
        false => Ok(Content::Puzzles(coded)),
    }
}

/// `#` and `o` are blanks only in a row or a puzzle that has nothing else but digits.
fn with_usual_blanks(line: &str) -> String {
    let cells = || line.chars().filter(|&c| !is_separator(c));
    let is_blank = |blank: &char| cells().all(|c| c == *blank || matches!(c, '1'..='9'));
    match ['#', 'o', 'O'].into_iter().find(is_blank) {
        Some(blank) if matches!(cells().count(), 9 | 81) => line.replace(blank, "_"),
        _ => line.to_owned(),
    }
}

/// A table's row that has two bars between its boxes.
fn with_double_bars(line: &str) -> Option<Result<Content, Misread>> {
    let line = line.replace("||", "|");
    let is_table = line.matches('|').count() == 10 && line.contains(' ');
    let cells = fields(is_table.then_some(&line)?)?;
    (cells.len() == 9 && !cells.contains(&UNREADABLE)).then(|| from_cells(&cells))
}

fn as_cells(line: &str) -> Result<Content, Misread> {
    let fields = fields(line);
    match fields.clone().or_else(|| spaced_out(line)) {
        Some(cells) if !cells.contains(&UNREADABLE) => return from_cells(&cells),
        Some(cells) if cells.len() >= 81 && cells.iter().all(|&c| c == UNREADABLE) => {
            return runs(line)?.map_or_else(|| header(line), Ok);
        }
        _ => {}
    }
    let line = line.trim();
    if line.is_empty() {
        return Ok(Content::Empty);
    }
    if let Some(found) = runs(line)?.or_else(|| candidates(line).map(Content::Row)) {
        return Ok(found);
    }
    // A title fills a field or two of its row, and a header, all of them.
    if let Some(cells) = fields.filter(|cells| matches!(cells.len(), 9 | 81))
        && let Some(at) = cells.iter().position(|&c| c == UNREADABLE)
        && let bad = cells.iter().filter(|&&c| c == UNREADABLE).count()
        && cells.iter().filter(|c| c.is_ascii_digit()).count() >= bad.max(2)
    {
        return Err(Misread::Field(at as u32 + 1));
    }
    loose(line)
}

/// A name for each cell, such as `c0`, `r1c1` or `A1`. Cells are read only in their order.
fn header(line: &str) -> Result<Content, Misread> {
    let (names, _) = intake::fields(line, 81).unwrap_or_default();
    let number = |name: &String| {
        name.replace(|c: char| !c.is_ascii_digit(), "")
            .parse::<u32>()
            .ok()
    };
    let is_in_order = names.is_sorted() || names.iter().filter_map(number).is_sorted();
    is_in_order.then_some(Content::Title).ok_or(Misread::Label)
}

/// What is wrong with a line of text as a row, if it is near enough to one to have been meant so.
pub fn as_damaged_row(line: &str) -> Option<Misread> {
    let cells = line.matches(is_cell).count();
    let written = line.matches(|c| !is_separator(c)).count();
    let is_like_row = (cells > 0 && 2 * cells >= written && written <= 18)
        || (written == 9 && line.trim().chars().count() == 9)
        || fields(line).is_some_and(|cells| cells.len() == 9);
    is_like_row.then(|| flaw_of_row(line))
}

/// Why a line is not a row.
pub fn flaw_of_row(line: &str) -> Misread {
    let field = fields(line).and_then(|cells| cells.iter().position(|&c| c == UNREADABLE));
    match (field, strays(line).next()) {
        (Some(at), _) => Misread::Field(at as u32 + 1),
        (_, Some(stray)) => Misread::Character(stray),
        _ => Misread::CellCount(line.matches(is_cell).count() as u32),
    }
}

/// The characters that are neither cells nor separators, such as an O typed for a 0.
fn strays(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_cell(c) && !is_separator(c))
}

fn from_cells(cells: &[char]) -> Result<Content, Misread> {
    let blanks = cells.iter().copied().filter(|&c| value(c) == 0);
    match cells.len() {
        length @ (9 | 10) if length == 9 || cells[9] == ',' => Ok(Content::Row(Row {
            has_spare_field: length == 10,
            blank: blanks.max_by_key(|c| matches!(c, '.' | '0')),
            ..Row::of(cells)
        })),
        _ if !cells.iter().any(|c| matches!(c, '0'..='9' | '.')) => Ok(Content::Decoration),
        _ => Ok(Content::Puzzles(vec![clues(cells.iter().copied())?])),
    }
}

/// The cells of a spreadsheet's or a table's row, where an empty field is an empty cell.
fn fields(line: &str) -> Option<Vec<char>> {
    let (fields, delimiter) = intake::fields(line, 9)?;
    let cell = |field: &String| match *field.trim_matches(|c| " \"'[]=".contains(c)).as_bytes() {
        [] => ',',
        [c] if is_cell(c.into()) => c.into(),
        [c @ b'0'..=b'9', b'.' | b',', b'0'] | [c @ b'0'..=b'9', b'.' | b',', b'0', b'0'] => {
            c.into()
        }
        _ => UNREADABLE,
    };
    let cells: String = fields.iter().map(cell).collect();
    // Empty columns beside the grid can be told from it only if its own empty cells are written out.
    let inner = cells.trim_matches(',');
    let cells = match (cells.len(), inner.len()) {
        (9 | 81, _) => &cells,
        (_, 9 | 81) if !inner.contains(',') => inner,
        // A spare bar or tab may only be the edge of a box.
        _ if cells.replace(',', "").len() == 9 && matches!(delimiter, '|' | '\t') => return None,
        _ => &cells,
    };
    Some(cells.chars().collect())
}

/// A row or a puzzle with a space for each empty cell.
fn spaced_out(line: &str) -> Option<Vec<char>> {
    let fits = matches!(line.len(), 9 | 81) && line.chars().all(|c| matches!(c, '1'..='9' | ' '));
    (fits && candidates(line).is_none()).then(|| line.chars().collect())
}

/// Puzzles written as 81 cells in a row, among whatever else: an address, a name, a rating.
fn runs(line: &str) -> Result<Option<Content>, Misread> {
    let is_address = line.contains("://") || line.contains("#/");
    let in_run = |c| (is_cell(c) || c == '+') && !(is_address && matches!(c, '?' | '-' | '_'));
    let mut found: Vec<Reading> = Vec::new();
    for mut run in line.split(|c| !in_run(c)).filter(|run| run.len() >= 50) {
        // Among zeros, a last lone dot is a full stop.
        if run.contains('0') && run.find('.') == Some(run.len() - 1) {
            run = &run[..run.len() - 1];
        }
        if !run.contains(|c: char| c.is_ascii_digit()) && run.contains(|c| c != '.') {
            continue;
        }
        // HoDoKu puts a plus before a digit that the player entered.
        let has_moves = line.starts_with(':') || run.replace('+', "").len() == 81;
        let before = std::iter::once(' ').chain(run.chars());
        let cells = (run.chars().zip(before)).filter(|&(c, _)| !has_moves || c != '+');
        let cells = cells.map(|(c, before)| (value(c), has_moves && before == '+'));
        let next = reading(&cells.collect::<Vec<_>>()).map_err(|problem| {
            match strays(line).take(2).collect::<Vec<_>>()[..] {
                [only] => Misread::Character(only),
                _ => problem,
            }
        })?;
        if !has_moves && run.contains('+') && run.contains('.') {
            return Err(Misread::Character('+'));
        }
        // Collections often give the solution beside the puzzle.
        let solves = |full: &Reading, part: &Reading| {
            full.clues.filled().len() == 81 && part.clues.is_part_of(&full.clues)
        };
        match found.last_mut() {
            Some(last) if solves(&next, last) => {}
            Some(last) if solves(last, &next) => *last = next,
            _ => found.push(next),
        }
    }
    Ok((!found.is_empty()).then_some(Content::Puzzles(found)))
}

/// A row of nine lists of candidates, each in rising order.
fn candidates(line: &str) -> Option<Row> {
    let mut row = Row::default();
    let lists: Vec<_> = (line.split(is_separator).filter(|it| !it.is_empty())).collect();
    for (at, list) in lists.iter().enumerate().take(9) {
        match *list.as_bytes() {
            [digit @ b'1'..=b'9'] => row.digits[at] = digit - b'0',
            [b'u', digit @ b'1'..=b'9'] => row.entered[at] = digit - b'0',
            [b'1'..=b'9', .., b'1'..=b'9'] if list.bytes().is_sorted_by(|a, b| a < b) => {}
            _ => return None,
        }
        row.has_candidates |= list.len() > 1;
    }
    (lists.len() == 9).then_some(row)
}

/// Cells with any separators between them, a border, or prose.
fn loose(line: &str) -> Result<Content, Misread> {
    let cells: Vec<_> = line.chars().filter(|&c| is_cell(c)).collect();
    let digits = cells.iter().filter(|c| c.is_ascii_digit()).count();
    if let Some(stray) = strays(line).next() {
        // A damaged puzzle must not pass for a title.
        let (written, strays) = (digits + line.matches('.').count(), strays(line).count());
        let is_one_word = !line.contains([' ', '/']);
        let is_labelled = line.len() > 3 && line.chars().nth(1) == Some(' ');
        let is_damaged = (written >= 40 && written > strays)
            || (is_one_word && line.chars().count() == 81 && digits >= 17)
            || (is_one_word && written >= 20 && written > 3 * strays)
            || (cells.len() == 8 && strays == 1 && !is_labelled);
        return (!is_damaged)
            .then_some(Content::Title)
            .ok_or(Misread::Character(stray));
    }
    let is_mixed = cells.iter().any(|&c| c != cells[0]);
    if digits == 0 && (is_mixed || line.contains('+') || cells.len() < 4) {
        return Ok(Content::Decoration);
    }
    let is_numbering = matches!(line.as_bytes(), [b'1'..=b'9', .., b'.' | b')' | b':']);
    if (cells.len() < 6 && is_numbering) || (cells.len() != 9 && is_heading(line)) {
        return Ok(Content::Title);
    }
    from_cells(&cells)
}

/// Whether a line that is no row is a date or a number, as a title or a count of puzzles.
fn is_heading(line: &str) -> bool {
    let parts: Vec<_> = line.split(['-', '/', '.']).collect();
    let is_year = |part: &str| matches!(part.parse(), Ok(1900..2100));
    (parts.iter()).all(|part| part.len() <= 4 && part.parse::<u16>().is_ok())
        && (parts.len() == 1 || parts.len() == 3 && (is_year(parts[0]) || is_year(parts[2])))
}
