//! Whatever befalls the migration of release 2's device, it ends in the same data.

use std::{collections::BTreeMap, pin::pin};

use store::{
    ASIDE, Device, Memory, Removed, Unavailable,
    testing::{Disk, Phone, run, run_while},
    transfer::Backup,
    v1::{self, OldKeys},
};

use crate::{ARCHIVE, migrated, open, phone, read, records, release_2, start, values};

const SUDOKU: &str = "deduce:save:sudoku/current";

/// The database's values, and `localStorage`.
type Data = (BTreeMap<String, String>, Memory);

/// The data after one more start, which must leave nothing of the old.
fn finished(phone: &Phone) -> Data {
    let tab = migrated(phone);
    assert!(!tab.store(v1::has_keys) && phone.disk.borrow().databases[&ARCHIVE].is_empty());
    (values(&tab, ""), phone.disk.borrow().local.clone())
}

fn assert_same(found: &Data, expected: &Data, when: &str) {
    for (found, expected) in [(&found.0, &expected.0), (&found.1, &expected.1)] {
        for key in found.keys().chain(expected.keys()) {
            assert_eq!(found.get(key), expected.get(key), "{key}, {when}");
        }
    }
}

/// What a start leaves if it is killed at any of its waits, or at none.
fn killed_everywhere(phone: &Phone) -> Vec<Phone> {
    let mut left = vec![phone.copy()];
    run_while(start(&phone.open_tab()), || {
        if left.last().unwrap().disk != phone.disk {
            left.push(phone.copy());
        }
        true
    });
    left.push(phone.copy());
    left
}

fn fill(disk: &mut Disk) {
    disk.quota = Some(
        disk.local
            .iter()
            .map(|(key, text)| key.len() + text.len())
            .sum(),
    );
}

#[test]
fn a_migration_that_is_killed_at_any_wait_is_finished_by_the_next() {
    let expected = finished(&release_2());
    let left = killed_everywhere(&release_2());
    assert!(left.len() > 50);
    for (step, phone) in left.iter().enumerate() {
        assert_same(&finished(phone), &expected, &format!("step {step}"));
    }
}

#[test]
fn so_is_one_with_local_storage_full() {
    let (expected, phone) = (finished(&release_2()), release_2());
    fill(&mut phone.disk.borrow_mut());
    for (step, phone) in killed_everywhere(&phone).iter().enumerate() {
        assert_same(&finished(phone), &expected, &format!("step {step}"));
    }
}

#[test]
fn so_is_one_while_local_storage_takes_nothing() {
    let (expected, phone) = (finished(&release_2()), release_2());
    phone.disk.borrow_mut().quota = Some(0);
    for (step, phone) in killed_everywhere(&phone).iter().enumerate() {
        phone.disk.borrow_mut().quota = None;
        assert_same(&finished(phone), &expected, &format!("step {step}"));
    }
}

#[test]
fn without_the_database_the_games_in_use_open_and_the_old_values_wait() {
    let expected = finished(&release_2());
    for (is_down, is_full) in [(true, false), (false, false), (true, true), (false, true)] {
        let phone = release_2();
        {
            let disk = &mut *phone.disk.borrow_mut();
            (disk.is_database_down, disk.is_database_full) = (is_down, !is_down);
            if is_full {
                fill(disk);
            }
        }
        let tab = phone.open_tab();
        assert_eq!(run(start(&tab)), Err(Unavailable));
        assert_eq!(open(&tab, "#/sudoku").clock, 87_422);
        assert!(phone.disk.borrow().local.contains_key(SUDOKU));
        let when = format!("down: {is_down}, localStorage full: {is_full}");
        phone.disk.replace_with(|disk| Disk {
            is_database_down: false,
            is_database_full: false,
            ..disk.clone()
        });
        assert_same(&finished(&phone), &expected, &when);
    }
}

#[test]
fn a_database_that_fails_for_a_while_at_any_point_loses_nothing() {
    let (expected, tab) = (finished(&release_2()), release_2().open_tab());
    run(start(&tab)).unwrap();
    for from in (0..tab.waits.get()).step_by(41) {
        let tab = release_2().open_tab();
        run_while(start(&tab), || {
            let is_down = (from..from + 41).contains(&tab.waits.get());
            tab.phone.disk.borrow_mut().is_database_down = is_down;
            true
        });
        tab.phone.disk.borrow_mut().is_database_down = false;
        assert_same(&finished(&tab.phone), &expected, &format!("wait {from}"));
    }
}

#[test]
fn two_tabs_can_migrate_at_once() {
    let expected = finished(&release_2());
    for lead in (0..10).map(|step| step * step * step) {
        let phone = release_2();
        let (first, second) = (phone.open_tab(), phone.open_tab());
        let (mut other, mut is_done) = (pin!(start(&second)), false);
        run_while(start(&first), || {
            if first.waits.get() > lead && !is_done {
                is_done = run_while(other.as_mut(), || false).is_some();
            }
            true
        });
        assert!(is_done || run(other).is_ok());
        assert_same(&finished(&phone), &expected, &format!("a lead of {lead}"));
    }
}

#[test]
fn a_backup_that_is_taken_midway_has_everything() {
    let expected = finished(&release_2()).0;
    for (step, old) in killed_everywhere(&release_2())
        .iter()
        .enumerate()
        .step_by(7)
    {
        let (file, new) = (
            run(Backup::of(&old.open_tab())).plain().unwrap(),
            phone().open_tab(),
        );
        run(store::restore(
            &new,
            &read(file.as_bytes()),
            Removed::StayAway,
        ))
        .unwrap();
        let [found, expected] = [values(&new, ""), expected.clone()].map(|it| (it, Memory::new()));
        assert_same(&found, &expected, &format!("step {step}"));
    }
}

#[test]
fn what_an_old_tab_writes_again_changes_nothing() {
    let (phone, old) = (release_2(), release_2().disk.take());
    let expected = finished(&phone);
    phone.disk.borrow_mut().local.extend(old.local);
    phone.disk.borrow_mut().databases.extend(old.databases);
    assert_same(&finished(&phone), &expected, "written again");
}

#[test]
fn a_move_in_an_old_tab_continues_the_game() {
    let (phone, old) = (release_2(), release_2().disk.take().local);
    let tab = migrated(&phone);
    let (before, count) = (open(&tab, "#/sudoku"), records(&tab).len());
    let annex = "deduce:annex:sudoku/4337d4d53a";
    let save = old[SUDOKU].replace(r#" ","played":17755"#, r#" 90000:t991 ","played":17756"#);
    let written = [
        (SUDOKU.to_owned(), save),
        (annex.to_owned(), old[annex].clone()),
    ];
    phone.disk.borrow_mut().local.extend(written);
    run(v1::migrate_keys(&tab, OldKeys::Leave)).unwrap();
    assert!(phone.disk.borrow().local.contains_key(SUDOKU));
    for tab in [tab, migrated(&phone)] {
        let after = open(&tab, "#/sudoku");
        assert!(
            after
                .log
                .moves()
                .eq(before.log.moves().chain([(90_000, "t991")]))
        );
        assert_eq!(records(&tab).len(), count);
    }
}

#[test]
fn the_game_that_an_old_tab_deals_in_place_of_its_own_displaces_none() {
    let phone = release_2();
    let expected = finished(&phone);
    let dealt = r#"{"v":1,"id":7,"level":0,"status":"ready","elapsed":0,"hints":0,"assisted":false,
        "ranked":true,"started":null,"draft":"","puzzle":"es:china","moves":"","played":1775671200000}"#;
    let key = "deduce:save:wordle-es/current".to_owned();
    phone.disk.borrow_mut().local.insert(key, dealt.to_owned());
    assert_same(&finished(&phone), &expected, "dealt");
}

#[test]
fn a_damaged_save_is_set_aside_with_its_annex() {
    let phone = release_2();
    phone
        .disk
        .borrow_mut()
        .local
        .get_mut(SUDOKU)
        .unwrap()
        .truncate(200);
    let aside = String::from_iter(values(&migrated(&phone), ASIDE).into_values());
    assert!(
        aside.contains("288699503930") && aside.contains("2919:hint@2"),
        "{aside}"
    );
}
