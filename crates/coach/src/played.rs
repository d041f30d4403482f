use midend::assessment::Assessment;
use play::Day;
use store::Outcome;

/// A finished first try. Lists of them are in the order they finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// The `game` of its record.
    pub game: &'static str,
    pub outcome: Outcome,
    /// Only a recent game whose replay is kept has one.
    pub assessment: Option<Assessment>,
    /// The seconds of a usual par at its level, which stand in for its own.
    pub usual_par: Option<u32>,
}

impl Played {
    /// In seconds.
    pub fn par(&self) -> Option<u32> {
        let own = self.assessment.as_ref().and_then(|it| it.par);
        own.or(self.usual_par)
    }

    /// Its time over its par.
    pub fn ratio(&self) -> Option<f64> {
        Some(f64::from(self.outcome.millis.max(1)) / 1000.0 / f64::from(self.par()?))
    }

    pub fn is_unaided_win(&self) -> bool {
        self.outcome.is_won() && !self.outcome.is_assisted
    }

    pub fn is_unlucky(&self) -> bool {
        self.assessment.as_ref().is_some_and(|it| it.is_unlucky)
    }

    /// The day on which it was played, which for an earlier day's daily is not its own.
    pub fn day(&self) -> Day {
        match self.outcome.is_late {
            true => Day::at(self.outcome.finished),
            false => self.outcome.day,
        }
    }
}
