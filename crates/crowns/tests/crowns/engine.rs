use crowns::{
    Cell, Crowns, Flaw, Level, Misread, Move, Puzzle, Reading,
    engine::{BadPuzzle, Kind, Order, Position, Practice, Transcript},
    explain::{Chip, Ink, Line, Topic},
    lines::why,
};
use midend::{
    Engine, Event, Explanation, Session, Source,
    simulation::{self, Player},
};
use play::{Game, Rng, Status};
use store::Place;

use crate::{ROWS, cell, puzzle, rules::random_move};

fn hint(game: &Crowns, automatic: bool) -> Explanation<Crowns> {
    Crowns::explain(&Position::of(game, automatic)).unwrap()
}

fn about(key: &'static str, cell: Cell, ink: Ink) -> Line {
    Line::new(key, vec![("cell", Chip::Cells(vec![cell], ink).into())])
}

#[test]
fn hints_finish_every_level_whatever_the_player_does_between_them() {
    let mut rng = Rng::new(1);
    for (round, &level) in Level::ALL.iter().cycle().take(24).enumerate() {
        let mut game = Crowns::start(&crowns::generate(8, level, &mut rng).unwrap());
        for turn in 0..150 {
            if turn < 30 && rng.below(4) == 0 {
                _ = game.play(&random_move(8, &mut rng));
            }
            if game.status() == Status::Won {
                break;
            }
            let hint = hint(&game, round % 3 == 0);
            assert_ne!(hint.topic, Topic::Beyond);
            let gives_away = |ink| matches!(ink, Ink::Crown | Ink::Cross | Ink::Wrong);
            assert!(!hint.frames[0].marks.iter().any(|mark| gives_away(mark.ink)));
            game.play(&hint.offers[rng.below(hint.offers.len())])
                .unwrap();
            assert!((game.crowns() - game.puzzle().solution()).is_empty());
            assert!((game.crosses() & game.puzzle().solution()).is_empty());
        }
        assert_eq!(game.status(), Status::Won, "{}", game.puzzle());
    }
}

#[test]
fn a_crown_is_crossed_round_first_unless_that_is_automatic() {
    let mut game = Crowns::start(&puzzle());
    game.play(&Move::Crown(cell(1, 7))).unwrap();
    let reach = about(why::REACH, cell(1, 7), Ink::Evidence);
    assert_eq!(hint(&game, false).frames[1].sentence, reach);
    assert_ne!(hint(&game, true).frames[1].sentence, reach);

    let hint = hint(&game, false);
    for (cells, survives) in [
        (cell(1, 1).into(), true),
        (cell(7, 1).into(), false),
        (game.ruled_out(), false),
    ] {
        game.play(&Move::Cross(cells)).unwrap();
        assert_eq!(game.hint_survives(&hint, &Move::Cross(cells)), survives);
    }
}

#[test]
fn a_mistake_is_named_and_the_way_back_offered() {
    for (action, sentence) in [
        (
            Move::Crown(cell(1, 1)),
            about(why::SO_NO_CROWN, cell(1, 1), Ink::Wrong),
        ),
        (
            Move::Cross(cell(2, 1).into()),
            about(why::WRONG_CROSS, cell(2, 1), Ink::Wrong),
        ),
    ] {
        let mut game = Crowns::start(&puzzle());
        game.play(&action).unwrap();
        let hint = hint(&game, false);
        assert_eq!(
            (&hint.frames.last().unwrap().sentence, hint.offers[0]),
            (&sentence, Move::Rewind)
        );
        for offer in &hint.offers {
            let mut game = game.clone();
            game.play(offer).unwrap();
            assert_eq!(game.mistakes(), 1, "{offer:?}");
        }
    }
}

#[test]
fn a_wrong_crown_that_clashes_with_nothing_is_followed_to_its_dead_end() {
    let cells = (1..=7).flat_map(|row| (1..=7).map(move |column| cell(row, column)));
    for crown in cells {
        let mut game = Crowns::start(&puzzle());
        game.play(&Move::Crown(crown)).unwrap();
        let hint = hint(&game, false);
        if hint.topic == Topic::Mistake {
            let end = &hint.frames[hint.frames.len() - 2];
            assert_eq!(end.sentence.key(), why::THEN_NO_PLACE, "{crown:?}");
            assert!(end.marks.iter().any(|mark| mark.ink == Ink::Focus));
        }
    }
}

#[test]
fn links_and_imports_are_dealt_or_refused_with_the_cause() {
    let deal = |rows: &str| Crowns::deal(&Order::Link(rows.to_owned()), &mut Rng::new(1));
    let dealt = deal(&ROWS.to_lowercase()).unwrap();
    assert_eq!(dealt.puzzle.parse::<Puzzle>(), Ok(puzzle()));
    assert_eq!(
        Kind::from_code(dealt.level),
        Kind {
            size: 7,
            level: crowns::grade(&puzzle())
        }
    );
    assert_eq!(deal(""), Err(BadPuzzle::Misread(Misread::Empty)));
    assert_eq!(deal("AB/AB"), Err(BadPuzzle::Flaw(Flaw::NoSolution)));
}

#[test]
fn a_game_opens_after_the_players_marks_and_the_singles_unless_a_mark_is_wrong() {
    let mut skipped = 0;
    for seed in 0..20 {
        let puzzle = crowns::generate(7, Level::Medium, &mut Rng::new(seed)).unwrap();
        let begin = |crowns| {
            let reading = Reading {
                crowns,
                ..Reading::of(puzzle.regions())
            };
            let order = Order::Begun(reading, Some(Practice::HardPart));
            let mut game = Crowns::start(&puzzle);
            for action in Crowns::deal(&order, &mut Rng::new(1)).unwrap().moves {
                game.play(&action.parse().unwrap()).unwrap();
            }
            game
        };
        let sound = begin(puzzle.solution().iter().take(3).collect());
        assert_eq!(sound.status(), Status::Playing);
        if sound.crowns().len() > 3 {
            skipped += 1;
            assert!(hint(&sound, true).topic != Topic::Technique(crowns::Technique::LastCell));
        }
        let wrong = (puzzle.regions().all() - puzzle.solution())
            .iter()
            .take(1)
            .collect();
        assert!(
            begin(wrong).crowns() == wrong && hint(&begin(wrong), true).topic == Topic::Mistake
        );
    }
    assert!(skipped > 0);
}

struct Hasty;

impl Player<Crowns> for Hasty {
    fn source(&self, _: Place, _: &mut Rng) -> Source<Crowns> {
        Source::Order(Order::Generate(Kind::new(5, Level::Medium)))
    }

    fn act(&self, session: &Session<Crowns>, rng: &mut Rng) -> Event<Crowns> {
        let (game, solution) = (session.game(), session.puzzle().solution());
        Event::Play(match (solution - game.crowns()).iter().next() {
            _ if rng.below(4) == 0 => random_move(5, rng),
            Some(cell) => Move::Crown(cell),
            None => Move::Erase(game.crowns() - solution),
        })
    }

    fn position(&self, session: &Session<Crowns>) -> Option<Position> {
        Some(Position::of(session.game(), false))
    }

    fn transcript(&self, session: &Session<Crowns>) -> Option<Transcript> {
        Some(Transcript {
            puzzle: session.puzzle().to_string(),
            moves: session.moves().to_vec(),
            hints: vec![0],
        })
    }
}

#[test]
fn nothing_is_lost_or_counted_twice_through_reloads_midnights_and_tabs() {
    let seen = simulation::run(&Hasty, 0..8, 400);
    let counts = [
        seen.hints,
        seen.finished,
        seen.given_up,
        seen.reloads,
        seen.midnights,
        seen.late_replies,
    ];
    assert!(counts.iter().all(|&count| count > 5), "{seen:?}");
}
