//! Values of version 1 that no sample has.

use serde_json::{Value as Json, json};
use store::{ASIDE, Attempt, Device, Outcome, Verdict};

use crate::{
    CURRENT, DAILY,
    player::{Player, report},
};

fn file(values: &[(&str, String)]) -> String {
    json!({"app": "deduce", "v": 1, "whole": true, "values": values}).to_string()
}

fn text(value: &str) -> String {
    json!({"v": 1, "value": value}).to_string()
}

fn save(moves: &str, fields: Json) -> String {
    let mut save = json!({
        "v": 1, "id": 7, "level": 0, "elapsed": 500, "hints": 0, "assisted": false, "ranked": true,
        "started": 0, "draft": "", "puzzle": "10", "moves": moves,
    });
    save.as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    save.to_string()
}

#[test]
fn a_setting_without_a_date_gives_way() {
    let (a, b, old) = (
        Player::new(),
        Player::new(),
        file(&[("setting:theme", text("zebra"))]),
    );
    a.choose("theme", "light");
    assert_eq!([a.restore(&old).settings, b.restore(&old).settings], [0, 1]);
    b.restore(&a.file());
    assert_eq!([a, b].map(|it| it.setting("theme").unwrap()), ["light"; 2]);
}

#[test]
fn what_release_1_set_aside_of_release_2s_is_read_back() {
    let (player, map) = (Player::new(), r#"{"v":1,"entries":[["skill",5,"learnt"]]}"#);
    assert_eq!(
        player.restore(&file(&[("aside:map:learn:1f", text(map))])),
        report!(entries: 1)
    );
    assert_eq!(
        player.store(|store| store.map("learn")).get("skill"),
        Some("learnt")
    );
}

#[test]
fn a_setting_too_long_to_keep_is_not_read_back() {
    let (player, setting) = (Player::new(), text(&"x".repeat(1_100_000)));
    assert_eq!(
        player.restore(&file(&[("aside:setting:theme:1f", text(&setting))])),
        report!(aside: 1)
    );
}

#[test]
fn the_whole_results_in_a_log_cut_short_are_kept() {
    let log = r#"{"v":1,"results":"1 19b76daa800 0 0 5 9 777;21 19b76daa801 0 0 4 8 777;41 19b76daa802 0 0 5 7 7"#;
    let player = Player::new();
    assert_eq!(
        player.restore(&file(&[("results:count:1", log.to_owned())])),
        report!(results: 2, aside: 1)
    );
    assert_eq!(
        Vec::from_iter(player.results().iter().map(|it| it.millis)),
        [9, 8]
    );
}

#[test]
fn a_save_that_does_not_replay_or_is_of_an_unknown_game_is_kept_as_it_was() {
    let values = [
        ("save:count/current", save("0:1 9:77 ", json!({}))),
        ("save:chess/current", save("0:1 ", json!({}))),
        ("save:count/1f", save("0:1 ", json!({"v": 2}))),
    ];
    let player = Player::new();
    assert_eq!(
        (player.restore(&file(&values)), player.at(CURRENT)),
        (report!(aside: 3), None)
    );
    let aside = Vec::from_iter(player.values(ASIDE).into_values());
    for (key, text) in values {
        assert!(aside.contains(&json!(text).to_string()), "{key}");
    }
}

#[test]
fn a_daily_that_release_1_dealt_again_does_not_hide_the_won_one() {
    let player = Player::new();
    player.play(DAILY, &[4, 6]);
    player.restore(&file(&[(
        "save:count/2026-01-01",
        save("", json!({"started": null})),
    )]));
    assert_eq!(player.moves_at(DAILY), "4 6");
}

#[test]
fn a_game_that_was_left_counts_only_if_it_did() {
    let left = (
        "save:count/1f",
        save(
            "0:1 ",
            json!({"left": true, "played": 1_767_225_600_000_u64}),
        ),
    );
    let result = r#"{"v":1,"results":"7 19b76daa800 0 0 4 1f4 1;"}"#.to_owned();
    for (values, attempt) in [
        (vec![left.clone()], Attempt::Uncounted),
        (vec![left, ("results:count:7", result)], Attempt::First),
    ] {
        let player = Player::new();
        player.restore(&file(&values));
        let told = |it: &Outcome| (it.verdict, it.attempt, it.millis);
        assert_eq!(
            Vec::from_iter(player.results().iter().map(told)),
            [(Verdict::GivenUp, attempt, 500)]
        );
    }
}
