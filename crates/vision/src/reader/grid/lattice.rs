//! Cells that stand in rows and columns.
//!
//! A lattice starts from a cell and two of its neighbours. It fits a perspective to the cells that
//! it has, takes in those that lie where that predicts, and repeats. It needs only some of a grid's
//! cells, and the lines then say how far the grid reaches.

use std::collections::BTreeMap;

use imageproc::geometric_transformations::Projection;
use nalgebra::Matrix2;

use super::{
    Lines, Mesh, Quad, SIZES,
    quad::{perspective, project},
};
use crate::reader::pixels::Xy;

/// How many cells are tried as a start.
const MOST_SEEDS: usize = 40;
/// How far a lattice grows from its start, in cells.
const FARTHEST: f32 = 20.0;
/// How far from its predicted place a cell may lie, in cells.
const TOLERANCE: f32 = 0.27;

/// A column and a row, from the cell that the lattice started with.
type Place = [i32; 2];

fn xy(place: Place) -> Xy {
    Xy::from(place.map(|it| it as f32))
}

struct Member {
    /// Its place among all the cells that were found.
    index: usize,
    centre: Xy,
    area: f32,
}

pub struct Lattice {
    members: BTreeMap<Place, Member>,
    /// From a place to its cell's centre.
    view: Projection,
}

impl Lattice {
    /// The lattices among these cells, the largest first.
    pub fn all(cells: &[Quad]) -> Vec<Self> {
        let mut is_taken = vec![false; cells.len()];
        let mut lattices = Vec::new();
        for seed in 0..cells.len() {
            if !is_taken[seed]
                && lattices.len() < MOST_SEEDS
                && let Some(mut lattice) = Self::start(cells, seed)
            {
                while lattice.grow(cells) {}
                (lattice.members.values()).for_each(|member| is_taken[member.index] = true);
                lattices.push(lattice);
            }
        }
        lattices.retain(|lattice| lattice.members.len() >= 5);
        lattices.sort_by(|a, b| b.area().total_cmp(&a.area()));
        lattices
    }

    fn area(&self) -> f32 {
        self.members.values().map(|member| member.area).sum()
    }

    fn start(cells: &[Quad], seed: usize) -> Option<Self> {
        let member = |index: usize| Member {
            index,
            centre: cells[index].centre(),
            area: cells[index].area(),
        };
        let first = member(seed);
        let in_sides = Matrix2::from_columns(&cells[seed].axes()).try_inverse()?;
        let neighbour = |axis: usize| {
            (0..cells.len()).map(member).find_map(|other| {
                let step = in_sides * (other.centre - first.centre);
                let is_next = (0.9..1.8).contains(&step[axis].abs()) && step[1 - axis].abs() < 0.2;
                let mut place = [0, 0];
                place[axis] = step[axis].signum() as i32;
                (is_next && are_alike(first.area, other.area)).then_some((place, other))
            })
        };
        let members = BTreeMap::from([neighbour(0)?, neighbour(1)?, ([0, 0], member(seed))]);
        let view = fit(members.iter())?;
        Some(Self { members, view })
    }

    /// Takes in the cells within two places of those that it has, and says whether there were any.
    fn grow(&mut self, cells: &[Quad]) -> bool {
        let back = self.view.invert();
        let joining = cells.iter().enumerate().filter_map(|(index, cell)| {
            let (centre, area) = (cell.centre(), cell.area());
            let at = Some(project(back, centre)).filter(|at| at.amax() < FARTHEST)?;
            let place = [at.x, at.y].map(|it| it.round() as i32);
            if self.members.contains_key(&place) {
                return None;
            }
            let near = (-2..=2).flat_map(|x| (-2..=2).map(move |y| [place[0] + x, place[1] + y]));
            let (beside, nearest) = near
                .filter_map(|near| self.members.get_key_value(&near))
                .min_by_key(|(near, _)| {
                    (near[0] - place[0]).pow(2) + (near[1] - place[1]).pow(2)
                })?;
            // Where the page curls, a cell strays as its neighbour does.
            let stray = at - xy(place);
            let relative = stray - (project(back, nearest.centre) - xy(*beside));
            let fits = stray.amax().min(relative.amax()) < TOLERANCE;
            (fits && are_alike(area, nearest.area)).then_some((
                place,
                Member {
                    index,
                    centre,
                    area,
                },
            ))
        });
        let joining: Vec<_> = joining.collect();
        let has_grown = !joining.is_empty();
        self.members.extend(joining);
        self.view = fit(self.members.iter()).unwrap_or(self.view);
        has_grown
    }

    /// The members in the square of cells that starts at a place.
    fn within(&self, first: Place, size: usize) -> impl Iterator<Item = (&Place, &Member)> {
        let holds =
            move |at: &Place| (0..2).all(|it| (0..size as i32).contains(&(at[it] - first[it])));
        self.members.iter().filter(move |(place, _)| holds(place))
    }

    /// That square, fitted to those members alone.
    fn mesh(&self, first: Place, size: usize) -> Mesh {
        let view = fit(self.within(first, size)).unwrap_or(self.view);
        let strays: Vec<_> = (self.within(first, size))
            .map(|(&place, member)| (xy(place), member.centre - project(view, xy(place))))
            .collect();
        Mesh::new(size, |node| {
            let at = node + xy(first) - Xy::repeat(0.5);
            let (mut sum, mut weights) = (Xy::zeros(), 0.02);
            for (place, stray) in &strays {
                let weight = (1.0 + (place - at).norm_squared() / 2.0).powi(-3);
                sum += stray * weight;
                weights += weight;
            }
            project(view, at) + sum / weights
        })
    }

    /// The first of the columns or rows that are not just a stray cell or two, and their number.
    fn span(&self, axis: usize) -> (i32, usize) {
        let mut counts = BTreeMap::new();
        for place in self.members.keys() {
            *counts.entry(place[axis]).or_insert(0) += 1;
        }
        let fullest = counts.values().copied().max().unwrap_or(0);
        counts.retain(|_, count| *count * 3 >= fullest);
        let first = counts.keys().next().copied().unwrap_or(0);
        let last = counts.keys().next_back().copied().unwrap_or(0);
        (first, (last - first + 1) as usize)
    }

    /// The outline, if these could be the boxes of a Sudoku whose thin lines are too faint to see.
    pub fn as_boxes(&self) -> Option<Quad> {
        let ((left, columns), (top, rows)) = (self.span(0), self.span(1));
        (columns == 3 && rows == 3).then(|| self.mesh([left, top], 3).outline())
    }

    /// The boards that these cells may be part of.
    pub fn meshes(self, lines: &Lines) -> Vec<Mesh> {
        let spans = [self.span(0), self.span(1)];
        let [columns, rows] = spans.map(|(_, length)| length);
        if columns.max(rows) > SIZES.end() + 2 {
            return Vec::new();
        }
        let mut sizes = vec![columns.max(rows), columns.min(rows)];
        sizes.dedup();
        sizes.retain(|size| SIZES.contains(size));
        if !sizes.contains(&9) {
            sizes.push(9);
        }
        let squares = sizes
            .into_iter()
            .flat_map(|size| self.squares(lines, spans, size));
        squares.collect()
    }

    /// The few squares of a size that hold the most cells and lines.
    fn squares(&self, lines: &Lines, spans: [(i32, usize); 2], size: usize) -> Vec<Mesh> {
        let [lefts, tops] = spans.map(|(first, length)| {
            let flush = first + length as i32 - size as i32;
            // The cells along an open edge are never found, and a row of keys may pass for cells.
            let slack = i32::from(size == 9);
            first.min(flush) - slack..=first.max(flush) + slack
        });
        let firsts = lefts.flat_map(|left| tops.clone().map(move |top| [left, top]));
        let mut scored: Vec<_> = firsts
            .map(|first| {
                let cells = self.within(first, size).count() as f32;
                let mesh = self.mesh(first, size);
                (
                    cells / (size * size) as f32 + lines.share_drawn(&mesh),
                    mesh,
                )
            })
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let enough = scored.first().map_or(0.0, |best| best.0 - 0.18).max(0.6);
        let good = scored.into_iter().take_while(|(score, _)| *score >= enough);
        good.take(if size == 9 { 6 } else { 3 })
            .map(|(_, mesh)| mesh)
            .collect()
    }
}

fn are_alike(area: f32, other: f32) -> bool {
    (0.55..1.8).contains(&(area / other))
}

fn fit<'a>(members: impl Iterator<Item = (&'a Place, &'a Member)>) -> Option<Projection> {
    let (pairs, areas): (Vec<_>, Vec<_>) = members
        .map(|(&place, it)| ((xy(place), it.centre), it.area))
        .unzip();
    perspective(&pairs, 4.0 * areas.first()?)
}
