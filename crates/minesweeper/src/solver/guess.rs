//! The best guess. The safest cell often tells nothing, so this looks one dig ahead.

use super::{BUDGET, Knowledge, State, Stop, tally::Tally};
use crate::Risk;

/// The most cells that are looked ahead from.
const CANDIDATES: usize = 10;

/// How much more than mere survival a number is worth if it proves another cell safe.
const PROGRESS: f64 = 1.05;

impl Knowledge {
    /// For a position with unknown cells and no safe one. Also says whether the chance is exact.
    pub(super) fn best_guess(&mut self) -> Option<(Risk, bool)> {
        self.work = BUDGET;
        let tally = self.tally().ok();
        let chances = match &tally {
            Some(tally) => tally.chances(self),
            None => self.estimate(BUDGET / 2),
        };

        // Of equally safe cells, one with few unknown neighbours is likelier to show a useful number.
        let rank = |&at: &usize| {
            let (chance, covered) = ((chances[at] * 1e9) as u64, self.covered[at].count_ones());
            chance << 32 | u64::from(covered) << 16 | at as u64
        };
        let mut ranks: Vec<u64> = self.all(State::Unknown).iter().map(rank).collect();
        let mut best = (0.0, *ranks.iter().min()? as u16 as usize);
        let mut untouched = 0;
        for _ in 0..CANDIDATES {
            let (Some(tally), Some(&rank)) = (&tally, ranks.iter().min()) else {
                break;
            };
            let at = rank as u16 as usize;
            ranks.retain(|&other| other != rank);
            if chances[at] == tally.untouched_chance {
                untouched += 1;
                ranks.retain(|&other| untouched < 4 || other >> 32 != rank >> 32);
            }
            match self.prospects(at, 1.0 - chances[at], tally, best.0) {
                Ok(score) if score > best.0 + 1e-9 => best = (score, at),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        let risk = Risk {
            cell: self.cell(best.1),
            chance: chances[best.1],
        };
        Some((risk, tally.is_some()))
    }

    /// The chance of surviving both this dig and the safest one after it, with a bonus for
    /// progress. It gives up, with a lower score, once it cannot reach the score `to_beat`.
    fn prospects(
        &mut self,
        at: usize,
        safety: f64,
        now: &Tally,
        to_beat: f64,
    ) -> Result<f64, Stop> {
        let least = -self.needs[at] as u8;
        let (mut score, mut unseen) = (0.0, safety);
        for number in least..=least + self.covered[at].count_ones() as u8 {
            if unseen < 1e-9 || score + unseen * PROGRESS <= to_beat {
                break;
            }
            let mut after = self.clone();
            after.open(at, number);
            while after.by_one() || after.by_two() {}
            let tally = if after.impossible {
                Err(Stop::Impossible)
            } else {
                after.tally()
            };
            self.work = after.work;
            let tally = match tally {
                Err(Stop::Impossible) => continue,
                tally => tally?,
            };
            let mut risk = if tally.untouched > 0 {
                tally.untouched_chance
            } else {
                1.0
            };
            tally
                .touched
                .iter()
                .for_each(|&(_, chance)| risk = risk.min(chance));
            let goes_on = risk == 0.0 || risk == 1.0 || after.has_safe();
            let share = tally.total.share_of(now.total);
            unseen -= share;
            score += share * if goes_on { PROGRESS } else { 1.0 - risk };
        }
        Ok(score)
    }
}
