//! Dividing a board into as many regions as it has rows.

use crate::reader::{
    grid::Mesh,
    pixels::{Colour, Pixels, median},
};

/// Regions whose colours are closer than this are not told apart by colour.
const DISTINCT: f32 = 7.0;

pub struct Division {
    /// Numbered as they first appear.
    pub regions: Vec<u8>,
    pub unsure: Vec<usize>,
    /// Whether nearly every cell plainly belongs where it was put.
    pub is_distinct: bool,
}

struct Group {
    cells: Vec<usize>,
    colour: Colour,
}

impl Group {
    /// Ward's measure, by which one tinted cell joins its region before two like regions merge.
    fn cost_of_joining(&self, other: &Self) -> f32 {
        let (a, b) = (self.cells.len() as f32, other.cells.len() as f32);
        (self.colour - other.colour).norm_squared() * a * b / (a + b)
    }

    fn join(&mut self, other: Self) {
        self.cells.extend(&other.cells);
        let share = other.cells.len() as f32 / self.cells.len() as f32;
        self.colour = self.colour.lerp(&other.colour, share);
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|second| (0..second).map(move |first| (first, second)))
}

pub fn by_colour(colours: &[Colour], size: usize) -> Option<Division> {
    let mut groups: Vec<Group> = Vec::new();
    for (cell, &colour) in colours.iter().enumerate() {
        let alone = Group {
            cells: vec![cell],
            colour,
        };
        match groups
            .iter_mut()
            .find(|it| (it.colour - colour).norm() < DISTINCT * 0.7)
        {
            Some(group) => group.join(alone),
            None => groups.push(alone),
        }
    }
    // So many colours are a scene, and not a board.
    if groups.len() > 6 * size {
        return None;
    }
    while groups.len() > size {
        let cost = |&(a, b): &(usize, usize)| groups[a].cost_of_joining(&groups[b]);
        let (first, second) = pairs(groups.len()).min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        let second = groups.swap_remove(second);
        groups[first].join(second);
    }
    let apart = |a: usize, colour: Colour| (groups[a].colour - colour).norm();
    if groups.len() < size || pairs(size).any(|(a, b)| apart(a, groups[b].colour) < DISTINCT) {
        return None;
    }

    let (mut labels, mut unsure) = (vec![0; colours.len()], Vec::new());
    for (label, group) in groups.iter().enumerate() {
        for &cell in &group.cells {
            labels[cell] = label;
            let own = apart(label, colours[cell]);
            if (0..size).any(|other| other != label && apart(other, colours[cell]) < 4.0 * own) {
                unsure.push(cell);
            }
        }
    }
    Some(Division {
        regions: numbered(&labels),
        is_distinct: unsure.len() * 20 <= colours.len(),
        unsure,
    })
}

/// The regions that thick lines enclose, for a board in black and white or with repeated colours.
pub fn by_borders(pixels: &Pixels, mesh: &Mesh, colours: &[Colour]) -> Option<Division> {
    let size = mesh.size;
    let mut sides: Vec<(f32, usize, usize)> = Vec::new();
    for cell in 0..size * size {
        let inside = mesh.inside(cell);
        let mut measure = |next: usize, at: &dyn Fn(f32, f32) -> Colour| {
            let ink = |along: f32| {
                let across = (-10..=10).map(|step| at(along, 1.0 + 0.015 * step as f32));
                across
                    .map(|it| (it - colours[cell]).norm().min((it - colours[next]).norm()))
                    .sum()
            };
            let light = colours[cell].norm().max(colours[next].norm()) + 60.0;
            sides.push((median([0.3, 0.5, 0.7].map(ink)) / light, cell, next));
        };
        if cell % size + 1 < size {
            measure(cell + 1, &|along, across| pixels.at(inside(across, along)));
        }
        if cell / size + 1 < size {
            measure(cell + size, &|along, across| {
                pixels.at(inside(along, across))
            });
        }
    }

    // Cells are joined across the faintest sides first.
    sides.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut labels: Vec<usize> = (0..size * size).collect();
    let (mut count, mut faint) = (labels.len(), 0.0);
    for (ink, cell, next) in sides {
        let (kept, dropped) = (labels[cell], labels[next]);
        if kept == dropped {
            continue;
        }
        if count == size {
            let regions = numbered(&labels);
            return (ink > 1.25 * faint).then_some(Division {
                regions,
                unsure: Vec::new(),
                is_distinct: true,
            });
        }
        labels
            .iter_mut()
            .filter(|it| **it == dropped)
            .for_each(|it| *it = kept);
        (count, faint) = (count - 1, ink);
    }
    None
}

fn numbered(labels: &[usize]) -> Vec<u8> {
    let mut seen = Vec::new();
    let number = |label: &usize| {
        seen.iter().position(|it| it == label).unwrap_or_else(|| {
            seen.push(*label);
            seen.len() - 1
        }) as u8
    };
    labels.iter().map(number).collect()
}
