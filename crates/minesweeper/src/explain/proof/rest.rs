use crate::{Cell, Step, explain::Number};

/// One of a step's numbers, less the cells that have been decided or supposed.
#[derive(Clone)]
pub struct Rest {
    /// Its place in [`Step::numbers`].
    pub clue: usize,
    pub needs: i32,
    pub cells: Vec<Cell>,
}

impl Rest {
    /// A step's numbers, with nothing supposed.
    pub fn all(step: &Step) -> Vec<Self> {
        let rests = step.numbers.iter().enumerate().map(|(clue, number)| Self {
            clue,
            needs: number.needs.into(),
            cells: number.covered.clone(),
        });
        rests.collect()
    }

    /// The same, with the smaller of two first.
    pub fn as_named(step: &Step) -> Vec<Self> {
        let mut rests = Self::all(step);
        if matches!(&rests[..], [first, second] if first.needs > second.needs) {
            rests.reverse();
        }
        rests
    }

    pub fn colour(&self) -> u8 {
        (self.clue % usize::from(Number::COLOURS)) as u8
    }

    pub fn apart_from(&self, other: &Self) -> Vec<Cell> {
        self.less(&other.cells, 0).cells
    }

    pub fn shared(&self, other: &Self) -> Vec<Cell> {
        let cells = self.cells.iter().copied();
        cells.filter(|cell| other.cells.contains(cell)).collect()
    }

    /// What is left once these cells are known to give it so many mines.
    pub fn less(&self, cells: &[Cell], mines: i32) -> Self {
        let own = self.cells.iter().copied();
        Self {
            clue: self.clue,
            needs: self.needs - mines,
            cells: own.filter(|cell| !cells.contains(cell)).collect(),
        }
    }

    /// What is left once these cells are known to be mines, and those safe.
    pub fn after(&self, mines: &[Cell], safe: &[Cell]) -> Self {
        let found = self
            .cells
            .iter()
            .filter(|cell| mines.contains(cell))
            .count();
        self.less(mines, found as i32).less(safe, 0)
    }
}

/// Those of the cells that none of the numbers touches.
pub fn outside(cells: &[Cell], rests: &[Rest]) -> Vec<Cell> {
    let is_outside = |cell: &Cell| rests.iter().all(|rest| !rest.cells.contains(cell));
    cells.iter().copied().filter(is_outside).collect()
}

pub fn needs(rests: &[Rest]) -> u32 {
    rests.iter().map(|rest| rest.needs as u32).sum()
}
