//! The figures that speed players compare. With t the seconds, B the 3BV and S the part solved.

use play::Game;
use serde::{Deserialize, Serialize};

use crate::{Action, Minesweeper, Move, Preset, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub zini: u32,
    /// The clicks that had an effect, in thousandths of all clicks.
    pub correctness: u32,
    /// t·B/S, in milliseconds.
    pub estimated_millis: Option<u32>,
    /// t²/S.
    pub rqp: Option<f64>,
    /// c·S/t^1.7·√(S/B), on the three boards that have a constant c.
    pub stnb: Option<f64>,
    /// NF: the player put no flag.
    pub is_no_flag: bool,
}

impl Figures {
    pub fn of(puzzle: &Puzzle, moves: &[Move], millis: u32) -> Option<Self> {
        let (board, mut game) = (puzzle.board()?, Minesweeper::start(puzzle));
        let (mut effective, mut is_no_flag) = (game.clicks(), true);
        for played in moves {
            let action = played.action();
            let had_effect = game.play(played).is_ok() && !game.changed().is_empty();
            effective += u32::from(had_effect && action != Action::Check);
            is_no_flag &= !(had_effect && matches!(action, Action::Flag(_)));
        }
        // A win by flags has solved the board, whatever it left covered.
        let solved = match game.status() {
            play::Status::Won => board.bbbv(),
            _ => game.solved_bbbv(),
        };
        let (seconds, whole, part) = (
            f64::from(millis) / 1000.0,
            f64::from(board.bbbv()),
            f64::from(solved),
        );
        let constant = match puzzle.settings().and_then(|settings| settings.preset()) {
            Some(Preset::Easy) => Some(36.0),
            Some(Preset::Medium) => Some(162.0),
            Some(Preset::Difficult) => Some(435.0),
            _ => None,
        };
        let has_pace = solved > 0 && millis > 0;
        let stnb = |constant: f64| constant * part / seconds.powf(1.7) * (part / whole).sqrt();
        Some(Self {
            zini: board.zini(),
            correctness: (effective * 1000 + game.clicks() / 2) / game.clicks().max(1),
            estimated_millis: has_pace.then(|| (f64::from(millis) * whole / part).round() as u32),
            rqp: has_pace.then(|| seconds * seconds / part),
            stnb: constant.filter(|_| has_pace).map(stnb),
            is_no_flag,
        })
    }
}
