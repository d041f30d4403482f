//! A solver that shares no code with the engine. It reads Solo's game IDs for itself, and backtracks.

/// Cells are numbered in reading order, and 0 is an empty one.
pub struct BruteForce {
    side: usize,
    cells: Vec<usize>,
    /// For each cell, the groups without repeats that it is in, each with its sum.
    groups: Vec<Vec<(Vec<usize>, usize)>>,
}

fn numbers(text: &str) -> Vec<usize> {
    let mut all = Vec::new();
    for word in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
        all.extend(
            word.trim_end_matches(|c: char| !c.is_ascii_digit())
                .parse::<usize>(),
        );
        let run = word.bytes().last().filter(u8::is_ascii_lowercase);
        all.extend(std::iter::repeat_n(
            0,
            run.map_or(0, |run| usize::from(run - b'a' + 1)),
        ));
    }
    all
}

fn pieces(text: &str) -> Vec<Vec<usize>> {
    let mut is_gap = Vec::new();
    for sign in text.bytes() {
        let gaps = if sign == b'_' {
            0
        } else {
            (sign - b'a' + 1).min(25)
        };
        is_gap.extend(std::iter::repeat_n(true, gaps.into()));
        is_gap.extend((sign != b'z').then_some(false));
    }
    let mut label: Vec<usize> = (0..81).collect();
    for edge in (0..144).filter(|&edge| is_gap[edge]) {
        let (line, along) = (edge % 72 / 8, edge % 8);
        let (a, step) = if edge < 72 {
            (line * 9 + along, 1)
        } else {
            (along * 9 + line, 9)
        };
        let (from, to) = (label[a], label[a + step]);
        label
            .iter_mut()
            .filter(|it| **it == from)
            .for_each(|it| *it = to);
    }
    let piece = |name| Vec::from_iter((0..81).filter(|&at| label[at] == name));
    (0..81)
        .map(piece)
        .filter(|piece| !piece.is_empty())
        .collect()
}

impl BruteForce {
    pub fn of(id: &str) -> Self {
        let (parameters, body) = id.split_once(':').unwrap();
        let parts: Vec<_> = body.split(',').collect();
        let cells = numbers(parts[0]);
        let side = cells.len().isqrt();
        let those = |test: &dyn Fn(usize, usize) -> bool| {
            Vec::from_iter((0..side * side).filter(|at| test(at / side, at % side)))
        };
        let mut units = Vec::new();
        for n in 0..side {
            units.extend([those(&|row, _| row == n), those(&|_, column| column == n)]);
        }
        if parameters == "9j" {
            units.extend(pieces(parts[1]));
        } else {
            let high: usize = parameters[..1].parse().unwrap();
            let square = |n| those(&|row, column| row / high * high + column / (side / high) == n);
            units.extend((0..side).map(square));
        }
        if parameters == "3x3x" {
            units.extend([
                those(&|row, column| row == column),
                those(&|row, column| row + column == 8),
            ]);
        }
        let mut all: Vec<_> = units
            .into_iter()
            .map(|unit| (unit, side * (side + 1) / 2))
            .collect();
        if parameters == "3x3k" {
            let sums = numbers(parts[2]);
            let sum = |cage: &[usize]| cage.iter().map(|&at| sums[at]).sum();
            all.extend(
                pieces(parts[1])
                    .iter()
                    .map(|cage| (cage.clone(), sum(cage))),
            );
        }
        let of_cell =
            |at| Vec::from_iter(all.iter().filter(|group| group.0.contains(&at)).cloned());
        let groups = (0..side * side).map(of_cell).collect();
        Self {
            side,
            cells,
            groups,
        }
    }

    /// The digits that a cell can take, as bits, if each group is still to reach its sum.
    fn options(&self, at: usize) -> u32 {
        let mut options = (2 << self.side) - 2;
        for (group, sum) in &self.groups[at] {
            let (mut used, mut total, mut empty) = (0, 0, 0);
            for digit in group
                .iter()
                .filter(|&&other| other != at)
                .map(|&other| self.cells[other])
            {
                (used, total, empty) = (
                    used | 1 << digit,
                    total + digit,
                    empty + usize::from(digit == 0),
                );
            }
            let (least, most) = (
                empty * (empty + 1) / 2,
                empty * (2 * self.side + 1 - empty) / 2,
            );
            let below = |digit: usize| (1 << digit.min(10)) - 1;
            let highest = below((sum + 1).saturating_sub(total + least));
            options &= !used & highest & !below(sum.saturating_sub(total + most));
        }
        options
    }

    /// Up to two solutions, as their digits in reading order.
    pub fn solutions(mut self) -> Vec<String> {
        let mut found = Vec::new();
        let is_legal =
            |at: usize| self.cells[at] == 0 || self.options(at) >> self.cells[at] & 1 != 0;
        if (0..self.cells.len()).all(is_legal) {
            self.search(&mut found);
        }
        found
    }

    fn search(&mut self, found: &mut Vec<String>) {
        let mut best: Option<(usize, u32)> = None;
        for at in (0..self.cells.len()).filter(|&at| self.cells[at] == 0) {
            let options = self.options(at);
            if best.is_none_or(|(_, fewest)| options.count_ones() < fewest.count_ones()) {
                best = Some((at, options));
                if options.count_ones() <= 1 {
                    break;
                }
            }
        }
        let Some((at, options)) = best else {
            return found.push(self.cells.iter().map(usize::to_string).collect());
        };
        for digit in (1..=self.side).filter(|digit| options >> digit & 1 != 0) {
            if found.len() < 2 {
                self.cells[at] = digit;
                self.search(found);
            }
        }
        self.cells[at] = 0;
    }
}
