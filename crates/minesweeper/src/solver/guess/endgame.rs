//! The whole game tree, once few layouts remain.

use std::collections::BTreeMap;

use super::Reason;
use crate::solver::{Knowledge, State, tally::Tally, weight::Weight};

const MOST_LAYOUTS: f64 = 3000.0;

/// The work for one tree, in looks at one cell of one layout.
const WORK: i64 = 12_000_000;

/// What a mine shows, in place of a number.
const MINE: u8 = 9;

/// A bit for each unknown cell.
type Cells = u64;

/// Some cells, and how many of them are mines.
type Sum = (Cells, u32);

struct Tree {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// The wins of each set of layouts that has been played out, by its hash.
    known: BTreeMap<u64, u32>,
    work: i64,
}

impl Knowledge {
    /// The dig that wins on the most layouts. `None` if there are too many to play out.
    pub(super) fn play_out(&self, tally: &Tally) -> Option<(usize, Reason)> {
        if self.unknown > Cells::BITS as i32 || tally.total.share_of(Weight::ONE) > MOST_LAYOUTS {
            return None;
        }
        let mut places: Vec<usize> = tally.touched.iter().map(|cell| cell.0).collect();
        let mut untouched = self.all(State::Unknown);
        untouched.retain(|at| !places.contains(at));
        places.extend(untouched);
        let around = |at: usize| -> Cells {
            let bit = |next| places.iter().position(|&place| place == next);
            self.toward(at, self.covered[at])
                .filter_map(bit)
                .map(|bit| 1 << bit)
                .sum()
        };
        let everywhere = Cells::MAX >> (Cells::BITS as usize - places.len());
        let numbers = self.live_numbers().into_iter();
        let mut sums: Vec<Sum> = numbers
            .map(|at| (around(at), self.needs[at] as u32))
            .collect();
        sums.push((everywhere, self.mines_left as u32));

        let (mut layouts, mut work) = (Vec::new(), WORK);
        list(&sums, 0, everywhere, &mut layouts, &mut work)?;
        let shows = places.iter().enumerate().map(|(bit, &at)| {
            let around = around(at);
            let show = |layout: &Cells| match layout >> bit & 1 {
                0 => (layout & around).count_ones() as u8,
                _ => MINE,
            };
            layouts.iter().map(show).collect()
        });
        let mut tree = Tree {
            shows: shows.collect(),
            known: BTreeMap::new(),
            work,
        };
        let all: Vec<u16> = (0..layouts.len() as u16).collect();
        let (wins, cell) = tree.best(&all, everywhere)?;
        let layouts = layouts.len() as u32;
        Some((places[cell?], Reason::Endgame { wins, layouts }))
    }
}

/// Adds every way to go on from these `mines` in the `open` cells.
fn list(
    sums: &[Sum],
    mines: Cells,
    open: Cells,
    layouts: &mut Vec<Cells>,
    work: &mut i64,
) -> Option<()> {
    *work -= 2 * sums.len() as i64;
    let fits = |&(cells, count): &Sum| {
        ((cells & mines).count_ones()..=(cells & (mines | open)).count_ones()).contains(&count)
    };
    match open & open.wrapping_neg() {
        _ if *work < 0 => return None,
        _ if !sums.iter().all(fits) => {}
        0 => layouts.push(mines),
        next => {
            list(sums, mines, open ^ next, layouts, work)?;
            list(sums, mines | next, open ^ next, layouts, work)?;
        }
    }
    Some(())
}

impl Tree {
    /// On how many of the layouts the best play wins. `None` past the budget.
    fn wins(&mut self, layouts: &[u16], cells: Cells) -> Option<u32> {
        if layouts.len() < 2 {
            return Some(layouts.len() as u32);
        }
        let mix = |hash: u64, &layout: &u16| {
            (hash.rotate_left(23) ^ u64::from(layout)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = layouts.iter().fold(!(layouts.len() as u64), mix);
        if let Some(&wins) = self.known.get(&hash) {
            return Some(wins);
        }
        let wins = self.best(layouts, cells)?.0;
        self.known.insert(hash, wins);
        Some(wins)
    }

    /// The same, with the cell to dig. Only a cell that can show two numbers is worth digging, and
    /// where there is none the player can only pick one layout.
    fn best(&mut self, layouts: &[u16], cells: Cells) -> Option<(u32, Option<usize>)> {
        self.work -= (layouts.len() as i64 + 8) * i64::from(cells.count_ones()) + 100;
        if self.work < 0 {
            return None;
        }
        let (mut live, mut digs) = (0, Vec::new());
        for (cell, shows) in self
            .shows
            .iter()
            .enumerate()
            .filter(|cell| cells >> cell.0 & 1 == 1)
        {
            let (mut seen, mut mines) = (0_u32, 0);
            for &layout in layouts {
                let shown = shows[usize::from(layout)];
                seen |= 1 << shown;
                mines += u64::from(shown == MINE);
            }
            if (seen & !(1 << MINE)).count_ones() > 1 {
                live |= 1 << cell;
                digs.push(mines << 8 | cell as u64);
            }
        }
        digs.sort_unstable();
        let mut best = (1, None);
        for dig in digs {
            let (mines, cell) = ((dig >> 8) as u32, dig as u8 as usize);
            let (mut unplayed, mut wins) = (layouts.len() as u32 - mines, 0);
            if unplayed <= best.0 {
                break;
            }
            let (sorted, ends) = self.split(layouts, cell);
            for number in 0..usize::from(MINE) {
                if wins + unplayed <= best.0 {
                    break;
                }
                let part = &sorted[ends[number]..ends[number + 1]];
                unplayed -= part.len() as u32;
                wins += self.wins(part, live ^ 1 << cell)?;
            }
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            // A safe dig costs nothing, so no other can do better.
            if mines == 0 {
                break;
            }
        }
        Some(best)
    }

    /// The layouts in order of what a cell shows, and where each number's begin.
    fn split(&mut self, layouts: &[u16], cell: usize) -> (Vec<u16>, [usize; 12]) {
        self.work -= 3 * layouts.len() as i64 + 30;
        let shown = |layout: u16| usize::from(self.shows[cell][usize::from(layout)]);
        let (mut sorted, mut starts) = (vec![0; layouts.len()], [0; 12]);
        layouts
            .iter()
            .for_each(|&layout| starts[shown(layout) + 2] += 1);
        (1..starts.len()).for_each(|number| starts[number] += starts[number - 1]);
        for &layout in layouts {
            let start = &mut starts[shown(layout) + 1];
            sorted[*start] = layout;
            *start += 1;
        }
        (sorted, starts)
    }
}
