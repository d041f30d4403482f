//! The samples of format version 2.

use coach::rush::{Form, Rush};
use store::{
    ASIDE, Attempt, Device, Hand, Help, HelpKind, Id, Origin, Outcome, Place, Record, SETTINGS,
    testing::{Tab, run},
    transfer::{Backup, game_file},
};
use sudoku::Sudoku;

use crate::{
    GAMES, day, entry, opened, read, record_at, records, replayed, restored, sample, values,
};

fn both() -> [Tab; 2] {
    ["v2/backup.json", "v2/code.txt"].map(restored)
}

fn provenance(origin: Origin, attempt: Attempt, branch_of: Option<Id>) -> String {
    let origin = match origin {
        Origin::Daily(day) => day.to_string(),
        origin => format!("{origin:?}"),
    };
    let attempt = match attempt {
        Attempt::Retry(id) => format!("Retry({id})"),
        attempt => format!("{attempt:?}"),
    };
    let branch = branch_of.map(|id| format!(" Branch({id})"));
    format!("{origin} {attempt}{}", branch.unwrap_or_default())
}

#[test]
fn each_record_reads_as_it_was_written() {
    let line = |it: &Record| {
        let from = provenance(it.origin, it.attempt, it.branch_of);
        let help = Vec::from_iter(it.log.help().iter().map(|(_, help)| help.kind));
        let (moves, verdict) = (it.log.moves().count(), it.end.map(|end| end.verdict));
        format!(
            "{} {from} {moves} {help:?} {} {verdict:?}",
            it.name(),
            it.clock
        )
    };
    let expected = [
        "crowns/61 2026-04-08 First 6 [] 9000 Some(Won)",
        "crowns/7d09ddb9bd98 2026-04-08 First Branch(61) 6 [Hint] 10500 Some(Won)",
        "crowns/87d83f490cdb Dealt First Branch(aa4c86019796) 1 [] 1500 None",
        "crowns/aa4c86019796 Dealt First 2 [] 3000 None",
        "crowns/ac4c86019afc Dealt First 6 [] 9000 Some(Won)",
        "minesweeper/ae4c86019e62 Dealt Retry(af4c8601a015) 2 [] 3000 None",
        "minesweeper/af4c8601a015 Dealt First 2 [Aid] 4500 Some(Lost)",
        "sudoku/ab4c86019949 Typed First 7 [Hint, Hint, Check] 21000 None",
        "wordle-en/57 2026-03-29 First 2 [] 3000 Some(Won)",
        "wordle-en/a94c860195e3 Dealt Uncounted 1 [] 1500 Some(GivenUp)",
        "wordle-es/a84c86019430 Linked First 2 [] 3000 None",
    ];
    for tab in both() {
        assert_eq!(Vec::from_iter(records(&tab).iter().map(line)), expected);
    }
}

#[test]
fn each_result_reads_as_it_was_written() {
    let line = |(game, it): &(&str, Outcome)| {
        let from = provenance(it.origin, it.attempt, it.branch_of);
        let (help, late) = (u8::from(it.is_assisted), u8::from(it.is_late));
        let (verdict, level, millis, score) = (it.verdict, it.level, it.millis, it.score);
        format!("{game} {from} {verdict:?} {level} {millis} {score} help={help} late={late}")
    };
    let expected = [
        "wordle-es Dealt First Won 0 3000 2 help=0 late=0",
        "wordle-en 2026-03-29 First Won 0 3000 2 help=0 late=1",
        "wordle-en Dealt Uncounted GivenUp 0 1500 1 help=0 late=0",
        "minesweeper Dealt First Lost 0 4500 37 help=1 late=0",
        "crowns 2026-04-08 First Won 60 9000 0 help=0 late=0",
        "crowns 2026-04-08 Retry(61) Branch(61) Won 60 10500 0 help=1 late=0",
        "crowns Dealt First Won 60 9000 0 help=0 late=0",
    ];
    for tab in both() {
        let latest = tab.store(|store| store.latest(&GAMES, 99, &|_| true));
        assert_eq!(Vec::from_iter(latest.iter().map(line)), expected);
        let (game, last) = latest[0];
        assert_eq!(
            (last.finished, last.day),
            (1_775_668_380_000, day("2026-04-08"))
        );
        assert_eq!(record_at(&tab, game, Place::Saved(last.id)), None);
    }
}

#[test]
fn the_maps_the_removals_and_what_was_set_aside_stay() {
    for tab in both() {
        assert_eq!(entry(&tab, SETTINGS, "theme"), "dark");
        assert_eq!(entry(&tab, "learn", "sudoku/last-cell"), "2026-04-08");
        assert_eq!(
            entry(&tab, "wordle-brought", "en"),
            "2026-04-05 120 30 45 0 0 60 50 0 0"
        );
        assert_eq!(
            record_at(&tab, "minesweeper", Place::Current)
                .unwrap()
                .clock,
            3000
        );
        assert_eq!(
            record_at(&tab, "wordle-es", Place::link("es:común"))
                .unwrap()
                .draft,
            "ñu"
        );
        let removed = "b54c8601aa47".parse().unwrap();
        assert_eq!(
            tab.store(|store| store.removed_at("wordle-en", removed)),
            Some(1_775_668_320_000)
        );
        assert_eq!(
            Vec::from_iter(values(&tab, ASIDE).into_values()),
            [r#""{\"game\":\"sud""#]
        );
    }
}

#[test]
fn every_value_is_written_again_as_it_was() {
    let sorted = |file: &[u8]| std::collections::BTreeSet::from_iter(read(file).values);
    for tab in both() {
        let file = run(Backup::of(&tab)).plain().unwrap();
        assert_eq!(sorted(file.as_bytes()), sorted(&sample("v2/backup.json")));
    }
}

#[test]
fn a_game_file_has_its_marks_help_and_hands() {
    let session = opened::<Sudoku>("v2/game.json");
    let record = session.record();
    assert_eq!((session.hints_at(), session.checks()), (vec![3, 3], 1));
    let (kind, turn, step) = (HelpKind::Hint, 3, 1);
    assert_eq!(record.log.help()[1], (7500, Help { kind, turn, step }));
    assert_eq!(
        record.log.entries().next_back().unwrap().hand,
        Hand(0x5eed_0001, 78)
    );
    assert_eq!(session.game().markup().links.len(), 1);
    assert_eq!(game_file(record).into_bytes(), sample("v2/game.json"));
}

#[test]
fn a_rush_has_its_score_and_the_positions_of_its_misses() {
    let tab = restored("v2-coach/backup.json");
    let mut runs = records(&tab);
    runs.retain(|record| record.game.ends_with("-rush"));
    let [daily, finished] = [0, 1].map(|at| replayed::<Rush>(runs[at].clone()));
    assert_eq!(
        (daily.puzzle().form, daily.game().lives()),
        (Form::Untimed, 2)
    );
    assert_eq!(finished.game().answers, [true, false, false, false]);
    assert_eq!(finished.record().end.map(|end| end.score), Some(1));
    let mut misses = finished.game().misses.iter();
    assert!(misses.all(|miss| miss.position().replay::<Sudoku>().is_some()));
    let progress = tab.store(|store| store.map("learn"));
    assert_eq!(progress.get("trained"), Some("2026-01-13"));
}
