//! The adapter between a [`Midend`] and the browser. It feeds the machine events, carries out its
//! effects, and mirrors its state in signals.

mod giving_up;
mod handle;
mod requests;

use std::{
    cell::{Cell, RefCell},
    ops::Deref,
    rc::Rc,
};

use leptos::prelude::*;
use midend::{
    Command, Deal, Effect, Engine, Event, Explanation, Hint, Midend, Phase, Session, Slot, Source,
    World, wire,
};
use store::{Id, Memory, Outcome, Place, Store, sync};

pub use handle::{GameHandle, HintState};
use requests::Workers;

use super::{Manifest, Variant};
use crate::{
    platform::{
        audio::{Cue, cue},
        database::Browser,
        global::set_if_changed,
        history, random,
        scope::{Scope, on_leave, spawn, watch, while_it_lasts},
        storage::{self, with_store},
        syncing,
        text::t,
        time, updates,
    },
    ui::{
        messages::{clear_toast, toast},
        sheet,
    },
};

/// One slot's game, for as long as it is on screen. It dereferences to the part that is the same for
/// every game.
pub struct ActiveGame<G: Engine> {
    handle: GameHandle,
    inner: StoredValue<Rc<Inner<G>>, LocalStorage>,
}

type Listeners<T> = RefCell<Vec<Rc<dyn Fn(&T)>>>;

struct Inner<G: Engine> {
    midend: RefCell<Midend<G>>,
    /// A practice game's own store. Any other uses the app's.
    store: Option<RefCell<Store>>,
    scope: Scope,
    workers: Workers,
    on_played: Listeners<G::Move>,
    on_refused: Listeners<G::Refusal>,
    /// Whether the database has been asked for the place's record, and what to deal if it has none.
    is_recalled: Cell<bool>,
    source: Cell<Option<Source<G>>>,
}

impl<G: Engine> Clone for ActiveGame<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Engine> Copy for ActiveGame<G> {}

impl<G: Engine> Deref for ActiveGame<G> {
    type Target = GameHandle;

    fn deref(&self) -> &GameHandle {
        &self.handle
    }
}

impl<G: Engine> From<ActiveGame<G>> for GameHandle {
    fn from(game: ActiveGame<G>) -> Self {
        game.handle
    }
}

fn with_world(own: Option<&RefCell<Store>>, action: &mut dyn FnMut(&mut World)) {
    let (today, release) = (untrack(time::today), updates::release());
    let mut run = |store: &mut Store| {
        action(&mut World {
            store,
            now: time::now(),
            wall: time::wall(),
            today,
            release: &release,
        });
    };
    match own {
        Some(store) => run(&mut store.borrow_mut()),
        None => with_store(run),
    }
}

impl<G: Engine> Inner<G> {
    fn handle(&self, event: Event<G>) -> Vec<Effect<G>> {
        let (mut event, mut effects) = (Some(event), Vec::new());
        with_world(self.store.as_ref(), &mut |world| {
            if let Some(event) = event.take() {
                effects = self.midend.borrow_mut().handle(event, world);
            }
        });
        effects
    }
}

impl<G: Engine> ActiveGame<G> {
    /// Opens the game in a place as it was left. Follow this with [`ActiveGame::start`].
    pub fn open(manifest: &'static Manifest, slot: Slot) -> Self {
        let game = Self::new(GameHandle::new(manifest, slot), slot, None);
        game.follow_browser();
        let inner = game.inner.get_value();
        on_leave(move || _ = inner.handle(Event::Command(Command::Leave)));
        game.take_up_new_game();
        match game.has_game.get_untracked() {
            true => game.after_recall(),
            false => spawn(game.recall()),
        }
        game
    }

    /// Fetches the place's record from the database. A game that has a result is never dealt again,
    /// whether or not that works.
    async fn recall(self) {
        let (game, place) = (self.owner.name, self.place);
        syncing::started().await;
        if let Place::Link(_) = place {
            let _ = syncing::migrated().await;
        }
        match with_store(|store| (store.find(game, place), store.result_in(game, place))) {
            (Some(id), Some(_)) => self.is_unread.set(syncing::recall(game, id).await.is_err()),
            (Some(id), None) if !syncing::IS_DATABASE_BEHIND.get_untracked() => {
                syncing::within_patience(sync::recall(&Browser::new(), game, id)).await;
            }
            _ => {}
        }
        self.send(Command::Recalled);
        self.after_recall();
    }

    fn after_recall(self) {
        let inner = self.inner.get_value();
        inner.is_recalled.set(true);
        if let Some(source) = inner.source.take() {
            self.start(source);
        }
        self.keep_review_over_reloads();
    }

    /// A game for a lesson or a review, which is stored nowhere. Give it a puzzle with
    /// [`ActiveGame::set_up`].
    pub fn practice(manifest: &'static Manifest, variant: &'static Variant) -> Self {
        let mut handle = GameHandle::new(manifest, variant.current_slot());
        handle.is_practice = true;
        let store = Store::new(Box::new(Memory::new()));
        Self::new(handle, variant.current_slot(), Some(RefCell::new(store)))
    }

    fn new(handle: GameHandle, slot: Slot, store: Option<RefCell<Store>>) -> Self {
        let mut midend = None;
        with_world(store.as_ref(), &mut |world| {
            midend = Some(Midend::open(slot, random(), world));
        });
        let inner = Inner {
            midend: RefCell::new(midend.expect("the action has run")),
            store,
            scope: Scope::current(),
            workers: Workers::new(G::DEALER, G::TUTOR),
            on_played: RefCell::default(),
            on_refused: RefCell::default(),
            is_recalled: Cell::new(handle.is_practice),
            source: Cell::new(None),
        };
        let inner = StoredValue::new_local(Rc::new(inner));
        let game = Self { handle, inner };
        let obey = move |command| _ = game.handle(Event::Command(command));
        let record = move || game.peek(|session| session.record().clone());
        handle.record.set_value(Rc::new(record));
        handle.obey.set_value(Rc::new(obey));
        game.mirror();
        game
    }

    /// Gives the machine an event, and says whether a move came of it.
    fn handle(self, event: Event<G>) -> bool {
        let Some(inner) = self.inner.try_get_value() else {
            return false;
        };
        let mut effects = inner.handle(event);
        self.mirror();
        let has_moved = effects
            .iter()
            .any(|effect| matches!(effect, Effect::Played(_)));
        inner.scope.run(&mut || {
            // What was said of the game in play is not true of its end.
            if has_moved && self.phase().is_over() {
                clear_toast();
            }
            for effect in effects.drain(..) {
                self.carry_out(effect, &inner);
            }
            match self.phase() {
                Phase::Won if has_moved && !self.is_practice => cue(Cue::Win),
                Phase::Lost if has_moved && !self.is_practice => cue(Cue::Lose),
                _ => {}
            }
            self.release_waiting_input();
        });
        has_moved
    }

    fn carry_out(self, effect: Effect<G>, inner: &Inner<G>) {
        match effect {
            Effect::Ask(ticket, request) => self.ask(ticket, &request),
            Effect::CancelRequest => inner.workers.cancel(),
            Effect::Played(action) => tell(&inner.on_played, &action),
            Effect::Refused(refusal) => tell(&inner.on_refused, &refusal),
            Effect::NoHint => toast(t!(hint.none)),
            Effect::Finished if self.is_practice => {}
            Effect::Finished => storage::announce_gain(),
            Effect::Replaced => sheet::close(),
            Effect::Rename(place) => history::rename(&self.owner.address(place)),
            Effect::Reopen => history::refresh(),
        }
    }

    /// Brings the signals up to date with the machine.
    fn mirror(self) {
        self.read(|midend| {
            let session = midend.session();
            let hint = midend.hint().map(|hint| HintState {
                number: midend.explanations(),
                frame: hint.frame,
                frames: hint.explanation.frames.len(),
                offers: hint.explanation.offers.len(),
                visibility: hint.visibility,
            });
            set_if_changed(self.phase, midend.phase());
            set_if_changed(self.generation, midend.generation());
            set_if_changed(self.hint, hint);
            set_if_changed(self.task, midend.task());
            set_if_changed(self.has_game, midend.has_game());
            set_if_changed(self.is_reviewing, midend.is_reviewing());
            set_if_changed(self.is_being_solved, midend.is_being_solved());
            set_if_changed(self.may_retry, midend.may_retry());
            set_if_changed(self.lone_result, midend.lone_result());
            self.set_clock(session.map_or(0, |session| session.elapsed(time::now())));
            self.session_changed.notify();
        });
    }

    fn read<R>(self, read: impl FnOnce(&Midend<G>) -> R) -> R {
        read(&self.inner.get_value().midend.borrow())
    }

    /// Reads the session, if there is one. In an effect, this subscribes to every change.
    pub fn with<R>(self, read: impl FnOnce(&Session<G>) -> R) -> Option<R> {
        self.session_changed.track();
        self.peek(read)
    }

    /// Reads the session without subscribing.
    pub fn peek<R>(self, read: impl FnOnce(&Session<G>) -> R) -> Option<R> {
        self.read(|midend| midend.session().map(read))
    }

    /// Reads the explanation, open or not. In an effect, this subscribes to its frames.
    pub fn with_hint<R>(self, read: impl FnOnce(&Hint<G>) -> R) -> Option<R> {
        self.hint.track();
        self.read(|midend| midend.hint().map(read))
    }

    /// What the board should draw for the frame on screen.
    pub fn marks(self) -> Vec<G::Mark> {
        let marks = self.with_hint(|hint| Some(hint.shown()?.marks.clone()));
        marks.flatten().unwrap_or_default()
    }

    /// Reads the review, once it has come.
    pub fn with_review<R>(self, read: impl FnOnce(&G::Review) -> R) -> Option<R> {
        self.task.track();
        self.is_reviewing.track();
        self.read(|midend| midend.review().map(read))
    }

    /// Why the last order could not be dealt.
    pub fn problem(self) -> Option<G::Problem> {
        self.task.track();
        self.read(|midend| midend.problem().cloned())
    }

    /// The result of the game, once it has one.
    pub fn outcome(self) -> Option<Outcome> {
        let (inner, mut outcome) = (self.inner.get_value(), None);
        with_world(inner.store.as_ref(), &mut |world| {
            outcome = inner.midend.borrow().outcome(world);
        });
        outcome
    }

    /// Deals a game, unless the place has had one.
    pub fn start(self, source: Source<G>) {
        let inner = self.inner.get_value();
        match inner.is_recalled.get() {
            true => _ = self.handle(Event::Start(source)),
            false => inner.source.set(Some(source)),
        }
    }

    /// Puts a position on a practice game's board.
    pub fn set_up(self, deal: Deal) {
        // The moves that lead to it are not the player's, so nobody is told of them.
        self.inner
            .get_value()
            .handle(Event::NewGame(Source::Ready(deal)));
        self.mirror();
    }

    /// Completes a puzzle that depends on the first move.
    pub fn lay(self, order: G::Order) {
        self.handle(Event::Lay(order));
    }

    /// Plays a move, and says whether it was taken.
    pub fn play(self, action: G::Move) -> bool {
        !self.is_locked.get_untracked() && self.handle(Event::Play(action))
    }

    pub fn set_draft(self, draft: String) {
        if !self.is_locked.get_untracked() {
            self.handle(Event::Draft(draft));
        }
    }

    /// One press of Hint.
    pub fn hint(self, position: G::Position) {
        self.handle(Event::Hint(position));
    }

    /// Plays an explanation that is not counted as a hint.
    pub fn show(self, explanation: Explanation<G>) {
        self.handle(Event::Show(explanation));
    }

    pub fn open_review(self, transcript: G::Transcript) {
        let id = self.peek(Session::id);
        (self.open_review_of()).set(id.map(|id| (id, wire::encode(&transcript))));
        self.handle(Event::OpenReview(transcript));
    }

    /// The game whose review is open, and its encoded transcript.
    fn open_review_of(self) -> RwSignal<Option<(Id, Vec<u8>)>> {
        self.remember("review", None)
    }

    /// A review outlasts a reload, but not a visit elsewhere.
    fn keep_review_over_reloads(self) {
        let kept = self.open_review_of();
        let its = kept
            .get_untracked()
            .filter(|(id, _)| self.peek(Session::id) == Some(*id));
        if let Some(transcript) = its.and_then(|(_, bytes)| wire::decode(&bytes)) {
            self.handle(Event::OpenReview(transcript));
        }
        watch(move || {
            if !self.is_reviewing() {
                kept.set(None);
            }
        });
        on_leave(move || kept.set(None));
    }

    /// Calls `listener` for each move that is made in this tab: by hand, by a hint or with a deal.
    /// If one event makes several, all have been made by the first call.
    pub fn on_played(self, listener: impl Fn(&G::Move) + 'static) {
        self.inner
            .get_value()
            .on_played
            .borrow_mut()
            .push(while_it_lasts(listener));
    }

    pub fn on_refused(self, listener: impl Fn(&G::Refusal) + 'static) {
        self.inner
            .get_value()
            .on_refused
            .borrow_mut()
            .push(while_it_lasts(listener));
    }

    fn follow_browser(self) {
        self.handle.follow_browser();
        if G::TIMED {
            time::every(200, move || {
                let elapsed = self.peek(|session| session.elapsed(time::now()));
                self.set_clock(elapsed.unwrap_or(0));
            });
        }
    }
}

fn tell<T>(listeners: &Listeners<T>, news: &T) {
    // A listener may play a move, and so come back here.
    let listeners = listeners.borrow().clone();
    listeners.iter().for_each(|listener| listener(news));
}
