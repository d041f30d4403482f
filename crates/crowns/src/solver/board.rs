use crate::{Cell, Cells, Regions, Unit, rules::grid::Units};

/// What is known part of the way through a puzzle.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub regions: &'a Regions,
    pub crowns: Cells,
    /// The cells that might yet take a crown.
    pub open: Cells,
    /// The units without a crown.
    pub waiting: Units,
}

impl<'a> Board<'a> {
    pub fn new(regions: &'a Regions) -> Self {
        Self {
            regions,
            crowns: Cells::NONE,
            open: regions.all(),
            waiting: Units::all(regions.size()),
        }
    }

    pub fn place(&mut self, cell: Cell) {
        self.crowns |= cell;
        self.open -= self.regions.attacks(cell) | cell;
        self.waiting = self.waiting - self.regions.units_at(cell);
    }

    pub fn with_crown(mut self, cell: Cell) -> Self {
        self.place(cell);
        self
    }

    /// Where a unit's crown might go.
    pub fn places(&self, unit: Unit) -> Cells {
        self.regions.cells(unit) & self.open
    }

    pub fn is_solved(&self) -> bool {
        self.waiting == Units::NONE
    }

    /// A unit that needs a crown and has no place for one.
    pub fn starved(&self) -> Option<Unit> {
        { self.waiting }.find(|&unit| self.places(unit).is_empty())
    }

    pub fn crossings(&self) -> Crossings {
        let mut crossings = [Units::NONE; Unit::COUNT];
        for cell in self.open.iter() {
            let (row, column) = (Unit::Row(cell.row()), Unit::Column(cell.column()));
            let lines = Units::from(row) | column;
            let region = self.regions.region(cell).map(Unit::Region);
            // A cell that the generator has yet to give away might go to any region.
            let units = lines | region.map_or(Units::REGIONS, Units::from);
            let mut note = |unit: Unit| crossings[unit.index()] = crossings[unit.index()] | units;
            note(row);
            note(column);
            region.into_iter().for_each(note);
        }
        Crossings(crossings)
    }
}

/// For each unit, the units that its places lie in.
pub struct Crossings([Units; Unit::COUNT]);

impl Crossings {
    pub fn of(&self, unit: Unit, kind: Units) -> Units {
        self.0[unit.index()] & kind
    }
}
