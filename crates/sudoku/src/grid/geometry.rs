//! What tells one kind of Sudoku from another: its cells, its units and its cages.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    Cage, Candidates, Cell, Cells, Grid, Kind, Unit, UnitName, combinations::combinations,
};

/// The rules of one puzzle. It is cheap to clone, and the default is the classic grid.
///
/// ```
/// let geometry = sudoku::Geometry::six();
/// assert_eq!((geometry.cells().len(), geometry.peers(sudoku::Cell::FIRST).len()), (36, 12));
/// ```
#[derive(Clone)]
pub struct Geometry(Arc<Tables>);

struct Tables {
    kind: Kind,
    cells: Cells,
    /// The boxes, the rows, the columns and any diagonals: the order in which people look.
    units: Vec<Unit>,
    cages: Vec<Cage>,
    peers: [Cells; 81],
    /// Each cell's units and cage in turn, and where those of each cell begin.
    memberships: Vec<Unit>,
    starts: [u16; 82],
}

/// Why regions or cages make no Sudoku. A cell is the first of the one at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BadGeometry {
    #[error("the region at {0} is not nine cells in one piece")]
    Region(Cell),
    #[error("two cages overlap at {0}")]
    Overlap(Cell),
    #[error("{0} is in no cage with a sum")]
    Uncaged(Cell),
    #[error("the cage at {0} is not in one piece")]
    Scattered(Cell),
    #[error("the cage at {0} cannot reach its sum with different digits")]
    Unreachable(Cell),
    #[error("the cages add up to {0}, where a whole grid makes 405")]
    Total(u32),
}

static CLASSIC: LazyLock<Geometry> =
    LazyLock::new(|| Geometry::boxed(Kind::Classic, 3, Vec::new()));

impl Geometry {
    pub fn classic() -> &'static Self {
        &CLASSIC
    }

    pub fn four() -> Self {
        Self::boxed(Kind::Four, 2, Vec::new())
    }

    /// With boxes of two rows by three columns.
    pub fn six() -> Self {
        Self::boxed(Kind::Six, 2, Vec::new())
    }

    /// With boxes of three rows by two columns.
    pub fn six_upright() -> Self {
        Self::boxed(Kind::Six, 3, Vec::new())
    }

    pub fn x() -> Self {
        Self::boxed(Kind::X, 3, Vec::new())
    }

    pub fn jigsaw(regions: &[Cells]) -> Result<Self, BadGeometry> {
        let mut left = Cells::ALL;
        for &region in regions {
            if region.len() != 9 || !region.within(left) || !region.is_connected() {
                return Err(BadGeometry::Region(region.first()));
            }
            left -= region;
        }
        if let Some(cell) = left.next() {
            return Err(BadGeometry::Region(cell));
        }
        let name = UnitName::Region;
        let regions = Cell::all().filter_map(|cell| {
            let &cells = regions.iter().find(|region| region.first() == cell)?;
            Some(Unit { cells, name })
        });
        Ok(Self::new(Kind::Jigsaw, regions.collect(), Vec::new()))
    }

    pub fn killer(cages: &[Cage]) -> Result<Self, BadGeometry> {
        let mut left = Cells::ALL;
        for &Cage { cells, sum } in cages {
            if let Some(cell) = (cells - left).next() {
                return Err(BadGeometry::Overlap(cell));
            }
            if !cells.is_connected() {
                return Err(BadGeometry::Scattered(cells.first()));
            }
            if combinations(cells.len(), sum, Candidates::ALL)
                .next()
                .is_none()
            {
                return Err(BadGeometry::Unreachable(cells.first()));
            }
            left -= cells;
        }
        if let Some(cell) = left.next() {
            return Err(BadGeometry::Uncaged(cell));
        }
        let mut by_cell = [None; 81];
        for &cage in cages {
            by_cell[cage.cells.first().index()] = Some(cage);
        }
        match cages.iter().map(|cage| u32::from(cage.sum)).sum() {
            405 => Ok(Self::boxed(
                Kind::Killer,
                3,
                by_cell.into_iter().flatten().collect(),
            )),
            total => Err(BadGeometry::Total(total)),
        }
    }

    /// With boxes that are `height` rows high.
    fn boxed(kind: Kind, height: u8, cages: Vec<Cage>) -> Self {
        let width = kind.side() / height;
        // Of two boxes in a line, the second is at the far end.
        let place = |index: u8, count: u8| index * 2 / (count - 1);
        let boxes = (0..kind.side()).map(|number| {
            let (band, stack) = (number / height, number % height);
            Unit {
                cells: rectangle(band * height, stack * width, height, width),
                name: UnitName::Box(place(band, width) * 3 + place(stack, height)),
            }
        });
        Self::new(kind, boxes.collect(), cages)
    }

    /// `units` are the boxes.
    fn new(kind: Kind, mut units: Vec<Unit>, cages: Vec<Cage>) -> Self {
        let side = kind.side();
        let mut add = |cells, name| units.push(Unit { cells, name });
        (0..side).for_each(|n| add(rectangle(n, 0, 1, side), UnitName::Row(n)));
        (0..side).for_each(|n| add(rectangle(0, n, side, 1), UnitName::Column(n)));
        if kind == Kind::X {
            let falling = Cells::matching(&|cell| cell.row() == cell.column());
            add(falling, UnitName::FallingDiagonal);
            let rising = Cells::matching(&|cell| cell.row() + cell.column() == 8);
            add(rising, UnitName::RisingDiagonal);
        }
        let (mut peers, mut memberships, mut starts) = ([Cells::NONE; 81], Vec::new(), [0; 82]);
        for cells in (units.iter().map(|unit| unit.cells)).chain(cages.iter().map(|it| it.cells)) {
            cells.for_each(|cell| peers[cell.index()] |= cells - cell);
        }
        for cell in Cell::all() {
            memberships.extend(units.iter().filter(|unit| unit.cells.contains(cell)));
            let cage = cages.iter().find(|cage| cage.cells.contains(cell));
            memberships.extend(cage.map(|&cage| Unit::from(cage)));
            starts[cell.index() + 1] = memberships.len() as u16;
        }
        Self(Arc::new(Tables {
            kind,
            cells: rectangle(0, 0, side, side),
            units,
            cages,
            peers,
            memberships,
            starts,
        }))
    }

    #[inline]
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// The cells in a row.
    #[inline]
    pub fn side(&self) -> u8 {
        self.kind().side()
    }

    #[inline]
    pub fn cells(&self) -> Cells {
        self.0.cells
    }

    #[inline]
    pub fn digits(&self) -> Candidates {
        Candidates((1 << self.side()) - 1)
    }

    /// Those that hold every digit: the boxes, the rows, the columns and any diagonals.
    #[inline]
    pub fn units(&self) -> &[Unit] {
        &self.0.units
    }

    /// Or a Jigsaw's regions.
    #[inline]
    pub fn boxes(&self) -> &[Unit] {
        self.groups(0, 1)
    }

    pub fn rows(&self) -> &[Unit] {
        self.groups(1, 2)
    }

    pub fn columns(&self) -> &[Unit] {
        self.groups(2, 3)
    }

    /// The rows, and then the columns.
    pub fn lines(&self) -> &[Unit] {
        self.groups(1, 3)
    }

    pub fn diagonals(&self) -> &[Unit] {
        &self.units()[3 * usize::from(self.side())..]
    }

    #[inline]
    fn groups(&self, from: usize, to: usize) -> &[Unit] {
        let side = usize::from(self.side());
        &self.units()[from * side..to * side]
    }

    /// In the order of their first cells, where their sums are written.
    pub fn cages(&self) -> &[Cage] {
        &self.0.cages
    }

    /// A cell's box, row and column, and then any diagonals. A cell off the grid has none.
    #[inline]
    pub fn units_of(&self, cell: Cell) -> &[Unit] {
        let all = self.memberships(cell);
        &all[..all.len() - usize::from(self.kind() == Kind::Killer)]
    }

    #[inline]
    fn memberships(&self, cell: Cell) -> &[Unit] {
        let starts = &self.0.starts;
        &self.0.memberships[starts[cell.index()].into()..starts[cell.index() + 1].into()]
    }

    /// The number of a cell's box or region in [`Geometry::boxes`].
    pub fn box_of(&self, cell: Cell) -> Option<usize> {
        (self.boxes().iter()).position(|unit| unit.cells.contains(cell))
    }

    pub fn cage_of(&self, cell: Cell) -> Option<Cage> {
        (self.cages().iter().copied()).find(|cage| cage.cells.contains(cell))
    }

    /// The other cells that share a unit or a cage with it, and so cannot have its digit.
    #[inline]
    pub fn peers(&self, cell: Cell) -> Cells {
        self.0.peers[cell.index()]
    }

    /// The cells that are a peer of every one of these.
    pub(crate) fn common_peers(&self, cells: Cells) -> Cells {
        cells.fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// The cells that are a peer of any of these.
    pub(crate) fn all_peers(&self, cells: Cells) -> Cells {
        cells.fold(Cells::NONE, |all, cell| all | self.peers(cell))
    }

    /// The units that hold all of these cells: a box first, and a cage last.
    pub(crate) fn shared_units(&self, cells: Cells) -> impl Iterator<Item = Unit> {
        let units = self.memberships(cells.first()).iter().copied();
        units.filter(move |unit| !cells.is_empty() && cells.within(unit.cells))
    }

    /// Where a half turn of the board takes a cell.
    pub(crate) fn opposite(&self, cell: Cell) -> Cell {
        Cell::at(usize::from(self.side() - 1) * 10 - cell.index())
    }

    /// The cells whose digit a peer has too.
    pub fn repeats(&self, grid: &Grid) -> Cells {
        let is_repeated = |cell| {
            self.peers(cell)
                .any(|peer| grid.get(peer) == grid.get(cell))
        };
        Cells::matching(&|cell| grid.get(cell).is_some() && is_repeated(cell))
    }

    /// Those, and the digits of each cage that has missed its sum or left nothing for its other cells.
    pub fn conflicts(&self, grid: &Grid) -> Cells {
        let filled = grid.filled();
        let is_broken = |cage: &&Cage| match cage.cells.within(filled) {
            true => grid.total(cage.cells) != u16::from(cage.sum),
            false => grid.total(cage.cells) >= u16::from(cage.sum),
        };
        let broken = self.cages().iter().filter(is_broken);
        self.repeats(grid) | Cells::union(broken.map(|cage| cage.cells & filled))
    }
}

fn rectangle(top: u8, left: u8, height: u8, width: u8) -> Cells {
    let row = ((1 << width) - 1) << left;
    Cells((top..top + height).fold(0, |all, line| all | row << (9 * line)))
}

impl Default for Geometry {
    fn default() -> Self {
        Self::classic().clone()
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        (self.kind(), self.boxes(), self.cages()) == (other.kind(), other.boxes(), other.cages())
    }
}

impl Eq for Geometry {}
