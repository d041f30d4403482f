//! Counts every layout of the remaining mines, and so each cell's exact chance.
//!
//! Each independent group of numbers is counted by how many mines it holds. A total of m mines in
//! the groups then has C(untouched cells, mines left − m) ways to place the rest.

use super::{Knowledge, State, Stop, diagram::Diagram, weight::Weight};

/// The most weights kept at once, at 16 bytes each.
const MOST_WEIGHTS: usize = 1_000_000;

pub struct Tally {
    /// The number of layouts.
    pub total: Weight,
    /// The chance of each cell that touches a number. It is 0 or 1 only where that is certain.
    pub touched: Vec<(usize, f64)>,
    /// How many cells touch no number, and the chance of each.
    pub untouched: usize,
    pub untouched_chance: f64,
    /// The fewest and the most mines that the numbers allow in the cells that they touch.
    pub least: usize,
    pub most: usize,
}

/// A node's weights, one for each count of mines from `least` up to but not including `end`.
#[derive(Clone, Copy)]
struct Span {
    least: u32,
    end: u32,
    first: u32,
}

impl Span {
    fn len(self) -> usize {
        (self.end - self.least) as usize
    }

    fn range(self) -> std::ops::Range<usize> {
        self.first as usize..self.first as usize + self.len()
    }

    fn at(self, mines: u32) -> usize {
        (self.first + mines - self.least) as usize
    }
}

/// A diagram, with the ways to reach each node with each count of mines.
struct Group {
    diagram: Diagram,
    spans: Vec<Span>,
    ways: Vec<Weight>,
}

/// The ways to choose some of up to eight cells.
fn choose(cells: usize, mines: u8) -> f64 {
    f64::from(
        (0..u32::from(mines)).fold(1, |ways, taken| ways * (cells as u32 - taken) / (taken + 1)),
    )
}

fn dot(left: &[Weight], right: &[Weight]) -> Weight {
    let mut sum = Weight::ZERO;
    left.iter()
        .zip(right)
        .for_each(|(&left, &right)| sum += left * right);
    sum
}

fn add_scaled(sums: &mut [Weight], terms: &[Weight], factor: Weight) {
    sums.iter_mut()
        .zip(terms)
        .for_each(|(sum, &term)| *sum += term * factor);
}

/// Rounding must never pass for certainty.
fn chance(mine: Weight, safe: Weight) -> f64 {
    let mut whole = mine;
    whole += safe;
    match (mine.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => mine
            .share_of(whole)
            .clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

impl Group {
    fn new(known: &mut Knowledge, numbers: &[usize], room: &mut usize) -> Result<Self, Stop> {
        let diagram = Diagram::new(known, numbers)?;
        let mut spans = vec![
            Span {
                least: u32::MAX,
                end: 0,
                first: 0
            };
            diagram.nodes
        ];
        spans[0] = Span {
            least: 0,
            end: 1,
            first: 0,
        };
        let mut work = 0;
        for edge in &diagram.edges {
            let (from, mines) = (spans[edge.from as usize], u32::from(edge.mines));
            let to = &mut spans[edge.to as usize];
            (to.least, to.end) = (
                to.least.min(from.least + mines),
                to.end.max(from.end + mines),
            );
            work += 3 * from.len();
        }
        let mut count = 0;
        for span in &mut spans {
            span.first = count as u32;
            count += span.len();
        }
        *room = room.checked_sub(count).ok_or(Stop::OverBudget)?;
        known.spend(work)?;

        let mut ways = vec![Weight::ZERO; count];
        ways[0] = Weight::ONE;
        for layer in &diagram.layers {
            for edge in &diagram.edges[layer.edges.clone()] {
                let (from, to) = (spans[edge.from as usize], spans[edge.to as usize]);
                let (before, after) = ways.split_at_mut(to.at(from.least + u32::from(edge.mines)));
                add_scaled(
                    after,
                    &before[from.range()],
                    Weight::ONE.times(choose(layer.cells.len(), edge.mines)),
                );
            }
        }
        Ok(Self {
            diagram,
            spans,
            ways,
        })
    }

    fn end(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }

    /// Adds the chances of its cells, given the ways to lay the rest for each count of its own.
    fn chances(&self, outside: &[Weight], chances: &mut Vec<(usize, f64)>) {
        let mut onward = vec![Weight::ZERO; self.ways.len()];
        onward[self.end().range()].copy_from_slice(outside);
        for layer in self.diagram.layers.iter().rev() {
            let cells = layer.cells.len();
            let (mut mine, mut safe) = (Weight::ZERO, Weight::ZERO);
            for edge in &self.diagram.edges[layer.edges.clone()] {
                let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
                let (before, after) =
                    onward.split_at_mut(to.at(from.least + u32::from(edge.mines)));
                let choices = Weight::ONE.times(choose(cells, edge.mines));
                add_scaled(&mut before[from.range()], after, choices);
                let through = dot(&self.ways[from.range()], after) * choices;
                mine += through.times(edge.mines.into());
                safe += through.times((cells as u8 - edge.mines).into());
            }
            let chance = chance(mine, safe);
            chances.extend(
                self.diagram.cells[layer.cells.clone()]
                    .iter()
                    .map(|&at| (at, chance)),
            );
        }
    }
}

impl Knowledge {
    pub(super) fn tally(&mut self) -> Result<Tally, Stop> {
        self.spend(self.state.len() / 4)?;
        let mut room = MOST_WEIGHTS;
        let mut groups = Vec::new();
        let mut grouped = vec![false; self.state.len()];
        // For each group, the ways to lay those before it, by their mines beyond their least.
        let mut earlier = vec![vec![Weight::ONE]];
        let (mut least, mut untouched) = (0, self.unknown as usize);
        for at in self.live_numbers() {
            if grouped[at] {
                continue;
            }
            let numbers = self.gather(at, usize::MAX);
            numbers.iter().for_each(|&at| grouped[at] = true);
            let group = Group::new(self, &numbers, &mut room)?;
            let (before, own) = (&earlier[groups.len()], &group.ways[group.end().range()]);
            self.spend(3 * before.len() * own.len())?;
            room = room.checked_sub(before.len()).ok_or(Stop::OverBudget)?;
            let mut joined = vec![Weight::ZERO; before.len() + own.len() - 1];
            for (extra, &ways) in own.iter().enumerate() {
                add_scaled(&mut joined[extra..], before, ways);
            }
            earlier.push(joined);
            least += group.end().least as usize;
            untouched -= group.diagram.cells.len();
            groups.push(group);
        }

        let all = &earlier[groups.len()];
        let mut later = vec![Weight::ZERO; all.len()];
        let spare =
            usize::try_from(self.mines_left - least as i32).map_err(|_| Stop::Impossible)?;
        let (mut ways, mut mine, mut safe) = (Weight::ONE, Weight::ZERO, Weight::ZERO);
        for rest in 0..=spare.min(untouched) {
            if let Some(&inside) = all.get(spare - rest) {
                later[spare - rest] = ways;
                mine += (inside * ways).times(rest as f64);
                safe += (inside * ways).times((untouched - rest) as f64);
            }
            ways = ways.times((untouched - rest) as f64 / (rest + 1) as f64);
        }
        let total = dot(all, &later);
        if total.is_zero() {
            return Err(Stop::Impossible);
        }

        let mut touched = Vec::with_capacity(self.unknown as usize - untouched);
        for (group, before) in groups.iter().zip(&earlier).rev() {
            let own = &group.ways[group.end().range()];
            let outside: Vec<_> = (0..own.len())
                .map(|extra| dot(before, &later[extra..]))
                .collect();
            group.chances(&outside, &mut touched);
            for extra in 0..before.len() {
                later[extra] = dot(own, &later[extra..]);
            }
        }
        let (untouched_chance, most) = (chance(mine, safe), least + all.len() - 1);
        Ok(Tally {
            total,
            touched,
            untouched,
            untouched_chance,
            least,
            most,
        })
    }
}

impl Knowledge {
    /// The chances around some numbers, if each cell were otherwise a mine at the odds of `ratio`.
    pub(super) fn local_chances(
        &mut self,
        numbers: &[usize],
        ratio: f64,
    ) -> Result<Vec<(usize, f64)>, Stop> {
        let mut room = MOST_WEIGHTS;
        let group = Group::new(self, numbers, &mut room)?;
        let powers = std::iter::successors(Some(Weight::ONE), |power| Some(power.times(ratio)));
        let mut chances = Vec::new();
        group.chances(
            &powers.take(group.end().len()).collect::<Vec<_>>(),
            &mut chances,
        );
        Ok(chances)
    }
}

impl Tally {
    /// The chance of every unknown cell, by place.
    pub fn chances(&self, known: &Knowledge) -> Vec<f64> {
        let mut chances = vec![self.untouched_chance; known.state.len()];
        self.touched
            .iter()
            .for_each(|&(at, chance)| chances[at] = chance);
        chances
    }

    /// The cells that are the same in every layout, each with whether it is a mine.
    pub fn verdicts(&self, known: &Knowledge) -> Vec<(usize, bool)> {
        let chances = self.chances(known).into_iter().enumerate();
        chances
            .filter(|&(at, chance)| {
                known.state[at] == State::Unknown && (chance == 0.0 || chance == 1.0)
            })
            .map(|(at, chance)| (at, chance == 1.0))
            .collect()
    }
}
