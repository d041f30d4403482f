//! Cells between which a mine can move without any number changing, now or later.

use crate::solver::{Knowledge, State, tally::Tally};

/// The most mines that a 50/50 may still lack around it, to be worth weighing.
const MOST_MISSING: usize = 2;

/// For each place, chances that it is a mine and that this leaves a 50/50.
pub struct Stakes {
    /// As one of its cells.
    pub own: Vec<f64>,
    /// As a mine that shuts it in.
    pub enabling: Vec<f64>,
}

impl Knowledge {
    /// The sets of cells that are mines and safe by turns, either way round, and that nothing can
    /// ever split. No later dig makes one safer, so it may as well be taken at once.
    pub(crate) fn fifty_fifties(&self) -> Vec<Vec<usize>> {
        let is_pair = |at: usize| {
            self.state[at] == State::Open
                && self.needs[at] == 1
                && self.covered[at].count_ones() == 2
        };
        let (mut side, mut found) = (vec![0_i8; self.state.len()], Vec::new());
        for number in self.live_numbers().into_iter().filter(|&at| is_pair(at)) {
            let first = self.toward(number, self.covered[number]).take(1);
            let mut linked: Vec<usize> = first.filter(|&at| side[at] == 0).collect();
            linked.iter().for_each(|&at| side[at] = 1);
            let mut done = 0;
            while let Some(&at) = linked.get(done) {
                done += 1;
                for pair in self.around(at).into_iter().filter(|&next| is_pair(next)) {
                    for other in self.toward(pair, self.covered[pair]) {
                        if side[other] == 0 {
                            side[other] = -side[at];
                            linked.push(other);
                        }
                    }
                }
            }
            let balance = |places: &[usize]| -> i32 {
                let inside = places.iter().filter(|at| linked.contains(at));
                inside.map(|&at| i32::from(side[at])).sum()
            };
            let is_blind = |at: usize| {
                matches!(self.state[at], State::Mine | State::Wall)
                    || linked.contains(&at)
                    || balance(&self.around(at)) == 0
            };
            let mut onlookers = linked.iter().flat_map(|&at| self.around(at));
            if !linked.is_empty() && balance(&linked) == 0 && onlookers.all(is_blind) {
                found.push(linked);
            }
        }
        found
    }

    /// Weighs each pair and each square of cells that a mine or two more would make a 50/50.
    pub(super) fn stakes(&mut self, now: &Tally) -> Stakes {
        let mut stakes = Stakes {
            own: vec![0.0; self.state.len()],
            enabling: vec![0.0; self.state.len()],
        };
        let down = self.stride;
        for at in self.all(State::Unknown) {
            for (along, across) in [(1, down), (down, 1)] {
                let (before, after) = (at - along, at + 2 * along);
                let ends = [
                    before - across,
                    before,
                    before + across,
                    after - across,
                    after,
                    after + across,
                ];
                self.weigh(&[at, at + along], &ends, now, &mut stakes);
            }
            let corners = [
                at - down - 1,
                at - down + 2,
                at + 2 * down - 1,
                at + 2 * down + 2,
            ];
            self.weigh(
                &[at, at + down + 1, at + 1, at + down],
                &corners,
                now,
                &mut stakes,
            );
        }
        stakes
    }

    /// The first half of the `cells` can swap with the second, unseen by all but the `onlookers`.
    fn weigh(&mut self, cells: &[usize], onlookers: &[usize], now: &Tally, stakes: &mut Stakes) {
        let count =
            |places: &[usize], state| places.iter().filter(|&&at| self.state[at] == state).count();
        if count(cells, State::Unknown) < cells.len() || count(onlookers, State::Open) > 0 {
            return;
        }
        let is_touched = || {
            cells
                .iter()
                .any(|&at| count(&self.around(at), State::Open) > 0)
        };
        match count(onlookers, State::Unknown) {
            ..MOST_MISSING => {}
            MOST_MISSING if is_touched() => {}
            _ => return,
        }
        let mut missing = onlookers.to_vec();
        missing.retain(|&at| self.state[at] == State::Unknown);
        let supposed = self.suppose(|after| {
            for (index, &at) in cells.iter().enumerate() {
                after.decide(at, index < cells.len() / 2);
            }
            missing.iter().for_each(|&at| after.decide(at, true));
        });
        if let Ok(Some((_, tally))) = supposed {
            let share = tally.total.share_of(now.total);
            cells.iter().for_each(|&at| stakes.own[at] += share);
            missing.iter().for_each(|&at| stakes.enabling[at] += share);
        }
    }
}
