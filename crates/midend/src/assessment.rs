//! What one finished game shows of its player.

use serde::{Deserialize, Serialize};

/// The logarithm of the most that a find's time counts for against its par, either way. Beyond
/// that the player was away, or had seen the step earlier.
const EXTREME: f64 = 2.5;
/// A find with a hint or a mistake counts as at least this slow, which is about four times its par.
const TROUBLE: f64 = 1.4;

/// One thing that the player had to see: a digit, a crown, a safe cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    /// The hardest skill that it took, by its name in addresses.
    pub skill: &'static str,
    /// Easier skills that it took on the way.
    pub with: Vec<&'static str>,
    /// The time since the find before.
    pub millis: u32,
    /// The seconds that a typical player takes.
    pub par: f64,
    pub how: How,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    Unaided,
    Helped,
    /// After a mistake, or not at all.
    Mistaken,
}

impl How {
    pub fn of(has_mistake: bool, has_help: bool) -> Self {
        match (has_mistake, has_help) {
            (true, _) => Self::Mistaken,
            (false, true) => Self::Helped,
            (false, false) => Self::Unaided,
        }
    }
}

/// The finds of one skill in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub skill: String,
    /// How often it was used unaided, on the way to a harder skill too.
    pub shown: u32,
    /// The finds in which it was the hardest skill, and the time that they took.
    pub finds: u32,
    pub millis: u32,
    /// Those of them that had a hint or a mistake.
    pub troubles: u32,
    /// The sum of the logarithms of their times over their pars, and the sum of the squares of those.
    pub slowness: f32,
    pub squares: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// In seconds, if the game is timed.
    pub par: Option<u32>,
    /// How well the guesses of a word game were chosen, from 0 to 100.
    pub skill: Option<u8>,
    /// Whether it was lost to a guess that nothing could have spared.
    pub is_unlucky: bool,
    pub has_mistake: bool,
    pub tallies: Vec<Tally>,
}

impl Assessment {
    pub fn new(par: Option<u32>, finds: &[Find]) -> Self {
        let mut assessment = Self {
            par,
            has_mistake: finds.iter().any(|find| find.how == How::Mistaken),
            ..Self::default()
        };
        finds.iter().for_each(|find| assessment.count(find));
        assessment
    }

    pub fn tally(&self, skill: &str) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.skill == skill)
    }

    fn count(&mut self, find: &Find) {
        let is_unaided = find.how == How::Unaided;
        let ratio = f64::from(find.millis) / 1000.0 / find.par;
        let least = if is_unaided { -EXTREME } else { TROUBLE };
        let slowness = ratio.ln().clamp(least, EXTREME) as f32;
        let tally = self.tally_mut(find.skill);
        tally.finds += 1;
        tally.millis = tally.millis.saturating_add(find.millis);
        tally.troubles += u32::from(!is_unaided);
        tally.slowness += slowness;
        tally.squares += slowness * slowness;
        if is_unaided {
            tally.shown += 1;
            for skill in find.with.iter().filter(|&&skill| skill != find.skill) {
                self.tally_mut(skill).shown += 1;
            }
        }
    }

    fn tally_mut(&mut self, skill: &str) -> &mut Tally {
        let place = self.tallies.iter().position(|tally| tally.skill == skill);
        let place = place.unwrap_or_else(|| {
            self.tallies.push(Tally {
                skill: skill.to_owned(),
                ..Tally::default()
            });
            self.tallies.len() - 1
        });
        &mut self.tallies[place]
    }
}
