//! The skill behind each crown of a finished game.

use midend::assessment::{Assessment, Find, How};
use midend::par::Effort;

use super::review::{Transcript, mistakes, stretches};
use crate::{
    Cell, Level, Move, Puzzle, Step, Technique,
    generate::Kind,
    solver::{
        self,
        board::Board,
        direct,
        par::{PACE, effort},
    },
};

pub fn assess(transcript: &Transcript) -> Option<Assessment> {
    let puzzle: Puzzle = transcript.puzzle.parse().ok()?;
    let mistakes = mistakes(&puzzle, &transcript.moves)?;
    let (mut board, mut finds) = (Board::new(&puzzle.regions), Vec::new());
    for stretch in stretches(&puzzle, &transcript.moves) {
        let crown = transcript.moves[stretch.to - 1].1.crown();
        let Some(crown) = crown.filter(|&cell| (puzzle.solution - board.crowns).contains(cell))
        else {
            continue;
        };
        let has = |all: &[usize]| all.iter().any(|at| (stretch.from..stretch.to).contains(at));
        let is_hinted = matches!(transcript.moves[stretch.to - 1].1, Move::Hint { .. });
        let how = How::of(has(&mistakes), is_hinted || has(&transcript.hints));
        let is_first = board.crowns.is_empty();
        if let Some((mut used, effort)) = way_to(&mut board, crown) {
            used.extend((!is_first).then_some(Technique::CrownReach));
            let mut skills = Technique::ALL.iter().rev().filter(|it| used.contains(it));
            finds.push(Find {
                skill: skills.next()?.name(),
                with: skills.map(|technique| technique.name()).collect(),
                millis: stretch.millis,
                par: PACE.exact(effort),
                how,
            });
        }
        board.place(crown);
    }
    Some(Assessment {
        has_mistake: !mistakes.is_empty(),
        ..Assessment::new(Some(solver::par(&puzzle)), &finds)
    })
}

/// Takes the steps that lead to a crown. There are none if it takes more than the next crown
/// needed, since the player may then have guessed.
fn way_to(board: &mut Board, crown: Cell) -> Option<(Vec<Technique>, Effort)> {
    let (mut now, mut used, mut total) = (*board, Vec::new(), Effort::default());
    let mut needed = Level::Easy;
    loop {
        let is_its = |step: &Step| step.place == Some(crown);
        let step = match direct::last_cells(&now).next() {
            None => solver::simplest(&now)?,
            Some(_) => (direct::last_cells(&now).find(is_its)).or_else(|| {
                let is_needed = |step: &Step| !used.is_empty() && step.technique.level() <= needed;
                direct::simplest_removal(&now, needed).filter(is_needed)
            })?,
        };
        needed = needed.max(step.technique.level());
        used.push(step.technique);
        total = total + effort(&now, &step);
        if is_its(&step) {
            *board = now;
            return Some((used, total));
        }
        step.apply(&mut now);
    }
}

/// A fit to the median pars of generated puzzles.
pub fn usual_par(level: u8) -> Option<u32> {
    let kind = Kind::from_code(level);
    let for_each_cell = match kind.level? {
        Level::Easy => 1.25,
        Level::Medium => 2.3,
        Level::Hard => 2.8,
        Level::Expert => 4.4,
    };
    Some((for_each_cell * f64::from(kind.size).powi(2)) as u32)
}
