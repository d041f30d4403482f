//! Finding positions that need a technique.

use play::Rng;

use super::{path, stored};
use crate::{
    Grid, Kind, Level,
    Technique::{self, *},
    generate,
    solver::{self, Clash, Pencilmarks, Proof, Step, sweep_boxes},
};

/// Puzzles carved for one drill. A technique that one in a hundred needs is as good as never missed.
const ATTEMPTS: u32 = 2_000;

/// A position in which earlier techniques are stuck, and the step that goes on from there.
pub struct Stuck {
    pub solution: Grid,
    pub marks: Pencilmarks,
    pub step: Step,
}

/// A fresh position for a technique or, for a rare one, a stored position in disguise.
pub fn needing(technique: Technique, rng: &mut Rng) -> Option<Stuck> {
    let (stored, earlier) = (stored::positions(technique), path::before(technique));
    (0..ATTEMPTS).find_map(|_| {
        let mut marks = match stored.len() {
            0 => carved_for(technique, rng),
            count => stored[rng.below(count)].disguised(rng)?,
        };
        if stored.is_empty() {
            exhaust(&mut marks, &earlier);
        }
        // Hardly any puzzle starts with a unit's last cell.
        while technique == Technique::LastCell && solver::find(technique, &marks).is_none() {
            marks.apply(&solver::find(Technique::HiddenSingleInBox, &marks)?);
        }
        Some(Stuck {
            solution: marks.digits,
            step: teachable_step(technique, &marks)?,
            marks,
        })
    })
}

/// The clues of a puzzle of any difficulty.
pub fn any_clues(rng: &mut Rng) -> Grid {
    carved(Level::Master, rng).clues()
}

/// Each `wanted` technique that a puzzle could drill, with the line to store for it.
pub fn harvest(clues: &Grid, wanted: &[Technique]) -> Vec<(Technique, String)> {
    let (mut known, mut found) = (Vec::new(), Vec::new());
    let Some(mut marks) = stored::solved(Pencilmarks::new(clues)) else {
        return found;
    };
    for tier in path::tiers() {
        for &technique in tier.iter().filter(|technique| wanted.contains(technique)) {
            if teachable_step(technique, &marks).is_some() {
                found.push((technique, stored::line(technique, &marks)));
            }
        }
        known.extend(tier);
        if wanted.iter().all(|technique| known.contains(technique)) || exhaust(&mut marks, &known) {
            break;
        }
    }
    found
}

/// A fresh puzzle of a technique's kind and level, whose `digits` are its whole solution.
pub fn carved_for(technique: Technique, rng: &mut Rng) -> Pencilmarks {
    let (kind, level) = (technique.kind(), technique.rating().level());
    if kind == Kind::Classic {
        return carved(level, rng);
    }
    let puzzle = kind.generate(level, rng);
    Pencilmarks {
        digits: puzzle.solution,
        ..Pencilmarks::of(&puzzle.setup())
    }
}

/// A classic one is carved without being graded.
fn carved(level: Level, rng: &mut Rng) -> Pencilmarks {
    let (geometry, digits) = generate::filled(Kind::Classic, rng);
    let clues = digits.only(generate::carve(&geometry, &digits, level, rng));
    Pencilmarks {
        digits,
        ..Pencilmarks::new(&clues)
    }
}

/// Takes every step of the `known` techniques, in a position whose `digits` are its solution.
/// Returns whether that solved it.
pub fn exhaust(marks: &mut Pencilmarks, known: &[Technique]) -> bool {
    loop {
        if known.contains(&Technique::HiddenSingleInBox) {
            sweep_boxes(&mut marks.board);
        }
        if marks.is_solved() {
            return true;
        }
        match solver::first_of(known, marks) {
            Some(step) => marks.apply(&step),
            None => return false,
        }
    }
}

/// A step that is neither too much to follow as a first example, nor an easier one in disguise, and
/// that has the form which its lesson describes.
fn teachable_step(technique: Technique, marks: &Pencilmarks) -> Option<Step> {
    let most = match technique {
        DynamicForcingChains => 24,
        CellForcingChains | UnitForcingChains | Nishio | FinnedSwordfish | FinnedJellyfish => 18,
        _ => 12,
    };
    let is_teachable = |step: &Step| match &step.proof {
        Proof::Blossom { petals, .. } if petals.len() < 3 => false,
        Proof::SetLoop { .. }
        | Proof::Colouring {
            clash: Clash::Pincer(_),
            ..
        } => false,
        Proof::SueDeCoq { core, partners } => {
            let cells = *core | partners[0].1 | partners[1].1;
            cells.len() == core.len() + 2 && marks.board.digits_in(cells).len() == cells.len()
        }
        Proof::Sum(sum, _) if technique == RuleOf45Cells => sum.cells.len() <= 3,
        _ => step.size <= most,
    };
    match technique.is_graded() {
        true => solver::find(technique, marks).filter(is_teachable),
        false => solver::find_all(technique, marks)
            .into_iter()
            .find(is_teachable),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_technique_has_twenty_positions_and_each_needs_it() {
        let (rng, mut read) = (&mut Rng::new(1), 0);
        for &technique in Technique::ALL {
            let positions = stored::positions(technique);
            assert!(
                positions.is_empty() || positions.len() >= 20,
                "{technique:?}"
            );
            for position in &positions {
                let marks = position.disguised(rng).expect("one solution");
                let applies = |&technique: &Technique| solver::find(technique, &marks).is_some();
                assert!(marks.is_solvable() && applies(&technique), "{technique:?}");
                assert_eq!(
                    path::before(technique).into_iter().find(applies),
                    None,
                    "{technique:?}"
                );
            }
            read += positions.len();
        }
        assert_eq!(read, stored::LINES.lines().count());
    }
}
