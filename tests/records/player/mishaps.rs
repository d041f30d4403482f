//! All but play: codes, removals, wrong clocks, failing stores and kills.

use store::{
    Device as _, Removed, Store, removal, sync,
    testing::{run, run_while},
    transfer::{self, Backup},
};

use super::Player;
use crate::{
    browser::{Browser, moves_of},
    games::NAMES,
    screens,
};

impl Player<'_> {
    /// Lets work wait a few times, and then says that its tab is killed.
    fn fuse(&mut self, most: usize) -> impl FnMut() -> bool + use<> {
        let mut waits = 0..self.rng.below(most);
        move || waits.next().is_some()
    }

    /// What is only in memory is lost at a kill, so a page with full storage is spared.
    pub(super) fn flush_or_die(&mut self) {
        if self.browser().is_full() || !self.one_in(8) {
            run(sync::flush(&self.browser().tab));
            return;
        }
        self.note("killed");
        let fuse = self.fuse(12);
        run_while(sync::flush(&self.browser().tab), fuse);
        self.browsers[self.at].restart();
    }

    /// Takes a code from the other device. One that is cut off by a kill is pasted again.
    pub(super) fn take_code(&mut self) {
        let from = &self.browsers[1 - self.at];
        let backup = run(Backup::of(&from.tab));
        assert_eq!(backup.is_whole, !from.is_database_down());
        if !backup.is_whole || backup.is_empty() {
            return;
        }
        let (code, facts) = (run(backup.pack(&from.tab)).0.concat(), from.model.clone());
        let incoming = run(transfer::read(&self.browser().tab, code.as_bytes())).unwrap();
        self.note("code");
        if !self.browser().is_full() && self.one_in(4) {
            self.note("killed");
            let (fuse, tab) = (self.fuse(200), &self.browser().tab);
            run_while(store::restore(tab, &incoming, Removed::StayAway), fuse);
            self.browsers[self.at].restart();
        }
        run(store::restore(
            &self.browser().tab,
            &incoming,
            Removed::StayAway,
        ))
        .unwrap();
        self.browsers[self.at].model.learn(facts);
    }

    pub(super) fn exchange_codes(&mut self) {
        for _ in 0..2 {
            self.at = 1 - self.at;
            self.mend();
        }
        for _ in 0..2 {
            self.at = 1 - self.at;
            self.take_code();
            screens::check(self.browser(), &self.gone);
        }
        self.note("codes both ways");
        let [ours, theirs] = &self.browsers;
        for game in NAMES {
            let [ours, theirs] = [ours, theirs].map(|it| screens::results(it, game));
            let odd = ours.iter().chain(&theirs);
            let odd = Vec::from_iter(odd.filter(|it| ours.contains(it) != theirs.contains(it)));
            assert!(odd.is_empty(), "only one device has {odd:?}");
        }
        let games = |it: &Browser| {
            Vec::from_iter(it.in_progress().iter().map(|it| (it.name(), moves_of(it))))
        };
        assert_eq!(games(ours), games(theirs), "both have the same games");
        if ours.in_progress().iter().any(|it| it.branch_of.is_some()) {
            self.count("branch");
        }
        let model = &self.browser().model;
        if model.endings.iter().any(|it| model.is_outdone(it)) {
            self.count("two endings");
        }
    }

    pub(super) fn remove_game(&mut self) {
        let mut records = self.browser().in_progress();
        self.rng.shuffle(&mut records);
        let Some(record) = records.pop() else { return };
        self.note("game removed");
        self.story.push(record.name());
        let browser = &mut self.browsers[self.at];
        run(removal::remove_game(&browser.tab, &record));
        let (model, moves) = (&mut browser.model, moves_of(&record));
        let tries = model
            .tries
            .iter()
            .filter(|it| it.is_of(&record.game, record.root()));
        model
            .removed
            .extend(tries.filter(|it| it.moves == moves).cloned());
        browser.restart();
        assert!(!browser.in_progress().contains(&record), "it stays away");
    }

    pub(super) fn remove_replays(&mut self) {
        let tab = &self.browsers[self.at].tab;
        if let Ok(replays) = run(removal::replays_until(tab, &NAMES, tab.wall())) {
            let _ = run(removal::remove_replays(tab, &replays));
            self.gone.extend(replays.iter().map(|(_, it)| it.finished));
            self.note("replays removed");
        }
    }

    pub(super) fn set_clock(&mut self) {
        let wrong = [-300, -1, 1, 2, 365][self.rng.below(5)];
        let skew = &mut self.browsers[self.at].skew;
        *skew = if *skew == 0 { wrong } else { 0 };
        self.note("wrong clock");
        self.wait(1);
    }

    fn mend(&mut self) {
        if !self.browser().is_sound() {
            self.note("mended");
            let mut disk = self.browser().tab.phone.disk.borrow_mut();
            (disk.quota, disk.is_database_down, disk.is_database_full) = (None, false, false);
            drop(disk);
            self.browsers[self.at].restart();
        }
    }

    /// Either store is enough, so only one fails at a time.
    pub(super) fn break_or_mend(&mut self) {
        if !self.browser().is_sound() {
            return self.mend();
        }
        let browser = &self.browsers[self.at];
        let mut disk = browser.tab.phone.disk.borrow_mut();
        let mishap = match self.rng.below(9) {
            0 | 1 => {
                disk.is_database_down = true;
                "database down"
            }
            2 => {
                disk.is_database_full = true;
                "database full"
            }
            3..6 => {
                let used = disk.local.iter().map(|(key, text)| key.len() + text.len());
                disk.quota = Some(used.sum());
                "storage full"
            }
            6 | 7 => {
                disk.local.clear();
                "storage wiped"
            }
            _ => {
                disk.databases.clear();
                (self.gone).extend(browser.model.endings.iter().map(|it| it.finished));
                "database wiped"
            }
        };
        drop(disk);
        self.note(mishap);
        if self.one_in(2) {
            self.browsers[self.at].restart();
        } else {
            self.browser()
                .tab
                .store(|store: &mut Store| store.refresh(None));
            run(sync::all(&self.browser().tab));
        }
    }
}
