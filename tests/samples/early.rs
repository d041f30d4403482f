//! The samples of release 1, and of the early builds of release 2.

use minesweeper::Minesweeper;
use play::Game;
use store::{ASIDE, Device, Id, SETTINGS, Series, Verdict, testing::Tab};
use sudoku::{Cell, Move, Sudoku};

use crate::{
    entry, migrated, open, opened, records, replayed, restored, rules, screens::marked, storing,
    values,
};

fn both_ways(backup: &str) -> [Tab; 2] {
    [migrated(&storing(backup)), restored(backup)]
}

fn scores(tab: &Tab, game: &str, is_daily: bool) -> Vec<u32> {
    let results = tab.store(|store| store.results(&[Series { game, is_daily }], &|_| true));
    let mut scores = Vec::from_iter(results.iter().map(|it| it.score));
    scores.sort_unstable();
    scores
}

#[test]
fn the_values_of_release_1_open() {
    for tab in both_ways("v1/backup.json") {
        assert_eq!(records(&tab).len(), 13);
        for record in records(&tab) {
            let moves = Vec::from_iter(record.log.moves().map(|(_, text)| text));
            let replay = rules(&record.game).unwrap()(&record.puzzle, &moves).unwrap();
            assert_eq!(
                (replay.refused, replay.status.is_over()),
                (0, record.end.is_some())
            );
        }
        let mines = replayed::<Minesweeper>(open(&tab, "#/minesweeper?saved=59b66cd16f9bc4f6"));
        assert!(
            mines
                .game()
                .text()
                .starts_with(".  .  1  F  #  #\n.  .  2  2  #")
        );
        let sudoku = replayed::<Sudoku>(open(&tab, "#/sudoku?saved=1387a804ae724d11"));
        assert!(sudoku.game().grid().to_string().starts_with("16..38..9"));
        assert_eq!(sudoku.hints(), 1);
        assert_eq!(open(&tab, "#/wordle/es/practice").draft, "su");
        for (game, is_daily, expected) in [
            ("minesweeper", false, &[11, 29, 39][..]),
            ("minesweeper", true, &[12]),
            ("sudoku", false, &[0]),
            ("sudoku", true, &[0]),
            ("wordle-en", true, &[6]),
            ("wordle-es", true, &[2]),
        ] {
            assert_eq!(scores(&tab, game, is_daily), expected, "{game}");
        }
        assert_eq!(entry(&tab, SETTINGS, "theme"), "dark");
        let aside = Vec::from_iter(values(&tab, ASIDE).into_values());
        assert_eq!(aside, [r#""{\"v\":1,\"id\":12""#]);
    }
}

#[test]
fn a_game_file_of_release_1_resumes() {
    let session = opened::<Sudoku>("v1/game.json");
    assert_eq!((session.moves().len(), session.elapsed(0)), (3, 607));
}

#[test]
fn dated_values_an_annex_a_replaced_game_and_maps_open() {
    let [stored, backup] = both_ways("v1-merging/backup.json");
    let pause = format!("pause:{}", open(&stored, "#/sudoku").name());
    assert!(stored.store(|store| store.note(&pause)).is_some());
    for tab in [stored, backup, restored("v1-merging/code.txt")] {
        let sudoku = replayed::<Sudoku>(open(&tab, "#/sudoku"));
        assert_eq!(
            (sudoku.moves().len(), sudoku.hints_at(), sudoku.checks()),
            (3, vec![1], 1)
        );
        let left = open(&tab, "#/wordle/en/practice?saved=f625573291852a78");
        assert_eq!(left.end.unwrap().verdict, Verdict::GivenUp);
        assert!(!left.outcome().unwrap().standing().is_counted);
        assert_eq!(
            tab.store(|store| store.map(SETTINGS).rank("theme")),
            1_774_893_000_000
        );
        assert_eq!(
            entry(&tab, "wordle-brought", "en"),
            "2026-03-30 120 30 45 0 5 30 40 25 10"
        );
        let removed = Id::new(store::fingerprint(&0x1a_2b3c_4d5e_u64.to_string()));
        assert_eq!(
            tab.store(|store| store.removed_at("sudoku", removed)),
            Some(1_774_800_000_000)
        );
        assert_eq!((records(&tab).len(), values(&tab, ASIDE).len()), (2, 0));
    }
}

#[test]
fn a_game_file_brings_its_annex() {
    let session = opened::<Sudoku>("v1-merging/game.json");
    assert_eq!((session.hints_at(), session.checks()), (vec![1], 1));
}

#[test]
fn corner_marks_colours_and_links_open_with_their_history() {
    let mut game = opened::<Sudoku>("v1-markup/game.json").game().clone();
    let marks = marked(&game);
    let first = "note 2, corner mark 5, blue, Strong link from its 2 to the 2 in row 1, column 3";
    assert!(marks[0].ends_with(first), "{marks:?}");
    assert!(marks[1].contains("note 2, corner mark 5, 4 in green, Strong link"));
    (0..7).for_each(|_| game.play(&Move::Undo).unwrap());
    assert!(marked(&game).is_empty() && game.digit(Cell::new(0, 0).unwrap()).is_none());
}

#[test]
fn easy_dailies_and_typed_clues_open() {
    let tabs = both_ways("v1-easy-daily/backup.json");
    assert!(
        tabs[0]
            .store(|store| store.note("typed"))
            .unwrap()
            .starts_with(".6..38..9")
    );
    for tab in tabs {
        let won = open(&tab, "#/sudoku/daily/2026-01-09?level=easy")
            .outcome()
            .unwrap();
        assert!(won.standing().can_set_record && won.millis == 10_371);
        assert_eq!(scores(&tab, "sudoku-easy", true), [0]);
        let begun = replayed::<Sudoku>(open(&tab, "#/sudoku/daily/2026-01-10?level=easy"));
        assert_eq!((begun.moves().len(), values(&tab, ASIDE).len()), (3, 0));
    }
}
