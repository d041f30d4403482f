use minesweeper::{
    Board, Feel, IdError, Mode, Move, Position, Preset, Puzzle, Settings, SettingsError, generate,
    hint, odds,
};
use play::Rng;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{at, opened};

#[test]
fn ids_from_mines_are_read_in_every_spelling() {
    for id in [
        "9x9:4,4,mb071b49fbd1cb6a0d5868",
        "9x9n10:4,4,mb071b49fbd1cb6a0d5868",
        "\"9x9:4,4,u004000007c00010022080\",",
        "9x9n10a:4,4,u004000007c00010022080",
        " 9×9:4, 4, U004000007C0\r\n0010022080\n",
    ] {
        assert_eq!(
            id.parse::<Board>().unwrap().to_string(),
            "9x9:4,4,u004000007c00010022080"
        );
    }
    for (id, mines) in [
        ("2x9:0,8,m30fb8", 3),
        ("3x7:0,6,m27aee0", 3),
        (
            "30x16:29,15,ma9f62c3718fcee7c054c9d1d21461ba7e3d5bbbdbb3ca3f87a65935b22dab48ec32c1533f298c2f83f7e68bea70a7dbabc40d4a2da3c70a396305960",
            99,
        ),
    ] {
        assert_eq!(id.parse::<Board>().unwrap().mines(), mines);
    }
}

#[test]
fn a_bad_id_is_refused_with_its_cause() {
    for (id, error) in [
        ("", IdError::Form),
        ("4x1:-1,0,u2", IdError::Form),
        ("<b>4x1</b>:0,0,u2", IdError::Form),
        ("30x16n99#123", IdError::NotLaid),
        ("9x9:r10,u,abcd", IdError::NotLaid),
        ("0x4:0,0,u", IdError::Size { max: 100 }),
        ("99999999999999x4:0,0,u", IdError::Size { max: 100 }),
        ("4x1:256,0,u2", IdError::StartOutside),
        ("4x1:2,0,u2", IdError::StartOnMine),
        ("4x1:0,0,uñ", IdError::NotHex),
        (
            "4x2:0,0,u2",
            IdError::Length {
                expected: 2,
                found: 1,
            },
        ),
        (
            "4x1n2:0,0,u2",
            IdError::MineCount {
                stated: 2,
                found: 1,
            },
        ),
        (&"1".repeat(5000), IdError::TooLong { max: 4096 }),
    ] {
        assert_eq!(id.parse::<Board>(), Err(error), "{id}");
    }
}

#[test]
fn custom_settings_name_their_limits() {
    assert_eq!(
        Settings::new(3, 9, 1),
        Err(SettingsError::Cols { min: 4, max: 100 })
    );
    assert_eq!(
        Settings::new(9, 260, 1),
        Err(SettingsError::Rows { min: 4, max: 100 })
    );
    assert_eq!(
        Settings::new(5, 5, 17),
        Err(SettingsError::Mines { max: 16 })
    );
    assert_eq!(
        Settings::new(8, 8, 10).unwrap().preset(),
        Some(Preset::Easy)
    );
    let feels = [15, 16, 23, 24].map(|mines| Settings::new(10, 10, mines).unwrap().feel());
    assert_eq!(
        feels,
        [
            Feel::Relaxing,
            Feel::Balanced,
            Feel::Balanced,
            Feel::Challenging
        ]
    );
}

#[test]
fn a_density_is_typed_with_a_point_or_a_comma() {
    let mines = |text| Settings::with_density(100, 100, text).map(Settings::mines);
    for (text, expected) in [
        ("0", 0),
        ("20", 2000),
        ("12.5", 1250),
        (" 12,345 % ", 1235),
        (",5", 50),
        ("7.", 700),
    ] {
        assert_eq!(mines(text), Ok(expected), "{text}");
    }
    for text in [
        "",
        ".",
        "-1",
        "100.01",
        "1e1",
        "1.2,3",
        "99999999999999999999",
    ] {
        assert_eq!(mines(text), Err(SettingsError::Density), "{text}");
    }
    assert_eq!(mines("100"), Err(SettingsError::Mines { max: 9991 }));
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_puzzle_reads_back(cols in 4..=100_u32, rows in 4..=20_u32, seed: u64) {
        let settings = Settings::new(cols, rows, cols * rows / 3).unwrap();
        let board = generate(settings, Mode::Classic, at(3, 2), &mut Rng::new(seed)).unwrap();
        for puzzle in [
            Puzzle::Unlaid(settings, Mode::NoGuess),
            Puzzle::Laid(board.clone(), Mode::Classic),
            Puzzle::Opened(board, Mode::NoGuess),
        ] {
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }

    #[test]
    fn whatever_is_read_as_an_id_can_be_played(id in "[0-3]x[1-3](n[0-2])?:[0-2],[01],[umñ][0-9a-g]{0,3}") {
        if let Ok(board) = id.parse::<Board>() {
            prop_assert!(odds(&opened(&board).position()).is_ok());
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }

    #[test]
    fn any_text_is_refused_or_reads_back(text in "[dDkqñ]?[0-9]{0,5}|.{0,30}") {
        if let Ok(played) = text.parse::<Move>() {
            prop_assert_eq!(played.to_string().parse(), Ok(played));
        }
        prop_assert!(text.parse::<Puzzle>().is_err());
    }

    #[test]
    fn a_position_that_has_odds_has_a_hint(rows in prop::collection::vec("[###0-38]{5}", 1..4), mines in 0..8_u32) {
        let mut position = Position::new(&rows[0], mines).unwrap();
        rows[1..].iter().for_each(|row| position.push_row(row).unwrap());
        let has_hint = hint(&position).is_some();
        prop_assert!(odds(&position).is_err() || has_hint == rows.concat().contains('#'));
    }
}
