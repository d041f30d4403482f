//! The skill behind each dig and flag of a finished game.

use midend::{
    assessment::{Assessment, Find, How},
    par::Effort,
};
use play::Game;

use super::{loss::Loss, transcript::Transcript};
use crate::{
    Action, Cell, Minesweeper, Pattern, Tile,
    explain::{Fault, Skill, proof},
    generate::level,
    par, review,
    solver::{
        Knowledge, State,
        par::{GROUP, PACE, PAIR, effort, pairs_open},
    },
};

/// Naming a step costs a search of the whole board, so a game has so many for each of its cells.
const SEARCHES_BY_AREA: usize = 50_000;

pub fn assess(transcript: &Transcript) -> Option<Assessment> {
    let (puzzle, moves) = transcript.read()?;
    let board = puzzle.board()?;
    let mut watcher = Watcher {
        game: Minesweeper::start(&puzzle),
        known: Knowledge::covered(board.size(), board.mines()),
        searches: SEARCHES_BY_AREA / board.size().area(),
    };
    watcher.known.reach = 1;
    let (mut finds, mut since) = (Vec::new(), 0);
    for (index, (played, &time)) in moves.iter().zip(&transcript.millis).enumerate() {
        let millis = time.saturating_sub(std::mem::replace(&mut since, time));
        watcher.catch_up();
        let (cell, as_mine) = match played.action() {
            Action::Flag(cell) => (Some(cell), true),
            action => (watcher.game.dug_by(action).first().copied(), false),
        };
        let cell = cell.filter(|&cell| board.is_mine(cell) == as_mine);
        if let Some((skill, with, effort)) = cell.and_then(|cell| watcher.skill_for(cell)) {
            finds.push(Find {
                skill: skill.id(),
                with: with.into_iter().map(Skill::id).collect(),
                millis,
                par: PACE.exact(effort),
                how: How::of(false, transcript.hints_at.contains(&index)),
            });
        }
        watcher.game.play(played).ok()?;
    }
    let fatal = review(&puzzle, &moves).guesses.pop().filter(|it| it.fatal);
    let loss = fatal.and_then(|fatal| Loss::of(&puzzle, &moves, &fatal));
    let missed = loss.as_ref().and_then(|loss| loss.drill.as_ref());
    finds.extend(missed.and_then(|drill| {
        Some(Find {
            skill: drill.answer.topic.skill()?.id(),
            with: Vec::new(),
            millis: 0,
            par: PACE.step,
            how: How::Mistaken,
        })
    }));
    let is_forced = |loss: Loss| matches!(loss.fault, Fault::ForcedGuess | Fault::Undecided);
    Some(Assessment {
        is_unlucky: loss.is_some_and(is_forced),
        ..Assessment::new(Some(par(board)), &finds)
    })
}

/// Follows a game, knowing what single numbers prove and what the player has shown that they know.
struct Watcher {
    game: Minesweeper,
    known: Knowledge,
    searches: usize,
}

impl Watcher {
    fn catch_up(&mut self) {
        for &cell in self.game.changed() {
            if let Tile::Open(number) = self.game.tile(cell) {
                self.known.open(self.known.place(cell), number);
            }
        }
        while self.known.advance() {}
    }

    /// The skill that decides a cell, the easier ones that go with it, and its effort. There is none
    /// for a guess.
    fn skill_for(&mut self, cell: Cell) -> Option<(Skill, Vec<Skill>, Effort)> {
        let plain = Effort::step(0, 0, 0.0);
        match self.known.state[self.known.place(cell)] {
            State::Safe => Some((Skill::AllSafe, vec![Skill::AllMines], plain)),
            State::Mine if self.is_beside_a_full_number(cell) => {
                Some((Skill::AllMines, Vec::new(), plain))
            }
            State::Mine => Some((Skill::LastMines, Vec::new(), plain)),
            State::Unknown if self.game.points() > 0 => self.pattern_for(cell),
            State::Unknown | State::Open | State::Wall => None,
        }
    }

    fn is_beside_a_full_number(&self, cell: Cell) -> bool {
        let (game, size) = (&self.game, self.game.size());
        let is_covered = |&next: &Cell| !matches!(game.tile(next), Tile::Open(_));
        let covered = |number| size.neighbours(number).filter(is_covered).count() as u8;
        (size.neighbours(cell)).any(|number| game.tile(number) == Tile::Open(covered(number)))
    }

    fn pattern_for(&mut self, cell: Cell) -> Option<(Skill, Vec<Skill>, Effort)> {
        self.searches = self.searches.checked_sub(1)?;
        let named = proof::about(&self.game.position(), cell)?;
        let (skill, ways) = (Skill::of(&named, false), pairs_open(&self.known));
        // Something long proves most cells, so that is believed only where nothing plainer was there.
        let is_long = skill >= Skill::Chain;
        if named.pattern == Pattern::Basic || is_long && (ways > 0 || self.known.has_safe()) {
            return None;
        }
        let is_pair = skill <= Skill::Triangle;
        let effort = effort(&self.known, ways, if is_pair { PAIR } else { GROUP });
        for (cells, are_mines) in [(&named.step.mines, true), (&named.step.safe, false)] {
            for &cell in cells {
                let at = self.known.place(cell);
                if self.known.state[at] == State::Unknown {
                    self.known.decide(at, are_mines);
                }
            }
        }
        let with = vec![Skill::of_pattern(&named), Skill::LastMines];
        Some((skill, with, effort))
    }
}

/// A fit to the median pars of generated boards.
pub fn usual_par(level: u8) -> Option<u32> {
    Some(level::preset(level)?.settings().mines() * 7 / 2 - 7)
}
