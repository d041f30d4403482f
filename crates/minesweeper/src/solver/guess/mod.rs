//! The best guess. The safest cell often tells nothing, so this looks ahead: to the end of the game
//! where few layouts remain, and otherwise by one dig. The ideas are those of David Hill's solver.

mod endgame;
mod fifty_fifty;

use super::{BUDGET, Knowledge, State, Stop, tally::Tally};
use crate::{Cell, Risk};

/// The most cells that are looked ahead from, and the most of each kind that touch no number.
const CANDIDATES: usize = 48;
const CORNERS: usize = 5;
const SHELTERED: usize = 12;

/// How much more than mere survival a number is worth if it proves another cell safe.
const PROGRESS: f64 = 0.052;

/// The weight of the second safest cell after a dig, beside the safest.
const SECOND: f64 = 0.2;

/// How much of a cell's risk is forgiven where its mine would have made a 50/50 anyway.
const FORGIVEN: f64 = 0.9;

pub struct Choice {
    pub risk: Risk,
    pub reason: Reason,
}

/// Why a guess is the best.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// No number can ever tell these cells apart.
    FiftyFifty(Vec<Cell>),
    /// If it is a mine, it is in a 50/50 that nothing can split.
    SafeOrFiftyFifty,
    /// With the best play, it wins on the most of the layouts that remain.
    Endgame {
        wins: u32,
        layouts: u32,
    },
    Safest,
    /// A cell with this lower chance of a mine would tell less.
    TellsMore(f64),
    /// A cell has this lower chance, but a mine here would often have made a 50/50 anyway.
    RiskedAnyway(f64),
    /// The budget ran out, and the chance is an estimate.
    Estimate,
}

impl Knowledge {
    /// For a position with unknown cells and no safe one.
    pub(crate) fn best_guess(&mut self) -> Option<Choice> {
        self.work = BUDGET;
        let tally = self.tally().ok();
        let chances = match &tally {
            Some(tally) => tally.chances(self),
            None => self.estimate(BUDGET / 2),
        };
        // Of equally safe cells, one with few unknown neighbours is likelier to show a useful number.
        let rank = |at: usize| {
            let (chance, covered) = ((chances[at] * 1e9) as u64, self.covered[at].count_ones());
            chance << 32 | u64::from(covered) << 16 | at as u64
        };
        let mut ranks: Vec<u64> = self.all(State::Unknown).into_iter().map(rank).collect();
        ranks.sort_unstable();
        let cells: Vec<usize> = ranks.iter().map(|&rank| rank as u16 as usize).collect();
        let safest = *cells.first()?;
        let (at, reason) = match &tally {
            None => (safest, Reason::Estimate),
            Some(_) if chances[safest] == 0.0 => (safest, Reason::Safest),
            Some(tally) => self.choose(&cells, &chances, tally),
        };
        let (cell, chance) = (self.cell(at), chances[at]);
        let risk = Risk { cell, chance };
        Some(Choice { risk, reason })
    }

    /// The `cells` come safest first.
    fn choose(&mut self, cells: &[usize], chances: &[f64], tally: &Tally) -> (usize, Reason) {
        if let Some(linked) = self.fifty_fifties().first() {
            let cells = linked.iter().map(|&at| self.cell(at));
            return (linked[0], Reason::FiftyFifty(cells.collect()));
        }
        if let Some(best) = self.play_out(tally) {
            return best;
        }
        let stakes = self.stakes(tally);
        let is_all_at_stake = |&&at: &&usize| stakes.own[at] >= chances[at] - 1e-9;
        if let Some(&at) = cells
            .iter()
            .filter(is_all_at_stake)
            .find(|&&at| !self.is_dead(at))
        {
            return (at, Reason::SafeOrFiftyFifty);
        }
        let (lowest, candidates) = (chances[cells[0]], self.candidates(cells, chances, tally));
        let mut best = (0.0, *candidates.first().unwrap_or(&cells[0]));
        for &at in candidates.iter().take(CANDIDATES) {
            let (chance, safety) = (chances[at], 1.0 - chances[at]);
            let forgiven = FORGIVEN
                * (stakes.own[at] + stakes.enabling[at])
                    .min(chance)
                    .min(safety);
            let factor = 1.0 + forgiven / safety;
            match self.prospects(at, safety, tally, best.0 / factor) {
                Ok(score) if score * factor > best.0 + 1e-9 => best = (score * factor, at),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        match chances[best.1] < lowest + 0.001 {
            true => (best.1, Reason::Safest),
            false if stakes.own[best.1] + stakes.enabling[best.1] > chances[best.1] - lowest => {
                (best.1, Reason::RiskedAnyway(lowest))
            }
            false => (best.1, Reason::TellsMore(lowest)),
        }
    }

    /// The cells that could tell anything. Of those that touch no number, it keeps the ones with the
    /// fewest unknown neighbours, and the ones with the fewest neighbours like themselves.
    fn candidates(&self, cells: &[usize], chances: &[f64], tally: &Tally) -> Vec<usize> {
        let is_untouched = |at: usize| chances[at] == tally.untouched_chance;
        let mut candidates = cells.to_vec();
        candidates.retain(|&at| !self.is_dead(at));
        let mut untouched = candidates.clone();
        untouched.retain(|&at| is_untouched(at));
        let others = untouched.split_off(untouched.len().min(CORNERS));
        let rank = |at: usize| {
            let alike = self
                .toward(at, self.covered[at])
                .filter(|&next| is_untouched(next));
            (alike.count() as u64) << 32
                | u64::from(self.covered[at].count_ones()) << 16
                | at as u64
        };
        let mut ranks: Vec<u64> = others.into_iter().map(rank).collect();
        ranks.sort_unstable();
        untouched.extend(
            ranks
                .iter()
                .take(SHELTERED)
                .map(|&rank| rank as u16 as usize),
        );
        candidates.retain(|&at| !is_untouched(at) || untouched.contains(&at));
        candidates
    }

    /// The chance of surviving both this dig and the next, with a bonus for progress. It is 0 for a
    /// cell that can show only one number, or once it cannot reach the score `to_beat`.
    fn prospects(
        &mut self,
        at: usize,
        safety: f64,
        now: &Tally,
        to_beat: f64,
    ) -> Result<f64, Stop> {
        let least = -self.needs[at] as u8;
        let (mut survival, mut progress, mut unseen) = (0.0, 0.0, safety);
        for number in least..=least + self.covered[at].count_ones() as u8 {
            if (survival + unseen) * (1.0 + PROGRESS * (progress + unseen)) <= to_beat {
                return Ok(0.0);
            }
            if unseen < 1e-5 {
                break;
            }
            let Some((after, tally)) = self.suppose(|after| after.open(at, number))? else {
                continue;
            };
            let share = tally.total.share_of(now.total);
            if share > safety - 1e-9 {
                return Ok(0.0);
            }
            let [first, second] = after.safest_two(&tally);
            unseen -= share;
            survival += share * (first * (1.0 - SECOND) + second * SECOND);
            progress += share * f64::from(first == 1.0);
        }
        Ok(survival * (1.0 + PROGRESS * progress))
    }

    /// The position after a change, and its layouts. `None` if no layout fits it.
    fn suppose(&mut self, change: impl FnOnce(&mut Self)) -> Result<Option<(Self, Tally)>, Stop> {
        self.spend(self.state.len() / 8)?;
        let mut after = self.clone();
        change(&mut after);
        while after.by_one() || after.by_two() {}
        if after.impossible {
            return Ok(None);
        }
        let tally = after.tally();
        self.work = after.work;
        match tally {
            Err(Stop::Impossible) => Ok(None),
            tally => Ok(Some((after, tally?))),
        }
    }

    /// The chances of surviving the two safest digs that could tell anything.
    fn safest_two(&self, tally: &Tally) -> [f64; 2] {
        let untouched = f64::from(tally.untouched > 0) * (1.0 - tally.untouched_chance);
        let mut best = [untouched; 2];
        let proved = self
            .safe
            .iter()
            .filter(|&&at| self.state[at] == State::Safe);
        for (at, chance) in proved
            .map(|&at| (at, 0.0))
            .chain(tally.touched.iter().copied())
        {
            let safety = 1.0 - chance;
            if safety > best[1] && !self.is_dead(at) {
                best = [best[0].max(safety), best[0].min(safety)];
            }
        }
        // With no such dig left, there is no more risk that a choice could lower.
        match best {
            [0.0, _] => [1.0; 2],
            [only, 0.0] => [only; 2],
            _ => best,
        }
    }

    /// Whether it is plain that a cell, if safe, can show only one number: it has no unknown
    /// neighbour, or just those of a number beside it.
    fn is_dead(&self, at: usize) -> bool {
        let (around, own) = (self.around(at), self.covered[at].count_ones());
        let itself = u32::from(self.state[at] == State::Unknown);
        let is_twin = |&number: &usize| {
            self.state[number] == State::Open
                && self.covered[number].count_ones() == own + itself
                && (self.toward(number, self.covered[number]))
                    .all(|cell| cell == at || around.contains(&cell))
        };
        own == 0 || around.iter().any(is_twin)
    }
}
