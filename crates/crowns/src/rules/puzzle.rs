use std::{fmt, str::FromStr};

use crate::{Cells, Malformed, Regions};

/// A board with its one solution.
///
/// Its text is that of its [`Regions`] with the solution's cells in lower case, so that a save
/// opens without a search. To keep the solution secret, print [`Puzzle::regions`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) regions: Regions,
    pub(crate) solution: Cells,
}

impl Puzzle {
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// Where the crowns go.
    pub fn solution(&self) -> Cells {
        self.solution
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.regions.write(f, self.solution)
    }
}

/// Checks that the solution keeps the rules, and trusts that it is the only one.
impl FromStr for Puzzle {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let rows: Vec<_> = text.as_bytes().split(|&byte| byte == b'/').collect();
        let letters = rows.concat();
        let regions = (u8::try_from(rows.len()).ok())
            .filter(|_| rows.iter().all(|row| row.len() == rows.len()))
            .and_then(|size| Regions::from_letters(size, &letters.to_ascii_uppercase()))
            .ok_or(Malformed)?;
        let solution: Cells = (regions.all().iter().zip(letters))
            .filter_map(|(cell, letter)| letter.is_ascii_lowercase().then_some(cell))
            .collect();
        let clashes = |cell| regions.attacks(cell).meets(solution);
        if solution.len() != rows.len() || solution.iter().any(clashes) {
            return Err(Malformed);
        }
        Ok(Self { regions, solution })
    }
}
