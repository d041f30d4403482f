//! What a release has stored opens whole. Never edit a sample to make these pass.

use std::collections::BTreeMap;

use minesweeper::Minesweeper;
use play::{Backend, Backup, Game, PREFIX, Save, Session, Store};
use sudoku::Sudoku;
use wordle::Wordle;

const BACKUP: &str = include_str!("samples/v1/backup.json");

#[derive(Default)]
struct Memory(BTreeMap<String, String>);

impl Backend for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.insert(key.into(), value.into());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

/// The storage of the browser that made the backup.
fn stored() -> Store {
    let backup: serde_json::Value = serde_json::from_str(BACKUP).unwrap();
    let values: Vec<(String, String)> = serde_json::from_value(backup["values"].clone()).unwrap();
    let prefixed = |(key, value)| (format!("{PREFIX}{key}"), value);
    Store::new(Box::new(Memory(values.into_iter().map(prefixed).collect())))
}

/// Replays a save, which must lose no move and end as it did.
fn replayed<G: Game>(save: &Save) -> Session<G> {
    let session = Session::load(save).unwrap();
    assert_eq!(session.save(), save);
    session
}

fn check(mut store: Store) {
    let mut games = BTreeMap::new();
    for slot in store.slots() {
        let save = store.save(&slot).unwrap();
        let shown = match &*slot.game {
            "minesweeper" => replayed::<Minesweeper>(&save).game().text(),
            "sudoku" => replayed::<Sudoku>(&save).game().grid().to_string(),
            _ => replayed::<Wordle>(&save).draft().to_owned(),
        };
        games.insert(slot.to_string(), shown);
    }
    assert_eq!(games.len(), 13);
    assert!(games["minesweeper/59b66cd16f9bc4f6"].starts_with(".  .  1  F  #  #\n.  .  2  2  #"));
    assert!(games["sudoku/1387a804ae724d11"].starts_with("16..38..9"));
    assert_eq!(games["wordle-es/current"], "su");

    for (series, scores) in [
        ("minesweeper", &[11, 29, 39][..]),
        ("minesweeper-daily", &[12]),
        ("sudoku", &[0]),
        ("sudoku-daily", &[0]),
        ("wordle-en-daily", &[6]),
        ("wordle-es-daily", &[2]),
    ] {
        let mut found: Vec<_> = store.results(series).iter().map(|o| o.score).collect();
        found.sort_unstable();
        assert_eq!(found, scores, "{series}");
    }
    assert_eq!(store.setting("theme").as_deref(), Some("dark"));
    assert!(!store.backup_of_aside().is_empty());
    assert_eq!(store.take_newly_aside(), None);
}

#[test]
fn the_values_of_version_1_open() {
    check(stored());
}

#[test]
fn a_backup_of_version_1_restores() {
    let mut store = Store::new(Box::new(Memory::default()));
    store.restore(&Backup::read(BACKUP.as_bytes()).unwrap());
    check(store);
}

#[test]
fn a_game_file_of_version_1_resumes() {
    let file = Backup::read(include_bytes!("samples/v1/game.json")).unwrap();
    let (slot, save) = file.game().unwrap().unwrap();
    assert_eq!(slot.to_string(), "sudoku/current");
    assert_eq!(replayed::<Sudoku>(&save).moves().len(), 3);
}
