//! What a release has stored opens whole. Never edit a sample to make these pass.

mod early;
mod migration;
mod old_marks;
mod screens;
mod version_2;

use std::collections::BTreeMap;

use crowns::Crowns;
use midend::{Session, replay};
use minesweeper::Minesweeper;
use play::{Day, Game};
use serde_json::Value as Json;
use store::{
    Database, Device, Place, Record, Removed, Report, Row, Rules, Unavailable, Values, sync,
    testing::{Phone, Tab, run},
    transfer::{self, Incoming},
    v1::{self, OldKeys},
};
use sudoku::Sudoku;
use wordle::Wordle;

const GAMES: [&str; 6] = [
    "minesweeper",
    "sudoku",
    "sudoku-easy",
    "crowns",
    "wordle-en",
    "wordle-es",
];

const ARCHIVE: Database = Database("deduce");

fn rules(game: &str) -> Option<Rules> {
    Some(match game {
        "minesweeper" => replay::<Minesweeper>,
        "sudoku" | "sudoku-easy" => replay::<Sudoku>,
        "crowns" => replay::<Crowns>,
        "wordle-en" | "wordle-es" => replay::<Wordle>,
        "minesweeper-rush" | "sudoku-rush" | "crowns-rush" => replay::<coach::rush::Rush>,
        _ => return None,
    })
}

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

/// An empty phone, at the time of `v1-release-2/screens.json`.
fn phone() -> Phone {
    let phone = Phone::new(rules);
    phone.disk.borrow_mut().wall = day("2026-04-08").midnight() + Day::MILLIS * 3 / 4;
    phone
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/samples/{name}")).unwrap()
}

fn json(name: &str) -> Json {
    serde_json::from_slice(&sample(name)).unwrap()
}

fn read(file: &[u8]) -> Incoming {
    run(transfer::read(&phone().open_tab(), file)).unwrap()
}

/// The phone of `v1-release-2/device.json`, before the update.
fn release_2() -> Phone {
    let (phone, mut device) = (phone(), json("v1-release-2/device.json"));
    let archive: BTreeMap<_, _> = serde_json::from_value(device["indexedDB"].take()).unwrap();
    let is_in_use = false;
    let rows = archive
        .into_iter()
        .map(|(key, text)| (key, Row { text, is_in_use }));
    phone
        .disk
        .borrow_mut()
        .databases
        .insert(ARCHIVE, rows.collect());
    phone.disk.borrow_mut().local = serde_json::from_value(device["localStorage"].take()).unwrap();
    phone
}

/// A phone whose `localStorage` has the values of an old backup.
fn storing(backup: &str) -> Phone {
    let values: Values = serde_json::from_value(json(backup)["values"].take()).unwrap();
    let prefixed = |(key, text)| (format!("{}{key}", v1::PREFIX), text);
    let phone = phone();
    phone.disk.borrow_mut().local = values.into_iter().map(prefixed).collect();
    phone
}

/// What the page does when it starts.
async fn start(tab: &Tab) -> Result<(), Unavailable> {
    v1::migrate_keys(tab, OldKeys::Remove).await?;
    let archive = v1::migrate_archive(tab, &GAMES).await;
    sync::all(tab).await;
    archive
}

fn migrated(phone: &Phone) -> Tab {
    run(start(&phone.open_tab())).unwrap();
    phone.open_tab()
}

/// Restores a sample, which must do what its preview says.
fn restore(tab: &Tab, name: &str) -> Report {
    let incoming = read(&sample(name));
    let preview = run(store::preview(tab, &incoming)).unwrap();
    let report = run(store::restore(tab, &incoming, Removed::StayAway)).unwrap();
    assert_eq!((preview, incoming.is_game), (report, false), "{name}");
    report
}

fn restored(name: &str) -> Tab {
    let tab = phone().open_tab();
    restore(&tab, name);
    tab.phone.open_tab()
}

/// A saved game, opened on an empty phone.
fn opened<G: Game>(name: &str) -> Session<G> {
    let (tab, file) = (phone().open_tab(), read(&sample(name)));
    let record = run(store::open_game(&tab, &file)).unwrap().unwrap();
    assert!(file.is_game && values(&tab, store::ASIDE).is_empty());
    let kept = record_at(&tab.phone.open_tab(), &record.game, Place::Saved(record.id));
    assert_eq!(kept.as_ref(), Some(&record));
    replayed(record)
}

/// The database's values of a kind.
fn values(tab: &Tab, kind: &str) -> BTreeMap<String, String> {
    let disk = tab.phone.disk.borrow();
    let rows = disk.databases.get(&Database::OURS).into_iter().flatten();
    let rows = rows.filter(|(key, _)| key.starts_with(kind));
    rows.map(|(key, row)| (key.clone(), row.text.clone()))
        .collect()
}

fn records(tab: &Tab) -> Vec<Record> {
    let texts = values(tab, store::GAME).into_values();
    texts
        .map(|text| serde_json::from_str(&text).unwrap())
        .collect()
}

fn record_at(tab: &Tab, game: &str, place: Place) -> Option<Record> {
    let id = tab.store(|store| store.find(game, place))?;
    run(sync::recall(tab, game, id)).unwrap()
}

/// Replays a record, which must lose no move.
fn replayed<G: Game>(record: Record) -> Session<G> {
    let session = Session::<G>::load(record).unwrap();
    assert_eq!(session.moves().len(), session.record().log.moves().count());
    session
}

fn entry(tab: &Tab, map: &str, name: &str) -> String {
    tab.store(|store| store.map(map).get(name).unwrap_or_default().to_owned())
}

/// The game and the place that an address opens.
fn target(tab: &Tab, address: &str) -> (&'static str, Place) {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let path = path[2..].replace("wordle/", "wordle-");
    let (name, rest) = path.split_once('/').unwrap_or((&path, ""));
    let name = if query == "level=easy" {
        "sudoku-easy"
    } else {
        name
    };
    let game = GAMES.into_iter().find(|game| *game == name).unwrap();
    let place = match (query.strip_prefix("saved="), rest) {
        (Some(name), _) => {
            let name = u64::from_str_radix(name, 16).unwrap();
            let linked = tab.store(|store| store.find(game, Place::Link(name)));
            Place::Saved(linked.unwrap_or(store::Id::new(name)))
        }
        (None, "") if game.starts_with("wordle") => Place::Daily(tab.today()),
        (None, "" | "practice") => Place::Current,
        (None, "daily") => Place::Daily(tab.today()),
        (None, date) => Place::Daily(day(date.trim_start_matches("daily/"))),
    };
    (game, place)
}

fn open(tab: &Tab, address: &str) -> Record {
    let (game, place) = target(tab, address);
    record_at(tab, game, place).unwrap_or_else(|| panic!("nothing is at {address}"))
}
