//! Plays a game through everything that a browser might do to it, and checks the promises.
//!
//! A run is decided by its seed. Two tabs share one storage. They move, take hints, pause, start new
//! games and reload; their workers answer late, or fail; midnight comes. Beside them a plain account
//! is kept of what the player did, and after every step storage must agree with it.

use std::collections::{BTreeMap, BTreeSet};

use play::{Day, Game, Rng, Status};
use store::{
    Hand, Help, HelpKind, Id, Origin, Place, Record, Series, Store, Verdict, testing::Phone,
};

use crate::{
    Command, Effect, Engine, Event, Midend, Phase, Progress, Request, Session, Slot, Source,
    Ticket, World, wire,
};

const GAME: &str = "game";

/// For tests that need a game's transcript, and no mid-end.
impl<G: Game> Session<G> {
    pub fn on(puzzle: &G::Puzzle) -> Self {
        let record = Record::new(GAME, Id::new(1), Origin::Dealt, puzzle.to_string(), 0, 0);
        Self::load(record).expect("a puzzle reads back")
    }

    /// Plays a move when the clock shows `millis`, or just after the last.
    pub fn play_at(&mut self, action: &G::Move, millis: u32) -> Result<(), G::Refusal> {
        self.record_mut().clock = millis;
        self.play(action, Hand::UNKNOWN, 0)
    }

    pub fn take_hint(&mut self) {
        let (kind, turn, step) = (HelpKind::Hint, 0, self.hints() as u32);
        self.count_help(Help { kind, turn, step }, Hand::UNKNOWN, 0);
    }
}

/// What a game's page would supply.
pub trait Player<G: Engine> {
    /// A first game for this place, or another for [`Place::Current`].
    fn source(&self, place: Place, rng: &mut Rng) -> Source<G>;
    /// Something that a player might do to the board. It should end a game within some dozens of turns.
    fn act(&self, session: &Session<G>, rng: &mut Rng) -> Event<G>;
    /// What to do about a game that is over, besides starting another: a retry, say.
    fn after_the_end(&self, _session: &Session<G>, _rng: &mut Rng) -> Option<Event<G>> {
        None
    }
    fn position(&self, session: &Session<G>) -> Option<G::Position>;
    fn transcript(&self, session: &Session<G>) -> Option<G::Transcript>;
}

/// How much a run got to see, so that a test can insist that it was not idle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coverage {
    pub moves: usize,
    pub hints: usize,
    pub finished: usize,
    pub given_up: usize,
    pub reloads: usize,
    pub midnights: usize,
    pub late_replies: usize,
}

/// Runs `steps` steps from each seed.
///
/// # Panics
/// If anything is lost or counted twice.
pub fn run<G: Engine>(
    player: &impl Player<G>,
    seeds: std::ops::Range<u64>,
    steps: usize,
) -> Coverage {
    let mut coverage = Coverage::default();
    for seed in seeds {
        let mut browser = Browser::new(player, seed, coverage);
        for step in 0..steps {
            browser.step();
            browser.check(&format!("seed {seed}, step {step}"));
        }
        coverage = browser.coverage;
    }
    coverage
}

struct Tab<G: Engine> {
    midend: Midend<G>,
    store: Store,
    /// Requests that the worker has yet to answer, cancelled ones too.
    requests: Vec<(Ticket, Request<G>)>,
}

/// What the player did in one game.
#[derive(Default)]
struct Account {
    moves: Vec<String>,
    /// Each frame that gave something away, by the turn at which its hint was asked for.
    hints: BTreeSet<(usize, usize)>,
    /// The hints that the game came with, as one that is taken back does.
    earlier_hints: usize,
}

struct Browser<'a, G: Engine, P> {
    player: &'a P,
    storage: Phone,
    /// The account's own view of the storage.
    store: Store,
    tabs: Vec<Tab<G>>,
    rng: Rng,
    now: u64,
    today: Day,
    accounts: BTreeMap<Id, Account>,
    /// How each game that has ended did so.
    results: BTreeMap<Id, Verdict>,
    /// The turn at which a hint was asked for, by each later turn of its game that it has survived to.
    hint_origins: BTreeMap<(Id, usize), usize>,
    coverage: Coverage,
}

impl<'a, G: Engine, P: Player<G>> Browser<'a, G, P> {
    fn new(player: &'a P, seed: u64, coverage: Coverage) -> Self {
        let storage = Phone::new(|_| None);
        let mut browser = Self {
            player,
            store: Store::new(Box::new(storage.clone())),
            storage,
            tabs: Vec::new(),
            rng: Rng::new(seed),
            now: 0,
            today: Day::FIRST.plus(seed as i32 % 300),
            accounts: BTreeMap::new(),
            results: BTreeMap::new(),
            hint_origins: BTreeMap::new(),
            coverage,
        };
        for tab in 0..2 {
            browser.open(tab, Place::Current);
        }
        browser
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.rng.below(sides)
    }

    fn step(&mut self) {
        self.now += self.roll(3_000) as u64;
        let tab = usize::from(self.roll(4) == 0);
        let place = self.tabs[tab].midend.slot().place;
        match self.roll(100) {
            0..40 => self.act(tab),
            40..62 => self.answer(tab),
            62..76 => self.ask_for_help(tab),
            76..82 => self.reload(tab, place),
            82..85 => {
                let elsewhere = [Place::Current, Place::Daily(self.today)][self.roll(2)];
                self.send(tab, Event::Command(Command::Leave));
                self.open(tab, elsewhere);
            }
            85 => self.new_game(tab),
            86 => self.pass_midnight(),
            _ => {
                let command = self.any_command();
                self.send(tab, Event::Command(command));
            }
        }
    }

    fn any_command(&mut self) -> Command {
        let commands = [
            Command::Pause,
            Command::Leave,
            Command::Sync,
            Command::Sync,
            Command::Cancel,
            Command::TryAgain,
            Command::ShowFrame(self.roll(4)),
            Command::Accept(self.roll(2)),
            Command::TuckHint,
            Command::CloseHint,
            Command::CloseReview,
            Command::Cover(true),
        ];
        commands[self.roll(commands.len())]
    }

    fn act(&mut self, tab: usize) {
        let midend = &self.tabs[tab].midend;
        let event = match (midend.phase(), midend.session()) {
            (Phase::Paused, _) => {
                for command in [Command::Return, Command::Cover(false), Command::Resume] {
                    self.send(tab, Event::Command(command));
                }
                return;
            }
            (Phase::Won | Phase::Lost, Some(session)) => {
                match self.player.after_the_end(session, &mut self.rng) {
                    Some(event) => event,
                    None => return self.new_game(tab),
                }
            }
            (Phase::GivenUp, _) => unreachable!("another game has its place"),
            (_, Some(session)) => self.player.act(session, &mut self.rng),
            (_, None) => Event::Start(self.player.source(midend.slot().place, &mut self.rng)),
        };
        self.send(tab, event);
    }

    fn new_game(&mut self, tab: usize) {
        let source = self.player.source(Place::Current, &mut self.rng);
        self.send(tab, Event::NewGame(source));
    }

    fn ask_for_help(&mut self, tab: usize) {
        let midend = &self.tabs[tab].midend;
        let event = midend.session().and_then(|session| match midend.phase() {
            Phase::Won | Phase::Lost => self.player.transcript(session).map(Event::OpenReview),
            _ => self.player.position(session).map(Event::Hint),
        });
        if let Some(event) = event {
            self.send(tab, event);
        }
    }

    /// The worker answers its oldest request, through the wire, or fails.
    fn answer(&mut self, tab: usize) {
        if self.tabs[tab].requests.is_empty() {
            return;
        }
        let (ticket, request) = self.tabs[tab].requests.remove(0);
        let reply = (self.roll(8) > 0).then(|| crate::serve::<G>(&wire::encode(&request)));
        let reply = reply.map(|bytes| wire::decode(&bytes).expect("a reply reads back"));
        let task = self.tabs[tab].midend.task();
        let is_late = task.is_none_or(|(_, progress)| progress != Progress::Running(ticket));
        self.coverage.late_replies += usize::from(is_late);
        self.send(tab, Event::Replied(ticket, reply));
    }

    /// Half of the time the tab is killed, with no word to the page.
    fn reload(&mut self, tab: usize, place: Place) {
        self.coverage.reloads += 1;
        if self.roll(2) == 0 {
            self.send(tab, Event::Command(Command::Leave));
        }
        let before = self.stored(place);
        self.open(tab, place);
        if let Some(before) = before {
            let session = self.tabs[tab].midend.session().expect("the game is back");
            assert_eq!(session.record(), &before, "a reload changes nothing");
        }
    }

    fn pass_midnight(&mut self) {
        self.coverage.midnights += 1;
        self.today = self.today.plus(1);
        for tab in 0..2 {
            self.send(tab, Event::Command(Command::Midnight));
        }
    }

    fn open(&mut self, tab: usize, place: Place) {
        let seed = self.rng.bits();
        let mut store = Store::new(Box::new(self.storage.clone()));
        let midend = Midend::open(
            slot(place),
            seed,
            &mut world(&mut store, self.now, self.today),
        );
        let opened = Tab {
            midend,
            store,
            requests: Vec::new(),
        };
        match self.tabs.get_mut(tab) {
            Some(old) => *old = opened,
            None => self.tabs.push(opened),
        }
        let source = self.player.source(place, &mut self.rng);
        self.send(tab, Event::Start(source));
    }

    fn stored(&mut self, place: Place) -> Option<Record> {
        self.store.refresh(None);
        self.store.game_in(GAME, place)
    }

    fn send(&mut self, tab: usize, event: Event<G>) {
        let place = self.tabs[tab].midend.slot().place;
        let before = self.stored(place);
        let had_hint = self.tabs[tab].midend.hint().is_some();
        let may_replace = matches!(
            event,
            Event::Start(_)
                | Event::NewGame(_)
                | Event::Replied(..)
                | Event::Command(Command::Retry | Command::TakeBack)
        );
        let Tab { midend, store, .. } = &mut self.tabs[tab];
        store.refresh(None);
        let effects = midend.handle(event, &mut world(store, self.now, self.today));
        assert!(!store.take_has_set_aside(), "a tab set a value aside");
        let after = self.stored(place);
        let played: Vec<_> = (effects.iter())
            .filter_map(|effect| match effect {
                Effect::Played(action) => Some(action.to_string()),
                _ => None,
            })
            .collect();
        if before.as_ref().map(|it| it.id) != after.as_ref().map(|it| it.id) {
            assert!(may_replace, "only the player replaces a game");
            let after = after.as_ref().expect("a place is never emptied");
            self.note_new_game(before.as_ref(), after, played.len());
        }
        if let Some(after) = &after {
            let survived = had_hint && !played.is_empty();
            self.note_play(tab, before.as_ref().filter(|_| survived), after, played);
        }
        for effect in effects {
            match effect {
                Effect::Ask(ticket, request) => self.tabs[tab].requests.push((ticket, request)),
                Effect::Reopen => {
                    let is_begun = after.as_ref().is_some_and(|record| record.is_under_way);
                    assert!(
                        !is_begun,
                        "midnight leaves a daily that is begun or finished"
                    );
                    return self.open(tab, Place::Daily(self.today));
                }
                _ => {}
            }
        }
    }

    fn note_new_game(&mut self, old: Option<&Record>, new: &Record, played: usize) {
        if let Some(old) = old.filter(|old| old.is_under_way && old.end.is_none()) {
            self.coverage.given_up += 1;
            self.results.insert(old.id, Verdict::GivenUp);
        }
        let mut moves = moves_of(new);
        moves.truncate(moves.len() - played);
        let account = Account {
            moves,
            hints: BTreeSet::new(),
            earlier_hints: replayed::<G>(new).hints(),
        };
        self.accounts.insert(new.id, account);
    }

    fn note_play(
        &mut self,
        tab: usize,
        hinted: Option<&Record>,
        record: &Record,
        played: Vec<String>,
    ) {
        let (midend, id) = (&self.tabs[tab].midend, record.id);
        let account = self.accounts.entry(id).or_default();
        self.coverage.moves += played.len();
        account.moves.extend(played);
        if let Some(hint) = midend.hint() {
            let asked = turn::<G>(hinted.unwrap_or(record));
            let origin = self
                .hint_origins
                .get(&(id, asked))
                .copied()
                .unwrap_or(asked);
            self.hint_origins.insert((id, turn::<G>(record)), origin);
            let seen = (hint.explanation.frames.iter().enumerate()).take(hint.frame + 1);
            for (index, _) in seen.filter(|(index, frame)| *index == 0 || frame.is_another_hint) {
                self.coverage.hints += usize::from(account.hints.insert((origin, index)));
            }
        }
        let verdict = match replayed::<G>(record).game().status() {
            Status::Won => Verdict::Won,
            Status::Lost => Verdict::Lost,
            Status::Ready | Status::Playing => return,
        };
        self.coverage.finished += usize::from(self.results.insert(id, verdict).is_none());
    }

    fn check(&mut self, when: &str) {
        for tab in 0..2 {
            let Some(record) = self.stored(self.tabs[tab].midend.slot().place) else {
                continue;
            };
            let account = &self.accounts[&record.id];
            assert_eq!(
                moves_of(&record),
                account.moves,
                "every move is kept once: {when}"
            );
            let (hints, taken) = (
                replayed::<G>(&record).hints(),
                account.earlier_hints + account.hints.len(),
            );
            assert_eq!(hints, taken, "every hint counts once: {when}");
        }
        let results = self.store.results(&Series::both(GAME), &|_| true);
        let mut logged: Vec<_> = results.iter().map(|it| (it.id, it.verdict)).collect();
        logged.sort();
        let ended: Vec<_> = self.results.clone().into_iter().collect();
        assert_eq!(logged, ended, "every game that ends has one result: {when}");
        assert!(!self.store.take_has_set_aside(), "{when}");
    }
}

fn replayed<G: Game>(record: &Record) -> Session<G> {
    Session::load(record.clone()).expect("a record replays")
}

fn moves_of(record: &Record) -> Vec<String> {
    record
        .log
        .moves()
        .map(|(_, text)| text.to_owned())
        .collect()
}

fn turn<G: Engine>(record: &Record) -> usize {
    let session = replayed::<G>(record);
    session
        .moves()
        .iter()
        .filter(|(_, it)| G::is_turn(it))
        .count()
}

fn slot(place: Place) -> Slot {
    let origin = match place {
        Place::Daily(day) => Origin::Daily(day),
        _ => Origin::Dealt,
    };
    Slot {
        game: GAME,
        place,
        origin,
    }
}

fn world(store: &mut Store, now: u64, today: Day) -> World<'_> {
    World {
        store,
        now,
        wall: today.midnight() + now % Day::MILLIS,
        today,
        release: "test",
    }
}
