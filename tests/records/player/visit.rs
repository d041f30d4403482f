//! One visit to a game's screen.

use midend::{Command, Slot};
use play::{Day, Status};
use store::{
    Device as _, HelpKind, Origin, Place, Record, Verdict, sync,
    testing::{Tab, run, run_while},
};

use super::Player;
use crate::{
    browser::{self, moves_of},
    games::{Game, Input, Page},
    model::{Ending, Try},
    screens,
};

struct Visit<'a> {
    game: &'a Game,
    slot: Slot,
    page: Box<dyn Page>,
    /// The try on screen, unless it has ended.
    playing: Option<Try>,
}

impl Visit<'_> {
    fn record(&self) -> &Record {
        self.page.record().expect("a game is on screen")
    }

    fn replay(&self, it: &Try, more: &[&str]) -> store::Replay {
        let moves = it.moves.iter().map(|(_, text)| text.as_str());
        let moves = Vec::from_iter(moves.chain(more.iter().copied()));
        self.game.replay(&it.puzzle, &moves)
    }
}

impl<'a> Player<'a> {
    pub(super) fn visit(&mut self) {
        let game = &self.games[self.rng.below(4)];
        let (place, origin, puzzle) = self.any_address(game);
        let slot = Slot {
            game: game.name,
            place,
            origin,
        };
        let (seed, tab) = (self.rng.bits(), &self.browsers[self.at].tab);
        let page = browser::open(tab, game, slot, puzzle, self.now, seed);
        self.story.push(format!(
            "{} {place:?} {:?}",
            game.name,
            page.record().map(|it| it.id)
        ));
        let visit = &mut Visit {
            game,
            slot,
            page,
            playing: None,
        };
        self.recognise(visit);
        if self.one_in(if visit.playing.is_some() { 7 } else { 2 }) {
            match place == Place::Current && !self.one_in(3) {
                true => self.new_game(visit),
                false => self.retry(visit),
            }
        }
        let moves = [0, 1, 2, 3, 8, 40][self.rng.below(6)];
        if moves == 0 && visit.playing.is_some() {
            self.note("only looked");
        }
        for _ in 0..moves {
            if visit.playing.is_some() {
                self.act(visit);
            }
        }
        self.wait(5_000);
        self.send(visit, Input::Command(Command::Leave));
        self.flush_or_die();
    }

    fn any_address(&mut self, game: &'a Game) -> (Place, Origin, &'a str) {
        let browser = &self.browsers[self.at];
        let puzzle = |number: usize| game.puzzles[number % game.puzzles.len()].as_str();
        let daily = |day: Day| {
            (
                Place::Daily(day),
                Origin::Daily(day),
                puzzle(day.number() as usize),
            )
        };
        let (any, today) = (self.rng.below(1000), browser.tab.today());
        let rows = screens::results(browser, game.name);
        let mut begun = browser.in_progress();
        begun.retain(|it| it.game == game.name);
        match self.rng.below(12) {
            0..4 => daily(today),
            4 => daily(today.plus(-1 - any as i32 % 2)),
            5 => (Place::link(puzzle(any)), Origin::Linked, puzzle(any)),
            6 if !rows.is_empty() => {
                let row = &rows[any % rows.len()];
                (
                    browser.place_of_result(game, row),
                    row.origin,
                    daily(row.day).2,
                )
            }
            7 | 8 if !begun.is_empty() => {
                let it = &begun[any % begun.len()];
                (browser.place_of(game, it.id, it.origin), it.origin, "")
            }
            _ => (Place::Current, Origin::Dealt, puzzle(any)),
        }
    }

    fn send(&self, visit: &mut Visit, input: Input) {
        browser::send(&self.browser().tab, &mut *visit.page, input, self.now);
    }

    /// Finds the game on screen in the model. One that is not there has just been dealt.
    fn recognise(&mut self, visit: &mut Visit) {
        let Some(record) = visit.page.record().filter(|it| it.end.is_none()) else {
            return;
        };
        let (model, game, root) = (&self.browser().model, visit.game.name, record.root());
        let ended = model.endings_of(game, root).next();
        assert_eq!(ended, None, "a game that has ended is not played again");
        let copies = Vec::from_iter(model.tries.iter().filter(|it| it.is_of(game, root)));
        let moves = moves_of(record);
        let known = copies.iter().find(|it| it.moves == moves).copied().cloned();
        let mut it = known.unwrap_or_else(|| {
            assert!(moves.is_empty(), "nobody played {record:?}");
            first_try(visit)
        });
        // Help that a copy had on the other device may have come with it.
        it.is_helped = record.log.has_help();
        assert!(!it.is_helped || copies.iter().any(|copy| copy.is_helped));
        self.set_playing(visit, it);
    }

    fn set_playing(&mut self, visit: &mut Visit, it: Try) {
        self.browsers[self.at].model.tries.insert(it.clone());
        visit.playing = Some(it);
    }

    fn new_game(&mut self, visit: &mut Visit) {
        let puzzle = &visit.game.puzzles[self.rng.below(visit.game.puzzles.len())];
        self.give_up(visit, Input::NewGame(puzzle));
        assert_eq!(&visit.record().puzzle, puzzle);
        let it = first_try(visit);
        self.set_playing(visit, it);
    }

    /// Sends what replaces the game, which ends it if it is begun.
    fn give_up(&mut self, visit: &mut Visit, input: Input) {
        let millis = visit.page.record().map_or(0, |it| it.clock);
        self.send(visit, input);
        if let Some(it) = visit.playing.take().filter(|it| it.is_begun) {
            self.note("given up");
            self.end(visit, it, Verdict::GivenUp, millis);
        }
    }

    fn retry(&mut self, visit: &mut Visit) {
        let end = visit.page.record().and_then(|it| it.end);
        let lone = visit
            .page
            .lone()
            .filter(|_| !matches!(visit.slot.place, Place::Saved(_)));
        let finished = end.map(|it| it.finished).or(lone.map(|it| it.finished));
        let ending = finished.map(|at| self.browser().model.ending(at).clone());
        let begun = visit.playing.clone().filter(|it| !it.moves.is_empty());
        let Some(earlier) = ending.clone().map(|it| it.of).or(begun) else {
            return;
        };
        let verdict = ending.as_ref().map(|it| it.verdict);
        let is_daily = matches!(earlier.origin, Origin::Daily(_));
        if is_daily && (!visit.game.daily_can_be_retried || verdict == Some(Verdict::Won)) {
            let before = visit.page.record().cloned();
            self.send(visit, Input::Command(Command::Retry));
            return assert_eq!(
                visit.page.record(),
                before.as_ref(),
                "there is no other try"
            );
        }
        let mut it = Try {
            is_retry: true,
            ..earlier
        };
        if verdict == Some(Verdict::Lost) && lone.is_none() && self.one_in(2) {
            self.note("take back");
            self.send(visit, Input::Command(Command::TakeBack));
            it.moves.pop();
        } else {
            self.note("retry");
            self.give_up(visit, Input::Command(Command::Retry));
            (it.moves, it.is_begun, it.is_helped) = (Vec::new(), false, false);
            // A result alone says only whether it was on time.
            it.started = it.started.filter(|_| lone.is_none_or(|it| !it.is_late));
        }
        assert_ne!(
            visit.record().root(),
            it.root,
            "another try is a new record"
        );
        assert_eq!(
            (&visit.record().puzzle, &moves_of(visit.record())),
            (&it.puzzle, &it.moves)
        );
        it.root = visit.record().id;
        self.set_playing(visit, it);
    }

    fn act(&mut self, visit: &mut Visit) {
        let mut it = visit.playing.take().expect("it is being played");
        self.wait(9_000);
        if self.one_in(25) {
            self.note("help");
            self.send(visit, Input::Command(Command::Count(HelpKind::Check)));
            it.is_helped = true;
            return self.set_playing(visit, it);
        }
        let mut made = vec![visit.page.choose(&mut self.rng)];
        if self.one_in(15) && !self.browser().is_full() {
            let other = visit.page.choose(&mut self.rng);
            let go_on = |moves: [&str; 2]| {
                let replay = visit.replay(&it, &moves);
                (replay.refused, replay.status) == (0, Status::Playing)
            };
            let fits = other != made[0] && go_on([&made[0], &other]) && go_on([&other, &made[0]]);
            made.extend((fits && self.one_in(2)).then_some(other));
            self.race(visit, &made);
        } else {
            self.send(visit, Input::Play(&made[0]));
        }
        let moves = moves_of(visit.record());
        let new = moves
            .strip_prefix(&it.moves[..])
            .expect("the log only grows");
        let mut new = Vec::from_iter(new.iter().map(|(_, text)| text.clone()));
        new.sort();
        made.sort();
        assert_eq!(new, made, "each move is kept once");
        (it.moves, it.is_begun) = (moves, true);
        it.started.get_or_insert(self.browser().tab.today());
        let (status, millis) = (visit.replay(&it, &[]).status, visit.record().clock);
        match status {
            Status::Won => self.end(visit, it, Verdict::Won, millis),
            Status::Lost => self.end(visit, it, Verdict::Lost, millis),
            Status::Ready | Status::Playing => self.set_playing(visit, it),
        }
    }

    /// Two tabs move in the same millisecond. Neither sees the other's writes, and the second's stay.
    fn race(&mut self, visit: &mut Visit, moves: &[String]) {
        self.note(["race, one move", "race, two moves"][moves.len() - 1]);
        self.send(visit, Input::Command(Command::SaveClock));
        let (seed, mut waits) = (self.rng.bits(), 0..self.rng.below(6));
        let (first, now) = (&self.browser().tab, self.now);
        let (second, disk) = (first.phone.open_tab(), &first.phone.disk);
        let slot = Slot {
            place: Place::Saved(visit.record().id),
            ..visit.slot
        };
        let mut page = browser::open(&second, visit.game, slot, "", now, seed);
        let before = disk.borrow().local.clone();
        self.send(visit, Input::Play(&moves[0]));
        let mut local = std::mem::replace(&mut disk.borrow_mut().local, before.clone());
        browser::send(
            &second,
            &mut *page,
            Input::Play(&moves[moves.len() - 1]),
            now,
        );
        let written = disk.borrow().local.clone().into_iter();
        local.extend(written.filter(|(key, text)| before.get(key) != Some(text)));
        disk.borrow_mut().local = local;
        let hear = |tab: &Tab, page: &mut dyn Page| {
            tab.store(|store| {
                store.refresh(None);
                store.catch_up();
            });
            browser::send(tab, page, Input::Command(Command::Sync), now);
        };
        hear(first, &mut *visit.page);
        hear(&second, &mut *page);
        run_while(sync::flush(first), || {
            if waits.next().is_none() {
                run(sync::flush(&second));
            }
            true
        });
        hear(&second, &mut *page);
        hear(first, &mut *visit.page);
        match page.record().is_some_and(|it| it.end.is_some()) {
            // A daily's address may have gone on to another try.
            true => visit.page = page,
            false => assert_eq!(page.record().map(moves_of), Some(moves_of(visit.record()))),
        }
    }

    fn end(&mut self, visit: &Visit, of: Try, verdict: Verdict, millis: u32) {
        let (finished, score) = (self.browser().tab.wall(), visit.replay(&of, &[]).score);
        let ending = Ending {
            finished,
            verdict,
            millis,
            score,
            of,
        };
        self.note(visit.game.name);
        for (is_so, what) in [
            (verdict == Verdict::Lost, "lost"),
            (ending.is_late(), "late daily"),
            (ending.of.origin == Origin::Linked, "link"),
        ] {
            if is_so {
                self.note(what);
            }
        }
        self.browsers[self.at].model.end(ending);
    }
}

fn first_try(visit: &Visit) -> Try {
    Try {
        game: visit.game.name,
        root: visit.record().root(),
        origin: visit.slot.origin,
        is_retry: false,
        puzzle: visit.record().puzzle.clone(),
        moves: Vec::new(),
        is_begun: false,
        started: None,
        is_helped: false,
    }
}
