use base64::{Engine as _, engine::general_purpose::STANDARD_NO_PAD};
use play::Rng;
use serde_json::json;
use store::{
    Device, Report,
    testing::run,
    transfer::{self, Backup, Incoming, LARGEST, MOST_VALUES, Refusal},
};

use crate::{
    CURRENT, DAILY,
    player::{Player, wait_days},
};

fn player() -> Player {
    let player = Player::new();
    player.edit_map("brought", |map| map.raise("en", 1, "120 30 45"));
    for days in [0, 5, 0] {
        wait_days(days);
        player.play(CURRENT, &[4, 6]);
        player.new_game();
    }
    player.store(|store| store.set_note("typed", Some("1")));
    player
}

fn read(text: impl AsRef<[u8]>) -> Result<Incoming, Refusal> {
    run(transfer::read(&*Player::new(), text.as_ref()))
}

fn wrapped(text: &str, width: usize, start: &str, end: &str) -> String {
    let lines = text
        .as_bytes()
        .chunks(width)
        .map(|line| str::from_utf8(line).unwrap());
    lines.map(|line| [start, line, end].concat()).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_code_has_everything_but_the_notes() {
    let (old, new) = (player(), Player::new());
    wait_days(400);
    let incoming = read(old.code()).unwrap();
    assert!(
        incoming.is_whole
            && incoming
                .values
                .iter()
                .all(|(key, _)| !key.starts_with("note:"))
    );
    assert_eq!(read(old.file()), Ok(incoming));
    new.restore(&old.code());
    assert_eq!((new.results(), new.games()), (old.results(), old.games()));
}

#[test]
fn a_backup_of_one_game_is_no_game_file() {
    let player = Player::new();
    player.play(DAILY, &[1]);
    let incoming = read(player.file()).unwrap();
    assert_eq!((incoming.values.len(), incoming.is_game), (1, false));
}

#[test]
fn a_code_survives_mail_and_chat() {
    let code = player().code();
    let quoted = wrapped(&code, 72, "> > ", "\n");
    for text in [
        wrapped(&code, 7, "", "\r\n"),
        format!("On 3 May 2026, Ana wrote:\n{quoted}\n-- \nSent from my phone"),
        wrapped(&code, 75, "\u{A0}| ", "=\u{200B}\n"),
        format!("[10:02] My Deduce code: “```{code}```” {code}"),
    ] {
        assert!(transfer::is_code(text.as_bytes()));
        assert_eq!(
            [read(&text), read(utf16(&text))],
            [read(&code), Ok(read(&code).unwrap())],
            "{text}"
        );
    }
}

#[test]
fn a_code_that_is_cut_short_anywhere_is_refused_as_that() {
    let code = player().code();
    for length in "DEDUCE-CODE-2".len()..code.len() {
        assert_eq!(
            read(format!("{}\nSee you!", &code[..length])),
            Err(Refusal::CutShort),
            "{length}"
        );
    }
    assert_eq!(read(&code[20..]), Err(Refusal::CutShort));
}

#[test]
fn a_code_with_a_changed_or_missing_letter_is_refused_or_reads_the_same() {
    let code = player().code();
    let (sound, mut refused) = (read(&code), 0);
    for at in "DEDUCE-CODE-2:".len()..code.len() - ":END-OF-DEDUCE-CODE".len() {
        let other = if &code[at..=at] == "1" { "2" } else { "1" };
        for changed in [other, ""].map(|new| read([&code[..at], new, &code[at + 1..]].concat())) {
            refused += usize::from(changed.is_err());
            assert!(changed == Err(Refusal::Damaged) || changed == sound, "{at}");
        }
    }
    assert!(refused > code.len());
}

#[test]
fn a_file_opens_the_same_after_an_editor_or_a_mail_program() {
    let text = player().file();
    let value: serde_json::Value = serde_json::from_str(&text).unwrap();
    for bytes in [
        wrapped(&text, 76, "", "\r\n").into_bytes(),
        format!("\u{FEFF}{value:#}").into_bytes(),
        text.replace(' ', "\u{A0}").into_bytes(),
    ] {
        assert_eq!(read(bytes).unwrap(), read(&text).unwrap());
    }
}

#[test]
fn a_changed_file_is_refused_or_restores_once() {
    let (text, mut rng) = (player().file(), Rng::new(1));
    for _ in 0..300 {
        let mut bytes = text.clone().into_bytes();
        bytes[rng.below(text.len())] = 32 + rng.below(95) as u8;
        let (changed, player) = (String::from_utf8(bytes).unwrap(), Player::new());
        if read(&changed).is_ok() {
            assert_ne!(player.restore(&changed), Report::default(), "{changed}");
            let again = Report {
                withheld: 0,
                ..player.restore(&changed)
            };
            assert_eq!(again, Report::default(), "{changed}");
        }
    }
}

#[test]
fn each_refusal_names_its_true_cause() {
    let (file, code) = (player().file(), player().code());
    let many = format!(
        r#"{{"app":"deduce","v":2,"values":[{}]}}"#,
        r#"["",""],"#.repeat(MOST_VALUES + 9)
    );
    for (bytes, cause) in [
        (
            code.replace("CODE-2", "CODE-3").into_bytes(),
            Refusal::Newer,
        ),
        (
            file.replacen("\"v\":2", "\"v\":3", 1).into(),
            Refusal::Newer,
        ),
        (file[..90].into(), Refusal::Damaged),
        ("".into(), Refusal::Foreign),
        ("<html>Hello".into(), Refusal::Foreign),
        (
            r#"{"app":"notes","v":7,"title":"deduce"}"#.into(),
            Refusal::Foreign,
        ),
        (vec![0; LARGEST + 1], Refusal::TooLarge),
        (many.into(), Refusal::TooManyValues),
    ] {
        assert_eq!(read(bytes), Err(cause));
    }
}

#[test]
fn a_code_that_unpacks_to_389_megabytes_is_refused_before_any_of_it_is_unpacked() {
    let totals = postcard::to_allocvec(&(389_000_000_u64, 70_u64, true)).unwrap();
    let block = STANDARD_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&totals, 3));
    let code = format!(
        "DEDUCE-CODE-1:{:06x}{block}{}:END-OF-DEDUCE-CODE",
        block.len(),
        "A".repeat(510_000)
    );
    let player = Player::new();
    let refusal = run(transfer::read(&*player, code.as_bytes()));
    assert_eq!(
        (refusal, player.waits.get()),
        (Err(Refusal::UnpacksTooLarge), 0)
    );
}

#[test]
fn a_setting_of_5_million_characters_is_refused() {
    let long = "x".repeat(5_000_000);
    for (version, key) in [(1, "setting:theme"), (2, "map:settings")] {
        let file = format!(r#"{{"app":"deduce","v":{version},"values":[["{key}","{long}"]]}}"#);
        assert_eq!(read(file), Err(Refusal::MapsTooLong));
    }
}

#[test]
fn a_large_backup_is_compressed_and_a_long_code_is_not_offered_for_pasting() {
    let (player, mut rng) = (player(), Rng::new(1));
    let packed = || run(run(Backup::of(&*player)).pack(&*player));
    assert!(packed().code().is_some());
    let mut text = || String::from_iter((0..80).map(|_| format!("{:x}ñ", rng.bits()))).repeat(13);
    let values =
        Vec::from_iter((0..120).map(|n| (format!("aside:{n}"), json!(text()).to_string())));
    player.disk(|disk| {
        disk.local.extend(
            values
                .iter()
                .map(|(key, text)| (format!("deduce2:{key}"), text.clone())),
        )
    });
    player.store(|store| store.refresh(None));
    let packed = packed();
    assert_eq!(
        (run(Backup::of(&*player)).plain(), packed.code()),
        (None, None)
    );
    let (file, length) = (read(packed.0.concat()).unwrap(), packed.0.concat().len());
    assert!(length < 300_000 && file.is_whole && values.iter().all(|it| file.values.contains(it)));
}
