//! A puzzle as it is set, and its text: the game ID of Simon Tatham's Solo.
//!
//! An ID is `PARAMETERS:CLUES`, then for a Jigsaw `,REGIONS` and for a Killer `,CAGES,SUMS`. CLUES
//! and SUMS are numbers in reading order, where `a` to `z` is a run of cells with none and `_` parts
//! two numbers. REGIONS and CAGES list the borders between neighbours, along each row and then down
//! each column, with one more at the end: `_` is a border, `a` to `y` is 1 to 25 gaps and then a
//! border, and `z` is 25 gaps alone.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{BadGeometry, Cage, Cell, Cells, Digit, Geometry, Grid, Kind};

/// Clues in a geometry. [`Puzzle::of`](crate::Puzzle::of) says whether they are a puzzle.
///
/// It is read from a game ID. It is written as one too, except that a classic grid is its 81 cells.
///
/// ```
/// let setup: sudoku::Setup = "2x2:c4a4_3b3_2a2c".parse()?;
/// assert_eq!((setup.geometry.side(), setup.clues.filled().len()), (4, 6));
/// assert_eq!(setup.to_string(), "2x2:c4a4_3b3_2a2c");
/// # Ok::<(), sudoku::BadId>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub geometry: Geometry,
    pub clues: Grid,
}

/// Why a game ID cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BadId {
    #[error("not a game ID of Solo's, which begins like `3x3k:`")]
    Parameters,
    #[error("a random seed of Solo's, which holds no clues: copy the game ID instead")]
    Seed,
    /// The cells along a side.
    #[error("a Sudoku of {0} by {0} cells, and the sizes that are played are 4, 6 and 9")]
    Size(u32),
    #[error("a {0} Sudoku of {1} by {1} cells, and that kind is played only at 9 by 9")]
    SmallKind(Kind, u32),
    #[error("both a {0} and a {1} Sudoku, and only one kind is played at a time")]
    Mixed(Kind, Kind),
    #[error("'{0}' has no place in a game ID")]
    Character(char),
    #[error("wrong number of cells: {found}, where this grid has {wanted}")]
    CellCount { found: u32, wanted: u32 },
    #[error("the clue at {0} is no digit of this grid")]
    Clue(Cell),
    #[error("its regions or cages are missing, cut short or too long")]
    Borders,
    #[error(transparent)]
    Geometry(#[from] BadGeometry),
}

impl Setup {
    /// The first game ID in a line, where it may be part of a link.
    pub fn find(line: &str) -> Option<Result<Self, BadId>> {
        let mut line = line.to_owned();
        for (code, sign) in [("%3A", ":"), ("%2C", ","), ("%23", "#")] {
            line = line.replace(code, sign).replace(&code.to_lowercase(), sign);
        }
        let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | ':' | '#' | ',');
        line.split(|c| !is_in_word(c)).find_map(|word| {
            let end = word.rfind([':', '#'])?;
            let start = word[..end].rfind([':', '#', ',']).map_or(0, |at| at + 1);
            let (id, body) = (word[start..].trim_end_matches(','), &word[end + 1..]);
            // Not a title such as `9x9:hard` or `9x9#1234`.
            let digits = body.bytes().filter(u8::is_ascii_digit).count();
            let is_code = match &word[end..=end] {
                "#" => digits >= 12 && digits == body.len(),
                _ => (digits >= 3 && body.len() > digits) || body.starts_with("zz"),
            };
            Some(id.parse()).filter(|read| is_code && *read != Err(BadId::Parameters))
        })
    }

    /// The digits of its grid in reading order, with a dot for an empty cell.
    pub fn digits(&self) -> String {
        let sign = |cell| {
            self.clues
                .get(cell)
                .map_or('.', |digit| char::from(b'0' + digit.get()))
        };
        self.geometry.cells().map(sign).collect()
    }

    /// Its game ID, which Solo opens.
    pub fn game_id(&self) -> String {
        let geometry = &self.geometry;
        let clue = |cell| self.clues.get(cell).map_or(0, Digit::get);
        let clues = write_numbers(geometry, &clue);
        match geometry.kind() {
            Kind::Classic => ["3x3:", &clues].concat(),
            Kind::Four => ["2x2:", &clues].concat(),
            Kind::Six if *geometry == Geometry::six() => ["2x3:", &clues].concat(),
            Kind::Six => ["3x2:", &clues].concat(),
            Kind::X => ["3x3x:", &clues].concat(),
            Kind::Jigsaw => {
                let regions = write_borders(&|a, b| geometry.box_of(a) != geometry.box_of(b));
                ["9j:", &clues, ",", &regions].concat()
            }
            Kind::Killer => {
                let cages = write_borders(&|a, b| geometry.cage_of(a) != geometry.cage_of(b));
                let sums = write_numbers(geometry, &|cell| {
                    let cage = geometry.cage_of(cell).filter(|it| it.cells.first() == cell);
                    cage.map_or(0, |cage| cage.sum)
                });
                ["3x3k:", &clues, ",", &cages, ",", &sums].concat()
            }
        }
    }
}

impl From<Grid> for Setup {
    fn from(clues: Grid) -> Self {
        let geometry = Geometry::default();
        Self { geometry, clues }
    }
}

/// `{:#}` writes `0` for a classic grid's empty cells.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.geometry.kind() {
            Kind::Classic => self.clues.fmt(f),
            _ => f.write_str(&self.game_id()),
        }
    }
}

impl FromStr for Setup {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        let end = text.find([':', '#']).ok_or(BadId::Parameters)?;
        let (kind, height) = read_parameters(&text[..end])?;
        let body = text[end..].strip_prefix(':').ok_or(BadId::Seed)?;
        let parts: Vec<_> = body.splitn(4, ',').collect();
        let geometry = match (kind, &parts[1..]) {
            (Kind::Classic, []) => Geometry::default(),
            (Kind::Four, []) => Geometry::four(),
            (Kind::Six, []) if height == 2 => Geometry::six(),
            (Kind::Six, []) => Geometry::six_upright(),
            (Kind::X, []) => Geometry::x(),
            (Kind::Jigsaw, [regions]) => Geometry::jigsaw(&read_borders(regions)?)?,
            (Kind::Killer, [cages, sums]) => read_cages(cages, sums)?,
            (Kind::Jigsaw | Kind::Killer, _) => return Err(BadId::Borders),
            _ => return Err(BadId::Character(',')),
        };
        let mut clues = Grid::default();
        for (cell, number) in read_numbers(parts[0], geometry.cells())? {
            let digit = Digit::new(number).filter(|&digit| geometry.digits().contains(digit));
            clues.set(cell, Some(digit.ok_or(BadId::Clue(cell))?));
        }
        Ok(Self { geometry, clues })
    }
}

/// A geometry's text is the game ID of its empty grid.
impl fmt::Display for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (geometry, clues) = (self.clone(), Grid::default());
        f.write_str(&Setup { geometry, clues }.game_id())
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Geometry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Geometry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let setup = String::deserialize(deserializer)?.parse::<Setup>();
        Ok(setup.map_err(|_| de::Error::custom("a game ID"))?.geometry)
    }
}

/// The kind, and the rows in a box.
fn read_parameters(text: &str) -> Result<(Kind, u32), BadId> {
    fn number(text: &str) -> Option<(u32, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((
            text[..text.len() - rest.len()].parse::<u8>().ok()?.into(),
            rest,
        ))
    }
    let (height, rest) = number(text).ok_or(BadId::Parameters)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None if rest.contains('j') => (1, rest),
        None => return Err(BadId::Parameters),
    };
    // The symmetry and the difficulty are written with none of these letters. To Solo, boxes that
    // are one cell wide mean a Jigsaw.
    let rules = [
        (flags.contains('k'), Kind::Killer),
        (flags.contains('j') || width == 1, Kind::Jigsaw),
        (flags.contains('x'), Kind::X),
    ];
    let mut kinds = rules
        .into_iter()
        .filter_map(|(has, kind)| has.then_some(kind));
    match (kinds.next(), kinds.next(), height * width) {
        (Some(one), Some(other), _) => Err(BadId::Mixed(one, other)),
        (Some(Kind::Jigsaw), _, 9) => Ok((Kind::Jigsaw, height)),
        (Some(kind), _, side) if side != 9 => Err(BadId::SmallKind(kind, side)),
        _ if height == 1 => Err(BadId::Parameters),
        (kind, _, 9) => Ok((kind.unwrap_or(Kind::Classic), height)),
        (_, _, 4) => Ok((Kind::Four, height)),
        (_, _, 6) => Ok((Kind::Six, height)),
        (_, _, side) => Err(BadId::Size(side)),
    }
}

/// The cells that have a number, each with it. One that is too large is read as 255.
fn read_numbers(text: &str, mut cells: Cells) -> Result<Vec<(Cell, u8)>, BadId> {
    let (wanted, mut found, mut numbers) = (cells.len() as u32, 0_u32, Vec::new());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '_' => {}
            'a'..='z' => {
                let run = c as u8 - b'a';
                cells.nth(run.into());
                found = found.saturating_add(u32::from(run) + 1);
            }
            '0'..='9' => {
                let mut number = c as u8 - b'0';
                while let Some(figure) = chars.next_if(char::is_ascii_digit) {
                    number = number
                        .saturating_mul(10)
                        .saturating_add(figure as u8 - b'0');
                }
                numbers.extend(cells.next().map(|cell| (cell, number)));
                found = found.saturating_add(1);
            }
            _ => return Err(BadId::Character(c)),
        }
    }
    (found == wanted)
        .then_some(numbers)
        .ok_or(BadId::CellCount { found, wanted })
}

/// `number` is 0 for a cell with none.
fn write_numbers(geometry: &Geometry, number: &dyn Fn(Cell) -> u8) -> String {
    let mut text = String::new();
    for cell in geometry.cells() {
        match (number(cell), text.bytes().last()) {
            (0, Some(run @ b'a'..=b'y')) => {
                text.pop();
                text.push(char::from(run + 1));
            }
            (0, _) => text.push('a'),
            (number, last) => {
                text.extend(last.filter(u8::is_ascii_digit).map(|_| '_'));
                text.push_str(&number.to_string());
            }
        }
    }
    text
}

/// Each pair of neighbours, in the order of their borders.
fn neighbours() -> impl Iterator<Item = [Cell; 2]> {
    let along = (0..72).map(|n| [n / 8 * 9 + n % 8, n / 8 * 9 + n % 8 + 1]);
    let down = (0..72).map(|n| [n % 8 * 9 + n / 8, n % 8 * 9 + n / 8 + 9]);
    along.chain(down).map(|pair| pair.map(Cell::at))
}

/// The pieces that the borders cut the grid into.
fn read_borders(text: &str) -> Result<Vec<Cells>, BadId> {
    let mut pieces: Vec<_> = Cell::all().map(Cells::from).collect();
    let (mut pairs, mut has_ended) = (neighbours(), false);
    for c in text.chars() {
        let gaps = match c {
            _ if has_ended => return Err(BadId::Borders),
            '_' => 0,
            'a'..='z' => (c as u8 - b'a' + 1).min(25),
            _ => return Err(BadId::Character(c)),
        };
        for _ in 0..gaps {
            let [a, b] = pairs.next().ok_or(BadId::Borders)?;
            let joined = pieces[a.index()] | pieces[b.index()];
            joined.for_each(|cell| pieces[cell.index()] = joined);
        }
        has_ended = c != 'z' && pairs.next().is_none();
    }
    let firsts = Cell::all()
        .zip(pieces)
        .filter(|(cell, piece)| piece.first() == *cell);
    (has_ended.then(|| firsts.map(|(_, piece)| piece).collect())).ok_or(BadId::Borders)
}

fn write_borders(are_apart: &dyn Fn(Cell, Cell) -> bool) -> String {
    let (mut text, mut gaps) = (String::new(), 0);
    for is_border in neighbours().map(|[a, b]| are_apart(a, b)).chain([true]) {
        if is_border {
            text.push(if gaps == 0 {
                '_'
            } else {
                char::from(b'a' - 1 + gaps)
            });
            gaps = 0;
        } else if gaps == 25 {
            text.push('z');
            gaps = 1;
        } else {
            gaps += 1;
        }
    }
    text
}

/// A piece with two sums is two cages that overlap.
fn read_cages(borders: &str, sums: &str) -> Result<Geometry, BadId> {
    let pieces = read_borders(borders)?;
    let cages = read_numbers(sums, Cells::ALL)?
        .into_iter()
        .filter_map(|(cell, sum)| {
            let &cells = pieces.iter().find(|piece| piece.contains(cell))?;
            Some(Cage { cells, sum })
        });
    Ok(Geometry::killer(&cages.collect::<Vec<_>>())?)
}
