//! Finding positions and puzzles that need a technique.

use play::Rng;

use super::path::{self, CHAPTERS, Chapter};
use crate::{
    Cells, Grid, Level, Puzzle, Solutions, Step, Technique, board::Board, generate,
    learn::disguise, logic, techniques,
};

/// Puzzles carved for one drill. A technique that one in a hundred needs is as good as never missed.
const ATTEMPTS: u32 = 2_000;
/// Puzzles carved for the end of a chapter.
const CHAPTER_ATTEMPTS: u32 = 20_000;
/// A longer chain is too much to find, or to follow, as a first example.
const MOST_LINKS: usize = 12;

/// A technique's name and a grid on each line. All were made by [`harvest`].
const RARE_POSITIONS: &str = include_str!("rare-positions.txt");

/// A board on which earlier techniques are stuck, and the step that goes on from there.
pub struct Stuck {
    pub solution: Grid,
    pub board: Board,
    pub step: Step,
}

/// A fresh position for a technique or, for a rare one, a stored position in disguise.
pub fn needing(technique: Technique, rng: &mut Rng) -> Option<Stuck> {
    let (stored, earlier) = (stored(technique), path::before(technique));
    (0..ATTEMPTS).find_map(|_| {
        let (solution, clues) = match stored.len() {
            0 => carved(technique.rating().level(), rng),
            count => {
                let clues = disguise(&stored[rng.below(count)], rng);
                let Solutions::One(solution) = crate::solve(&clues) else {
                    return None;
                };
                (solution, clues)
            }
        };
        let mut board = Board::new(&clues);
        exhaust(&mut board, &earlier);
        // Hardly any puzzle starts with a unit's last cell.
        while technique == Technique::LastCell && techniques::find(technique, &board).is_none() {
            board.apply(&techniques::find(Technique::HiddenSingleInBox, &board)?);
        }
        let step = teachable_step(technique, &board)?;
        Some(Stuck {
            solution,
            board,
            step,
        })
    })
}

/// Carves one puzzle, and gives each technique that it could drill, with a grid to store for it.
pub fn harvest(up_to: Technique, rng: &mut Rng) -> Vec<(Technique, Grid)> {
    let (solution, clues) = carved(Level::Master, rng);
    let (mut board, mut known, mut found) = (Board::new(&clues), Vec::new(), Vec::new());
    for tier in path::tiers() {
        for &technique in tier {
            if teachable_step(technique, &board).is_some() {
                found.push((technique, solution.only(Cells::ALL - board.open())));
            }
        }
        known.extend(tier);
        if tier.contains(&up_to) || exhaust(&mut board, &known) {
            break;
        }
    }
    found
}

/// A puzzle that the earlier chapters cannot finish, and whose hints need no later one. Past the last
/// chapter, or the budget, it is any Master puzzle.
pub fn chapter_puzzle(chapter: usize, rng: &mut Rng) -> Puzzle {
    needing_chapter(chapter, rng).unwrap_or_else(|| crate::generate(Level::Master, rng))
}

fn needing_chapter(chapter: usize, rng: &mut Rng) -> Option<Puzzle> {
    let level = CHAPTERS.get(chapter)?.techniques().next()?.rating().level();
    let taught = |chapters: &[Chapter]| -> Vec<_> {
        chapters.iter().flat_map(Chapter::techniques).collect()
    };
    let (earlier, known) = (taught(&CHAPTERS[..chapter]), taught(&CHAPTERS[..=chapter]));
    (0..CHAPTER_ATTEMPTS).find_map(|_| {
        let (solution, clues) = carved(level, rng);
        let mut board = Board::new(&clues);
        if exhaust(&mut board, &earlier) || !exhaust(&mut board, &known) {
            return None;
        }
        let grade = logic::grade(&clues, logic::NO_CEILING);
        let fits = grade.rating.is_some() && grade.techniques().all(|t| known.contains(&t));
        fits.then(|| Puzzle {
            solution,
            givens: clues.filled(),
            grade,
        })
    })
}

fn stored(technique: Technique) -> Vec<Grid> {
    let lines = RARE_POSITIONS
        .lines()
        .filter_map(|line| line.split_once(' '));
    lines
        .filter(|&(name, _)| name == technique.name())
        .filter_map(|(_, grid)| grid.parse().ok())
        .collect()
}

/// A solution, and its clues.
fn carved(level: Level, rng: &mut Rng) -> (Grid, Grid) {
    let solution = generate::full_grid(rng);
    (
        solution,
        solution.only(generate::carve(&solution, level, rng)),
    )
}

/// Takes every step of the `known` techniques. Returns whether that solved the board.
fn exhaust(board: &mut Board, known: &[Technique]) -> bool {
    loop {
        if known.contains(&Technique::HiddenSingleInBox) {
            techniques::sweep_boxes(board);
        }
        if board.open().is_empty() {
            return true;
        }
        match known.iter().find_map(|&t| techniques::find(t, board)) {
            Some(step) => board.apply(&step),
            None => return false,
        }
    }
}

fn teachable_step(technique: Technique, board: &Board) -> Option<Step> {
    techniques::find(technique, board).filter(|step| step.links.len() <= MOST_LINKS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_technique_has_twenty_positions_and_each_needs_it() {
        let mut read = 0;
        for &technique in Technique::ALL {
            let grids = stored(technique);
            assert!(grids.is_empty() || grids.len() >= 20, "{technique:?}");
            for grid in &grids {
                assert!(matches!(crate::solve(grid), Solutions::One(_)), "{grid}");
                let mut board = Board::new(grid);
                exhaust(&mut board, &path::before(technique));
                assert!(
                    teachable_step(technique, &board).is_some(),
                    "{technique:?} {grid}"
                );
            }
            read += grids.len();
        }
        assert_eq!(read, RARE_POSITIONS.lines().count());
    }
}
