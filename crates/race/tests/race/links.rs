use race::{BadLink, Course, Link, Mark, Puzzle, Race, clean_name};
use store::fingerprint;

use crate::{daily, link};

/// A code of the first version. It must read the same for ever.
const PINNED: &str = include_str!("link.txt");

fn sample() -> Link {
    let mut link = link(
        0xabc_def,
        "Ana María",
        1_798_700_000,
        daily("sudoku", 364, 247),
    );
    let rows = vec![
        [
            Mark::Absent,
            Mark::Present,
            Mark::Correct,
            Mark::Absent,
            Mark::Absent,
        ],
        [Mark::Correct; 5],
    ];
    link.races.push(Race {
        puzzle: Puzzle::Linked("jbb33j9v".to_owned()),
        course: Course::Guessed {
            rows,
            is_hard: true,
            hints: 1,
        },
        ..daily("wordle-en", 0, 24)
    });
    link
}

#[test]
fn a_link_that_was_shared_reads_the_same_for_ever() {
    assert_eq!(sample().code(), PINNED.trim());
    assert_eq!(Link::read(PINNED), Ok(sample()));
}

#[test]
fn the_longest_link_to_a_daily_leaves_200_of_500_characters_for_the_site() {
    let link = link(
        u64::MAX,
        &"🧩".repeat(24),
        u32::MAX,
        daily("minesweeper", 20_000, 36_000),
    );
    assert!(link.address().len() <= 300, "{}", link.address().len());
}

#[test]
fn a_code_that_is_cut_anywhere_or_altered_anywhere_is_refused_with_that_cause() {
    let code = sample().code();
    for at in 0..code.len() {
        assert_eq!(Link::read(&code[..at]), Err(BadLink::Cut), "{at}");
        for other in ["0", "7", "z", "G"]
            .into_iter()
            .filter(|&other| other != &code[at..=at])
        {
            let altered = [&code[..at], other, &code[at + 1..]].concat();
            assert_eq!(Link::read(&altered), Err(BadLink::Altered), "{altered}");
        }
        assert!(Link::read(&[&code[..at], "ñ", &code[at..]].concat()).is_err());
    }
    assert_eq!(Link::read(&code.to_lowercase()), Err(BadLink::Altered));
    assert_eq!(Link::read(&format!("{code}).")), Ok(sample()));
}

#[test]
fn a_whole_code_of_a_later_version_is_told_from_a_damaged_one() {
    let code = format!("00102abc{:08x}", fingerprint("2abc") as u32);
    assert_eq!(Link::read(&code), Err(BadLink::Newer));
}

#[test]
fn what_the_app_would_not_write_is_refused() {
    let linked = |text: &str| Race {
        puzzle: Puzzle::Linked(text.to_owned()),
        ..daily("crowns", 0, 1)
    };
    for link in [
        link(1, &"n".repeat(25), 0, daily("crowns", 0, 1)),
        link(1, "", 0, daily("crowns", -1, 1)),
        link(1, "", 0, linked("AB&saved=1")),
        link(1, "", 0, linked("")),
        Link {
            races: Vec::new(),
            ..sample()
        },
    ] {
        assert_eq!(Link::read(&link.code()), Err(BadLink::Altered), "{link:?}");
    }
}

#[test]
fn a_name_is_one_short_line() {
    for (typed, name) in [
        ("  Ana \n\t María ", "Ana María"),
        ("<b>\u{202E}Bo\0</b>", "<b>Bo</b>"),
        ("ñññññññññññññññññññññññ ñ", "ñññññññññññññññññññññññ"),
    ] {
        assert_eq!(clean_name(typed), name);
    }
}

#[test]
fn links_are_found_in_messages_however_they_were_wrapped() {
    let address = sample().address();
    let (start, end) = address.split_at(40);
    let chat = format!(
        "[8:01] Ana: Deduce · Sudoku\n🟩🟥\nhttps://a.b/{address}\nBeat that\n> {start}\r\n> {end} ok\n({start}…)"
    );
    assert_eq!(
        Vec::from_iter(Link::all_in(&chat)),
        [Ok(sample()), Ok(sample()), Err(BadLink::Cut)]
    );
    assert_eq!(Link::all_in("https://a.b/#/sudoku").count(), 0);
}
