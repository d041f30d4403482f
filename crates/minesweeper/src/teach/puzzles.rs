//! The real board that ends each chapter.

use play::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    Board, Logic, Mode, NamedStep, Preset, Unmakeable, explain::Skill, generate, generate_graded,
    logic, solver::numbered, steps,
};

/// The most boards that are tried for one that needs a chapter's skills.
const BOARDS: usize = 500;

/// The most of those that are tried for one that needs a single skill.
const CANDIDATES: usize = 60;

/// The chapters after the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chapter {
    OneNumber,
    TwoNumbers,
    Disguises,
    Groups,
    Counting,
    Guessing,
}

impl Chapter {
    pub const ALL: [Self; 6] = [
        Self::OneNumber,
        Self::TwoNumbers,
        Self::Disguises,
        Self::Groups,
        Self::Counting,
        Self::Guessing,
    ];

    pub(crate) fn board(self, rng: &mut Rng) -> Result<(Board, Mode), Unmakeable> {
        let (small, medium) = (Preset::Beginner.settings(), Preset::Medium.settings());
        let (settings, grade) = match self {
            Self::OneNumber => (small, Some(Logic::Simple)),
            Self::TwoNumbers => (small, Some(Logic::Patterns)),
            Self::Disguises => (medium, Some(Logic::Patterns)),
            Self::Groups | Self::Counting => (small, Some(Logic::Hard)),
            Self::Guessing => (medium, None),
        };
        let mode = grade.map_or(Mode::Classic, |_| Mode::NoGuess);
        let mut boards = (0..BOARDS).filter_map(|_| {
            let start = settings.size().cell(rng.below(settings.size().area()));
            match grade {
                Some(grade) => generate_graded(settings, grade, start, rng).ok(),
                None => generate(settings, mode, start, rng).ok(),
            }
        });
        let board = boards.find(|board| match self {
            Self::Groups => !needs_count(board),
            Self::Counting => needs_count(board),
            _ => logic(board) == grade,
        });
        Ok((board.ok_or(Unmakeable::NotFound)?, mode))
    }
}

fn needs_count(board: &Board) -> bool {
    let (mut known, numbers) = numbered(board);
    known.clear_within(2, &numbers);
    while known.by_group() {
        known.clear_within(2, &numbers);
    }
    !known.is_settled()
}

impl Skill {
    /// A board of its chapter, and if one turns up, one on which a hint would use this very skill.
    pub(crate) fn board(self, rng: &mut Rng) -> Result<(Board, Mode), Unmakeable> {
        let mut found = self.chapter().board(rng)?;
        for _ in 0..CANDIDATES {
            let is_its = |named: &NamedStep| Self::of(named, false) == self;
            if self > Self::CountTheRest || steps(&found.0).steps.iter().any(is_its) {
                break;
            }
            found = self.chapter().board(rng)?;
        }
        Ok(found)
    }

    pub fn chapter(self) -> Chapter {
        let firsts = [
            Self::OneOne,
            Self::Reduced,
            Self::OneThreeOne,
            Self::CountTheRest,
            Self::FiftyFifty,
        ];
        Chapter::ALL[firsts.iter().filter(|&&first| first <= self).count()]
    }
}
