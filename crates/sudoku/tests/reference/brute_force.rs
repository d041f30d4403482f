//! A solver that shares no code with the engine. It reads Solo's game IDs for itself, and backtracks.

/// Cells are numbered in reading order, and 0 is an empty one.
pub struct BruteForce {
    side: usize,
    cells: Vec<usize>,
    groups: Vec<Group>,
    /// For each cell, the numbers of its groups.
    groups_of: Vec<Vec<usize>>,
}

/// Cells with no digit twice. Sets of digits are bits.
struct Group {
    cells: Vec<usize>,
    /// Every set that is as large as the group and has its sum.
    sets: Vec<u32>,
    used: u32,
    /// The digits with which it can still become one of its sets.
    allowed: u32,
}

impl Group {
    fn new((cells, sum): (Vec<usize>, usize), side: usize) -> Self {
        let total = |set: u32| {
            (1..=side)
                .filter(|digit| set >> digit & 1 != 0)
                .sum::<usize>()
        };
        let sets = (0..1 << side).map(|set| set << 1);
        let fits = |&set: &u32| set.count_ones() as usize == cells.len() && total(set) == sum;
        let (sets, used, allowed) = (sets.filter(fits).collect(), 0, 0);
        let mut group = Self {
            cells,
            sets,
            used,
            allowed,
        };
        group.toggle(0);
        group
    }

    fn toggle(&mut self, bit: u32) {
        self.used ^= bit;
        let open = self.sets.iter().filter(|&set| set & self.used == self.used);
        self.allowed = open.fold(0, |all, set| all | set) & !self.used;
    }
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
        let groups: Vec<_> = all.into_iter().map(|it| Group::new(it, side)).collect();
        let of_cell =
            |at| Vec::from_iter((0..groups.len()).filter(|&n| groups[n].cells.contains(&at)));
        let groups_of = (0..side * side).map(of_cell).collect();
        Self {
            side,
            cells,
            groups,
            groups_of,
        }
    }

    fn options(&self, at: usize) -> u32 {
        (self.groups_of[at].iter()).fold(u32::MAX, |all, &n| all & self.groups[n].allowed)
    }

    /// Writes a digit, or takes it out again.
    fn toggle(&mut self, at: usize, digit: usize) {
        self.cells[at] ^= digit;
        (self.groups_of[at].iter()).for_each(|&n| self.groups[n].toggle(1 << digit));
    }

    /// Up to two solutions, as their digits in reading order.
    pub fn solutions(mut self) -> Vec<String> {
        let clues = std::mem::replace(&mut self.cells, vec![0; self.side * self.side]);
        let mut found = Vec::new();
        for (at, digit) in clues
            .into_iter()
            .enumerate()
            .filter(|&(_, digit)| digit != 0)
        {
            if self.options(at) >> digit & 1 == 0 {
                return found;
            }
            self.toggle(at, digit);
        }
        self.search(&mut found);
        found
    }

    /// Tries each digit of the cell that has fewest, unless a whole unit has one place for a digit.
    fn search(&mut self, found: &mut Vec<String>) {
        let mut options = [0; 81];
        let empty = (0..self.cells.len()).filter(|&at| self.cells[at] == 0);
        empty.clone().for_each(|at| options[at] = self.options(at));
        let Some(mut at) = empty.min_by_key(|&at| options[at].count_ones()) else {
            return found.push(self.cells.iter().map(usize::to_string).collect());
        };
        let mut digits = options[at];
        for unit in self
            .groups
            .iter()
            .filter(|group| group.cells.len() == self.side)
        {
            if digits.count_ones() < 2 {
                break;
            }
            let add = |(once, twice), &at: &usize| (once | options[at], twice | once & options[at]);
            let (once, twice): (u32, u32) = unit.cells.iter().fold((0, 0), add);
            if once != unit.allowed {
                return;
            }
            if let Some(&only) = unit.cells.iter().find(|&&at| options[at] & !twice != 0) {
                (at, digits) = (only, 1 << (options[only] & !twice).trailing_zeros());
            }
        }
        for digit in (1..=self.side).filter(|digit| digits >> digit & 1 != 0) {
            if found.len() < 2 {
                self.toggle(at, digit);
                self.search(found);
                self.toggle(at, digit);
            }
        }
    }
}
