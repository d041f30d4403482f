//! A browser in memory, whose tab can be killed and whose storages can fill.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use midend::{
    Deal, Engine, Event, Midend, Source, World,
    data::{
        Device, Step, Values,
        archive::{Swept, sweep},
        merge::{self, Changes, Plan, Shortfall},
        transfer,
    },
};
use play::{
    Backend, Day, Outcome, PREFIX, Save, Slot, Store,
    stored::{Key, Refused},
};

use crate::{Count, RULES, TODAY, run};

pub type Texts = BTreeMap<String, String>;

const DAY: u64 = 86_400_000;

thread_local! {
    /// All phones share a clock, which moves on at each event.
    static WALL: Cell<u64> = const { Cell::new(1_767_225_600_000) };
}

pub fn wait(millis: u64) -> u64 {
    WALL.set(WALL.get() + millis);
    WALL.get()
}

pub fn wait_days(days: u64) {
    wait(days * DAY);
}

#[derive(Clone, Default)]
pub struct Disk {
    pub texts: Rc<RefCell<Texts>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(&key[PREFIX.len()..]).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.texts
                .borrow_mut()
                .insert(key[PREFIX.len()..].into(), value.into());
        }
        !self.is_full.get()
    }

    fn remove(&mut self, key: &str) {
        self.texts.borrow_mut().remove(&key[PREFIX.len()..]);
    }

    fn keys(&self) -> Vec<String> {
        self.texts
            .borrow()
            .keys()
            .map(|key| [PREFIX, key].concat())
            .collect()
    }
}

pub struct Phone {
    pub disk: Disk,
    store: RefCell<Store>,
    pub archive: Option<RefCell<Texts>>,
    pub is_archive_full: Cell<bool>,
    pub today: Cell<Day>,
    /// The `await`s that the tab has left to live.
    pub life: Cell<usize>,
}

impl Phone {
    pub fn new() -> Self {
        Self::on(Disk::default(), Some(Texts::new()), TODAY)
    }

    pub fn without_archive() -> Self {
        Self::on(Disk::default(), None, TODAY)
    }

    fn on(disk: Disk, archive: Option<Texts>, today: Day) -> Self {
        Self {
            store: RefCell::new(Store::new(Box::new(disk.clone()))),
            disk,
            archive: archive.map(RefCell::new),
            is_archive_full: Cell::new(false),
            today: Cell::new(today),
            life: Cell::new(usize::MAX),
        }
    }

    /// Another phone with the same data.
    pub fn copy(&self) -> Self {
        let (local, archive) = self.contents();
        let disk = Disk::default();
        disk.texts.replace(local);
        Self::on(
            disk,
            self.archive.is_some().then_some(archive),
            self.today.get(),
        )
    }

    pub fn other_tab(&self) -> Self {
        Self::on(self.disk.clone(), None, self.today.get())
    }

    pub fn contents(&self) -> (Texts, Texts) {
        let archive = self
            .archive
            .as_ref()
            .map(|archive| archive.borrow().clone());
        (
            self.disk.texts.borrow().clone(),
            archive.unwrap_or_default(),
        )
    }

    pub fn world<R>(&self, action: impl FnOnce(&mut World) -> R) -> R {
        let wall = wait(1000);
        let (store, today) = (&mut *self.store.borrow_mut(), self.today.get());
        action(&mut World {
            store,
            now: wall,
            wall,
            today,
            release: "",
        })
    }

    pub fn open<G: Engine>(&self, slot: &Slot) -> Midend<G> {
        self.world(|world| {
            let mut midend = Midend::open(slot.clone(), world.wall, world);
            midend.handle(Event::Start(ten()), world);
            midend
        })
    }

    pub fn send<G: Engine>(&self, slot: &Slot, events: impl IntoIterator<Item = Event<G>>) {
        let mut midend = self.open(slot);
        for event in events {
            self.world(|world| midend.handle(event, world));
        }
    }

    pub fn play(&self, slot: &Slot, moves: &[u32]) {
        self.send::<Count<false>>(slot, moves.iter().map(|&add| Event::Play(add)));
    }

    pub fn new_game(&self, slot: &Slot) {
        self.send::<Count<false>>(slot, [Event::NewGame(ten())]);
    }

    pub fn save(&self, slot: &Slot) -> Option<Save> {
        self.store(|store| store.save(slot))
    }

    /// The moves of a slot's game, with a space between.
    pub fn moves(&self, slot: &Slot) -> String {
        self.save(slot)
            .iter()
            .flat_map(Save::moves)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Every game in either storage.
    pub fn games(&self) -> Vec<(Slot, Save)> {
        let (local, archive) = self.contents();
        let game = |(key, text): (&String, &String)| match Key::parse(key)? {
            Key::Save(slot) | Key::Past(slot) => Some((slot, Save::read(text).ok()?)),
            _ => None,
        };
        local.iter().chain(&archive).filter_map(game).collect()
    }

    pub fn results(&self, slot: &Slot) -> Vec<Outcome> {
        self.store(|store| store.results(&slot.series()))
    }

    pub fn sweep(&self) -> Swept {
        run(sweep(self, |_| false))
    }

    pub fn backup(&self) -> Values {
        let text = run(transfer::backup(self)).parts.concat();
        run(transfer::read(self, text.as_bytes())).unwrap().values
    }

    pub fn code(&self) -> Values {
        let text = run(transfer::code(self)).parts.concat();
        run(transfer::read(self, text.as_bytes())).unwrap().values
    }

    pub async fn try_restoring(&self, incoming: &Values) -> Result<Changes, Shortfall> {
        let mut plan = Plan::new(self, &RULES, incoming).await;
        merge::finish(self, &RULES, incoming, &mut plan).await?;
        Ok(plan.changes)
    }

    pub fn restore(&self, incoming: &Values) -> Changes {
        run(self.try_restoring(incoming)).unwrap()
    }

    async fn live(&self) {
        match self.life.get().checked_sub(1) {
            Some(left) => self.life.set(left),
            None => std::future::pending().await,
        }
    }
}

pub fn ten<G: Engine>() -> Source<G> {
    Source::Ready(Deal::new(&10, 0))
}

impl Device for Phone {
    fn store<R>(&self, action: impl FnOnce(&mut Store) -> R) -> R {
        action(&mut self.store.borrow_mut())
    }

    fn today(&self) -> Day {
        self.today.get()
    }

    fn wall(&self) -> u64 {
        WALL.get()
    }

    async fn read(&self, keys: &[String]) -> Option<Vec<Option<String>>> {
        self.live().await;
        let archive = self.archive.as_ref()?.borrow();
        Some(keys.iter().map(|key| archive.get(key).cloned()).collect())
    }

    async fn read_page(&self, kind: &str, after: &str) -> Option<Values> {
        self.live().await;
        let archive = self.archive.as_ref()?.borrow();
        let page = archive
            .iter()
            .filter(|(key, _)| key.starts_with(kind) && &***key > after);
        Some(
            page.take(30)
                .map(|(key, text)| (key.clone(), text.clone()))
                .collect(),
        )
    }

    async fn write(
        &self,
        checks: &[(&str, Option<&str>)],
        writes: &[(&str, Option<&str>)],
    ) -> Result<(), Refused> {
        self.live().await;
        let archive = self
            .archive
            .as_ref()
            .filter(|_| !self.is_archive_full.get());
        let archive = archive.ok_or(Refused::Full)?;
        if (checks.iter()).any(|&(key, text)| archive.borrow().get(key).map(String::as_str) != text)
        {
            return Err(Refused::Changed);
        }
        for &(key, text) in writes {
            match text {
                Some(text) => archive.borrow_mut().insert(key.into(), text.into()),
                None => archive.borrow_mut().remove(key),
            };
        }
        self.live().await;
        Ok(())
    }

    async fn pause(&self, _: Step, _: usize, _: usize) {
        self.live().await;
    }
}
