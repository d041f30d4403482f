//! Release 2's device and its files, compared with what its screens showed.

use std::collections::BTreeSet;

use crowns::Crowns;
use midend::progress::{self, Standing};
use minesweeper::{Minesweeper, Tile};
use play::{Game, Status};
use serde_json::{Value as Json, json};
use store::{
    ASIDE, DailyState, Device, GAME, Outcome, Place, Record, Removed, Report, SETTINGS, Series,
    Verdict,
    figures::{Streak, best_times},
    testing::{Tab, run},
};
use sudoku::{Candidates, Cell, Colour, Sudoku};
use wordle::{Mark, Wordle, formats::Statistics};

use crate::{
    GAMES, entry, migrated, open, opened, read, record_at, records, release_2, replayed, restore,
    restored, sample, target, values,
};

fn screens() -> Json {
    crate::json("v1-release-2/screens.json")
}

/// The device after the update, and new ones that have its backups.
fn with_replays() -> [Tab; 3] {
    [
        migrated(&release_2()),
        restored("v1-release-2/backup.json"),
        restored("v1-release-2/compressed-backup.txt"),
    ]
}

fn with_results() -> impl Iterator<Item = Tab> {
    with_replays()
        .into_iter()
        .chain([restored("v1-release-2/code.txt")])
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap()
}

fn clock(millis: u32) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// The accessible names of the cells that have notes or marks.
pub fn marked(game: &Sudoku) -> Vec<String> {
    let colours = ["blue", "orange", "green", "pink", "yellow", "purple"];
    let colour = |colour: Colour| colours[usize::from(colour.get() - 1)].to_owned();
    let place = |cell: Cell| format!("row {}, column {}", cell.row() + 1, cell.column() + 1);
    let digits = |name: &str, digits: Candidates| {
        let digits = Vec::from_iter(digits.map(|digit| digit.to_string()));
        let plural = if digits.len() > 1 { "s" } else { "" };
        (!digits.is_empty()).then(|| format!("{name}{plural} {}", digits.join(" ")))
    };
    let markup = game.markup();
    let name = |cell: Cell| {
        let marks = markup.at(cell);
        let mut parts = Vec::from_iter(digits("note", game.notes(cell)));
        parts.extend(digits("corner mark", marks.corners));
        parts.extend(marks.colour.map(colour));
        for digit in marks.coloured_candidates() {
            parts.push(format!(
                "{digit} in {}",
                colour(marks.colour_of(Some(digit))?)
            ));
        }
        for link in &markup.links {
            let ([a, b], kind) = (link.ends, if link.is_strong { "Strong" } else { "Weak" });
            if let Some((from, to)) = [(a, b), (b, a)].into_iter().find(|it| it.0.cell == cell) {
                let (own, other, there) = (from.digit, to.digit, place(to.cell));
                parts.push(format!(
                    "{kind} link from its {own} to the {other} in {there}"
                ));
            }
        }
        let digit = game
            .digit(cell)
            .map_or("empty".to_owned(), |it| it.to_string());
        (!parts.is_empty()).then(|| format!("{}, {digit}, {}", place(cell), parts.join(", ")))
    };
    Cell::all().filter_map(name).collect()
}

fn sudoku_board(game: &Sudoku) -> Json {
    json!({"board": game.grid().to_string().replace('.', "0"), "marked": marked(game)})
}

fn crowns_board(game: &Crowns) -> Json {
    let size = game.puzzle().solution().len() as u8;
    let value = |row, column| match crowns::Cell::new(row, column).unwrap() {
        cell if game.crowns().contains(cell) => "crown",
        cell if game.crosses().contains(cell) => "cross",
        _ => "-",
    };
    let row = |row| Vec::from_iter((0..size).map(|column| value(row, column))).join(" ");
    json!({"board": Vec::from_iter((0..size).map(row))})
}

fn mines_board(game: &Minesweeper) -> Json {
    let letters = game.size().cells().map(|cell| match game.tile(cell) {
        Tile::Cleared(_) => 'c',
        Tile::Uncleared(_) => 'n',
        Tile::Covered if game.status().is_over() => 'n',
        Tile::Detonated => 'X',
        Tile::FlaggedMine if game.status() == Status::Lost => 'M',
        tile => tile.text()[0],
    });
    let letters = Vec::from_iter(letters);
    let rows = letters
        .chunks(game.size().cols.into())
        .map(String::from_iter);
    let (mines, points) = (game.mines_left().to_string(), game.points().to_string());
    json!({"board": Vec::from_iter(rows), "meters": {"Mines left": mines, "Points": points}})
}

fn word_board(game: &Wordle, draft: &str) -> Json {
    let row =
        |letters: &str, marks: &str| json!({"letters": letters.to_uppercase(), "marks": marks});
    let letter = |mark| match mark {
        Mark::Correct => 'C',
        Mark::Present => 'P',
        Mark::Absent => '-',
    };
    let guesses = (game.rows().iter()).map(|it| {
        row(
            &it.guess.to_string(),
            &String::from_iter(it.marks.map(letter)),
        )
    });
    let typed = (!draft.is_empty()).then(|| row(draft, ""));
    json!({"board": Vec::from_iter(guesses.chain(typed))})
}

/// Compares a record's board, and then that after each press of Redo and of Undo, if it has those.
fn compare<G: Game>(
    record: &Record,
    shown: &Json,
    board: impl Fn(&G) -> Json,
    presses: &[G::Move],
) {
    let (session, address) = (replayed::<G>(record.clone()), &shown["address"]);
    let mut game = session.game().clone();
    for (field, value) in board(&game).as_object().unwrap() {
        assert_eq!(value, &shown[field], "{field} of {address}");
    }
    let status = text(&shown["status"]).replace("paused", "playing");
    assert_eq!(json!(game.status()), status, "{address}");
    for (name, press) in ["redo", "undo"].into_iter().zip(presses) {
        if let Some(expected) = shown.get(name) {
            let steps = std::iter::from_fn(|| game.play(press).ok().map(|()| board(&game)));
            assert_eq!(&Json::from_iter(steps), expected, "{name} of {address}");
        }
    }
    if let Some(hints) = shown["result"]["figures"].get("Hints") {
        assert_eq!(session.hints().to_string(), text(hints), "{address}");
    }
}

fn compare_game(record: &Record, shown: &Json) {
    match &*record.game {
        "minesweeper" => compare(record, shown, mines_board, &[]),
        "crowns" => compare(
            record,
            shown,
            crowns_board,
            &[crowns::Move::Redo, crowns::Move::Undo],
        ),
        "wordle-en" | "wordle-es" => {
            compare(record, shown, |it| word_board(it, &record.draft), &[])
        }
        _ => compare(
            record,
            shown,
            sudoku_board,
            &[sudoku::Move::Redo, sudoku::Move::Undo],
        ),
    }
    let (about, status) = (text(&shown["about"]), text(&shown["status"]));
    let verdict = match status {
        "won" => Some(Verdict::Won),
        "lost" => Some(Verdict::Lost),
        _ => (about.starts_with("given-up") || about.starts_with("skipped"))
            .then_some(Verdict::GivenUp),
    };
    assert_eq!(record.end.map(|end| end.verdict), verdict, "{about}");
    assert!(
        shown["clock"].is_null() || shown["clock"] == clock(record.clock),
        "{about}"
    );
}

#[test]
fn every_address_opens_the_game_that_it_did() {
    let screens = screens();
    for tab in with_replays() {
        for shown in list(&screens["games"]) {
            compare_game(&open(&tab, text(&shown["address"])), shown);
        }
        assert_eq!(records(&tab).len(), list(&screens["games"]).len());
    }
}

#[test]
fn the_code_has_the_games_that_were_in_use() {
    let (tab, screens) = (restored("v1-release-2/code.txt"), screens());
    for shown in list(&screens["games"])
        .iter()
        .filter(|it| it["store"] == "localStorage")
    {
        compare_game(&open(&tab, text(&shown["address"])), shown);
    }
    assert!(!read(&sample("v1-release-2/code.txt")).is_whole);
}

#[test]
fn only_what_release_2_could_not_read_is_set_aside() {
    let lengths = |tab| Vec::from_iter(values(&tab, ASIDE).values().map(|it| it.len() / 1_000_000));
    assert_eq!(
        Vec::from_iter(with_results().map(lengths)),
        [&[][..], &[], &[2], &[]]
    );
}

#[test]
fn the_saved_crowns_has_its_undo_and_redo() {
    let (session, screens) = (opened::<Crowns>("v1-release-2/game-crowns.json"), screens());
    let shown = list(&screens["games"])
        .iter()
        .find(|it| it["address"] == "#/crowns");
    compare_game(session.record(), shown.unwrap());
}

#[test]
fn the_history_has_the_same_rows() {
    let screens = screens();
    let rows = list(&screens["history"]["rows"]);
    for tab in with_replays() {
        let latest = tab.store(|store| store.latest(&GAMES, 99, &|_| true));
        assert_eq!(latest.len(), rows.len());
        for ((game, result), row) in latest.into_iter().zip(rows) {
            let said = ["Won", "with help", "Daily"].map(|word| text(&row["text"]).contains(word));
            assert_eq!(
                [result.is_won(), result.is_assisted, result.is_daily()],
                said,
                "{row}"
            );
            let record = record_at(&tab, game, Place::Saved(result.id));
            assert_eq!(
                record,
                row["address"].as_str().map(|it| open(&tab, it)),
                "{row}"
            );
            assert!(
                record.is_none_or(|it| it.outcome() == Some(result)),
                "{row}"
            );
        }
    }
}

#[test]
fn home_has_the_same_games_in_progress() {
    let screens = screens();
    let home = &screens["home"];
    let cards = list(&home["cards"])
        .iter()
        .filter(|it| text(&it["button"]).starts_with("Continue"));
    let links = Vec::from_iter(cards.chain(list(&home["alsoInProgress"])));
    for tab in with_results() {
        let mut expected = BTreeSet::from_iter(
            links
                .iter()
                .map(|it| open(&tab, text(&it["address"])).name()),
        );
        expected.extend(["#/minesweeper/daily", "#/sudoku/daily"].map(|it| open(&tab, it).name()));
        let games = tab.store(|store| store.games());
        let in_progress = games
            .iter()
            .filter(|it| it.is_in_progress())
            .map(Record::name);
        assert_eq!(
            (BTreeSet::from_iter(in_progress), expected.len()),
            (expected.clone(), links.len() + 2)
        );
        let games = ["minesweeper", "sudoku", "crowns", "wordle-en", "wordle-es"];
        for (game, label) in games.into_iter().zip(list(&home["dailies"])) {
            let ending = match tab.store(|store| store.daily_state(game, tab.today())) {
                DailyState::Open => "Spanish".to_owned(),
                DailyState::Begun => "in progress".to_owned(),
                DailyState::Over(result) => format!("won, {}", clock(result.millis)),
            };
            assert!(text(label).ends_with(&ending), "{label}");
        }
    }
}

fn counted(tab: &Tab, games: &[&str], wanted: impl Fn(&Outcome) -> bool) -> Vec<Outcome> {
    let series = Vec::from_iter(games.iter().flat_map(|game| Series::both(game)));
    tab.store(|store| store.results(&series, &|it| it.standing().is_counted && wanted(it)))
}

fn assert_figures(card: &Json, played: u32, wins: u32, streak: Streak) {
    let shown = ["Played", "Wins", "Streak", "Longest"].map(|name| text(&card["figures"][name]));
    let figures = [played, wins, streak.current, streak.longest].map(|it| it.to_string());
    assert_eq!(figures, shown, "{}", card["choose"]);
}

#[test]
fn each_level_has_the_same_figures_and_best_times() {
    let screens = screens();
    for tab in with_results() {
        for (name, games, levels) in [
            ("Minesweeper", &["minesweeper"][..], &[0, 1][..]),
            ("Sudoku", &["sudoku", "sudoku-easy"], &[0, 1]),
            ("Crowns", &["crowns"], &[60, 70, 81]),
        ] {
            for (card, &level) in list(&screens["statistics"][name]).iter().zip(levels) {
                let games = counted(&tab, games, |it| it.level == level);
                let wins = games.iter().filter(|it| it.is_won()).count();
                assert_figures(
                    card,
                    games.len() as u32,
                    wins as u32,
                    Streak::of_wins(&games),
                );
                let time = |it: &Outcome| format!("{}.{}", clock(it.millis), it.millis / 100 % 10);
                let shown = list(&card["bestTimes"]).iter().map(|it| text(&it["time"]));
                assert_eq!(
                    Vec::from_iter(best_times(&games).iter().map(time)),
                    Vec::from_iter(shown)
                );
            }
        }
    }
}

#[test]
fn the_streaks_stand_with_the_one_that_was_brought() {
    let screens = screens();
    for tab in with_results() {
        let streak = tab.store(|store| Streak::of_days(store.kept_days(&GAMES), tab.today()));
        let (current, longest) = (streak.current.to_string(), streak.longest.to_string());
        let shown = &screens["statistics"]["Dailies"][0]["figures"];
        assert_eq!(&json!({"Streak": current, "Longest": longest}), shown);
        for (card, language) in list(&screens["statistics"]["Five Letters"])
            .iter()
            .zip(["en", "es"])
        {
            let dailies = counted(&tab, &[&format!("wordle-{language}")], Outcome::is_daily);
            let brought = entry(&tab, "wordle-brought", language).parse().ok();
            let total = Statistics::of(&dailies, tab.today(), brought.as_ref());
            assert_figures(card, total.played, total.won(), total.streak);
            let bars = list(&card["chart"]).iter().map(|bar| text(&bar[1]));
            assert_eq!(Vec::from_iter(bars), total.wins.map(|it| it.to_string()));
        }
    }
}

#[test]
fn settings_and_the_progress_of_lessons_stay() {
    let old = release_2().disk.take().local;
    for tab in with_results() {
        let settings = tab.store(|store| store.map(SETTINGS));
        assert_eq!(settings.entries().count(), 11);
        for (name, chosen, value) in settings.entries() {
            let old: Json = serde_json::from_str(&old[&format!("deduce:setting:{name}")]).unwrap();
            assert_eq!(json!({"v": 1, "value": value, "chosen": chosen}), old);
        }
        let lessons = tab.store(|store| store.map(progress::MAP));
        assert!(Standing::of(&lessons, "sudoku", "basics").is_learnt());
        assert_eq!(Standing::of(&lessons, "sudoku", "last-cell").right(), 3);
    }
}

#[test]
fn the_typed_clues_and_the_pause_stay() {
    let tab = migrated(&release_2());
    let typed = tab.store(|store| store.note("typed")).unwrap();
    assert_eq!(typed.replace('.', "0"), screens()["typedClues"]);
    let is_paused =
        |it: &Record| tab.store(|store| store.note(&format!("pause:{}", it.name())).is_some());
    let paused = Vec::from_iter(records(&tab).into_iter().filter(is_paused));
    assert_eq!(paused, [open(&tab, "#/sudoku/daily")]);
}

#[test]
fn the_devices_own_files_add_nothing_to_it() {
    let tab = migrated(&release_2());
    let before = values(&tab, "");
    for name in ["backup.json", "code.txt"] {
        assert_eq!(
            restore(&tab, &format!("v1-release-2/{name}")),
            Report::default()
        );
        assert_eq!(values(&tab, ""), before);
    }
}

#[test]
fn removed_games_stay_away_until_they_are_asked_back() {
    const EARLIER: &str = "v1-release-2/before-removals.json";
    for tab in with_replays() {
        let before = values(&tab, GAME);
        let report = restore(&tab, EARLIER);
        assert_eq!(
            (report.withheld, report.new_games, report.results),
            (5, 0, 0)
        );
        assert_eq!(values(&tab, GAME), before);
        let (game, place) = target(&tab, "#/crowns/daily/2026-04-06");
        assert_eq!(record_at(&tab, game, place), None);

        let report = run(store::restore(
            &tab,
            &read(&sample(EARLIER)),
            Removed::ComeBack,
        ));
        assert_eq!(report.unwrap().new_games, 5);
        assert!(open(&tab, "#/crowns/daily/2026-04-06").is_in_progress());
        assert!(open(&tab, "#/crowns/daily/2026-03-02").end.is_some());
        assert_eq!(restore(&tab, "v1-release-2/backup.json"), Report::default());
    }
}
