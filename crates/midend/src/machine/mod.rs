//! The life of the game at one address in one tab, as a state machine.
//!
//! Every event first takes in what other tabs have stored, and whatever it changes is stored before
//! it returns. So a tab can be closed between any two events. Opening a game writes nothing.

mod dealing;
mod event;
mod hints;
mod saving;
mod tasks;

use play::{Rng, Status};
use store::{Hand, Origin, Outcome, Place, Verdict};

pub use event::{Command, Effect, Event, Source, Ticket, World};
pub use hints::{Hint, Visibility};
use saving::Change;
pub use tasks::{Progress, TaskKind};
use tasks::{Purpose, Task};

use crate::{Engine, Request, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Loading,
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
    GivenUp,
}

impl Phase {
    /// What `<main data-status>` says.
    pub fn name(self) -> &'static str {
        match self {
            Self::Loading => "loading",
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Won => "won",
            Self::Lost | Self::GivenUp => "lost",
        }
    }

    /// Whether the game has been played to its end.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Ready | Self::Playing)
    }
}

impl From<Verdict> for Phase {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Won => Self::Won,
            Verdict::Lost => Self::Lost,
            Verdict::GivenUp => Self::GivenUp,
        }
    }
}

/// The game that an address asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The `game` of its records.
    pub game: &'static str,
    pub place: Place,
    /// The origin of a game that is dealt there.
    pub origin: Origin,
}

pub struct Midend<G: Engine> {
    slot: Slot,
    session: Option<Session<G>>,
    /// The place's result, if its record is not kept, and how its puzzle can be had again.
    lone_result: Option<Outcome>,
    source: Option<Source<G>>,
    /// The record's text as this tab last read or wrote it.
    last_seen: Option<String>,
    hand: Hand,
    resets: u32,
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
    /// Opens the slot's game as it was left, if that is in use. If not, it is loading until its
    /// record has been recalled, or until [`Event::Start`].
    pub fn open(slot: Slot, seed: u64, world: &mut World) -> Self {
        let mut rng = Rng::new(seed);
        let mut midend = Self {
            slot,
            session: None,
            lone_result: None,
            source: None,
            last_seen: None,
            hand: Hand(world.store.device(rng.bits() as u32), rng.bits() as u32),
            resets: world.store.resets(),
            generation: 0,
            is_paused: false,
            is_covered: false,
            is_hidden: false,
            task: None,
            tickets: 0,
            hint: None,
            explanations: 0,
            review: None,
            rng,
            effects: Vec::new(),
        };
        midend.follow_store(false, world);
        midend.run_clock(world);
        midend
    }

    pub fn handle(&mut self, event: Event<G>, world: &mut World) -> Vec<Effect<G>> {
        let is_input = matches!(event, Event::Play(_) | Event::Draft(_));
        let change = self.follow_store(is_input, world);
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
            Event::Play(action) => _ = self.play(action, world),
            Event::Draft(draft) => self.set_draft(draft, world),
            Event::Hint(position) => self.press_hint(position, world),
            Event::Show(explanation) => self.show(explanation),
            Event::OpenReview(transcript) if self.phase().is_over() && !self.is_reviewing() => {
                self.ask(Purpose::Review, Request::Review(transcript));
            }
            Event::OpenReview(_) => {}
            Event::Replied(ticket, reply) => self.take_reply(ticket, reply, world),
            Event::Command(command) => self.obey(command, world),
        }
    }

    fn obey(&mut self, command: Command, world: &mut World) {
        match command {
            Command::Pause => self.set_paused(true, world),
            Command::Resume => self.set_paused(false, world),
            Command::Cover(is_covered) => {
                self.save_clock(world);
                self.is_covered = is_covered;
            }
            Command::Leave => {
                self.save_clock(world);
                self.is_hidden = true;
            }
            Command::Return => self.is_hidden = false,
            Command::SaveClock => self.save_clock(world),
            Command::Sync => {}
            Command::Recalled => self.look_for_lone_result(world),
            Command::Midnight => self.pass_midnight(world),
            Command::Cancel => self.cancel_task(),
            Command::TryAgain => self.try_again(),
            Command::ShowFrame(frame) => self.show_frame(frame, world),
            Command::Accept(offer) => self.accept(offer, world),
            Command::TuckHint => self.hide_hint(Visibility::Tucked, world),
            Command::CloseHint => self.hide_hint(Visibility::Closed, world),
            Command::CloseReview => self.close_review(),
            Command::Retry => self.retry(world),
            Command::TakeBack => _ = self.take_back(world),
            Command::Count(kind) if self.takes_moves() => self.count_other_help(kind, world),
            Command::Count(_) => {}
        }
    }

    /// Plays and saves a move, and says whether it was taken.
    fn play(&mut self, action: G::Move, world: &mut World) -> bool {
        let takes_moves = self.takes_moves();
        let Some(session) = self.session.as_mut().filter(|_| takes_moves) else {
            return false;
        };
        if let Err(refusal) = session.play(&action, self.hand, world.now) {
            self.effects.push(Effect::Refused(refusal));
            return false;
        }
        session.record_mut().touch(world.wall);
        // A hint that is still on its way would be for the position before.
        if G::is_turn(&action) {
            self.cancel_task();
        }
        self.save(world);
        self.follow_move_with_hint(&action, world);
        self.effects.push(Effect::Played(action));
        true
    }

    fn set_draft(&mut self, draft: String, world: &mut World) {
        let takes_moves = self.takes_moves();
        if let Some(session) = self.session.as_mut().filter(|_| takes_moves) {
            let record = session.record_mut();
            record.draft = draft;
            record.touch(world.wall);
            self.save(world);
        }
    }

    /// Whether there is a puzzle to think about, so that the clock runs while it shows.
    pub fn is_being_solved(&self) -> bool {
        let is_open = |it: &&Session<G>| it.record().end.is_none();
        (self.session().filter(is_open))
            .is_some_and(|it| it.game().status() != Status::Ready || it.game().can_be_studied())
    }

    fn set_paused(&mut self, is_paused: bool, world: &mut World) {
        if G::TIMED && self.is_being_solved() {
            self.save_clock(world);
            self.is_paused = is_paused;
            self.store_pause(world);
        }
    }

    fn is_clock_running(&self) -> bool {
        self.phase().takes_moves() && self.is_being_solved() && !self.is_hidden
    }

    fn run_clock(&mut self, world: &World) {
        // A game that is hidden while under way stays paused when it is shown again.
        self.is_paused |= G::TIMED && self.is_hidden && self.phase() == Phase::Playing;
        let runs = self.is_clock_running();
        if let Some(session) = &mut self.session {
            session.stop_clock(world.now);
            if runs {
                session.run_clock(world.now);
            }
        }
    }

    /// A daily that the player has touched stays on screen. Any other gives way to the new day's.
    fn pass_midnight(&mut self, world: &World) {
        if !matches!(self.slot.place, Place::Daily(day) if day != world.today) {
            return;
        }
        let is_touched = |it: &Session<G>| it.record().started.is_some() || it.is_assisted();
        let is_touched =
            self.lone_result.is_some() || self.session.as_ref().is_some_and(is_touched);
        self.effects.push(match is_touched {
            true => Effect::Rename(self.slot.place),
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

    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// The game on screen, unless it is waiting to be dealt.
    pub fn session(&self) -> Option<&Session<G>> {
        self.session.as_ref().filter(|_| !self.hides_board())
    }

    /// The result of a game whose record is not kept, which shows in its place.
    pub fn lone_result(&self) -> Option<Outcome> {
        self.lone_result
            .filter(|_| self.session.is_none() && self.task.is_none())
    }

    pub fn phase(&self) -> Phase {
        let Some(session) = self.session() else {
            return Phase::Loading;
        };
        let is_stopped = self.is_paused || (G::TIMED && self.is_covered);
        match session.record().end {
            Some(end) => end.verdict.into(),
            None if is_stopped && self.is_being_solved() => Phase::Paused,
            None if session.game().status() == Status::Ready => Phase::Ready,
            None => Phase::Playing,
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
        Event::Play(_) | Event::Draft(_) => change == Change::Game,
        Event::NewGame(_)
        | Event::Lay(_)
        | Event::Hint(_)
        | Event::Show(_)
        | Event::OpenReview(_)
        | Event::Command(Command::Retry | Command::TakeBack) => change != Change::None,
        _ => false,
    }
}
