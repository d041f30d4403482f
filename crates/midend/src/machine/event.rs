//! What goes into the machine, and what comes out.

use play::Day;
use store::{HelpKind, Place, Store};

use crate::{Deal, Engine, Explanation, Reply, Request};

/// Names a request, so that a late reply to an earlier one is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub(super) u32);

/// All that the machine knows of the outside when an event comes.
pub struct World<'a> {
    pub store: &'a mut Store,
    /// Milliseconds on a clock that never goes back.
    pub now: u64,
    /// Milliseconds since 1970.
    pub wall: u64,
    /// The player's date.
    pub today: Day,
    /// Names this build. A stored hint is shown again only by the build that wrote it.
    pub release: &'a str,
}

/// Where a new game comes from.
#[derive(Clone)]
pub enum Source<G: Engine> {
    /// The page has it already.
    Ready(Deal),
    /// The dealer makes it.
    Order(G::Order),
}

pub enum Event<G: Engine> {
    /// Deals a game, if the place has neither a record nor a result.
    Start(Source<G>),
    /// Gives up the game for another. It stays as it is until the other has been dealt.
    NewGame(Source<G>),
    /// Completes a puzzle that depends on the first move, with the board left on screen.
    Lay(G::Order),
    Play(G::Move),
    /// Keeps input that is not a move yet.
    Draft(String),
    /// A press of Hint: it asks for a hint, shows it again, shows more of it or makes its move.
    Hint(G::Position),
    /// Plays an explanation that is no hint, and so is neither counted nor stored.
    Show(Explanation<G>),
    OpenReview(G::Transcript),
    /// A worker's reply, or `None` if it failed.
    Replied(Ticket, Option<Reply<G>>),
    Command(Command),
}

/// The events that are the same for every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The player's pause, which outlasts a reload.
    Pause,
    Resume,
    /// Stops the clock for as long as something covers the game, such as its rules.
    Cover(bool),
    /// The page is hidden or closed.
    Leave,
    Return,
    /// Stores the time, of which a browser that is killed would otherwise lose all since the last move.
    SaveClock,
    /// Another tab, or the database, has stored something.
    Sync,
    /// The database has been asked for the place's record.
    Recalled,
    /// The player's date is no longer the one on which this page was opened.
    Midnight,
    /// Stops waiting for a worker, or dismisses its failure.
    Cancel,
    /// Asks again what a worker failed to do.
    TryAgain,
    /// Goes to a frame of the explanation.
    ShowFrame(usize),
    /// Carries out one of the explanation's offers.
    Accept(usize),
    /// Hides the explanation's words, and leaves its marks.
    TuckHint,
    CloseHint,
    CloseReview,
    /// Begins the same puzzle again, as another try.
    Retry,
    /// Goes on from before the move that lost, as another try.
    TakeBack,
    /// Counts help that has been shown, and is no explanation.
    Count(HelpKind),
}

/// What the page must do after an event. The rest it reads from the machine.
pub enum Effect<G: Engine> {
    Ask(Ticket, Request<G>),
    /// The last request's reply is no longer wanted.
    CancelRequest,
    /// A move was made in this tab: by hand, by a hint or with a deal.
    Played(G::Move),
    Refused(G::Refusal),
    /// The engine had no hint to give.
    NoHint,
    /// A game has ended, so there is a new result.
    Finished,
    /// Another tab has put another game in the place, so a question about the old one is void.
    Replaced,
    /// The game stays on screen under another address: a daily's past midnight, or another try's.
    Rename(Place),
    /// The page must be opened afresh: its game was removed, or a daily not begun has had its day.
    Reopen,
}
