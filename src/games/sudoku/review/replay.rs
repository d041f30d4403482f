//! Where the scrubber is, and what the board shows there.

use leptos::prelude::*;
use midend::{Explanation, Moment};
use play::{Game, Session};
use sudoku::{Cell, Cells, Move, Sudoku, app::teaching::Review};

use crate::{
    frame::ActiveGame,
    games::sudoku::{board::Scene, words::chips},
    learn,
};

#[derive(Clone, Copy)]
pub struct Replay {
    pub game: ActiveGame<Sudoku>,
    /// How many of the game's moves are on the board.
    pub played: RwSignal<usize>,
    /// The game's moves with their times, while the review is open.
    moves: Memo<Option<Vec<(u32, Move)>>>,
}

impl Replay {
    pub fn new(game: ActiveGame<Sudoku>) -> Self {
        let moves = move |_: Option<&_>| {
            game.with_review(|_| ())?;
            game.peek(|session| session.moves())
        };
        Self {
            game,
            played: RwSignal::new(0),
            moves: Memo::new(moves),
        }
    }

    pub fn is_open(self) -> bool {
        self.moves.read().is_some()
    }

    pub fn length(self) -> usize {
        self.moves.read().as_ref().map_or(0, Vec::len)
    }

    pub fn go_to(self, played: usize) {
        self.played.set(played.min(self.length()));
    }

    /// The clock after so many moves.
    pub fn time(self, played: usize) -> u32 {
        self.nth(played).map_or(0, |(time, _)| time)
    }

    /// The cell of a move, counting moves from 1.
    pub fn cell(self, number: usize) -> Option<Cell> {
        match self.nth(number)?.1 {
            Move::Put { cell, .. } | Move::Note { cell, .. } | Move::Erase(cell) => Some(cell),
            _ => None,
        }
    }

    fn nth(self, number: usize) -> Option<(u32, Move)> {
        self.moves
            .read()
            .as_ref()?
            .get(number.checked_sub(1)?)
            .cloned()
    }

    pub fn with_review<R: Default>(self, read: impl FnOnce(&Review) -> R) -> R {
        self.game.with_review(read).unwrap_or_default()
    }

    /// Reads the key moment that the scrubber is at, if it is at one.
    pub fn with_moment<R>(self, read: impl FnOnce(&Moment<Sudoku>) -> R) -> Option<R> {
        let played = self.played.get();
        self.with_review(|review| {
            review
                .moments
                .iter()
                .find(|moment| moment.moves == played)
                .map(read)
        })
    }

    /// After the last moment comes the first.
    pub fn go_to_next_moment(self) {
        let played = self.played.get();
        let next = self.with_review(|review| {
            let mut all = review.moments.iter().map(|moment| moment.moves);
            all.clone()
                .find(|&moves| moves > played)
                .or_else(|| all.next())
        });
        self.go_to(next.unwrap_or(played));
    }

    /// Plays the moment's simplest step. The game is over, so there is no move to offer.
    pub fn explain(self) {
        if let Some(answer) = self.with_moment(|moment| moment.drill.answer.clone()) {
            self.game.show(Explanation {
                offers: Vec::new(),
                ..answer
            });
        }
    }

    pub fn practise(self) {
        let moment = self.with_moment(Moment::clone);
        if let Some((id, moment)) = self.game.peek(Session::id).zip(moment) {
            learn::practise(self.game.variant, id, moment.moves, &moment.drill);
        }
    }

    pub fn scene(self) -> Scene {
        let scene = match self.game.hint_state() {
            Some(_) => self.explained_scene(),
            None => self.played_scene(),
        };
        let mut scene = scene.unwrap_or_default();
        let pointed = self
            .game
            .pointed
            .get()
            .map_or(Cells::NONE, chips::cells_of_target);
        scene.highlight(pointed, |cell| cell.is_pointed_at = true);
        scene
    }

    fn played_scene(self) -> Option<Scene> {
        let (played, moves) = (self.played.get(), self.moves.read());
        let game = self.after(
            moves
                .as_ref()?
                .iter()
                .take(played)
                .map(|(_, action)| action.clone()),
        )?;
        let mut scene = Scene::new(&game, &[]);
        scene.write(game.wrong_digits(), |cell| cell.is_wrong = true);
        let last = self.cell(played).map_or(Cells::NONE, Cells::from);
        scene.highlight(last, |cell| cell.is_equal = true);
        Some(scene)
    }

    /// A step is explained on the moment's drill, which is the position less its mistakes.
    fn explained_scene(self) -> Option<Scene> {
        let moves = self.with_moment(|moment| moment.drill.deal.moves.clone())?;
        let game = self.after(moves.iter().filter_map(|text| text.parse().ok()))?;
        Some(Scene::new(&game, &self.game.marks()))
    }

    fn after(self, mut moves: impl Iterator<Item = Move>) -> Option<Sudoku> {
        let mut game = self.game.peek(|session| Sudoku::start(session.puzzle()))?;
        moves.try_for_each(|action| game.play(&action)).ok()?;
        Some(game)
    }
}
