//! A hint's stages. They are kept in a note, so that a hint outlasts a reload.

use store::{Help, HelpKind};

use super::{Midend, Progress, Purpose, TaskKind, World};
use crate::{Engine, Explanation, Frame, Request, wire};

/// The note's kind.
const HINT: &str = "hint";

/// No offer takes more moves: the largest Minesweeper board has 10,000 cells, each with a mark.
const MOST_MOVES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Visibility {
    Open,
    /// The marks show, and the words have given their room to the controls.
    Tucked,
    Closed,
}

/// An explanation, and how far the player has come in it.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
#[serde(bound = "")]
pub struct Hint<G: Engine> {
    pub explanation: Explanation<G>,
    pub frame: usize,
    pub visibility: Visibility,
    /// The turn at which the player asked for it as help, so that it is counted and stored.
    asked_at: Option<u32>,
}

impl<G: Engine> Hint<G> {
    /// The frame on screen, unless the hint is closed.
    pub fn shown(&self) -> Option<&Frame<G>> {
        let frame = self.explanation.frames.get(self.frame);
        frame.filter(|_| self.visibility != Visibility::Closed)
    }

    pub fn is_at_end(&self) -> bool {
        self.frame + 1 >= self.explanation.frames.len()
    }

    fn new(explanation: Explanation<G>, asked_at: Option<u32>) -> Self {
        Self {
            explanation,
            frame: 0,
            visibility: Visibility::Open,
            asked_at,
        }
    }
}

impl<G: Engine> Midend<G> {
    pub(super) fn press_hint(&mut self, position: G::Position, world: &mut World) {
        let is_coming = matches!(self.task(), Some((TaskKind::Hint, Progress::Running(_))));
        if !self.takes_moves() || is_coming {
            return;
        }
        // An explanation that is no hint goes on too, for as long as it is on the board.
        let goes_on =
            |hint: &&Hint<G>| hint.asked_at.is_some() || hint.visibility != Visibility::Closed;
        match self.hint.as_ref().filter(goes_on) {
            None => self.ask(Purpose::Hint, Request::Explain(position)),
            Some(hint) if hint.visibility != Visibility::Open => self.show_frame(hint.frame, world),
            Some(hint) if !hint.is_at_end() => self.show_frame(hint.frame + 1, world),
            // Between several offers the player must choose.
            Some(hint) if hint.explanation.offers.len() == 1 => self.accept(0, world),
            Some(_) => {}
        }
    }

    pub(super) fn give_hint(&mut self, explanation: Explanation<G>, world: &mut World) {
        self.hint = Some(Hint::new(explanation, Some(self.turn())));
        self.explanations += 1;
        self.show_frame(0, world);
    }

    pub(super) fn show(&mut self, explanation: Explanation<G>) {
        self.hint = Some(Hint::new(explanation, None));
        self.explanations += 1;
    }

    pub(super) fn show_frame(&mut self, frame: usize, world: &mut World) {
        let Some(hint) = self.hint.as_mut().filter(|_| self.session.is_some()) else {
            return;
        };
        let frames = &hint.explanation.frames;
        hint.frame = frame.min(frames.len().saturating_sub(1));
        hint.visibility = Visibility::Open;
        if let Some(turn) = hint.asked_at {
            let seen = (0..).zip(frames).take(hint.frame + 1);
            let steps = seen.filter(|(step, frame)| *step == 0 || frame.is_another_hint);
            for step in Vec::from_iter(steps.map(|(step, _)| step)) {
                let kind = HelpKind::Hint;
                self.count_help(Help { kind, turn, step }, world);
            }
            self.store_hint(world);
        }
    }

    /// Names the position, for the help that is given on it.
    fn turn(&self) -> u32 {
        let moves = self.session.iter().flat_map(|session| session.moves());
        moves.filter(|(_, action)| G::is_turn(action)).count() as u32
    }

    pub(super) fn count_other_help(&mut self, kind: HelpKind, world: &mut World) {
        // No explanation has so many frames.
        let step = u32::MAX;
        // An aid stays on from move to move.
        let turn = if kind == HelpKind::Aid {
            0
        } else {
            self.turn()
        };
        self.count_help(Help { kind, turn, step }, world);
    }

    fn count_help(&mut self, help: Help, world: &mut World) {
        if let Some(session) = &mut self.session {
            session.count_help(help, self.hand, world.now);
            self.save(world);
        }
    }

    pub(super) fn hide_hint(&mut self, visibility: Visibility, world: &mut World) {
        let is_shown = |hint: &&mut Hint<G>| hint.visibility != Visibility::Closed;
        if let Some(hint) = self.hint.as_mut().filter(is_shown) {
            hint.visibility = visibility;
            self.store_hint(world);
        }
    }

    pub(super) fn accept(&mut self, offer: usize, world: &mut World) {
        let offers = self.hint.as_ref().map(|hint| &hint.explanation.offers);
        let offer = offers.and_then(|offers| offers.get(offer)).cloned();
        let Some(offer) = offer.filter(|_| self.takes_moves()) else {
            return;
        };
        self.drop_hint(world);
        for made in 0..MOST_MOVES {
            let game = self.session.as_ref().map(|session| session.game());
            let action = game.and_then(|game| game.next_move(&offer, made));
            if !action.is_some_and(|action| self.play(action, world)) {
                break;
            }
        }
    }

    /// A move ends the hint, unless the engine finds that it still holds.
    pub(super) fn follow_move_with_hint(&mut self, played: &G::Move, world: &mut World) {
        let (Some(hint), Some(session)) = (&self.hint, &self.session) else {
            return;
        };
        let is_over = session.game().status().is_over();
        match !is_over && session.game().hint_survives(&hint.explanation, played) {
            true => self.store_hint(world),
            false => self.drop_hint(world),
        }
    }

    pub(super) fn drop_hint(&mut self, world: &mut World) {
        self.hint = None;
        self.set_note(HINT, None, world);
    }

    /// It is stored with the number of moves, which says that it is for this position.
    fn store_hint(&self, world: &mut World) {
        let hint = self.hint.as_ref().filter(|hint| hint.asked_at.is_some());
        if let Some((hint, session)) = hint.zip(self.session.as_ref()) {
            let text = wire::to_text(&(session.moves().len(), hint), world.release);
            self.set_note(HINT, Some(&text), world);
        }
    }

    pub(super) fn stored_hint(&self, world: &mut World) -> Option<Hint<G>> {
        let (moves, hint): (usize, _) = wire::from_text(&self.note(HINT, world)?, world.release)?;
        (moves == self.session.as_ref()?.moves().len()).then_some(hint)
    }
}
