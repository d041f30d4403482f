//! Backups, game files and resetting.

use std::rc::Rc;

use play::{Backup, BadBackup, Changes, Unreadable};

use crate::{
    games::owner_of,
    platform::{
        files::{self, BadFile},
        history, settings,
        storage::{self, with_store},
        text::t,
        time, updates,
    },
    ui::{
        buttons::button,
        cards::card,
        dom::{El, el},
        messages::toast,
        sheet,
    },
};

pub fn section() -> El {
    let rows = el("div.rows").rebuild(|rows| {
        storage::track();
        storage::set_aside();
        rows.push(button("row", "download", "data.backup", download_backup));
        rows.push(button("row", "upload", "data.open", || {
            sheet::in_page(&open_file)
        }));
        if !with_store(|store| store.backup_of_aside()).is_empty() {
            rows.push(button("row", "warning", "data.aside", download_aside));
        }
        rows.push(button("row.danger", "trash", "data.reset", ask_to_reset));
    });
    let section = card(&t!("data")).child(el("p.muted").t("data.note"));
    if updates::is_apple_tab() {
        section.push(el("p.muted").t("data.iphone"));
    }
    section.child(rows)
}

pub fn download_backup() {
    download("backup", &with_store(|store| store.backup()));
}

pub fn download_aside() {
    download("set-aside", &with_store(|store| store.backup_of_aside()));
}

fn download(kind: &str, backup: &Backup) {
    files::download(
        &format!("deduce-{kind}-{}.json", time::today()),
        &backup.text(),
    );
}

fn open_file() {
    files::pick(Backup::LARGEST, |file| {
        let backup = match file {
            Ok(bytes) => Backup::read(&bytes).map_err(cause),
            Err(BadFile::TooLarge) => Err(cause(BadBackup::TooLarge)),
            Err(BadFile::CannotRead) => Err("file.cannot-read"),
        };
        if let Err(key) = backup.and_then(open) {
            sheet::open(&t!("file.refused"), |body| {
                body.push(el("p").role("alert").t(key));
                body.push(el("p.muted").t("file.unchanged"));
            });
        }
    });
}

fn cause(bad: BadBackup) -> &'static str {
    match bad {
        BadBackup::TooLarge => "file.too-large",
        BadBackup::Foreign => "file.foreign",
        BadBackup::Newer => "file.newer",
        _ => "file.damaged",
    }
}

/// Resumes the game in a game file, or offers to restore a backup.
fn open(backup: Backup) -> Result<(), &'static str> {
    let Some(game) = backup.game() else {
        offer_restore(Rc::new(backup));
        return Ok(());
    };
    let (slot, save) = game.map_err(|why| {
        if why == Unreadable::Newer {
            "file.newer"
        } else {
            "file.damaged"
        }
    })?;
    let (entry, variant) = owner_of(&slot).ok_or("file.newer")?;
    if !(entry.is_sound)(&save) {
        return Err("file.damaged");
    }
    let slot = with_store(|store| store.adopt(&slot, &save));
    history::visit(&variant.address(slot.place));
    Ok(())
}

fn offer_restore(backup: Rc<Backup>) {
    let changes = with_store(|store| store.preview(&backup));
    sheet::open(&t!("restore.title"), |body| {
        if changes == Changes::default() {
            return body.push(el("p").t("restore.nothing"));
        }
        let list = el("ul");
        for (key, count) in [
            ("restore.results", changes.results),
            ("restore.games", changes.games),
            ("restore.settings", changes.settings),
            ("restore.aside", changes.aside),
        ] {
            if count > 0 {
                list.push(el("li").text(&t!(key, count)));
            }
        }
        body.push(el("p").t("restore.adds"));
        body.push(list);
        body.push(el("p.muted").t("restore.keeps"));
        let backup = Rc::clone(&backup);
        body.push(sheet::answers("pill.accent", "restore.yes", move || {
            with_store(|store| store.restore(&backup));
            storage::ask_to_persist();
            report("restore.done");
        }));
    });
}

fn ask_to_reset() {
    sheet::open(&t!("data.reset"), |body| {
        body.push(el("p").t("reset.text"));
        body.push(button("pill", "download", "data.backup", download_backup));
        body.push(sheet::answers("pill.danger", "reset.yes", || {
            with_store(play::Store::reset);
            report("reset.done");
        }));
    });
}

fn report(key: &str) {
    settings::reload();
    storage::announce_change();
    toast(&t!(key));
}
