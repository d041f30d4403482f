//! Every layout that fits some numbers, as the paths through a layered graph.
//!
//! Cells that touch the same numbers form a layer, and an edge says how many of them are mines. A
//! node is what the half-finished numbers still need. Layouts that agree on that share their
//! future, so the graph grows with the length of a frontier and not with its count of layouts.

use std::ops::Range;

use super::{Knowledge, Stop, knowledge::ways};

/// The most edges in one diagram.
const MOST_EDGES: usize = 150_000;

/// A node keeps four bits for each of this many half-finished numbers.
const SLOTS: usize = 32;
type Needs = [u64; 2];

pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

pub struct Layer {
    pub cells: Range<usize>,
    pub edges: Range<usize>,
}

/// Paths run from node 0 to the last node. Some other nodes are dead ends.
pub struct Diagram {
    pub cells: Vec<usize>,
    pub layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    pub nodes: usize,
}

/// A half-finished number.
#[derive(Clone, Copy, Default)]
struct Slot {
    at: usize,
    /// Its cells that are in no layer yet.
    left: u8,
}

struct Builder {
    diagram: Diagram,
    slots: [Slot; SLOTS],
    in_use: u32,
    /// The nodes at the end of the last layer.
    nodes: Vec<Needs>,
    next: Vec<Needs>,
    /// A hash table of places in `next`, each plus one.
    table: Vec<u32>,
}

/// In [`Knowledge::marks`], a number not yet begun. A begun one is marked with its slot plus one.
const WAITING: u16 = u16::MAX;

fn slots_of(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (set != 0).then(|| set.trailing_zeros() as usize % SLOTS);
        set &= set.wrapping_sub(1);
        slot
    })
}

impl Diagram {
    /// The numbers must be live, and should come in the order of [`Knowledge::gather`].
    pub fn new(known: &mut Knowledge, numbers: &[usize]) -> Result<Self, Stop> {
        let room = numbers.len() * 2;
        let mut builder = Builder {
            diagram: Self {
                cells: Vec::with_capacity(room),
                layers: Vec::with_capacity(room),
                edges: Vec::with_capacity(room * 4),
                nodes: 1,
            },
            slots: [Slot::default(); SLOTS],
            in_use: 0,
            nodes: Vec::with_capacity(16),
            next: Vec::with_capacity(16),
            table: Vec::with_capacity(64),
        };
        builder.nodes.push([0; 2]);
        numbers.iter().for_each(|&at| known.marks[at] = WAITING);
        // The last number gathered lies at an end of the frontier, which is the place to begin.
        let built = numbers
            .iter()
            .rev()
            .try_for_each(|&at| builder.sweep(known, at));
        numbers.iter().for_each(|&at| known.marks[at] = 0);
        built.map(|()| builder.diagram)
    }

    /// The cells that are the same in every layout, each with whether it is a mine.
    pub fn verdicts(&self) -> Vec<(usize, bool)> {
        let mut verdicts = Vec::new();
        let mut reaches_end = vec![false; self.nodes];
        reaches_end[self.nodes - 1] = true;
        for layer in self.layers.iter().rev() {
            let mut counts = 0_u32;
            for edge in &self.edges[layer.edges.clone()] {
                if reaches_end[edge.to as usize] {
                    reaches_end[edge.from as usize] = true;
                    counts |= 1 << edge.mines;
                }
            }
            if counts == 1 || counts == 1 << layer.cells.len() {
                verdicts.extend(
                    self.cells[layer.cells.clone()]
                        .iter()
                        .map(|&at| (at, counts != 1)),
                );
            }
        }
        verdicts
    }
}

impl Builder {
    /// Adds all that is linked to a number, always finishing the number with the fewest cells left.
    fn sweep(&mut self, known: &mut Knowledge, first: usize) -> Result<(), Stop> {
        if known.marks[first] == WAITING {
            self.begin(known, first)?;
        }
        while let Some(slot) =
            slots_of(self.in_use).min_by_key(|&slot| self.slots[slot].left.count_ones())
        {
            self.finish(known, self.slots[slot])?;
        }
        Ok(())
    }

    fn begin(&mut self, known: &mut Knowledge, at: usize) -> Result<(), Stop> {
        let slot = slots_of(!self.in_use).next().ok_or(Stop::OverBudget)?;
        let needs = u64::try_from(known.needs[at]).map_err(|_| Stop::Impossible)?;
        self.in_use |= 1 << slot;
        self.slots[slot] = Slot {
            at,
            left: known.covered[at],
        };
        known.marks[at] = slot as u16 + 1;
        self.nodes
            .iter_mut()
            .for_each(|node| node[slot / 16] |= needs << (slot % 16 * 4));
        Ok(())
    }

    /// Makes layers of the cells that a number has left.
    fn finish(&mut self, known: &mut Knowledge, number: Slot) -> Result<(), Stop> {
        let cells = known.around(number.at);
        let mut touched = [0_u32; 8];
        for way in ways(number.left) {
            for next in known.around(cells[way]) {
                if known.marks[next] == WAITING {
                    self.begin(known, next)?;
                }
                if known.marks[next] != 0 {
                    touched[way] |= 1 << (known.marks[next] - 1);
                }
            }
        }
        let mut left = number.left;
        while let Some(first) = ways(left).next() {
            let from = self.diagram.cells.len();
            for way in ways(left).filter(|&way| touched[way] == touched[first]) {
                left &= !(1 << way);
                self.diagram.cells.push(cells[way]);
                for slot in slots_of(touched[way]) {
                    let Slot { at, left } = &mut self.slots[slot];
                    let step = cells[way].wrapping_sub(*at) as isize;
                    *left &= !(1 << known.steps.iter().filter(|&&other| other < step).count());
                }
            }
            self.add_layer(known, from..self.diagram.cells.len(), touched[first])?;
        }
        Ok(())
    }

    fn add_layer(
        &mut self,
        known: &mut Knowledge,
        cells: Range<usize>,
        touched: u32,
    ) -> Result<(), Stop> {
        let mut one_each: Needs = [0; 2];
        let mut limits = [(0, 0); 8];
        let limits = &mut limits[..touched.count_ones() as usize];
        for (slot, limit) in slots_of(touched).zip(limits.iter_mut()) {
            one_each[slot / 16] |= 1 << (slot % 16 * 4);
            *limit = (slot, u64::from(self.slots[slot].left.count_ones()));
            if self.slots[slot].left == 0 {
                self.in_use &= !(1 << slot);
            }
        }
        let room = (self.nodes.len() * (cells.len() + 1) * 2).next_power_of_two();
        self.table.clear();
        self.table.resize(room, 0);
        self.next.clear();

        let Diagram {
            edges,
            layers,
            nodes,
            ..
        } = &mut self.diagram;
        let first_edge = edges.len();
        for (from, node) in (*nodes - self.nodes.len()..).zip(&self.nodes) {
            let (mut least, mut most) = (0, cells.len() as u64);
            for &(slot, room_left) in limits.iter() {
                let needs = node[slot / 16 % 2] >> (slot % 16 * 4) & 15;
                least = least.max(needs.saturating_sub(room_left));
                most = most.min(needs);
            }
            for mines in least..most + 1 {
                let after = [node[0] - mines * one_each[0], node[1] - mines * one_each[1]];
                let hash = (after[0] ^ after[1].rotate_left(2)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
                let mut entry = (hash >> (64 - room.trailing_zeros())) as usize;
                while self.table[entry] != 0 && self.next[self.table[entry] as usize - 1] != after {
                    entry = (entry + 1) & (room - 1);
                }
                if self.table[entry] == 0 {
                    self.next.push(after);
                    self.table[entry] = self.next.len() as u32;
                }
                let to = *nodes as u32 + self.table[entry] - 1;
                edges.push(Edge {
                    from: from as u32,
                    to,
                    mines: mines as u8,
                });
            }
        }
        *nodes += self.next.len();
        layers.push(Layer {
            cells,
            edges: first_edge..edges.len(),
        });
        std::mem::swap(&mut self.nodes, &mut self.next);
        known.spend(16 + 3 * (edges.len() - first_edge))?;
        match edges.len() {
            _ if self.nodes.is_empty() => Err(Stop::Impossible),
            ..=MOST_EDGES => Ok(()),
            _ => Err(Stop::OverBudget),
        }
    }
}
