use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::{Cells, Digit, Geometry, Grid, Kind, Level, Malformed, Rating, Setup, Technique};

/// Clues with their one solution and their grade, so that playing needs no solver.
///
/// Its text is the solution, with `a` to `i` for the digits that are not clues, then the rating in
/// tenths (0 if there is none) and the techniques as a bit set, parted by colons. Any kind but
/// the classic then has its [`Geometry`].
///
/// ```
/// let puzzle = sudoku::generate(sudoku::Level::Hard, &mut play::Rng::new(1));
/// assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub(crate) geometry: Geometry,
    pub(crate) solution: Grid,
    pub(crate) givens: Cells,
    pub(crate) grade: Grade,
}

/// What solving a puzzle takes, when the easiest step is always taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub(crate) rating: Option<Rating>,
    /// One bit for each technique, by its number.
    pub(crate) techniques: u64,
}

impl Grade {
    /// The rating of the hardest step, or `None` for a puzzle beyond the techniques.
    pub fn rating(self) -> Option<Rating> {
        self.rating
    }

    pub fn level(self) -> Level {
        self.rating.map_or(Level::Master, Rating::level)
    }

    pub fn needs(self, technique: Technique) -> bool {
        self.techniques >> technique as u8 & 1 != 0
    }

    /// The techniques used, the easiest first.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        (Technique::GRADED.iter().copied()).filter(move |&technique| self.needs(technique))
    }
}

impl Puzzle {
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub fn kind(&self) -> Kind {
        self.geometry.kind()
    }

    /// Its clues in its geometry, which is what a link holds.
    pub fn setup(&self) -> Setup {
        let (geometry, clues) = (self.geometry.clone(), self.clues());
        Setup { geometry, clues }
    }

    /// Its kind and level, as a record holds them.
    pub fn level_code(&self) -> u8 {
        self.kind().code(self.level())
    }

    pub fn clues(&self) -> Grid {
        self.solution.only(self.givens)
    }

    /// The cells that hold a clue.
    pub fn givens(&self) -> Cells {
        self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub fn grade(&self) -> Grade {
        self.grade
    }

    pub fn level(&self) -> Level {
        self.grade.level()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.geometry.cells() {
            let zero = if self.givens.contains(cell) {
                b'0'
            } else {
                b'a' - 1
            };
            f.write_char(char::from(
                zero + self.solution.get(cell).map_or(0, Digit::get),
            ))?;
        }
        let rating = self.grade.rating.map_or(0, Rating::tenths);
        write!(f, ":{rating}:{}", self.grade.techniques)?;
        match self.kind() {
            Kind::Classic => Ok(()),
            _ => write!(f, ":{}", self.geometry),
        }
    }
}

impl FromStr for Puzzle {
    type Err = Malformed;

    /// Checks that the solution obeys the rules. It takes the grade on trust.
    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (cells, grade) = text.split_once(':').ok_or(Malformed)?;
        let (rating, techniques) = grade.split_once(':').ok_or(Malformed)?;
        let (techniques, geometry) = match techniques.split_once(':') {
            Some((first, id)) => (first, id.parse::<Setup>().map_err(|_| Malformed)?.geometry),
            None => (techniques, Geometry::default()),
        };
        let number = |text: &str| text.parse::<u64>().map_err(|_| Malformed);
        let rating = match number(rating)? {
            0 => None,
            tenths @ 10..=120 => Some(Rating(tenths as u8)),
            _ => return Err(Malformed),
        };
        let techniques = number(techniques)?;
        let (mut solution, mut givens) = (Grid::default(), Cells::NONE);
        for (cell, byte) in geometry.cells().zip(cells.bytes()) {
            let zero = match byte {
                b'1'..=b'9' => b'0',
                b'a'..=b'i' => b'a' - 1,
                _ => return Err(Malformed),
            };
            solution.set(cell, Digit::new(byte - zero));
            if zero == b'0' {
                givens |= cell;
            }
        }
        let is_whole = cells.len() == geometry.cells().len()
            && solution.digits_in(geometry.cells()) == geometry.digits();
        if !is_whole || !geometry.conflicts(&solution).is_empty() {
            return Err(Malformed);
        }
        let grade = Grade { rating, techniques };
        Ok(Self {
            geometry,
            solution,
            givens,
            grade,
        })
    }
}
