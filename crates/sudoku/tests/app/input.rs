//! Marks in several cells, corner marks, colours and links: their rules, their undoing and merging.

use midend::{Engine, Explanation, Session};
use play::{Game, Rng, Status};
use sudoku::{
    Candidate, Candidates, Cell, Cells, Digit, DrawnLink, Geometry, Layer, Level, MOST_LINKS,
    Markup, Move, Puzzle, Refusal, Sudoku, Technique,
    explain::{HintRequest, Offer, Topic, removals_drawn},
    input::{Cannot, Outcome, Pencil, finishing_move, offers_finish},
};

/// An Expert puzzle of our own, whose first cell could be 1, 2 or 5 and is 1.
const CLUES: &str =
    "060038009000100006000000700907801060010050070030409108001000000700003000400590020";

/// A game as one tab or device has it.
#[derive(Clone)]
struct Device {
    session: Session<Sudoku>,
    now: u32,
    has_automatic_notes: bool,
    removals: Vec<Candidate>,
}

type View = (Vec<(Option<Digit>, Candidates, Candidates)>, Markup);

impl Device {
    fn new() -> Self {
        Self {
            session: Session::on(&Puzzle::new(&CLUES.parse().unwrap()).unwrap()),
            now: 0,
            has_automatic_notes: false,
            removals: Vec::new(),
        }
    }

    fn game(&self) -> &Sudoku {
        self.session.game()
    }

    fn view(&self) -> View {
        let game = self.game();
        let cell = |cell| (game.digit(cell), game.notes(cell), game.candidates(cell));
        (Cell::all().map(cell).collect(), game.markup())
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.session
                .play_at(&text.parse().unwrap(), self.now)
                .unwrap();
        }
    }

    /// The key's move must be taken. Says whether there was one.
    fn write(&mut self, cells: Cells, key: impl Fn(&Pencil) -> Outcome) -> Result<bool, Cannot> {
        let action = key(&Pencil {
            game: self.game(),
            markup: &self.game().markup(),
            cells,
            has_automatic_notes: self.has_automatic_notes,
            removals: &self.removals,
        })?;
        Ok(action
            .map(|action| self.play(&action.to_string()))
            .is_some())
    }

    fn note(&mut self, places: &str, number: u8) {
        let written = self.write(cells(places), |pencil| pencil.note(digit(number)));
        assert_eq!(written, Ok(true));
    }

    fn undo(&mut self) -> bool {
        self.session.play_at(&Move::Undo, self.now).is_ok()
    }

    fn redo(&mut self) -> bool {
        self.session.play_at(&Move::Redo, self.now).is_ok()
    }

    fn hint(&self, practised: Option<Technique>) -> Explanation<Sudoku> {
        hint(self.game(), practised)
    }

    fn accept(&mut self, offer: &Offer) {
        self.play(&offer.action(self.game()).to_string());
    }

    /// Marks some of the first two rows, and says whether that did anything.
    fn mark_at_random(&mut self, rng: &mut Rng) -> bool {
        let (cells, digit, colour) = (random_cells(rng), random_digit(rng), random_digit(rng));
        let link = DrawnLink {
            ends: [random_candidate(rng), random_candidate(rng)],
            is_strong: rng.below(2) == 0,
        };
        let kind = rng.below(7);
        let key = |pencil: &Pencil| match kind {
            0 | 1 => pencil.corner(digit),
            2 => pencil.colour(None, colour),
            3 => pencil.colour(Some(digit), colour),
            4 => Ok(pencil.clear([Layer::Links, Layer::Everything][usize::from(link.is_strong)])),
            _ if link.ends[0] == link.ends[1] => Ok(None),
            _ => pencil.link(link),
        };
        self.write(cells, key) == Ok(true)
    }

    /// The same for any input but undoing. The clock often stands still, as it does for a fast hand.
    fn act_at_random(&mut self, rng: &mut Rng) -> bool {
        self.now += [0, 0, 1, 700][rng.below(4)];
        let (cells, Candidate { cell, digit }) = (random_cells(rng), random_candidate(rng));
        let tidy = rng.below(2) == 0;
        let action = match rng.below(20) {
            0..=8 => return self.mark_at_random(rng),
            9..=13 => return self.write(cells, |pencil| pencil.note(digit)) == Ok(true),
            14 | 15 => return self.write(cells, |pencil| Ok(pencil.erase())) == Ok(true),
            16 if tidy => Move::Restart,
            16 => Move::FillNotes,
            _ => Move::Put { cell, digit, tidy },
        };
        self.session.play_at(&action, self.now).is_ok()
    }
}

fn hint(game: &Sudoku, practised: Option<Technique>) -> Explanation<Sudoku> {
    let request = HintRequest {
        position: game.position(),
        tidy: true,
        practised,
    };
    Sudoku::explain(&request).unwrap()
}

fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

/// From a row and a column, each from 1.
fn cell(place: &str) -> Cell {
    let [row, column] = [0, 1].map(|index| place.as_bytes()[index] - b'1');
    Cell::new(row, column).unwrap()
}

fn cells(places: &str) -> Cells {
    (places.split(' ')).fold(Cells::NONE, |all, place| all | cell(place))
}

fn text(digits: Candidates) -> String {
    digits.map(|digit| digit.to_string()).collect()
}

fn random_digit(rng: &mut Rng) -> Digit {
    digit([1, 2, 5, 8][rng.below(4)])
}

fn random_candidate(rng: &mut Rng) -> Candidate {
    Candidate {
        cell: Cell::new(rng.below(2) as u8, rng.below(4) as u8).unwrap(),
        digit: random_digit(rng),
    }
}

fn random_cells(rng: &mut Rng) -> Cells {
    (0..=rng.below(3)).fold(Cells::NONE, |all, _| all | random_candidate(rng).cell)
}

#[test]
fn undo_and_redo_walk_through_every_input_in_order() {
    for seed in 0..60 {
        let (mut device, rng) = (Device::new(), &mut Rng::new(seed));
        device.has_automatic_notes = seed % 4 == 0;
        // The independent model: a picture of the board after each input, and a place among them.
        let (mut views, mut at) = (vec![device.view()], 0_usize);
        for _ in 0..120 {
            match rng.below(10) {
                0..=2 => {
                    assert_eq!(device.undo(), at > 0, "seed {seed}");
                    at = at.saturating_sub(1);
                }
                3 | 4 => {
                    assert_eq!(device.redo(), at + 1 < views.len(), "seed {seed}");
                    at = (at + 1).min(views.len() - 1);
                }
                _ if device.act_at_random(rng) => {
                    at += 1;
                    views.truncate(at);
                    views.push(device.view());
                }
                _ => {}
            }
            assert!(device.view() == views[at], "seed {seed}");
        }
        let session = Session::<Sudoku>::load(device.session.record().clone()).unwrap();
        assert_eq!(session.game(), device.game());
    }
}

#[test]
fn markup_is_no_mistake_and_no_help_and_hints_never_see_it() {
    let (mut device, rng) = (Device::new(), &mut Rng::new(1));
    let position = device.game().position();
    assert!((0..300).filter(|_| device.mark_at_random(rng)).count() > 100);
    assert_eq!(device.game().position(), position);
    assert!(!device.session.is_assisted() && device.game().mistakes_made() == 0);
    // It begins the game, so that the clock runs and the game is kept.
    assert_eq!(device.game().status(), Status::Playing);
}

#[test]
fn a_hint_outlasts_marks_and_its_way_back_leaves_them() {
    let mut device = Device::new();
    device.play("t227 c1513 t112 k2021 n138+n218");
    let hint = device.hint(None);
    assert_eq!(hint.offers[0], Offer::Rewind { moves: 2 });
    for text in ["c1813", "u", "r"] {
        device.play(text);
        assert!(device.game().hint_survives(&hint, &text.parse().unwrap()));
    }
    let marked = device.view().1;
    device.accept(&hint.offers[0]);
    let digits = ["11", "22"].map(|at| device.game().digit(cell(at)));
    assert_eq!((digits, device.view().1), ([None, Some(digit(7))], marked));
    device.play("r");
    assert!(!device.game().hint_survives(&hint, &Move::Redo));
}

#[test]
fn a_restart_clears_a_board_that_has_only_marks() {
    let mut device = Device::new();
    device.play("c1513 z");
    assert_eq!(device.view().1, Markup::default());
    assert_eq!(
        device.session.play_at(&Move::Restart, 0),
        Err(Refusal::NoChange)
    );
}

#[test]
fn a_link_beyond_the_limit_is_refused_but_any_other_can_be_changed() {
    let mut device = Device::new();
    let candidates =
        |cell| (device.game().candidates(cell)).map(move |digit| Candidate { cell, digit });
    let all: Vec<_> = Cell::all().flat_map(candidates).collect();
    let mut draw = |n: usize, is_strong| {
        let ends = [all[n % 100], all[100 + n / 100]];
        device.write(Cells::NONE, |pencil| {
            pencil.link(DrawnLink { ends, is_strong })
        })
    };
    assert!((0..MOST_LINKS).all(|n| draw(n, true) == Ok(true)));
    assert_eq!(draw(MOST_LINKS, true), Err(Cannot::TooManyLinks));
    // The first link is made weak, and then taken out.
    assert!(
        [0, 0, MOST_LINKS]
            .iter()
            .all(|&n| draw(n, false) == Ok(true))
    );
    assert_eq!(device.view().1.links.len(), MOST_LINKS);
}

#[test]
fn a_mark_goes_into_the_cells_that_lack_it_and_out_if_all_have_it() {
    let mut device = Device::new();
    let notes = |device: &Device| ["11", "13", "21"].map(|at| text(device.game().notes(cell(at))));
    device.note("11", 2);
    device.note("11 12 13 21", 2);
    assert_eq!(notes(&device), ["2", "2", "2"]);
    device.note("11 12 13 21", 2);
    assert_eq!(notes(&device), ["", "", ""]);
    assert!(device.undo() && device.undo());
    assert_eq!(notes(&device), ["2", "", ""]);
    let on_clues = device.write(cells("12 15"), |pencil| pencil.corner(digit(2)));
    assert_eq!(on_clues, Err(Cannot::Filled));
    let seen = device.write(cells("11"), |pencil| {
        pencil.colour(Some(digit(6)), digit(1))
    });
    assert_eq!(seen, Err(Cannot::NoCandidate(digit(6))));
}

#[test]
fn a_digit_hides_the_marks_that_it_rules_out_until_it_goes() {
    let mut device = Device::new();
    let [from, to] = ["13", "21"].map(|at| Candidate {
        cell: cell(at),
        digit: digit(2),
    });
    let link = DrawnLink {
        ends: [from, to],
        is_strong: true,
    };
    (device.write(cells("11 13"), |pencil| pencil.corner(digit(2)))).unwrap();
    (device.write(cells("13"), |pencil| {
        pencil.colour(Some(digit(2)), digit(1))
    }))
    .unwrap();
    device
        .write(Cells::NONE, |pencil| pencil.link(link))
        .unwrap();
    let marked = device.view().1;
    assert_eq!(marked.links, [link]);
    device.play("p112");
    assert_eq!(text(device.view().1.at(cell("13")).corners), "2");
    device.play("u t112");
    assert_eq!(device.view().1, Markup::default());
    device.play("e11");
    assert_eq!(device.view().1, marked);
    device.play("t227 z");
    assert_eq!(device.view().1, Markup::default());
}

#[test]
fn a_corrected_slip_is_no_strike() {
    let mut device = Device::new();
    [2, 1, 1]
        .into_iter()
        .for_each(|number| device.note("11", number));
    assert_eq!(text(device.game().notes(Cell::FIRST)), "2");
    device.play("f");
    assert_eq!(text(device.game().notes(Cell::FIRST)), "125");
    assert_eq!(device.game().mistakes_made(), 0);
    assert!(device.undo() && device.undo());
    assert_eq!(text(device.game().notes(Cell::FIRST)), "12");
}

#[test]
fn a_later_strike_is_real_and_can_be_put_back_alone() {
    let mut device = Device::new();
    device.note("11", 2);
    device.note("11", 1);
    device.play("t227");
    device.note("11", 1);
    device.play("f");
    let offers = device.hint(None).offers;
    assert_eq!(offers[0], Offer::Rewind { moves: 2 });
    device.accept(&offers[1]);
    assert_eq!(text(device.game().notes(Cell::FIRST)), "125");
    assert_eq!(device.game().digit(cell("22")), Some(digit(7)));
    assert_eq!(device.game().mistake(), None);
}

#[test]
fn going_back_stops_at_the_mistake_that_stands_and_not_at_one_since_corrected() {
    let mut device = Device::new();
    let solution = *device.game().puzzle().solution();
    let mut last_cells = Cells::union(Geometry::classic().rows()[6..8].iter().copied())
        - device.game().grid().filled();
    let mut play_well = |device: &mut Device, moves| {
        for cell in last_cells.by_ref().take(moves) {
            let (digit, tidy) = (solution.get(cell).unwrap(), true);
            device.play(&Move::Put { cell, digit, tidy }.to_string());
        }
    };
    device.play("t112");
    play_well(&mut device, 10);
    let before = device.view();
    device.play("t426 t111");
    play_well(&mut device, 1);
    let offers = device.hint(None).offers;
    assert_eq!(
        offers,
        [Offer::Rewind { moves: 3 }, Offer::Erase(cell("42"))]
    );
    device.accept(&offers[0]);
    assert!(device.view() == before);
}

#[test]
fn automatic_notes_are_struck_put_back_and_follow_the_digits() {
    let mut device = Device::new();
    device.has_automatic_notes = true;
    let shown = |device: &Device| text(device.game().candidates(Cell::FIRST));
    device.note("11", 2);
    device.note("11", 5);
    assert_eq!(shown(&device), "1");
    device.note("11", 5);
    assert_eq!(shown(&device), "15");
    device
        .write(cells("11"), |pencil| Ok(pencil.erase()))
        .unwrap();
    assert_eq!(shown(&device), "125");
    let seen = device.write(cells("11"), |pencil| pencil.note(digit(6)));
    assert_eq!(seen, Err(Cannot::NoCandidate(digit(6))));
}

#[test]
fn a_removal_that_a_hint_shows_is_struck_whatever_was_pencilled() {
    for moves in ["n132", "n112", "n112 n115", "f"] {
        let mut device = Device::new();
        device.play(moves);
        device.removals = vec![Candidate {
            cell: Cell::FIRST,
            digit: digit(2),
        }];
        device.note("11", 2);
        assert_eq!(text(device.game().candidates(Cell::FIRST)), "15", "{moves}");
    }
}

#[test]
fn direct_claiming_is_the_hint_of_its_practice_and_stays_over_its_removals() {
    let technique = Technique::DirectClaiming;
    let mut game =
        crate::reference::game_of(&crate::reference::example(technique, &mut Rng::new(2)));
    let explanation = hint(&game, Some(technique));
    assert_eq!(explanation.topic, Topic::Technique(technique));
    let removals = removals_drawn(&explanation);
    assert!(!removals.is_empty());
    for Candidate { cell, digit } in removals {
        let strike = Move::Note { cell, digit };
        game.play(&strike).unwrap();
        assert!(game.hint_survives(&explanation, &strike));
    }
}

#[test]
fn finishing_is_offered_exactly_when_singles_suffice_and_the_real_work_is_done() {
    use Technique::*;
    let is_single = |technique| {
        matches!(
            technique,
            LastCell | HiddenSingleInBox | HiddenSingleInLine | NakedSingle
        )
    };
    let rng = &mut Rng::new(3);
    for level in [Level::Easy, Level::Hard, Level::Expert, Level::Master].repeat(5) {
        let puzzle = sudoku::generate(level, rng);
        let (mut game, steps) = (
            Sudoku::start(&puzzle),
            Vec::from_iter(sudoku::solver::steps(&puzzle)),
        );
        for (index, step) in steps.iter().enumerate() {
            let rest = &steps[index..];
            let offer = finishing_move(&game);
            if level == Level::Easy {
                assert_eq!(offer.is_some(), rest.len() <= 9);
            } else if rest.iter().all(|step| is_single(step.technique)) {
                assert!(offer.is_some());
            } else if rest.iter().any(|step| step.place.is_none()) {
                assert_eq!(offer, None);
            }
            let mut mistaken = game.clone();
            let Candidate { cell, digit } = steps.last().unwrap().place.unwrap();
            let (digit, tidy) = ((Candidates::ALL - digit).next().unwrap(), true);
            mistaken.play(&Move::Put { cell, digit, tidy }).unwrap();
            assert_eq!([&game, &mistaken].map(offers_finish), [offer.is_some(); 2]);
            if let Some(action) = offer {
                let mut finished = game.clone();
                finished.play(&action).unwrap();
                assert_eq!(
                    (finished.status(), finished.mistakes_made()),
                    (Status::Won, 0)
                );
            }
            game.play(&step.action(true)).unwrap();
        }
        assert_eq!(finishing_move(&game), None);
    }
}
