//! Puzzles in other programs' own codes.

use intake::link;

use super::{
    Problem, Reading, f_puzzles,
    line::{clues, reading},
};

/// The puzzles of a line that is in one of these codes.
pub fn read(line: &str) -> Result<Vec<Reading>, Problem> {
    if let Some(found) = f_puzzles::read(line).or_else(|| puzz_link(line)) {
        return Ok(vec![found?]);
    }
    let mut found = open_sudoku(line)?;
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | ':' | '#');
    for word in link::decoded(line).split(|c| !is_in_word(c)) {
        found.extend(solo(word)?);
        found.extend(sudoku_wiki(word)?);
    }
    Ok(found)
}

/// `?sudoku/9/9/59j8…`: a digit is a clue, and a letter from `g` a run of empty cells.
fn puzz_link(line: &str) -> Option<Result<Reading, Problem>> {
    let code = link::after(line, "?sudoku/")?;
    let [columns, rows, body, ..] = code.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(match (columns.parse().ok()?, rows) {
        (9, "9") => match body.chars().find(|c| !matches!(c, '1'..='9' | 'g'..='z')) {
            Some(stray) => Err(Problem::Character(stray)),
            None => clues(body.chars().flat_map(|c| c.min('g')..=c)),
        },
        (side, _) => Err(Problem::Size(side)),
    })
}

/// `3x3:6e8c3a8_9…`, alone or after the `#` of a link. A letter is a run of empty cells, and `_`
/// parts two clues. With `#` for the colon, what follows is a seed for Solo's generator.
fn solo(word: &str) -> Result<Option<Reading>, Problem> {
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
    clues(cells.into_iter()).map(Some)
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
fn sudoku_wiki(word: &str) -> Result<Option<Reading>, Problem> {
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
    let cell = |two: &[u32]| match two[0] * 36 + two[1] {
        clue @ ..10 => (clue as u8, false),
        solved @ ..19 => (solved as u8 - 9, true),
        _ => (0, false),
    };
    let mut cells: Vec<_> = digits.chunks_exact(2).map(cell).collect();
    // Half a cell too many is not to be lost in the rounding.
    cells.extend((digits.len() == 163).then_some((0, false)));
    reading(&cells).map(Some)
}

/// Each game's `data` or `cells_data`. A cell is its value, one or two kinds of notes and whether it can be edited,
/// each with a bar after it.
pub fn open_sudoku(text: &str) -> Result<Vec<Reading>, Problem> {
    let games = text.split("data=").skip(1);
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

fn open_sudoku_game(data: &str) -> Result<Reading, Problem> {
    let data = data.rsplit(';').next().unwrap_or_default().trim();
    let fields: Vec<_> = data.split_terminator('|').collect();
    let width = match fields.len() {
        1 => {
            return match data.chars().find(|c| !c.is_ascii_digit()) {
                Some(stray) => Err(Problem::Character(stray)),
                None => clues(data.chars()),
            };
        }
        243 => 3,
        324 => 4,
        count @ ..243 => return Err(Problem::CellCount(count as u32 / 3)),
        count => return Err(Problem::CellCount(count.div_ceil(3) as u32)),
    };
    let cell = |(cell, field): (&[&str], u32)| match (cell[0].as_bytes(), cell[width - 1]) {
        (&[digit @ b'0'..=b'9'], editable @ ("0" | "1")) => Ok((digit - b'0', editable == "1")),
        ([b'0'..=b'9'], _) => Err(Problem::Field(field + width as u32 - 1)),
        _ => Err(Problem::Field(field)),
    };
    let cells = fields.chunks(width).zip((1..).step_by(width)).map(cell);
    reading(&cells.collect::<Result<Vec<_>, _>>()?)
}
