//! A puzzle of either game, as paper has it.

use sudoku::Kind;

use super::drawing::{Drawing, Mark, Square};
use crate::{
    games,
    platform::{history, text::t},
};

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    /// Its game, kind and level.
    pub name: String,
    pub rule: String,
    /// What opens it in Deduce.
    pub link: String,
    pub drawing: Drawing,
}

impl Puzzle {
    fn new(game: &str, level: u8, text: &str, rule: String, drawing: Drawing) -> Self {
        let owner = games::owner_of(game).expect("a pack has only the app's games");
        let manifest = owner.game;
        let level = (manifest.level_name)(level).unwrap_or_default();
        Self {
            name: [manifest.name.get(), level].join(" · "),
            rule,
            link: history::link_to(&[owner.variant.link, text].concat()),
            drawing,
        }
    }

    pub fn sudoku(puzzle: &sudoku::Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let square = |cell| {
            let digit = puzzle.solution().get(cell).map_or(0, sudoku::Digit::get);
            let cage =
                (geometry.cages().iter().enumerate()).find(|(_, it)| it.cells.contains(cell));
            Square {
                region: geometry.box_of(cell),
                cage: cage.map(|(number, _)| number),
                sum: cage.and_then(|(_, cage)| (cage.cells.first() == cell).then_some(cage.sum)),
                is_shaded: geometry
                    .diagonals()
                    .iter()
                    .any(|unit| unit.cells().contains(cell)),
                mark: Some(match puzzle.givens().contains(cell) {
                    true => Mark::Clue(digit),
                    false => Mark::Answer(digit),
                }),
            }
        };
        let rule = match puzzle.kind() {
            Kind::Classic => t!(sudoku.rule.classic),
            Kind::Four => t!(sudoku.rule.four),
            Kind::Six => t!(sudoku.rule.six),
            Kind::X => t!(sudoku.rule.x),
            Kind::Jigsaw => t!(sudoku.rule.jigsaw),
            Kind::Killer => t!(sudoku.rule.killer),
        };
        let (text, drawing) = (
            format!("{:#}", puzzle.setup()),
            Drawing(geometry.cells().map(square).collect()),
        );
        Self::new("sudoku", puzzle.level_code(), &text, rule, drawing)
    }

    pub fn crowns(puzzle: &crowns::Puzzle, kind: crowns::engine::Kind) -> Self {
        let regions = puzzle.regions();
        let square = |cell| Square {
            region: regions.region(cell).map(usize::from),
            mark: puzzle.solution().contains(cell).then_some(Mark::Crown),
            ..Square::default()
        };
        let drawing = Drawing(regions.all().iter().map(square).collect());
        Self::new(
            "crowns",
            kind.code(),
            &regions.to_string(),
            t!(crowns.rule),
            drawing,
        )
    }
}
