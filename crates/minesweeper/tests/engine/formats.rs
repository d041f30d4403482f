//! Other programs' forms, and their figures.

use minesweeper::{
    Action, Board, FormatError, IdError, Mode, Move, Notation, Puzzle, RowError, engine::Figures,
    is_no_guess, odds, read_binary, read_position,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{at, drawn, opened};

const ID: &str = "8x8:3,3,u0320800005104060";
const MBF: &[u8] = include_bytes!("samples/board.mbf");

const FORMS: [&[u8]; 5] = [
    include_bytes!("samples/tatham-link.txt"),
    include_bytes!("samples/tatham.sav"),
    include_bytes!("samples/replay.rawvf"),
    include_bytes!("samples/ascii.txt"),
    MBF,
];

/// A file's first board, or the line at fault and the cause.
fn read(bytes: &[u8]) -> Result<Board, (u32, FormatError)> {
    if minesweeper::is_binary(bytes) {
        return Ok(read_binary(bytes).map_err(|cause| (1, cause))?.board());
    }
    let found = intake::look::<Notation>(&String::from_utf8_lossy(bytes), 0);
    Ok(found.map_err(|it| (it.line, it.problem))?.puzzle.board())
}

#[test]
fn rows_and_ids_are_found_in_what_surrounds_them() {
    let rows = include_str!("samples/ascii.txt");
    let bits = rows.replace('.', "0").replace('*', "1");
    let table = |between: &str| -> Vec<_> {
        let row = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(between);
        bits.lines().map(row).collect()
    };
    for text in [
        format!(
            "Sunday's\n8\n```\n> {}```\nGood luck",
            rows.replace('\n', "\n> ")
        ),
        format!("Board:\n{bits}"),
        format!(
            "a;b;c;d;e;f;g;h\n{}",
            table(";").join("\n").replace('0', "")
        ),
        format!(
            "{{\"width\": 8, \"board\": [[{}]]}}",
            table(",\n").join("],[")
        ),
        format!("n,id,level\n1,\"{ID}\",easy"),
        format!("Try {ID}, and tell me"),
        format!("{ID},easy,1"),
        format!("Title,,,,\n,,,,,,,,\n{},", table(",").join(",\n")),
        format!("{}\n{}", &ID[..16], &ID[16..]),
    ] {
        assert_eq!(read(text.as_bytes()), Ok(ID.parse().unwrap()), "{text}");
    }
}

#[test]
fn copy_board_reads_back_after_a_win_by_flags() {
    let board: Board = ID.parse().unwrap();
    let mut game = opened(&board);
    for mine in board.size().cells().filter(|&cell| board.is_mine(cell)) {
        crate::act(&mut game, Action::Flag(mine));
    }
    assert!(game.text().contains('#'));
    assert_eq!(read(game.text().as_bytes()), Ok(board));
}

#[test]
fn every_form_gives_the_same_board() {
    let hex: String = MBF.iter().map(|byte| format!("{byte:02X} ")).collect();
    let own_link = format!(
        "https://example.org/deduce/#/minesweeper?board={}",
        ID.replace(':', "%3A")
    );
    for form in FORMS
        .into_iter()
        .chain([hex.as_bytes(), own_link.as_bytes(), ID.as_bytes()])
    {
        assert_eq!(read(form).unwrap().to_string(), ID);
    }
    assert_eq!(ID.parse::<Board>().unwrap().to_mbf(), MBF);
}

#[test]
fn a_form_with_no_start_gets_one_that_needs_no_guess() {
    let rng = &mut play::Rng::new(1);
    for _ in 0..30 {
        let settings = minesweeper::Preset::Medium.settings();
        let board = minesweeper::generate(settings, Mode::NoGuess, at(0, 0), rng).unwrap();
        assert_eq!(is_no_guess(&read(&board.to_mbf()).unwrap()), Some(true));
    }
}

#[test]
fn a_bad_board_gets_its_cause() {
    use FormatError::*;
    let ragged = RowError::Ragged {
        expected: 3,
        found: 2,
    };
    let length = MbfLength {
        expected: 24,
        found: 23,
    };
    let cases: [(&[u8], u32, FormatError); 18] = [
        (b" \n", 1, Empty),
        (&MBF[..23], 1, length),
        (&[2, 2, 0, 1, 2, 0], 1, MineOutside(at(2, 0))),
        (&[2, 2, 0, 2, 1, 1, 1, 1], 1, MineTwice(at(1, 1))),
        (&[200, 2, 0, 0], 1, Id(IdError::Size { max: 100 })),
        (b"*rmv\0\x01\0\0", 1, BinaryReplay),
        (b"..*\n..", 2, Row(ragged)),
        (b"..*\n.o.", 2, NotACell('o')),
        (b"o.*\n...", 1, NotACell('o')),
        (b"n/a,0,0,1\n0,0,0,0", 1, NotACell('n')),
        (b".1*\n.12", 2, WrongNumber),
        (b"..*\n\n...", 3, SecondBoard),
        (b"**\n**", 1, NoSafeCell),
        (include_bytes!("samples/copy-board.txt"), 1, OnlyAPosition),
        (b"1 F #\n2 # #", 1, OnlyAPosition),
        (b"SAVEFILE:41:Simon\nGAME    :3:Net", 1, NotMinesSave),
        (b"RawVF_Version: Rev6\nWidth: 3\nBoard:\n0*\n00", 4, Header),
        (
            b"https://example.org/mines.html#8x8n10%2312",
            1,
            Id(IdError::NotLaid),
        ),
    ];
    for (bytes, line, cause) in cases {
        assert_eq!(read(bytes), Err((line, cause)), "{}", bytes.escape_ascii());
    }
}

#[test]
fn positions_are_read_from_a_mine_file_and_from_copy_board() {
    let position = read_position(include_str!("samples/position.mine"), None).unwrap();
    let last_row = (0..4).map(|col| odds(&position).unwrap().chance(at(col, 3)).unwrap());
    assert_eq!(last_row.collect::<Vec<_>>(), [0.5, 0.5, 0.0, 1.0]);
    let refusal = |text| read_position(text, None).unwrap_err().problem;
    assert_eq!(refusal("3x1x1\n01HH"), FormatError::Header);
    assert_eq!(refusal("01#"), FormatError::NoMineCount);

    let board: Board = ID.parse().unwrap();
    let mut game = opened(&board);
    let seen = game.position().near(at(0, 0));
    assert_eq!(read_position(&game.text(), Some(10)), Ok(seen.clone()));
    crate::act(&mut game, Action::Dig(at(6, 0)));
    assert_eq!(read_position(&game.text(), Some(10)), Ok(seen));
    assert_eq!(read(game.text().as_bytes()), Ok(board));
}

#[test]
fn zini_is_that_of_ms_toollib() {
    let rows: Vec<_> = include_str!("samples/zini.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 150);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        assert_eq!(
            fields[0].parse::<Board>().unwrap().zini().to_string(),
            fields[3],
            "{row}"
        );
    }
}

#[test]
fn the_figures_follow_their_formulas() {
    let puzzle = Puzzle::Opened(ID.parse().unwrap(), Mode::Classic);
    let moves = [Action::Dig(at(3, 3)), Action::Dig(at(6, 0))].map(Move::from);
    let figures = Figures::of(&puzzle, &moves, 2000).unwrap();
    // One of the 8 units of 3BV is solved, in 2 s, and one click of three did nothing.
    assert_eq!(
        (figures.correctness, figures.estimated_millis),
        (667, Some(16_000))
    );
    assert_eq!((figures.rqp, figures.is_no_flag), (Some(4.0), true));
    assert!((figures.stnb.unwrap() - 3.9175).abs() < 0.001);

    let puzzle = Puzzle::Opened(drawn("S.*."), Mode::Classic);
    let figures = Figures::of(&puzzle, &[Action::Flag(at(2, 0)).into()], 0).unwrap();
    assert_eq!(
        (figures.rqp, figures.stnb, figures.is_no_flag),
        (None, None, false)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_form_is_refused_or_gives_a_playable_board(form in 0..5_usize, place: usize, byte: u8, cut: usize) {
        let mut bytes = FORMS[form].to_vec();
        bytes[place % FORMS[form].len()] = byte;
        bytes.truncate(cut % (2 * bytes.len()));
        let _ = read_position(&String::from_utf8_lossy(&bytes), Some(3));
        if let Ok(board) = read(&bytes) {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
