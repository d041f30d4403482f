//! The questions before a game that is under way is given up.

use std::{any::Any, cell::Cell, rc::Rc};

use leptos::prelude::*;
use midend::{Command, Engine, Event, Source};
use store::{End, Place, Record, Verdict};

use super::{ActiveGame, GameHandle};
use crate::{
    platform::{history, storage::with_store, text::t, time},
    ui::{
        ButtonLink, Kind,
        sheet::{self, SheetAction},
    },
};

thread_local! {
    /// A new game that was chosen on another screen, on its way to the current game's.
    static NEW_GAME: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

impl<G: Engine> ActiveGame<G> {
    /// Starts another current game, after asking if one is under way. From a daily or a link, that
    /// is the game on another screen.
    pub fn new_game(self, source: Source<G>) {
        self.choose_game(source, Rc::new(|| ()));
    }

    /// The same for a kind of game that the player has chosen, which `remember` keeps for the next
    /// one. A choice that is cancelled is not kept.
    pub fn choose_game(self, source: Source<G>, remember: Rc<dyn Fn()>) {
        let record = self.current_game_under_way();
        let asked_about = record.as_ref().map(|record| record.id);
        let begin = move || match self.current_game_under_way() {
            Some(other) if Some(other.id) != asked_about => {
                self.choose_game(source.clone(), remember.clone());
            }
            _ => {
                remember();
                self.new_game_at_once(source.clone());
            }
        };
        match record {
            Some(record) => self.ask_to_give_up(&record, Rc::new(begin)),
            None => begin(),
        }
    }

    /// The same without the question.
    pub fn new_game_at_once(self, source: Source<G>) {
        if self.is_current() {
            self.handle(Event::NewGame(source));
        } else {
            NEW_GAME.set(Some(Box::new(source)));
            history::visit(self.variant.current);
        }
    }

    pub(super) fn take_up_new_game(self) {
        if let Some(source) = NEW_GAME.take().and_then(|source| source.downcast().ok()) {
            self.handle(Event::NewGame(*source));
        }
    }
}

impl GameHandle {
    /// Begins this puzzle again as another try, after asking if it is under way.
    pub fn retry(self) {
        let retry = move || self.send(Command::Retry);
        let Some(record) = self.record().filter(is_under_way) else {
            return retry();
        };
        let text = match self.would_be_a_loss(&record) {
            true => t!(start_over.loss),
            false => t!(start_over.text),
        };
        sheet::confirm(t!(start_over.title), text, t!(start_over.yes), retry);
    }

    /// Whether the statistics would show a loss, were this game given up now.
    fn would_be_a_loss(self, record: &Record) -> bool {
        let end = Some(End {
            verdict: Verdict::GivenUp,
            score: 0,
            day: time::today(),
            finished: time::wall(),
        });
        let outcome = Record {
            end,
            ..record.clone()
        }
        .outcome();
        outcome.is_some_and(|outcome| self.variant.counts(&outcome))
    }

    fn is_current(self) -> bool {
        self.place == Place::Current && !self.is_practice
    }

    fn current_game_under_way(self) -> Option<Record> {
        with_store(|store| store.game_in(self.variant.name, Place::Current)).filter(is_under_way)
    }

    fn ask_to_give_up(self, record: &Record, give_up: Rc<dyn Fn()>) {
        let cost = match self.would_be_a_loss(record) {
            true => t!(give_up.loss),
            false => t!(give_up.no_loss),
        };
        if self.is_current() {
            return sheet::confirm(t!(give_up.title), cost, t!(give_up.yes), move || give_up());
        }
        let game = (self.manifest.describe)(record);
        sheet::open(t!(give_up.other.title), move || {
            view! {
                <p>{t!(give_up.other.text, game = game)}</p>
                <p>{cost}</p>
                <div class="actions">
                    <SheetAction kind=Kind::Plain label=t!(give_up.yes) action=move || give_up() />
                    <ButtonLink
                        kind=Kind::Primary
                        label=t!(give_up.other.resume)
                        to=self.variant.current
                    />
                </div>
            }
        });
    }
}

fn is_under_way(record: &Record) -> bool {
    record.is_under_way && record.end.is_none()
}
