//! The adapter between a [`Midend`] and the browser. It feeds the machine events, carries out its
//! effects, and mirrors its state in signals.

mod giving_up;
mod handle;
mod requests;

use std::{cell::RefCell, ops::Deref, rc::Rc};

use leptos::prelude::*;
use midend::data::archive::is_worth_recalling;
use midend::{
    Command, Deal, Effect, Engine, Event, Explanation, Hint, Midend, Phase, Source, World,
};
use play::{Backend, Outcome, Place, Session, Store, stored::Annex};

pub use handle::{GameHandle, HintState};
use requests::Workers;

use super::{Manifest, Variant};
use crate::{
    platform::{
        archive,
        audio::{Cue, cue},
        global::set_if_changed,
        history, random,
        scope::{Scope, on_leave, spawn},
        storage::{self, with_store},
        text::t,
        time, updates,
    },
    ui::{messages::toast, sheet},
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

/// Keeps nothing, so that its store holds everything in memory.
struct Nowhere;

impl Backend for Nowhere {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&mut self, _: &str, _: &str) -> bool {
        false
    }

    fn remove(&mut self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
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
    pub fn open(manifest: &'static Manifest, variant: &'static Variant, place: Place) -> Self {
        let game = Self::new(GameHandle::new(manifest, variant, place), None);
        game.follow_browser();
        archive::keep_out(game.slot());
        let inner = game.inner.get_value();
        on_leave(move || _ = inner.handle(Event::Command(Command::Leave)));
        game.take_up_new_game();
        game
    }

    /// A game for a lesson or a review, which is stored nowhere. Give it a puzzle with
    /// [`ActiveGame::set_up`].
    pub fn practice(manifest: &'static Manifest, variant: &'static Variant) -> Self {
        let mut handle = GameHandle::new(manifest, variant, Place::Current);
        handle.is_practice = true;
        Self::new(handle, Some(RefCell::new(Store::new(Box::new(Nowhere)))))
    }

    fn new(handle: GameHandle, store: Option<RefCell<Store>>) -> Self {
        let mut midend = None;
        with_world(store.as_ref(), &mut |world| {
            midend = Some(Midend::open(handle.slot(), random(), world));
        });
        let inner = Inner {
            midend: RefCell::new(midend.expect("the action has run")),
            store,
            scope: Scope::current(),
            workers: Workers::new(G::DEALER, G::TUTOR),
            on_played: RefCell::default(),
            on_refused: RefCell::default(),
        };
        let inner = StoredValue::new_local(Rc::new(inner));
        let game = Self { handle, inner };
        let obey = move |command| _ = game.handle(Event::Command(command));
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
            Effect::Logged if self.is_practice => {}
            Effect::Logged => storage::announce_gain(),
            Effect::Replaced => sheet::close(),
            Effect::PinDate => history::rename(&self.owner.address(self.place)),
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

    /// The logged result of the game, once it has one.
    pub fn outcome(self) -> Option<Outcome> {
        let (inner, mut outcome) = (self.inner.get_value(), None);
        with_world(inner.store.as_ref(), &mut |world| {
            outcome = inner.midend.borrow().outcome(world);
        });
        outcome
    }

    /// How many times the player has had the game checked.
    pub fn checks(self) -> usize {
        self.read(|midend| midend.checks_at().len())
    }

    /// How many moves had been played at each hint.
    pub fn hints_at(self) -> Vec<usize> {
        self.read(Midend::hints_at)
    }

    /// Deals a game, unless the place has one, here or in the archive.
    pub fn start(self, source: Source<G>) {
        let (slot, today) = (self.slot(), untrack(time::today));
        if self.is_practice || !with_store(|store| is_worth_recalling(store, &slot, today)) {
            self.handle(Event::Start(source));
            return;
        }
        spawn(async move {
            archive::recall(slot).await;
            self.handle(Event::Start(source));
        });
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

    /// Keeps something that is no move, in the game's annex.
    pub fn annotate(self, entry: String) {
        self.handle(Event::Annotate(entry));
    }

    /// Reads the session with its annex. In an effect, this subscribes to every change.
    pub fn with_annex<R>(self, read: impl FnOnce(&Session<G>, &Annex) -> R) -> Option<R> {
        self.session_changed.track();
        self.read(|midend| Some(read(midend.session()?, midend.annex())))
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
        self.handle(Event::OpenReview(transcript));
    }

    /// Calls `listener` for each move that is made in this tab: by hand, by a hint or with a deal.
    /// If one event makes several, all have been made by the first call.
    pub fn on_played(self, listener: impl Fn(&G::Move) + 'static) {
        self.inner
            .get_value()
            .on_played
            .borrow_mut()
            .push(Rc::new(listener));
    }

    pub fn on_refused(self, listener: impl Fn(&G::Refusal) + 'static) {
        self.inner
            .get_value()
            .on_refused
            .borrow_mut()
            .push(Rc::new(listener));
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
