//! A game of counting down, and a page to play it on.

use midend::{
    Command, Deal, Effect, Engine, Event, Explains, Explanation, Frame, Midend, Session, Slot,
    Source, World,
};
use play::{Day, Game, Rng, Status};
use store::{
    Device as _, Origin, Outcome, Place, Record, Series, sync,
    testing::{Phone, Tab, run},
};

pub const GAME: &str = "count";
pub const DAY: Day = Day::FIRST;

/// The move that loses.
pub const FATAL: u32 = 0;
/// A move that changes nothing to be helped with.
pub const MARK: u32 = 999;
/// A puzzle that shows nothing before its first move.
pub const BLANK: u32 = 7;

/// A move takes so many away, and taking the last wins.
#[derive(Clone)]
pub struct Count {
    pub left: u32,
    status: Status,
}

impl Game for Count {
    type Puzzle = u32;
    type Move = u32;
    type Refusal = ();

    fn start(&left: &u32) -> Self {
        let status = Status::Ready;
        Self { left, status }
    }

    fn play(&mut self, &taken: &u32) -> Result<(), ()> {
        if self.status.is_over() {
            return Err(());
        }
        if taken != MARK {
            self.left = self.left.checked_sub(taken).ok_or(())?;
        }
        self.status = match (taken, self.left) {
            (FATAL, _) => Status::Lost,
            (_, 0) => Status::Won,
            _ => Status::Playing,
        };
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl Explains for Count {
    type Topic = ();
    type Chip = ();
    type Mark = ();
    type Offer = u32;
}

impl Engine for Count {
    type Order = ();
    type Problem = ();
    type Position = ();
    type Transcript = ();
    type Review = ();
    type Query = ();
    type Answer = ();

    const DEALER: &'static str = GAME;
    const TUTOR: &'static str = GAME;
    const DAILY_CAN_BE_RETRIED: bool = true;

    fn deal((): &(), _: &mut Rng) -> Result<Deal, ()> {
        Err(())
    }

    /// Its third frame gives more away.
    fn explain((): &()) -> Option<Explanation<Self>> {
        let frame = || Frame::new(play::Line::new("", Vec::new()), Vec::new());
        Some(Explanation {
            topic: (),
            frames: vec![frame(), frame(), frame().another_hint()],
            offers: vec![1],
        })
    }

    fn review((): &()) -> Option<()> {
        Some(())
    }

    fn answer((): &()) {}

    fn score(&self) -> u32 {
        self.left
    }

    fn next_move(&self, &offer: &u32, made: usize) -> Option<u32> {
        (made == 0).then_some(offer)
    }

    fn is_turn(&played: &u32) -> bool {
        played != MARK
    }

    fn can_be_studied(&self) -> bool {
        self.left != BLANK
    }
}

pub fn source(puzzle: u32) -> Source<Count> {
    Source::Ready(Deal::new(&puzzle, 0))
}

pub struct Page {
    pub tab: Tab,
    pub midend: Midend<Count>,
    /// Tells its visit from the others.
    seed: u64,
}

fn with_world<R>(tab: &Tab, action: impl FnOnce(&mut World) -> R) -> R {
    let (wall, today, release) = (tab.wall(), tab.today(), "test");
    tab.store(|store| {
        store.refresh(None);
        action(&mut World {
            store,
            now: wall,
            wall,
            today,
            release,
        })
    })
}

impl Page {
    /// A count from 10 on a new device.
    pub fn at(place: Place) -> Self {
        Self::open(&Phone::new(|_| None), place, 1)
    }

    fn open(phone: &Phone, place: Place, seed: u64) -> Self {
        let origin = match place {
            Place::Daily(day) => Origin::Daily(day),
            _ => Origin::Dealt,
        };
        let (tab, slot) = (
            phone.open_tab(),
            Slot {
                game: GAME,
                place,
                origin,
            },
        );
        if let Some(id) = tab.store(|store| store.find(GAME, place)) {
            let _ = run(sync::recall(&tab, GAME, id));
        }
        let midend = with_world(&tab, |world| Midend::open(slot, seed, world));
        let mut page = Self { tab, midend, seed };
        page.send(Event::Start(source(10)));
        page
    }

    /// Another tab of the same device.
    pub fn visit(&self, place: Place) -> Self {
        Self::open(&self.tab.phone, place, self.seed + 1)
    }

    pub fn reload(&self) -> Self {
        self.visit(self.midend.slot().place)
    }

    pub fn wait(&self, millis: u64) {
        self.tab.phone.disk.borrow_mut().wall += millis;
    }

    pub fn send(&mut self, event: Event<Count>) -> Vec<Effect<Count>> {
        with_world(&self.tab, |world| self.midend.handle(event, world))
    }

    pub fn command(&mut self, command: Command) -> Vec<Effect<Count>> {
        self.send(Event::Command(command))
    }

    /// Plays a move a second.
    pub fn play(&mut self, moves: &[u32]) {
        for &taken in moves {
            self.wait(1_000);
            self.send(Event::Play(taken));
        }
    }

    /// Presses Hint, and lets the worker answer.
    pub fn hint(&mut self) {
        for effect in self.send(Event::Hint(())) {
            if let Effect::Ask(ticket, request) = effect {
                self.send(Event::Replied(ticket, Some(request.run())));
            }
        }
    }

    pub fn session(&self) -> &Session<Count> {
        self.midend.session().expect("a game is on screen")
    }

    pub fn record(&self) -> Record {
        self.session().record().clone()
    }

    pub fn clock(&self) -> u32 {
        self.session().elapsed(self.tab.wall())
    }

    pub fn results(&self) -> Vec<Outcome> {
        with_world(&self.tab, |world| {
            world.store.results(&Series::both(GAME), &|_| true)
        })
    }
}
