//! Finding positions that need a technique.

use play::Rng;

use super::{path, stored};
use crate::{
    Grid, Level, Technique, generate,
    methods::{self, Deduction, Method, Pencilmarks, Proof},
    techniques,
};

/// Puzzles carved for one drill. A technique that one in a hundred needs is as good as never missed.
const ATTEMPTS: u32 = 2_000;

/// A position in which earlier techniques are stuck, and the step that goes on from there.
pub struct Stuck {
    pub solution: Grid,
    pub marks: Pencilmarks,
    pub step: Deduction,
}

/// A fresh position for a technique or, for a rare one, a stored position in disguise.
pub fn needing(method: Method, rng: &mut Rng) -> Option<Stuck> {
    let (stored, earlier) = (stored::positions(method), path::before(method));
    (0..ATTEMPTS).find_map(|_| {
        let mut marks = match stored.len() {
            0 => carved(method.rating().level(), rng),
            count => stored[rng.below(count)].disguised(rng)?,
        };
        if stored.is_empty() {
            exhaust(&mut marks, &earlier);
        }
        // Hardly any puzzle starts with a unit's last cell.
        while method == Technique::LastCell.into() && methods::find(method, &marks).is_none() {
            marks.apply(&methods::find(Technique::HiddenSingleInBox.into(), &marks)?);
        }
        Some(Stuck {
            solution: marks.digits,
            step: teachable_step(method, &marks)?,
            marks,
        })
    })
}

/// The clues of a puzzle of any difficulty.
pub fn any_clues(rng: &mut Rng) -> Grid {
    carved(Level::Master, rng).clues()
}

/// Each `wanted` technique that a puzzle could drill, with the line to store for it.
pub fn harvest(clues: &Grid, wanted: &[Method]) -> Vec<(Method, String)> {
    let (mut known, mut found) = (Vec::new(), Vec::new());
    let Some(mut marks) = stored::solved(Pencilmarks::new(clues)) else {
        return found;
    };
    for tier in path::tiers() {
        for &method in tier.iter().filter(|method| wanted.contains(method)) {
            if teachable_step(method, &marks).is_some() {
                found.push((method, stored::line(method, &marks)));
            }
        }
        known.extend(tier);
        if wanted.iter().all(|method| known.contains(method)) || exhaust(&mut marks, &known) {
            break;
        }
    }
    found
}

/// A fresh puzzle, whose `digits` are its whole solution.
pub fn carved(level: Level, rng: &mut Rng) -> Pencilmarks {
    let digits = generate::full_grid(rng);
    let clues = digits.only(generate::carve(&digits, level, rng));
    Pencilmarks {
        digits,
        ..Pencilmarks::new(&clues)
    }
}

/// Takes every step of the `known` techniques, in a position whose `digits` are its solution.
/// Returns whether that solved it.
pub fn exhaust(marks: &mut Pencilmarks, known: &[Method]) -> bool {
    loop {
        if known.contains(&Technique::HiddenSingleInBox.into()) {
            techniques::sweep_boxes(&mut marks.board);
        }
        if marks.is_solved() {
            return true;
        }
        match known
            .iter()
            .find_map(|&method| methods::find(method, marks))
        {
            Some(step) => marks.apply(&step),
            None => return false,
        }
    }
}

/// A step that is neither too much to follow as a first example, nor an easier one in disguise.
fn teachable_step(method: Method, marks: &Pencilmarks) -> Option<Deduction> {
    use Technique::{CellForcingChains, UnitForcingChains};
    let most = match method {
        Method::DynamicForcingChains => 24,
        Method::Graded(CellForcingChains | UnitForcingChains) | Method::Nishio => 18,
        Method::FinnedSwordfish | Method::FinnedJellyfish => 18,
        _ => 12,
    };
    let is_teachable = |step: &Deduction| match &step.proof {
        Proof::Blossom { petals, .. } if petals.len() < 3 => false,
        _ => step.size <= most,
    };
    match method {
        Method::Graded(_) => methods::find(method, marks).filter(is_teachable),
        _ => methods::find_all(method, marks)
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
        for &method in Method::ALL {
            let positions = stored::positions(method);
            assert!(positions.is_empty() || positions.len() >= 20, "{method:?}");
            for position in &positions {
                let marks = position.disguised(rng).expect("one solution");
                let applies = |&method: &Method| methods::find(method, &marks).is_some();
                assert!(marks.is_solvable() && applies(&method), "{method:?}");
                assert_eq!(
                    path::before(method).into_iter().find(applies),
                    None,
                    "{method:?}"
                );
            }
            read += positions.len();
        }
        assert_eq!(read, stored::LINES.lines().count());
    }
}
