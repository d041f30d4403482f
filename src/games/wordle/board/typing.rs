//! Keys become a draft, and a draft becomes a guess.

use leptos::prelude::*;
use wordle::{Draft, Move, Refusal, WordList, Wordle, explain::Highlight};

use super::speech;
use crate::{
    frame::ActiveGame,
    games::wordle::{manifest::language_of, words::Words},
    platform::{
        audio::{Cue, cue},
        text::t,
    },
    ui::messages::{announce, toast},
};

pub enum Key {
    Text(String),
    Backspace,
    Enter,
}

#[derive(Clone, Copy)]
pub struct Typing {
    pub game: ActiveGame<Wordle>,
    pub words: Words,
    /// What the explanation on screen draws.
    pub highlights: Memo<Vec<Highlight>>,
    /// Counts refused guesses, so that the row can shake for each.
    pub refusals: RwSignal<u32>,
    /// The session keeps the letters; this also remembers a tilde that waits for its N.
    draft: StoredValue<Draft>,
}

impl Typing {
    pub fn new(game: ActiveGame<Wordle>) -> Self {
        let typing = Self {
            game,
            words: Words::fetch(language_of(game.variant.name), move || {
                game.fail(t!(load.failed))
            }),
            highlights: Memo::new(move |_| game.marks()),
            refusals: RwSignal::new(0),
            draft: StoredValue::default(),
        };
        game.on_played(move |action| {
            if let Move::Guess(_) = action {
                game.set_draft(String::new());
                let row = game.peek(|session| session.game().rows().last().copied());
                announce(row.flatten().map(speech::scored).unwrap_or_default());
            }
        });
        game.on_refused(move |&refusal| typing.refuse(refusal));
        typing
    }

    pub fn press(self, key: Key) {
        self.when_ready(move |list| self.take(key, list));
    }

    /// Acts now, or in its turn once the list and the word have come.
    pub fn when_ready(self, action: impl FnOnce(&'static WordList) + 'static) {
        (self.words).when_loaded(move |list| self.game.when_ready(move || action(list)));
    }

    fn take(self, key: Key, list: &WordList) {
        let game = self.game;
        let is_listening = untrack(|| game.phase().takes_moves() && !game.is_locked.get());
        let stored = game.peek(|session| session.draft().to_owned());
        let Some(stored) = stored.filter(|_| is_listening) else {
            return;
        };
        let mut draft = self.draft.get_value();
        if draft.to_string() != stored {
            draft = Draft::default();
            draft.type_text(list.language(), &stored);
        }
        let has_changed = match key {
            Key::Text(text) => draft.type_text(list.language(), &text),
            Key::Backspace => draft.backspace(),
            Key::Enter => return self.send(&draft, list),
        };
        if has_changed {
            game.set_draft(draft.to_string());
            announce(speech::spelled(draft.letters()));
            cue(Cue::Tap);
        }
        self.draft.set_value(draft);
    }

    fn send(self, draft: &Draft, list: &WordList) {
        match self.game.peek(|session| session.game().submit(draft, list)) {
            Some(Ok(guess)) => _ = self.game.play(guess),
            Some(Err(refusal)) => self.refuse(refusal),
            None => {}
        }
    }

    fn refuse(self, refusal: Refusal) {
        self.refusals.update(|count| *count += 1);
        toast(speech::reason(refusal));
        cue(Cue::Refuse);
    }
}
