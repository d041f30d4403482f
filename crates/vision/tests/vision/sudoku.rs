use image::RgbImage;
use play::Rng;
use vision::{Board, Game, Point, Reading, Refusal, Request, SudokuCell};

use crate::{
    camera::photograph,
    canvas::{Canvas, Colour},
    picture, read,
};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ANSWER: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const LEFT: f32 = 90.0;
const TOP: f32 = 80.0;

#[derive(Clone, Copy)]
struct Style {
    name: &'static str,
    cell: f32,
    page: Colour,
    paper: Colour,
    /// Under the clues.
    shade: Colour,
    thin: Colour,
    thick: Colour,
    has_frame: bool,
    clue: (fn() -> &'static [u8], Colour),
    entry: (fn() -> &'static [u8], Colour),
}

const PRINT: Style = Style {
    name: "print",
    cell: 56.0,
    page: [250; 3],
    paper: [250; 3],
    shade: [250; 3],
    thin: [70; 3],
    thick: [20; 3],
    has_frame: true,
    clue: (dejavu::sans_condensed::regular, [20; 3]),
    entry: (dejavu::sans_condensed::regular, [40, 90, 200]),
};

const DARK: Style = Style {
    name: "dark",
    page: [12, 12, 16],
    paper: [34, 36, 44],
    shade: [34, 36, 44],
    thin: [66, 68, 78],
    thick: [150; 3],
    clue: (dejavu::sans::regular, [235; 3]),
    entry: (dejavu::sans::regular, [110, 170, 255]),
    ..PRINT
};

const APPS: [Style; 8] = [
    Style {
        name: "blue entries",
        thin: [200, 205, 215],
        ..PRINT
    },
    DARK,
    Style {
        name: "dark, with darker lines",
        page: [50; 3],
        thin: [12; 3],
        thick: [0; 3],
        ..DARK
    },
    Style {
        name: "bold clues",
        clue: (dejavu::serif::bold, [0; 3]),
        entry: (dejavu::serif::regular, [0; 3]),
        ..PRINT
    },
    Style {
        name: "grey entries",
        entry: (PRINT.clue.0, [120; 3]),
        ..PRINT
    },
    Style {
        name: "shaded clues",
        shade: [222; 3],
        entry: PRINT.clue,
        ..PRINT
    },
    Style {
        name: "no frame",
        has_frame: false,
        thin: [215; 3],
        ..PRINT
    },
    Style {
        name: "small",
        cell: 27.0,
        ..PRINT
    },
];

fn clues() -> Vec<SudokuCell> {
    let cell = |byte| {
        if byte == b'.' {
            SudokuCell::Empty
        } else {
            SudokuCell::Clue(byte - b'0')
        }
    };
    PUZZLE.bytes().map(cell).collect()
}

/// The puzzle with about that share of its other cells filled.
fn in_progress(percent: usize, rng: &mut Rng) -> Vec<SudokuCell> {
    let cell = |(cell, answer): (SudokuCell, u8)| match cell {
        SudokuCell::Empty if rng.below(100) < percent => SudokuCell::Entered(answer - b'0'),
        cell => cell,
    };
    clues().into_iter().zip(ANSWER.bytes()).map(cell).collect()
}

impl Style {
    fn at(&self, cell: usize, x: f32, y: f32) -> [f32; 2] {
        [
            LEFT + ((cell % 9) as f32 + x) * self.cell,
            TOP + ((cell / 9) as f32 + y) * self.cell,
        ]
    }

    fn draw(&self, cells: &[SudokuCell]) -> Canvas {
        let mut canvas = Canvas::new(680, 700, self.page);
        canvas.prose([LEFT, TOP - 24.0], self.clue.1);
        for (place, cell) in cells.iter().enumerate() {
            let paper = if matches!(cell, SudokuCell::Clue(_)) {
                self.shade
            } else {
                self.paper
            };
            canvas.rectangle(self.at(place, 0.0, 0.0), [self.cell + 1.0; 2], paper);
            let (digit, (font, ink)) = match *cell {
                SudokuCell::Empty => continue,
                SudokuCell::Clue(digit) => (digit, self.clue),
                SudokuCell::Entered(digit) => (digit, self.entry),
            };
            canvas.character(
                font(),
                (b'0' + digit).into(),
                self.at(place, 0.5, 0.5),
                self.cell * 0.52,
                ink,
            );
        }
        for (step, width, colour) in [(1, 1.0, self.thin), (3, 3.0, self.thick)] {
            for line in (0..=9)
                .step_by(step)
                .filter(|line| self.has_frame || line % 9 != 0)
            {
                let along = line as f32 * self.cell - (width - 1.0) / 2.0;
                canvas.rectangle([LEFT + along, TOP], [width, 9.0 * self.cell], colour);
                canvas.rectangle([LEFT, TOP + along], [9.0 * self.cell, width], colour);
            }
        }
        canvas
    }

    /// With notes in the empty cells, and a row of keys below.
    fn screenshot(&self, cells: &[SudokuCell], rng: &mut Rng) -> RgbImage {
        let mut canvas = self.draw(cells);
        for (key, digit) in ('1'..='9').enumerate() {
            let [x, y] = [key % 3, key / 3].map(|step| 0.22 + 0.28 * step as f32);
            for cell in
                (0..81).filter(|&cell| cells[cell] == SudokuCell::Empty && rng.below(4) == 0)
            {
                canvas.character(
                    self.entry.0(),
                    digit,
                    self.at(cell, x, y),
                    self.cell * 0.2,
                    self.entry.1,
                );
            }
            canvas.character(
                self.entry.0(),
                digit,
                self.at(81 + key, 0.5, 0.9),
                self.cell * 0.6,
                self.entry.1,
            );
        }
        canvas.0
    }
}

pub fn printed() -> RgbImage {
    PRINT.draw(&clues()).0
}

pub fn is_the_puzzle(reading: &Reading) -> bool {
    reading.board == Board::Sudoku(clues())
}

fn cells(reading: &Reading) -> &[SudokuCell] {
    match &reading.board {
        Board::Sudoku(cells) => cells,
        Board::Crowns(_) => panic!("taken for Crowns"),
    }
}

/// Each misread cell, with what it holds and what was read.
fn misread(reading: &Reading, truth: &[SudokuCell]) -> Vec<(usize, SudokuCell, SudokuCell)> {
    let all = (0..81).map(|cell| (cell, truth[cell], cells(reading)[cell]));
    all.filter(|(_, truth, read)| truth != read).collect()
}

#[test]
fn a_screenshot_gives_the_clues_and_the_players_digits_without_the_notes() {
    let mut rng = Rng::new(1);
    let mut faults = Vec::new();
    for (style, percent) in APPS
        .iter()
        .flat_map(|style| [0, 6, 40, 85].map(|it| (style, it)))
    {
        let truth = in_progress(percent, &mut rng);
        let found =
            read(&style.screenshot(&truth, &mut rng)).map(|it| (misread(&it, &truth), it.unsure));
        if !found
            .as_ref()
            .is_ok_and(|(wrong, unsure)| wrong.is_empty() && unsure.len() <= 2)
        {
            faults.push(format!("{}, {percent}% filled: {found:?}", style.name));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_players_mistake_is_kept() {
    let mut truth = in_progress(30, &mut Rng::new(2));
    truth[2] = SudokuCell::Entered(5);
    assert_eq!(misread(&read(&DARK.draw(&truth).0).unwrap(), &truth), []);
}

#[test]
fn a_photo_is_read_whichever_way_it_is_turned() {
    let mut rng = Rng::new(3);
    for degrees in [0.0, 12.0, -30.0, 44.0, 90.0, 170.0, 265.0] {
        let reading = read(&photograph(&printed(), degrees, 1.3, &mut rng));
        assert_eq!(
            reading.map(|it| misread(&it, &clues())),
            Ok(vec![]),
            "{degrees}°"
        );
    }
}

#[test]
fn the_corners_start_at_the_grids_own_top_left() {
    let [first, second, ..] = read(&image::imageops::rotate180(&printed()))
        .unwrap()
        .corners;
    let is_near = |at: Point, x: f32, y: f32| (at.x - x).hypot(at.y - y) < 6.0;
    assert!(is_near(first, 680.0 - LEFT, 700.0 - TOP), "{first:?}");
    assert!(
        is_near(second, 680.0 - LEFT - 504.0, 700.0 - TOP),
        "{second:?}"
    );
}

#[test]
fn handwriting_is_never_silently_a_clue() {
    let one: &[_] = &[[0.56, 0.2], [0.47, 0.8]];
    let two: &[_] = &[
        [0.3, 0.35],
        [0.45, 0.2],
        [0.62, 0.27],
        [0.58, 0.5],
        [0.28, 0.8],
        [0.75, 0.74],
    ];
    let four: &[_] = &[
        [0.4, 0.18],
        [0.27, 0.56],
        [0.74, 0.52],
        [0.6, 0.53],
        [0.63, 0.25],
        [0.55, 0.85],
    ];
    let seven: &[_] = &[[0.28, 0.28], [0.7, 0.22], [0.55, 0.5], [0.45, 0.85]];
    let written = [
        (2, four),
        (7, one),
        (8, two),
        (10, seven),
        (11, two),
        (16, four),
        (18, one),
        (26, seven),
    ];
    for ink in [[30, 50, 170], [110; 3], [25; 3]] {
        let mut page = PRINT.draw(&clues());
        for (cell, stroke) in written {
            page.stroke(
                &stroke
                    .iter()
                    .map(|&[x, y]| PRINT.at(cell, x, y))
                    .collect::<Vec<_>>(),
                2.4,
                ink,
            );
        }
        let reading = read(&photograph(&page.0, 5.0, 0.9, &mut Rng::new(4))).unwrap();
        for (cell, truth, read) in misread(&reading, &clues()) {
            assert_eq!(truth, SudokuCell::Empty, "cell {cell} in {ink:?}");
            assert!(
                reading.unsure.contains(&cell),
                "cell {cell} in {ink:?}: {read:?}"
            );
        }
    }
}

#[test]
fn clues_that_clash_are_read_as_printed_and_marked() {
    let mut truth = clues();
    truth[2] = SudokuCell::Clue(7);
    let reading = read(&PRINT.draw(&truth).0).unwrap();
    assert_eq!(misread(&reading, &truth), []);
    assert!(reading.unsure.contains(&2) && reading.unsure.contains(&4));
}

#[test]
fn rough_corners_in_any_order_find_a_grid_without_thin_lines() {
    let style = Style {
        thin: PRINT.paper,
        has_frame: false,
        ..PRINT
    };
    let picture = picture(&style.draw(&clues()).0);
    let corners = [(600.0, 578.0), (84.0, 86.0), (96.0, 590.0), (588.0, 75.0)];
    let corners = Some(corners.map(|(x, y)| Point { x, y }));
    assert!(is_the_puzzle(
        &vision::read(&Request {
            picture,
            corners,
            game: None
        })
        .unwrap()
    ));
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    for x in [100.0, -1e30, f32::NAN] {
        let corners = Some([Point { x, y: 100.0 }; 4]);
        let request = Request {
            picture: picture(&printed()),
            corners,
            game: None,
        };
        assert_eq!(vision::read(&request), Err(Refusal::NoGrid));
    }
}

#[test]
fn a_picture_without_a_puzzle_is_refused_with_the_cause() {
    let mut prose = Canvas::new(500, 400, [255; 3]);
    (1..18).for_each(|line| prose.prose([40.0, 21.0 * line as f32], [0; 3]));
    assert_eq!(read(&prose.0), Err(Refusal::NoGrid));
    let mut rng = Rng::new(5);
    let noise = RgbImage::from_fn(400, 300, |_, _| {
        image::Rgb([0; 3].map(|_| rng.bits() as u8))
    });
    assert_eq!(read(&noise), Err(Refusal::NoGrid));
    assert_eq!(
        read(&PRINT.draw(&[SudokuCell::Empty; 81]).0),
        Err(Refusal::NoPuzzle)
    );
    assert_eq!(read(&RgbImage::new(900, 40)), Err(Refusal::TooSmall));
    let request = Request {
        picture: picture(&printed()),
        corners: None,
        game: Some(Game::Crowns),
    };
    assert_eq!(vision::read(&request), Err(Refusal::NoPuzzle));
}
