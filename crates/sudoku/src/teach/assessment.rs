//! The skill behind each digit of a finished game.

use midend::{
    assessment::{Assessment, Find, How},
    par::Effort,
};
use play::Game;

use super::review::{Transcript, stretches};
use crate::{
    Candidate, Kind, Move, Sudoku, Technique,
    practice::SINGLES,
    solver::{
        self, Board, Pencilmarks,
        par::{PACE, Singles, Stall, par},
    },
};

/// After the singles, these lead straight to a digit too.
const DIRECT: &[Technique] = &[Technique::DirectPointing, Technique::DirectHiddenPair];

pub fn assess(transcript: &Transcript) -> Option<Assessment> {
    let Transcript {
        puzzle,
        moves,
        hints,
    } = transcript;
    let (mut game, mut marks) = (Sudoku::start(puzzle), Pencilmarks::of(&puzzle.setup()));
    let (mut finds, mut mistakes) = (Vec::new(), 0);
    for stretch in stretches(transcript) {
        for (_, action) in &moves[stretch.from..stretch.to] {
            game.play(action).ok()?;
        }
        let has_mistake = std::mem::replace(&mut mistakes, game.mistakes_made()) < mistakes;
        let has_help = hints
            .iter()
            .any(|at| (stretch.from..stretch.to).contains(at));
        let mut digits = right_digits(&moves[stretch.to - 1].1, &game);
        digits.retain(|at| marks.board.open().contains(at.cell));
        // Several digits in one move were filled in for the player.
        if let [at] = digits[..]
            && let Some((mut used, effort)) = way_to(&mut marks, at)
        {
            finds.push(Find {
                skill: used.pop()?.name(),
                with: used.into_iter().map(Technique::name).collect(),
                millis: stretch.millis,
                par: PACE.exact(effort),
                how: How::of(has_mistake, has_help),
            });
        }
        for at in digits {
            marks.board.place(at);
            marks.digits.set(at.cell, Some(at.digit));
        }
    }
    Some(Assessment {
        has_mistake: mistakes > 0,
        ..Assessment::new(Some(par(puzzle)), &finds)
    })
}

fn right_digits(action: &Move, game: &Sudoku) -> Vec<Candidate> {
    let right = |part: &Move| match *part {
        Move::Put { cell, digit, .. } if game.puzzle().solution.get(cell) == Some(digit) => {
            Some(cell.with(digit))
        }
        _ => None,
    };
    action.parts().iter().filter_map(right).collect()
}

/// The techniques that lead to a digit, the hardest last. There are none if it takes more than the
/// next digit needed, since the player may then have guessed.
fn way_to(marks: &mut Pencilmarks, at: Candidate) -> Option<(Vec<Technique>, Effort)> {
    let (singles, open) = (Singles::of(&marks.board), marks.board.open().len());
    if let Some(single) = placing(SINGLES, marks, at) {
        return Some((vec![single], Effort::step(open, singles.ways, 0.0)));
    } else if !singles.all().is_empty() {
        return Some((
            vec![placing(DIRECT, marks, at)?],
            Effort::step(open, 1, 0.0),
        ));
    }
    let with = |board: &Board| Pencilmarks {
        board: board.clone(),
        ..*marks
    };
    let stall = Stall::on(marks.board.clone(), |board| solver::easiest(&with(board)));
    let mut after = marks.clone();
    let follows = stall.pass(&mut after.board) | Singles::of(&after.board).all();
    let is_reached = follows.contains(at.cell) || placing(DIRECT, &after, at).is_some();
    (stall.is_passed && is_reached).then_some(())?;
    *marks = after;
    let is_used = |technique: &Technique| stall.steps.iter().any(|it| it.technique == *technique);
    let used = Technique::ALL.iter().copied().filter(is_used).collect();
    Some((used, stall.effort(open, marks.board.geometry().kind())))
}

fn placing(techniques: &[Technique], marks: &Pencilmarks, at: Candidate) -> Option<Technique> {
    let places_it = |&technique: &Technique| {
        (solver::find_all(technique, marks).iter()).any(|step| step.place == Some(at))
    };
    techniques.iter().copied().find(places_it)
}

/// About the median pars of generated puzzles.
pub fn usual_par(code: u8) -> Option<u32> {
    let (kind, level) = Kind::of_code(code)?;
    let by_level: &[u32] = match kind {
        Kind::Classic => &[190, 560, 620, 680, 980],
        Kind::Four => &[32],
        Kind::Six => &[69, 163],
        Kind::X => &[205, 660, 920, 1220],
        Kind::Jigsaw => &[195, 870, 1130, 1450],
        Kind::Killer => &[740, 1550, 1750, 1800],
    };
    by_level.get(level as usize).copied()
}
