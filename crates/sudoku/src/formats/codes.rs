//! Puzzles in other programs' own codes: Solo's game IDs, OpenSudoku's exports and SudokuWiki's links.

use super::{
    Caveat, Problem,
    line::{Clues, Line, grid},
};

/// The puzzles of a line that is in one of these codes. Beside puzzles in plain cells, a word
/// that looks like a code is their name.
pub fn read(line: &[char], has_plain_puzzles: bool) -> Result<Option<Line>, Problem> {
    if !line.iter().any(|c| matches!(c, 'x' | 'j' | 'B' | '|')) {
        return Ok(None);
    }
    let text: String = line.iter().collect();
    let mut found = open_sudoku(&text)?;
    if found.is_empty() && !has_plain_puzzles {
        let text = text
            .replace("%3A", ":")
            .replace("%3a", ":")
            .replace("%23", "#");
        let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | ':' | '#');
        for word in text.split(|c| !is_in_word(c)) {
            found.extend(solo(word)?);
            found.extend(sudoku_wiki(word)?);
        }
    }
    Ok((!found.is_empty()).then_some(Line::Puzzles(found)))
}

fn clues(cells: &[char], has_moves: bool) -> Result<Clues, Problem> {
    match cells.len() {
        81 => Ok((grid(cells), has_moves.then_some(Caveat::MovesLeftOut))),
        cells => Err(Problem::CellCount(cells as u32)),
    }
}

/// `3x3:6e8c3a8_9…`, alone or after the `#` of a link. A letter is a run of empty cells, and `_`
/// parts two clues. With `#` for the colon, what follows is a seed for Solo's generator.
fn solo(word: &str) -> Result<Option<Clues>, Problem> {
    let mut parts = word.rsplit([':', '#']);
    let (Some(body), Some(settings)) = (parts.next(), parts.next()) else {
        return Ok(None);
    };
    let is_seed = word[..word.len() - body.len()].ends_with('#');
    let digits = body.bytes().filter(u8::is_ascii_digit).count();
    // Not a title such as `9x9:hard` or `9x9#1234`. A Killer has no clues, which is `zzzc`.
    let is_code = match is_seed {
        true => digits >= 12 && digits == body.len(),
        false => (digits >= 3 && body.len() >= digits + 3) || body.starts_with("zz"),
    };
    let Some(refusal) = solo_settings(settings).filter(|_| is_code) else {
        return Ok(None);
    };
    if let Some(problem) = refusal.or(is_seed.then_some(Problem::Seed)) {
        return Err(problem);
    }
    let mut cells = Vec::new();
    for c in body.chars() {
        match c {
            '1'..='9' => cells.push(c),
            'a'..='z' => cells.extend(('a'..=c).map(|_| '.')),
            '_' => {}
            _ => return Err(Problem::Character(c)),
        }
    }
    clues(&cells, false).map(Some)
}

/// If the text is Solo's settings, such as `3x3` or `9jx`: why its puzzles cannot be played, if so.
fn solo_settings(text: &str) -> Option<Option<Problem>> {
    fn number(text: &str) -> Option<(u32, &str)> {
        let end = text
            .find(|c: char| !c.is_ascii_digit())
            .unwrap_or(text.len());
        Some((text[..end].parse::<u8>().ok()?.into(), &text[end..]))
    }
    let (across, rest) = number(text)?;
    let (down, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None => (1, Some(rest).filter(|rest| rest.starts_with('j'))?),
    };
    // The symmetry and the difficulty are written with none of these letters.
    Some(match across * down {
        _ if flags.contains('k') => Some(Problem::Killer),
        _ if flags.contains('j') => Some(Problem::Jigsaw),
        _ if flags.contains('x') => Some(Problem::Diagonal),
        9 if across == 3 => None,
        side => Some(Problem::Size(side)),
    })
}

/// `S9B`, and two digits of base 36 for each cell: 1 to 9 a clue, 10 to 18 a solved cell, and more
/// for candidates.
fn sudoku_wiki(word: &str) -> Result<Option<Clues>, Problem> {
    let body = match word.split_at_checked(3).filter(|_| word.len() > 40) {
        Some(("S9B", body)) => body,
        Some(("X9B", _)) => return Err(Problem::Diagonal),
        Some(("J9B", _)) => return Err(Problem::Jigsaw),
        _ => return Ok(None),
    };
    let mut digits = Vec::new();
    for c in body.chars() {
        digits.push(c.to_digit(36).ok_or(Problem::Character(c))?);
    }
    let values: Vec<_> = digits
        .chunks_exact(2)
        .map(|two| two[0] * 36 + two[1])
        .collect();
    let clue = |&value: &u32| char::from_digit(value, 10).unwrap_or('.');
    let mut cells: Vec<_> = values.iter().map(clue).collect();
    // Half a cell too many is not to be lost in the rounding.
    cells.extend((digits.len() == 163).then_some('.'));
    clues(&cells, values.iter().any(|value| (10..=18).contains(value))).map(Some)
}

/// Each game's `data`. A cell is its value, one or two kinds of notes and whether it can be edited,
/// each with a bar after it.
fn open_sudoku(text: &str) -> Result<Vec<Clues>, Problem> {
    let games = text.split(" data=").skip(1);
    let mut games: Vec<_> = games
        .filter_map(|rest| rest.split(['"', '\'']).nth(1))
        .collect();
    // The line end after the version may be a real one, and then the cells begin a line.
    let start = text.split('"').next().unwrap_or_default();
    if matches!(start.matches('|').count(), 243 | 324) && start.ends_with('|') {
        games.insert(0, start);
    }
    games.retain(|data| !data.starts_with("version") || data.contains('|'));
    if !games.iter().any(|data| data.contains('|')) {
        return Ok(Vec::new());
    }
    games.into_iter().map(open_sudoku_game).collect()
}

fn open_sudoku_game(data: &str) -> Result<Clues, Problem> {
    let data = data.rsplit(';').next().unwrap_or_default().trim();
    let fields: Vec<_> = data.split_terminator('|').collect();
    let width = match fields.len() {
        1 => {
            return match data.chars().find(|c| !c.is_ascii_digit()) {
                Some(stray) => Err(Problem::Character(stray)),
                None => clues(&data.chars().collect::<Vec<_>>(), false),
            };
        }
        243 => 3,
        324 => 4,
        count @ ..243 => return Err(Problem::CellCount(count as u32 / 3)),
        count => return Err(Problem::CellCount(count.div_ceil(3) as u32)),
    };
    let (mut cells, mut has_moves) = (Vec::new(), false);
    for (cell, field) in fields.chunks(width).zip((1..).step_by(width)) {
        cells.push(match (cell[0].as_bytes(), cell[width - 1]) {
            (&[digit @ b'0'..=b'9'], "0") => digit.into(),
            (&[digit @ b'0'..=b'9'], "1") => {
                has_moves |= digit != b'0';
                '.'
            }
            ([b'0'..=b'9'], _) => return Err(Problem::Field(field + width as u32 - 1)),
            _ => return Err(Problem::Field(field)),
        });
    }
    clues(&cells, has_moves)
}
