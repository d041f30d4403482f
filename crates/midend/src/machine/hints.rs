//! A hint's stages. They are stored beside the save, so that a hint outlasts a reload, and counts
//! once however many tabs or visits look at it.

use super::{Midend, Progress, Purpose, TaskKind, World};
use crate::{Engine, Explanation, Frame, Request, wire};

/// The side record's kind.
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
    /// Whether the player asked for it as help, so that it is counted and stored.
    is_help: bool,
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

    fn new(explanation: Explanation<G>, is_help: bool) -> Self {
        Self {
            explanation,
            frame: 0,
            visibility: Visibility::Open,
            is_help,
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
        let goes_on = |hint: &&Hint<G>| hint.is_help || hint.visibility != Visibility::Closed;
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
        self.hint = Some(Hint::new(explanation, true));
        self.explanations += 1;
        self.show_frame(0, world);
    }

    pub(super) fn show(&mut self, explanation: Explanation<G>) {
        self.hint = Some(Hint::new(explanation, false));
        self.explanations += 1;
    }

    pub(super) fn show_frame(&mut self, frame: usize, world: &mut World) {
        let counted = self.frames_counted(world);
        let Some(hint) = self.hint.as_mut().filter(|_| self.session.is_some()) else {
            return;
        };
        let frames = &hint.explanation.frames;
        hint.frame = frame.min(frames.len().saturating_sub(1));
        hint.visibility = Visibility::Open;
        if !hint.is_help {
            return;
        }
        let reached = hint.frame + 1;
        let newly_seen = frames.iter().enumerate().take(reached).skip(counted);
        let hints = newly_seen.filter(|(index, frame)| *index == 0 || frame.is_another_hint);
        let hints = hints.count();
        if hints > 0 {
            self.count_hints(hints, world);
        }
        self.store_hint(counted.max(reached), world);
    }

    pub(super) fn hide_hint(&mut self, visibility: Visibility, world: &mut World) {
        let is_shown = |hint: &&mut Hint<G>| hint.visibility != Visibility::Closed;
        if let Some(hint) = self.hint.as_mut().filter(is_shown) {
            hint.visibility = visibility;
            self.store_hint(self.frames_counted(world), world);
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
        let is_over = session.save().status().is_over();
        match !is_over && session.game().hint_survives(&hint.explanation, played) {
            true => self.store_hint(hint.explanation.frames.len(), world),
            false => self.drop_hint(world),
        }
    }

    pub(super) fn drop_hint(&mut self, world: &mut World) {
        self.hint = None;
        world.store.set_side(HINT, &self.slot, None);
    }

    /// The record is the turn, the frames counted and the hint, with a space between. Any release
    /// reads the first two.
    fn store_hint(&self, counted: usize, world: &mut World) {
        let hint = self.hint.as_ref().filter(|hint| hint.is_help);
        if let Some((hint, session)) = hint.zip(self.session.as_ref()) {
            let (turn, hint) = (session.save().turn(), wire::to_text(hint, world.release));
            let record = format!("{turn} {counted} {hint}");
            world.store.set_side(HINT, &self.slot, Some(&record));
        }
    }

    /// The stored count and hint, if they are for this position.
    fn hint_record(&self, world: &World) -> Option<(usize, String)> {
        let record = world.store.side(HINT, &self.slot)?;
        let (turn, rest) = record.split_once(' ')?;
        let (counted, hint) = rest.split_once(' ')?;
        let is_current = turn.parse() == Ok(self.session.as_ref()?.save().turn());
        Some((counted.parse().ok()?, hint.to_owned())).filter(|_| is_current)
    }

    fn frames_counted(&self, world: &World) -> usize {
        self.hint_record(world).map_or(0, |(counted, _)| counted)
    }

    pub(super) fn stored_hint(&self, world: &World) -> Option<Hint<G>> {
        wire::from_text(&self.hint_record(world)?.1, world.release)
    }
}
