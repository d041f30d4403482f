use midend::data::{
    Device, Values,
    transfer::{self, Incoming, Refusal},
};
use play::{Backup, Rng};

use crate::{
    current,
    phone::{Phone, wait_days},
    run,
};

fn phone() -> Phone {
    let phone = Phone::new();
    for days in [0, 5, 0] {
        wait_days(days);
        phone.play(&current(), &[4, 6]);
        phone.new_game(&current());
    }
    phone.store(|store| store.set_side("pause", &current(), Some("1")));
    phone.sweep();
    phone
}

fn code() -> String {
    run(transfer::code(&phone())).parts.concat()
}

fn read(text: impl AsRef<[u8]>) -> Result<Incoming, Refusal> {
    run(transfer::read(&Phone::new(), text.as_ref()))
}

#[test]
fn a_code_leaves_out_old_replays_and_says_so() {
    let incoming = read(code()).unwrap();
    let count = |kind| {
        incoming
            .values
            .iter()
            .filter(|(key, _)| key.starts_with(kind))
            .count()
    };
    assert_eq!(
        (count("save:"), count("side:"), incoming.is_whole),
        (3, 0, false)
    );
    let other = Phone::new();
    assert_eq!(other.restore(&incoming.values).results, 3);
}

#[test]
fn a_backup_of_one_game_is_no_game_file() {
    let phone = Phone::new();
    phone.play(&current(), &[1]);
    let incoming = read(run(transfer::backup(&phone)).parts.concat()).unwrap();
    assert_eq!((incoming.values.len(), incoming.is_game), (1, false));
}

#[test]
fn a_code_survives_mail_and_chat() {
    let code = code();
    let wrapped = |width: usize, start: &str, end: &str| -> String {
        let lines = code
            .as_bytes()
            .chunks(width)
            .map(|line| str::from_utf8(line).unwrap());
        lines.map(|line| [start, line, end].concat()).collect()
    };
    for text in [
        wrapped(7, "", "\r\n"),
        format!(
            "On 3 May 2026, Ana wrote:\n{}\n-- \nSent from my phone",
            wrapped(72, "> > ", "\n")
        ),
        wrapped(75, "\u{A0}| ", "=\u{200B}\n"),
        format!("[10:02] My Deduce code: “```{code}```” {code}"),
    ] {
        assert_eq!(read(&text), read(&code), "{text}");
        let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(utf16), read(&code));
    }
}

#[test]
fn a_code_that_is_cut_short_anywhere_is_refused_as_that() {
    let code = code();
    for length in "DEDUCE-CODE-1".len()..code.len() {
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
    let code = code();
    let mut refused = 0;
    for at in "DEDUCE-CODE-1:".len()..code.len() - ":END-OF-DEDUCE-CODE".len() {
        let other = if &code[at..=at] == "1" { "2" } else { "1" };
        for changed in [other, ""].map(|new| read([&code[..at], new, &code[at + 1..]].concat())) {
            refused += usize::from(changed.is_err());
            assert!(
                changed == Err(Refusal::Damaged) || changed == read(&code),
                "{at}"
            );
        }
    }
    assert!(refused > code.len());
}

#[test]
fn each_refusal_names_its_true_cause() {
    assert_eq!(
        read(code().replace("CODE-1", "CODE-2")),
        Err(Refusal::Newer)
    );
    assert_eq!(read("Hello"), Err(Refusal::Foreign));
    assert_eq!(
        read(vec![0; Backup::LARGEST + 1]),
        Err(Refusal::TooLarge(Backup::LARGEST))
    );
    let many = Backup::new(vec![Default::default(); 100_001]).text();
    assert_eq!(read(many), Err(Refusal::TooManyValues(100_000)));
}

#[test]
fn a_small_backup_is_one_that_release_1_reads_and_a_large_one_is_compressed() {
    let phone = phone();
    let small = run(transfer::backup(&phone));
    assert!(small.is_plain && Backup::read(small.parts.concat().as_bytes()).is_ok());
    let mut rng = Rng::new(1);
    let long = |n| {
        (
            format!("setting:{n}"),
            format!("{:x}ñ", rng.bits()).repeat(1200),
        )
    };
    let values: Values = (0..120).map(long).collect();
    phone.disk.texts.borrow_mut().extend(values.clone());
    let large = run(transfer::backup(&phone));
    assert!(!large.is_plain && large.parts.concat().len() < 100_000);
    let read = read(large.parts.concat()).unwrap();
    assert!(read.is_whole && values.iter().all(|value| read.values.contains(value)));
}
