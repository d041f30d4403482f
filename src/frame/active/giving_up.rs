//! The questions before a game that is under way is given up.

use std::{any::Any, cell::Cell, rc::Rc};

use leptos::prelude::*;
use midend::{Deal, Engine, Event, Phase, Source, giving_up_counts_as_loss};
use play::{Place, Save, Status};

use super::{ActiveGame, GameHandle};
use crate::{
    platform::{history, storage::with_store, text::t},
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
        let Some(save) = self.current_game_under_way() else {
            return self.new_game_at_once(source);
        };
        let is_loss = giving_up_counts_as_loss::<G>(Place::Current, &save);
        let asked_about = save.id();
        let give_up = move || match self.current_game_under_way() {
            Some(other) if other.id() != asked_about => self.new_game(source.clone()),
            _ => self.new_game_at_once(source.clone()),
        };
        self.ask_to_give_up(&save, is_loss, Rc::new(give_up));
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

    /// Begins this puzzle again, outside the records, after asking if it is under way.
    pub fn retry(self, deal: Deal) {
        let retry = move || self.retry_at_once(deal.clone());
        if !matches!(untrack(|| self.phase()), Phase::Playing | Phase::Paused) {
            return retry();
        }
        let is_loss =
            self.peek(|session| giving_up_counts_as_loss::<G>(self.place, session.save()));
        let text = match is_loss {
            Some(true) => t!(start_over.loss),
            _ => t!(start_over.text),
        };
        sheet::confirm(t!(start_over.title), text, t!(start_over.yes), retry);
    }

    /// The same without the question.
    pub fn retry_at_once(self, deal: Deal) {
        self.handle(Event::Retry(deal));
    }
}

impl GameHandle {
    fn is_current(self) -> bool {
        self.place == Place::Current && !self.is_practice
    }

    fn current_game_under_way(self) -> Option<Save> {
        let save = with_store(|store| store.save(&self.variant.slot(Place::Current)));
        save.filter(|save| save.status() == Status::Playing)
    }

    fn ask_to_give_up(self, save: &Save, is_loss: bool, give_up: Rc<dyn Fn()>) {
        let cost = match is_loss {
            true => t!(give_up.loss),
            false => t!(give_up.no_loss),
        };
        if self.is_current() {
            return sheet::confirm(t!(give_up.title), cost, t!(give_up.yes), move || give_up());
        }
        let game = (self.manifest.describe)(&self.variant.slot(Place::Current), save);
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
