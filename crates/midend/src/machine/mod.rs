//! The life of one slot's game in one tab, as a state machine.
//!
//! Every event first takes in what other tabs have stored, and whatever it changes is stored before
//! it returns. So a tab can be closed between any two events.

mod annex;
mod dealing;
mod event;
mod hints;
mod saving;
mod tasks;

use play::{
    Place, Rng, Session, Slot, Status,
    stored::{Annex, Rules},
};

pub use annex::hints_at;
pub use dealing::giving_up_counts_as_loss;
pub use event::{Command, Effect, Event, Source, World};
pub use hints::{Hint, Visibility};
use saving::Change;
pub use tasks::{Progress, TaskKind, Ticket};
use tasks::{Purpose, Task};

use crate::{Engine, Request};

/// What `<main data-status>` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Loading,
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Self::Loading => "loading",
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Ready | Self::Playing)
    }
}

pub struct Midend<G: Engine> {
    slot: Slot,
    session: Option<Session<G>>,
    /// The slot's text as this tab last read or wrote it.
    last_seen: Option<String>,
    annex: Annex,
    generation: u32,
    is_paused: bool,
    is_covered: bool,
    is_hidden: bool,
    task: Option<Task<G>>,
    tickets: u32,
    hint: Option<Hint<G>>,
    explanations: u32,
    review: Option<G::Review>,
    rng: Rng,
    effects: Vec<Effect<G>>,
}

impl<G: Engine> Midend<G> {
    /// Opens the slot's game as it was left. An empty slot is loading until [`Event::Start`].
    pub fn open(slot: Slot, seed: u64, world: &mut World) -> Self {
        world.store.set_rules(&slot.game, Rules::of::<G>());
        let mut midend = Self {
            slot,
            session: None,
            last_seen: None,
            annex: Annex::default(),
            generation: 0,
            is_paused: false,
            is_covered: false,
            is_hidden: false,
            task: None,
            tickets: 0,
            hint: None,
            explanations: 0,
            review: None,
            rng: Rng::new(seed),
            effects: Vec::new(),
        };
        midend.take_changes_from_other_tabs(world);
        midend.read_annex(world);
        midend.is_paused = midend.was_left_paused(world);
        midend.run_clock(world);
        midend.hint = midend.stored_hint(world);
        midend
    }

    pub fn handle(&mut self, event: Event<G>, world: &mut World) -> Vec<Effect<G>> {
        let change = self.take_changes_from_other_tabs(world);
        self.read_annex(world);
        if !is_overtaken(&event, change) {
            self.apply(event, world);
        }
        self.run_clock(world);
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, event: Event<G>, world: &mut World) {
        match event {
            Event::Start(source) => self.start(source, world),
            Event::NewGame(source) => self.new_game(source, world),
            Event::Lay(order) => self.lay(order, world),
            Event::Retry(deal) => self.retry(&deal, world),
            Event::Play(action) => _ = self.play(action, world),
            Event::Draft(draft) if self.takes_moves() => {
                self.edit(world, |session| session.set_draft(&draft));
            }
            Event::Hint(position) => self.press_hint(position, world),
            Event::Show(explanation) => self.show(explanation),
            Event::OpenReview(transcript) if self.phase().is_over() && !self.is_reviewing() => {
                self.ask(Purpose::Review, Request::Review(transcript));
            }
            Event::Annotate(entry) if self.takes_moves() => {
                self.annotate(&entry, world);
                self.save_clock(world);
            }
            Event::Draft(_) | Event::Annotate(_) | Event::OpenReview(_) => {}
            Event::Replied(ticket, reply) => self.take_reply(ticket, reply, world),
            Event::Command(command) => self.obey(command, world),
        }
    }

    fn obey(&mut self, command: Command, world: &mut World) {
        match command {
            Command::Pause => self.set_paused(true, world),
            Command::Resume => self.set_paused(false, world),
            Command::Cover(is_covered) => {
                self.is_covered = is_covered;
                self.save_clock(world);
            }
            Command::Leave => {
                self.is_hidden = true;
                self.save_clock(world);
            }
            Command::Return => self.is_hidden = false,
            Command::Sync => {}
            Command::Midnight => self.pass_midnight(world),
            Command::Cancel => self.cancel_task(),
            Command::TryAgain => self.try_again(),
            Command::ShowFrame(frame) => self.show_frame(frame, world),
            Command::Accept(offer) => self.accept(offer, world),
            Command::TuckHint => self.hide_hint(Visibility::Tucked, world),
            Command::CloseHint => self.hide_hint(Visibility::Closed, world),
            Command::CloseReview => self.close_review(),
            Command::TakeBack => self.take_back(world),
            Command::Assist if self.takes_moves() => self.edit(world, Session::assist),
            Command::CountHint if self.takes_moves() => self.count_hints(1, world),
            Command::CountCheck if self.takes_moves() => self.count_check(world),
            Command::Assist | Command::CountHint | Command::CountCheck => {}
        }
    }

    /// Plays and saves a move, and says whether it was taken.
    fn play(&mut self, action: G::Move, world: &mut World) -> bool {
        let takes_moves = self.takes_moves();
        let Some(session) = self.session.as_mut().filter(|_| takes_moves) else {
            return false;
        };
        if let Err(refusal) = session.play(&action, world.now) {
            self.effects.push(Effect::Refused(refusal));
            return false;
        }
        // A hint that is still on its way would be for the position before.
        self.cancel_task();
        self.save(world);
        self.follow_move_with_hint(&action, world);
        self.effects.push(Effect::Played(action));
        true
    }

    fn edit(&mut self, world: &mut World, change: impl FnOnce(&mut Session<G>)) {
        if let Some(session) = &mut self.session {
            change(session);
            self.save(world);
        }
    }

    fn set_paused(&mut self, is_paused: bool, world: &mut World) {
        if G::TIMED && self.status() == Some(Status::Playing) {
            self.is_paused = is_paused;
            self.store_pause(world);
            self.save_clock(world);
        }
    }

    /// Runs the clock while the game is being played, and stops it otherwise.
    fn run_clock(&mut self, world: &World) {
        let is_under_way = self.status() == Some(Status::Playing);
        // A hidden game stays paused when it is shown again, until the player is ready.
        self.is_paused = G::TIMED && is_under_way && (self.is_paused || self.is_hidden);
        let runs = self.phase() == Phase::Playing;
        if let Some(session) = &mut self.session {
            session.pause(world.now);
            if runs {
                session.resume(world.now);
            }
        }
    }

    /// A daily that the player has touched stays on screen. Any other gives way to the new day's.
    fn pass_midnight(&mut self, world: &World) {
        if !matches!(self.slot.place, Place::Daily(day) if day != world.today) {
            return;
        }
        let is_touched = self
            .session
            .as_ref()
            .is_some_and(|session| session.save().started().is_some() || session.is_assisted());
        self.effects.push(match is_touched {
            true => Effect::PinDate,
            false => Effect::Reopen,
        });
    }

    fn close_review(&mut self) {
        if self.is_reviewing() {
            self.cancel_task();
            self.review = None;
            self.hint = None;
        }
    }

    /// Drops all that was about the position on screen, since another has taken its place.
    fn forget_position(&mut self) {
        self.generation += 1;
        self.cancel_task();
        self.hint = None;
        self.review = None;
    }

    fn status(&self) -> Option<Status> {
        Some(self.session.as_ref()?.save().status())
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    /// The game on screen, unless it is waiting to be dealt.
    pub fn session(&self) -> Option<&Session<G>> {
        self.session.as_ref().filter(|_| !self.hides_board())
    }

    pub fn phase(&self) -> Phase {
        match self.session().map(|session| session.save().status()) {
            None => Phase::Loading,
            Some(Status::Ready) => Phase::Ready,
            Some(Status::Playing) if self.is_paused || (G::TIMED && self.is_covered) => {
                Phase::Paused
            }
            Some(Status::Playing) => Phase::Playing,
            Some(Status::Won) => Phase::Won,
            Some(Status::Lost) => Phase::Lost,
        }
    }

    /// Whether a move would be played now.
    pub fn takes_moves(&self) -> bool {
        self.phase().takes_moves() && !self.is_dealing()
    }

    /// Changes whenever the position changes other than by this tab's move.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// The explanation that was last asked for or shown, while it holds.
    pub fn hint(&self) -> Option<&Hint<G>> {
        self.hint.as_ref()
    }

    /// Changes whenever another explanation begins.
    pub fn explanations(&self) -> u32 {
        self.explanations
    }

    pub fn review(&self) -> Option<&G::Review> {
        self.review.as_ref()
    }

    /// Whether the review is open, or on its way.
    pub fn is_reviewing(&self) -> bool {
        self.review.is_some() || matches!(self.task(), Some((TaskKind::Review, _)))
    }
}

/// Whether the player meant an event for something that another tab has just changed.
fn is_overtaken<G: Engine>(event: &Event<G>, change: Change) -> bool {
    match event {
        Event::Play(_) | Event::Draft(_) | Event::Annotate(_) => change == Change::Game,
        Event::NewGame(_)
        | Event::Lay(_)
        | Event::Retry(_)
        | Event::Hint(_)
        | Event::Show(_)
        | Event::OpenReview(_)
        | Event::Command(Command::TakeBack) => change != Change::None,
        _ => false,
    }
}
