//! What one line of a file holds, judged without its neighbours.

use super::{
    Caveat, Problem, arrays, codes,
    line::{
        Line, Row, add_puzzle, count, grid, is_among, is_cell, is_separator, split, trim, trimmed,
        value,
    },
    wrapping,
};

/// Stands for a field that is not one cell.
const UNREADABLE: char = '#';

/// A line in plain characters, without what was put around it.
pub fn normalise(raw: &str) -> Vec<char> {
    let mut chars = Vec::new();
    for c in raw.chars() {
        match c {
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{1A}' => {}
            // Word processors join three dots into one character.
            '…' => chars.extend(['.'; 3]),
            _ => chars.push(plain(c)),
        }
    }
    wrapping::unwrap(&chars)
}

pub fn classify(chars: &[char]) -> Result<Line, Problem> {
    let line = trimmed(chars);
    if is_comment(line) {
        return Ok(Line::Decoration);
    }
    let plainly = as_cells(chars);
    if matches!(plainly, Ok(Line::Row(_) | Line::Empty)) {
        return plainly;
    }
    if let Some(found) = codes::read(line, matches!(plainly, Ok(Line::Puzzles(_))))? {
        return Ok(found);
    }
    if !matches!(plainly, Ok(Line::Puzzles(_)))
        && let Some(found) = arrays::read(line)?.or_else(|| with_double_bars(line))
    {
        return Ok(found);
    }
    plainly
}

/// Not an address, nor a row that begins with a spreadsheet's error, such as `#N/A` or `#REF!`.
fn is_comment(line: &[char]) -> bool {
    match line.split(|c| matches!(c, ',' | ';' | '\t')).next() {
        Some(['#', '/', ..]) => false,
        Some(['#', 'N', '/', 'A'] | ['#', 'A'..='Z', .., '!' | '?']) => fields(line).is_none(),
        _ => matches!(line, ['#', ..] | ['/', '/', ..]),
    }
}

/// A table's row that has two bars between its boxes.
fn with_double_bars(line: &[char]) -> Option<Line> {
    let mut line = line.to_vec();
    line.dedup_by(|next, c| (*c, *next) == ('|', '|'));
    let is_table = count(&line, &|c| c == '|') == 10 && line.contains(&' ');
    let cells = fields(&line)
        .filter(|cells| is_table && cells.len() == 9 && !cells.contains(&UNREADABLE))?;
    from_cells(&cells).ok()
}

fn as_cells(chars: &[char]) -> Result<Line, Problem> {
    let line = trimmed(chars);
    let fields = fields(chars);
    match fields.clone().or_else(|| spaced_out(chars)) {
        Some(cells) if !cells.contains(&UNREADABLE) => return from_cells(&cells),
        _ => {}
    }
    if line.is_empty() {
        return Ok(Line::Empty);
    }
    if let Some(found) = runs(line)? {
        return Ok(found);
    }
    if let Some(row) = candidates(line) {
        return Ok(Line::Row(row));
    }
    // A title fills a field or two of its row, and a header, all of them.
    if let Some(cells) = fields.filter(|cells| cells.len() == 9)
        && let Some(at) = cells.iter().position(|&c| c == UNREADABLE)
        && count(&cells, &|c| c.is_ascii_digit()) >= count(&cells, &|c| c == UNREADABLE).max(2)
    {
        return Err(Problem::Field(at as u32 + 1));
    }
    loose(line)
}

/// What is wrong with a line of text as a row, if it is near enough to one to have been meant so.
pub fn as_damaged_row(line: &[char]) -> Option<Problem> {
    let (cells, written) = (count(line, &is_cell), count(line, &|c| !is_separator(c)));
    let is_like_row = (cells > 0 && 2 * cells >= written && written <= 18)
        || (written == 9 && trimmed(line).len() == 9)
        || fields(line).is_some_and(|cells| cells.len() == 9);
    is_like_row.then(|| flaw_of_row(line))
}

/// Why a line is not a row.
pub fn flaw_of_row(line: &[char]) -> Problem {
    let field = fields(line).and_then(|cells| cells.iter().position(|&c| c == UNREADABLE));
    match (
        field,
        line.iter().find(|&&c| !is_cell(c) && !is_separator(c)),
    ) {
        (Some(at), _) => Problem::Field(at as u32 + 1),
        (_, Some(&stray)) => Problem::Character(stray),
        _ => Problem::CellCount(count(line, &is_cell) as u32),
    }
}

/// The ASCII character that a typeset one stands for.
fn plain(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '‘' | '’' | '“' | '”' => '"',
        _ => c,
    }
}

fn from_cells(cells: &[char]) -> Result<Line, Problem> {
    let is_ruling = !cells.iter().any(|c| matches!(c, '0'..='9' | '.'));
    match cells.len() {
        length @ (9 | 10) if length == 9 || cells[9] == ',' => Ok(Line::Row(Row {
            digits: std::array::from_fn(|at| value(cells[at])),
            has_candidates: false,
            has_moves: false,
            has_spare_field: length == 10,
            blank: cells
                .iter()
                .copied()
                .filter(|&c| value(c) == 0)
                .max_by_key(|c| matches!(c, '.' | '0')),
        })),
        _ if is_ruling => Ok(Line::Decoration),
        81 => Ok(Line::Puzzles(vec![(grid(cells), None)])),
        found => Err(Problem::CellCount(found as u32)),
    }
}

/// The cells of a spreadsheet's or a table's row, where an empty field is an empty cell.
fn fields(line: &[char]) -> Option<Vec<char>> {
    let delimiter = ['\t', ';', ',', '|']
        .into_iter()
        .find(|&d| count(line, &|c| c == d) >= 8)?;
    let line = match trim(line, &|c| c == ' ') {
        ['|', inner @ .., '|'] => inner,
        line => line,
    };
    let mut cells = Vec::new();
    for field in split(line, &|c| c == delimiter) {
        cells.push(match *trim(field, &|c| is_among(c, b" \"'[]=")) {
            [] => ',',
            [c] if is_cell(c) => c,
            [c @ '0'..='9', '.' | ',', '0'] | [c @ '0'..='9', '.' | ',', '0', '0'] => c,
            _ => UNREADABLE,
        });
    }
    // Empty columns beside the grid can be told from it only if its own empty cells are written out.
    let inner = trim(&cells, &|c| c == ',');
    match (cells.len(), inner.len()) {
        (9 | 81, _) => Some(cells),
        (_, 9 | 81) if !inner.contains(&',') => Some(inner.to_vec()),
        // A spare bar or tab may only be the edge of a box.
        _ if count(&cells, &|c| c != ',') == 9 && matches!(delimiter, '|' | '\t') => None,
        _ => Some(cells),
    }
}

/// A row or a puzzle with a space for each empty cell.
fn spaced_out(line: &[char]) -> Option<Vec<char>> {
    let fits = matches!(line.len(), 9 | 81) && line.iter().all(|c| matches!(c, '1'..='9' | ' '));
    (fits && candidates(line).is_none()).then(|| line.to_vec())
}

/// Puzzles written as 81 cells in a row, among whatever else: an address, a name, a rating.
fn runs(line: &[char]) -> Result<Option<Line>, Problem> {
    let is_address = line.windows(3).any(|three| three == [':', '/', '/']);
    let in_run = |c| (is_cell(c) || c == '+') && !(is_address && matches!(c, '?' | '-' | '_'));
    let mut found = Vec::new();
    let mut wrong_length = None;
    for run in split(line, &|c| !in_run(c)) {
        // HoDoKu puts a plus before a digit that the player entered.
        let (mut cells, mut caveat) = (Vec::new(), None);
        for (at, &c) in run.iter().enumerate() {
            if at > 0 && run[at - 1] == '+' && value(c) != 0 && line[0] == ':' {
                caveat = Some(Caveat::MovesLeftOut);
                cells.push('.');
            } else if c != '+' || line[0] != ':' {
                cells.push(c);
            }
        }
        // Among zeros, a last lone dot is a full stop.
        if cells.contains(&'0') && cells.iter().position(|&c| c == '.') == Some(cells.len() - 1) {
            cells.pop();
        }
        let is_ruling = count(run, &|c| c.is_ascii_digit()) == 0 && count(run, &|c| c != '.') > 0;
        if is_ruling || cells.len() < 50 {
            continue;
        }
        if cells.len() != 81 {
            wrong_length = Some(cells.len() as u32);
            continue;
        }
        if cells.contains(&'+') && cells.contains(&'.') {
            return Err(Problem::Character('+'));
        }
        add_puzzle(&mut found, (grid(&cells), caveat));
    }
    match wrong_length {
        Some(length) => Err(stray(line).map_or(Problem::CellCount(length), Problem::Character)),
        None => Ok((!found.is_empty()).then_some(Line::Puzzles(found))),
    }
}

/// The only character that is neither a cell nor a separator, such as an O typed for a 0.
fn stray(line: &[char]) -> Option<char> {
    let mut strays = line
        .iter()
        .copied()
        .filter(|&c| !is_cell(c) && !is_separator(c));
    strays.next().filter(|_| strays.next().is_none())
}

/// A row of nine lists of candidates, each in rising order.
fn candidates(line: &[char]) -> Option<Row> {
    let mut row = Row::default();
    let mut lists = split(line, &is_separator);
    lists.retain(|list| !list.is_empty());
    for (digit, list) in row.digits.iter_mut().zip(&lists) {
        if let ['u', '1'..='9'] = list {
            (row.has_moves, row.has_candidates) = (true, true);
            continue;
        }
        if !list.iter().all(|&c| value(c) != 0) || !list.is_sorted_by(|a, b| a < b) {
            return None;
        }
        match list {
            [only] => *digit = value(*only),
            _ => row.has_candidates = true,
        }
    }
    (lists.len() == 9).then_some(row)
}

/// Cells with any separators between them, a border, or prose.
fn loose(line: &[char]) -> Result<Line, Problem> {
    let (mut cells, mut strays) = (Vec::new(), Vec::new());
    for &c in line.iter().filter(|&&c| !is_separator(c)) {
        if is_cell(c) { &mut cells } else { &mut strays }.push(c);
    }
    let digits = count(&cells, &|c| c.is_ascii_digit());
    if let Some(&stray) = strays.first() {
        // A damaged puzzle must not pass for a title.
        let written = digits + count(&cells, &|c| c == '.');
        let is_one_word = !line.contains(&' ') && !line.contains(&'/');
        let is_damaged = (written >= 40 && written > strays.len())
            || (is_one_word && line.len() == 81 && digits >= 17)
            || (is_one_word && written >= 20 && written > 3 * strays.len())
            || (cells.len() == 8 && strays.len() == 1 && !matches!(line, [_, ' ', _, _, ..]));
        return if is_damaged {
            Err(Problem::Character(stray))
        } else {
            Ok(Line::Text)
        };
    }
    let is_mixed = cells.iter().any(|&c| c != cells[0]);
    if digits == 0 && (is_mixed || line.contains(&'+') || cells.len() < 4) {
        return Ok(Line::Decoration);
    }
    let is_numbering = cells.len() < 6 && matches!(line, ['1'..='9', .., '.' | ')' | ':']);
    if is_numbering || (cells.len() != 9 && wrapping::is_heading(line)) {
        return Ok(Line::Text);
    }
    from_cells(&cells)
}
