//! What holds of the merge for phones that have played at random, and have swapped data on the way.

use std::collections::BTreeSet;

use midend::{
    Command, Deal, Engine, Event,
    data::{
        Device,
        archive::{Swept, recall, sweep},
        merge::Changes,
        removal, transfer,
    },
};
use play::{Place, Rng, Save, Slot, Status, Streak, stored::Key};

use crate::{
    Count, RULES, TODAY,
    phone::{Phone, Texts, ten, wait, wait_days},
    run, run_until_killed,
};

const SEEDS: u64 = 40;

fn phones(seed: u64, may_remove: bool) -> [Phone; 3] {
    let (mut rng, phones) = (Rng::new(seed), [(); 3].map(|()| Phone::new()));
    for _ in 0..20 + rng.below(60) {
        let phone = &phones[rng.below(3)];
        match rng.below(24) {
            0 => {
                wait_days(1);
                phones
                    .iter()
                    .for_each(|phone| phone.today.set(phone.today.get().plus(1)));
            }
            1 | 2 => _ = phone.restore(&phones[rng.below(3)].backup()),
            3 => _ = phone.restore(&phones[rng.below(3)].code()),
            4 | 5 if phone.sweep() == Swept::NeedsMerge => _ = phone.restore(&Vec::new()),
            6 => phone
                .store(|store| store.choose_setting("theme", &rng.below(3).to_string(), wait(1))),
            7 => phone.store(|store| {
                store.edit_map("learn", |map| {
                    map.raise(&rng.below(3).to_string(), rng.bits() % 9, "")
                });
            }),
            8 if may_remove => remove_something(phone, &mut rng),
            9..16 => play::<Count<true>>(phone, "retry", &mut rng),
            _ => play::<Count<false>>(phone, "count", &mut rng),
        }
    }
    phones
}

fn remove_something(phone: &Phone, rng: &mut Rng) {
    let games = phone.games();
    match games.get(rng.below(games.len() + 1)) {
        Some((slot, save)) => {
            phone.store(|store| removal::remove_game(store, slot, save.id(), wait(1)))
        }
        None => _ = phone.restore(&removal::mark_for_replays(wait(1))),
    }
}

fn play<G: Engine<Move = u32>>(phone: &Phone, game: &str, rng: &mut Rng) {
    let today = phone.today.get();
    let mut places = vec![
        Place::Current,
        Place::Current,
        Place::Daily(today),
        Place::Kept(7),
    ];
    places.push(Place::Daily(
        TODAY.plus(rng.below(today.number() as usize + 1) as i32),
    ));
    let games = phone
        .games()
        .into_iter()
        .filter(|(slot, _)| slot.game == game);
    places.extend(
        games
            .filter(|(_, save)| save.in_progress())
            .map(|(slot, _)| slot.place),
    );
    let slot = Slot::new(game, places[rng.below(places.len())]);
    run(recall(phone, &slot));
    let count = rng.below(4);
    let events = (0..count).map(|_| match rng.below(14) {
        0 | 1 => Event::NewGame(ten()),
        2 => Event::Retry(Deal::new(&10, 0)),
        3 => Event::Command(Command::CountHint),
        4 => Event::Draft("a".into()),
        _ => Event::<G>::Play([0, 1, 2, 3, 5, 5, 5, 10][rng.below(8)]),
    });
    phone.send(&slot, events);
}

fn merged(into: &Phone, others: &[&Phone]) -> Phone {
    let phone = into.copy();
    for other in others {
        phone.restore(&other.backup());
    }
    phone
}

/// The values that one has and the other lacks.
fn differences(a: (Texts, Texts), b: (Texts, Texts)) -> Vec<String> {
    let mut lines = Vec::new();
    for (sign, ours, theirs) in [
        ('-', &a.0, &b.0),
        ('+', &b.0, &a.0),
        ('<', &a.1, &b.1),
        ('>', &b.1, &a.1),
    ] {
        let own = ours
            .iter()
            .filter(|&(key, text)| theirs.get(key) != Some(text));
        lines.extend(own.map(|(key, text)| format!("{sign} {key} {text}")));
    }
    lines
}

fn assert_same(a: (Texts, Texts), b: (Texts, Texts), seed: u64) {
    let lines = differences(a, b);
    assert!(lines.is_empty(), "seed {seed}:\n{}", lines.join("\n"));
}

#[test]
fn the_order_of_two_does_not_matter() {
    for seed in 0..SEEDS {
        let [a, b, _] = &phones(seed, true);
        assert_same(merged(a, &[b]).contents(), merged(b, &[a]).contents(), seed);
    }
}

/// Which game Continue opens, and the names of the places beside it, may differ.
#[test]
fn the_order_of_three_changes_no_move_result_or_setting() {
    let substance = |phone: Phone| {
        let games = phone
            .games()
            .into_iter()
            .filter(|(_, save)| !save.moves_text().is_empty());
        let games = games.map(|(_, save)| (save.id(), save.moves_text().to_owned()));
        (games.collect::<BTreeSet<_>>(), without_games(&phone))
    };
    for seed in 0..SEEDS {
        let [a, b, c] = &phones(seed, false);
        assert_eq!(
            substance(merged(a, &[b, c])),
            substance(merged(c, &[b, a])),
            "seed {seed}"
        );
    }
}

#[test]
fn twice_is_the_same_as_once() {
    for seed in 0..SEEDS {
        let [a, b, _] = &phones(seed, true);
        let phone = merged(a, &[b]);
        let once = phone.contents();
        for again in [b, a] {
            let changes = phone.restore(&again.backup());
            assert_same(once.clone(), phone.contents(), seed);
            assert_eq!(changes, Changes::default(), "seed {seed}");
        }
    }
}

/// Results, settings and maps.
fn without_games(phone: &Phone) -> (Texts, Texts) {
    let (mut local, _) = phone.contents();
    local.retain(|key, _| {
        matches!(
            Key::parse(key),
            Some(Key::Results(..) | Key::Setting(_) | Key::Map(_))
        )
    });
    (local, Texts::new())
}

/// Everything but the archive's games that have no move, which no code carries.
fn played(phone: &Phone) -> (Texts, Texts) {
    let (local, mut archive) = phone.contents();
    for (slot, save) in phone
        .games()
        .into_iter()
        .filter(|(_, save)| save.moves_text().is_empty())
    {
        archive.remove(&Key::Annex(&slot.game, save.id()).to_string());
        archive.remove(&Key::Save(slot).to_string());
    }
    (local, archive)
}

#[test]
fn codes_in_both_directions_leave_both_phones_the_same_but_for_old_replays() {
    let mut whole = 0;
    for seed in 0..SEEDS {
        let [a, b, _] = &phones(seed, true);
        let mut is_whole = true;
        for (from, to) in [(a, b), (b, a)] {
            is_whole &= run(transfer::code(from)).is_whole;
            to.restore(&from.code());
        }
        assert_same(without_games(a), without_games(b), seed);
        if is_whole {
            assert_same(played(a), played(b), seed);
            whole += 1;
        }
    }
    assert!((SEEDS / 4..SEEDS).contains(&whole));
}

fn assert_keeps(after: &Phone, before: &Phone, when: &str) {
    let games = after.games();
    for (slot, save) in before
        .games()
        .iter()
        .filter(|(_, save)| !save.moves_text().is_empty())
    {
        let keeps = |(_, kept): &(Slot, Save)| {
            kept.continues(save) && (save.status() != Status::Won || kept.status() == Status::Won)
        };
        assert!(games.iter().any(keeps), "{slot} keeps its moves: {when}");
    }
    for (game, _) in RULES {
        for slot in [Place::Current, Place::Daily(TODAY)].map(|place| Slot::new(game, place)) {
            let (old, new) = (before.results(&slot), after.results(&slot));
            for win in old.iter().filter(|result| result.won) {
                let kept = new.iter().find(|kept| kept.id == win.id && kept.won);
                let kept = kept.unwrap_or_else(|| panic!("a win is kept: {when}"));
                let sets_time = win.ranked && !win.assisted;
                let keeps_time = kept.ranked && !kept.assisted && kept.millis <= win.millis;
                assert!(!sets_time || keeps_time, "a time is kept: {when}");
            }
            let [old, new] = [old, new].map(|results| Streak::of_days(&results, after.today()));
            let is_daily = slot.place != Place::Current;
            assert!(
                !is_daily || (new.current >= old.current && new.longest >= old.longest),
                "{when}"
            );
        }
    }
}

#[test]
fn no_move_win_time_or_streak_is_lost() {
    for seed in 0..SEEDS {
        let [a, b, _] = &phones(seed, false);
        let both = merged(a, &[b]);
        for before in [a, b] {
            assert_keeps(&both, before, &format!("seed {seed}"));
        }
    }
}

#[test]
fn a_restore_that_is_killed_at_any_point_loses_nothing_and_can_be_finished() {
    let moves = |phone: &Phone| {
        let mut games: Vec<_> = phone
            .games()
            .iter()
            .map(|(_, save)| (save.id(), save.moves_text().to_owned()))
            .collect();
        games.retain(|(_, moves)| !moves.is_empty());
        games.sort();
        games
    };
    for seed in 0..6 {
        let [a, b, _] = &phones(seed, false);
        let (incoming, whole) = (b.backup(), merged(a, &[b]));
        let mut last = a.contents();
        for life in 0.. {
            let (phone, when) = (a.copy(), format!("seed {seed}, life {life}"));
            phone.life.set(life);
            if run_until_killed(phone.try_restoring(&incoming)).is_some() {
                break;
            }
            if std::mem::replace(&mut last, phone.contents()) == last {
                continue;
            }
            let phone = phone.copy();
            assert_keeps(&phone, a, &when);
            phone.restore(&incoming);
            assert_keeps(&phone, &whole, &when);
            assert_eq!(moves(&phone), moves(&whole), "{when}");
        }
    }
}

#[test]
fn a_sweep_that_is_killed_at_any_point_loses_nothing_and_can_be_finished() {
    for seed in 0..10 {
        let [before, ..] = &phones(seed, false);
        before.today.set(before.today.get().plus(3));
        let whole = before.copy();
        whole.sweep();
        for life in 0.. {
            let phone = before.copy();
            phone.life.set(life);
            if run_until_killed(sweep(&phone, |_| false)).is_some() {
                break;
            }
            let phone = phone.copy();
            assert_keeps(&phone, before, &format!("seed {seed}, life {life}"));
            phone.sweep();
            assert_eq!(
                phone.contents(),
                whole.contents(),
                "seed {seed}, life {life}"
            );
        }
    }
}
