use image::RgbImage;
use play::Rng;
use vision::{Board, CrownsBoard, CrownsMark};

use crate::{
    camera::photograph,
    canvas::{Canvas, Colour},
    read,
};

const SIDE: f32 = 500.0;
const CORNER: f32 = 70.0;

#[derive(Clone, Copy)]
struct Style {
    name: &'static str,
    page: Colour,
    ink: Colour,
    fill: fn(u8) -> Colour,
    /// The widths of the lines within a region, and between two.
    lines: [f32; 2],
    /// Characters, with their heights in cells.
    crown: (char, f32),
    cross: (char, f32),
}

/// One of 26 colours, none of them white.
fn pastel(region: u8) -> Colour {
    let number = (region * 7 + 2) % 26;
    [number % 3, number / 3 % 3, number / 9].map(|level| 165 + 42 * level)
}

const LIGHT: Style = Style {
    name: "light",
    page: [255; 3],
    ink: [15; 3],
    fill: pastel,
    lines: [1.0, 4.0],
    crown: ('♛', 0.55),
    cross: ('×', 0.2),
};

const PRINT: Style = Style {
    name: "black and white",
    fill: |_| [255; 3],
    ..LIGHT
};

const APPS: [Style; 7] = [
    LIGHT,
    PRINT,
    Style {
        name: "dark",
        page: [18; 3],
        ink: [240; 3],
        fill: |it| pastel(it).map(|it| it - 125),
        ..LIGHT
    },
    Style {
        name: "no borders",
        lines: [1.0; 2],
        crown: ('★', 0.6),
        cross: ('●', 0.14),
        ..LIGHT
    },
    Style {
        name: "no lines",
        lines: [0.0; 2],
        cross: ('✕', 0.45),
        ..LIGHT
    },
    Style {
        name: "gaps",
        page: [25; 3],
        ink: [25; 3],
        lines: [5.0; 2],
        crown: ('♕', 0.6),
        ..LIGHT
    },
    Style {
        name: "repeated colours",
        fill: |it| pastel(it % 3),
        ..LIGHT
    },
];

fn board(size: u8, rng: &mut Rng) -> CrownsBoard {
    let puzzle = crowns::generate(size, crowns::Level::Easy, rng).unwrap();
    let letters = puzzle.regions().to_string().replace('/', "");
    let mut order: Vec<char> = ('A'..).take(size.into()).collect();
    order.sort_by_key(|&letter| letters.find(letter));
    let marks = [
        CrownsMark::Crown,
        CrownsMark::Cross,
        CrownsMark::Cross,
        CrownsMark::Cross,
    ];
    CrownsBoard {
        size,
        regions: letters
            .chars()
            .map(|it| order.iter().position(|&l| l == it).unwrap() as u8)
            .collect(),
        marks: letters
            .chars()
            .map(|_| *marks.get(rng.below(10)).unwrap_or(&CrownsMark::Empty))
            .collect(),
    }
}

impl Style {
    fn draw(&self, board: &CrownsBoard) -> RgbImage {
        let size = usize::from(board.size);
        let cell = SIDE / size as f32;
        let corner = |x: usize, y: usize| [x, y].map(|it| CORNER + it as f32 * cell);
        let mut canvas = Canvas::new(640, 660, self.page);
        canvas.prose([CORNER, 36.0], [128; 3]);
        for (place, (&region, mark)) in board.regions.iter().zip(&board.marks).enumerate() {
            let at = corner(place % size, place / size);
            canvas.rectangle(at, [cell + 1.0; 2], (self.fill)(region));
            let (character, height) = match mark {
                CrownsMark::Empty => continue,
                CrownsMark::Cross => self.cross,
                CrownsMark::Crown => self.crown,
            };
            canvas.character(
                dejavu::sans::regular(),
                character,
                at.map(|it| it + cell / 2.0),
                height * cell,
                self.ink,
            );
        }
        for (line, step) in (0..=size).flat_map(|line| (0..size).map(move |step| (line, step))) {
            let width = |next: usize, along: usize| {
                let region = |line: usize| board.regions[line * next + step * along];
                self.lines[usize::from(line % size == 0 || region(line - 1) != region(line))]
            };
            let (upright, level) = (width(1, size), width(size, 1));
            canvas.rectangle(
                corner(line, step).map(|it| it - upright / 2.0),
                [upright, cell + upright],
                self.ink,
            );
            canvas.rectangle(
                corner(step, line).map(|it| it - level / 2.0),
                [cell + level, level],
                self.ink,
            );
        }
        canvas.0
    }
}

#[test]
fn a_screenshot_gives_the_regions_the_crowns_and_the_crosses() {
    let mut rng = Rng::new(1);
    let mut faults = Vec::new();
    for truth in [5, 7, 8, 9, 11].map(|size| board(size, &mut rng)) {
        for style in APPS {
            let found = read(&style.draw(&truth)).map(|it| (it.board, it.unsure));
            if found != Ok((Board::Crowns(truth.clone()), vec![])) {
                let found = found.map(|(board, unsure)| match board {
                    Board::Crowns(it) => format!(
                        "{}, marks {}, {unsure:?}",
                        it.rows() == truth.rows(),
                        it.marks == truth.marks
                    ),
                    Board::Sudoku(_) => "Sudoku".into(),
                });
                faults.push(format!("{}, size {}: {found:?}", style.name, truth.size));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_largest_board_is_read_with_regions_in_pieces_and_many_solutions() {
    let regions = (0..18 * 18)
        .map(|cell: usize| ((cell + cell / 18 * 5) % 18) as u8)
        .collect();
    let truth = CrownsBoard {
        size: 18,
        regions,
        marks: vec![CrownsMark::Empty; 18 * 18],
    };
    let style = Style {
        lines: [1.0, 2.0],
        ..LIGHT
    };
    assert_eq!(
        read(&style.draw(&truth)).unwrap().board,
        Board::Crowns(truth)
    );
}

#[test]
fn a_photo_of_a_printed_board_is_read_by_its_borders() {
    let mut rng = Rng::new(2);
    let mut truth = board(7, &mut rng);
    truth.marks.fill(CrownsMark::Empty);
    let photo = photograph(&PRINT.draw(&truth), 8.0, 0.8, &mut rng);
    assert_eq!(read(&photo).unwrap().board, Board::Crowns(truth));
}
