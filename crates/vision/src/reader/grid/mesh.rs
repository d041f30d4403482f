//! The corners of a grid's cells. Unlike a perspective, a mesh can follow a page that curls.

use super::quad::{Quad, perspective, project};
use crate::reader::pixels::{Colour, Pixels, Xy};

#[derive(Clone)]
pub struct Mesh {
    /// The number of rows, and of columns.
    pub size: usize,
    nodes: Vec<Xy>,
}

impl Mesh {
    /// `node` is given a column and a row, from 0 to `size`.
    pub fn new(size: usize, node: impl Fn(Xy) -> Xy) -> Self {
        let places = (0..=size).flat_map(|y| (0..=size).map(move |x| Xy::new(x as f32, y as f32)));
        let nodes = places.map(node).collect();
        Self { size, nodes }
    }

    pub fn within(outline: Quad, size: usize) -> Option<Self> {
        let square = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        let pairs = [0, 1, 2, 3].map(|it| (Xy::new(square[it].0, square[it].1), outline.0[it]));
        let view = perspective(&pairs, 0.0)?;
        Some(Self::new(size, |at| project(view, at / size as f32)))
    }

    pub fn node(&self, column: usize, row: usize) -> Xy {
        self.nodes[row * (self.size + 1) + column]
    }

    fn square(&self, x: usize, y: usize, side: usize) -> Quad {
        let corners = [(x, y), (x + side, y), (x + side, y + side), (x, y + side)];
        Quad(corners.map(|(x, y)| self.node(x, y)))
    }

    pub fn outline(&self) -> Quad {
        self.square(0, 0, self.size)
    }

    /// A cell by its place in reading order.
    pub fn cell(&self, cell: usize) -> Quad {
        self.square(cell % self.size, cell / self.size, 1)
    }

    /// The ends of every side of a cell.
    pub fn sides(&self) -> impl Iterator<Item = (Xy, Xy)> {
        let starts = (0..=self.size).flat_map(|line| (0..self.size).map(move |step| (line, step)));
        starts.flat_map(|(line, step)| {
            [
                (self.node(step, line), self.node(step + 1, line)),
                (self.node(line, step), self.node(line, step + 1)),
            ]
        })
    }

    /// The same cells, counted from the next corner clockwise.
    pub fn turned(&self) -> Self {
        Self::new(self.size, |at| {
            self.node(self.size - at.y as usize, at.x as usize)
        })
    }

    /// The place at these shares of a cell's width and height, which may lie outside it.
    pub fn inside(&self, cell: usize) -> impl Fn(f32, f32) -> Xy + use<> {
        let [a, b, c, d] = self.cell(cell).0;
        move |x, y| a + (b - a) * x + (d - a) * y + (a - b + c - d) * (x * y)
    }

    /// The colours of that share of a cell, around its centre, as a square with this side.
    pub fn patch(&self, pixels: &Pixels, cell: usize, extent: f32, side: usize) -> Vec<Colour> {
        let inside = self.inside(cell);
        // Thin strokes would slip between single samples of a large cell.
        let fine = (self.cell(cell).area().sqrt() as usize / side).clamp(1, 3);
        let share = |step: usize| 0.5 + extent * ((step as f32 + 0.5) / (side * fine) as f32 - 0.5);
        let mut patch = vec![Colour::zeros(); side * side];
        for y in 0..side * fine {
            for x in 0..side * fine {
                let colour = pixels.at(inside(share(x), share(y)));
                patch[y / fine * side + x / fine] += colour / (fine * fine) as f32;
            }
        }
        patch
    }
}
