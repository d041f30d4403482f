//! Someone with two devices, who does one thing after another and notes each in the model.

mod mishaps;
mod visit;

use std::collections::BTreeMap;

use play::{Day, Rng};

use crate::{
    browser::Browser,
    games::Game,
    screens::{self, Gone},
};

pub struct Player<'a> {
    games: &'a [Game; 4],
    browsers: [Browser; 2],
    /// The device in hand.
    at: usize,
    rng: Rng,
    /// The true time, in milliseconds since 1970.
    now: u64,
    gone: Gone,
    pub story: Vec<String>,
    seen: &'a mut BTreeMap<&'static str, usize>,
}

impl<'a> Player<'a> {
    /// The new year comes within a week, and with it new lists of results.
    pub fn new(
        games: &'a [Game; 4],
        seed: u64,
        seen: &'a mut BTreeMap<&'static str, usize>,
    ) -> Self {
        Self {
            games,
            browsers: [Browser::new(), Browser::new()],
            at: 0,
            rng: Rng::new(seed),
            now: Day::FIRST.plus(358).midnight(),
            gone: Gone::new(),
            story: Vec::new(),
            seen,
        }
    }

    pub fn play(&mut self, steps: usize) {
        for step in 0..steps {
            self.at = self.rng.below(2);
            self.story.push(format!("\n{step} on {}", self.at));
            self.wait(3_600_000);
            match self.rng.below(100) {
                0..66 => self.visit(),
                66..71 => self.wait(Day::MILLIS as usize * 2),
                71..77 => self.take_code(),
                77..81 => self.exchange_codes(),
                81..85 => self.remove_game(),
                85 => self.remove_replays(),
                86..88 => self.set_clock(),
                88..92 => self.browsers[self.at].restart(),
                _ => self.break_or_mend(),
            }
            self.open_rows(2);
            screens::check(self.browser(), &self.gone);
        }
        self.exchange_codes();
        for at in 0..2 {
            self.at = at;
            self.open_rows(usize::MAX);
            screens::check(self.browser(), &self.gone);
        }
    }

    fn browser(&self) -> &Browser {
        &self.browsers[self.at]
    }

    fn note(&mut self, what: &'static str) {
        self.story.push(what.to_owned());
        self.count(what);
    }

    fn count(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.rng.below(times) == 0
    }

    /// Lets some time pass, of at most so many milliseconds.
    fn wait(&mut self, most: usize) {
        self.now += 1 + self.rng.below(most) as u64;
        for browser in &self.browsers {
            let skew = i64::from(browser.skew) * Day::MILLIS.cast_signed();
            browser.tab.phone.disk.borrow_mut().wall = self.now.saturating_add_signed(skew);
        }
    }

    fn open_rows(&mut self, most: usize) {
        let mut rows = Vec::new();
        for game in self.games {
            let results = screens::results(self.browser(), game.name);
            rows.extend(results.into_iter().map(|row| (game, row)));
        }
        self.rng.shuffle(&mut rows);
        for (game, row) in rows.into_iter().take(most) {
            let seed = self.rng.bits();
            let has_replay = screens::open_row(self.browser(), game, &row, &self.gone, seed);
            self.count(if has_replay {
                "row opened"
            } else {
                "lone result"
            });
        }
    }
}
