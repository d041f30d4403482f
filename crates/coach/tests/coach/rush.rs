use coach::rush::{Course, Form, Miss, Move, Rush};
use crowns::Crowns;
use midend::{Deal, Drill, Engine, Teaches, Verdict, rush_position};
use minesweeper::{Action, Minesweeper, Tile};
use play::{Day, Game, Status};
use sudoku::Sudoku;

/// Past the top of every ladder.
const POSITIONS: usize = 26;

fn positions<G: Teaches>(seed: u64) -> impl Iterator<Item = (Drill<G>, G)> {
    (0..POSITIONS).map(move |number| {
        let drill = rush_position::<G>(seed, number).unwrap();
        let game = drill.deal.replay().unwrap();
        (drill, game)
    })
}

fn is_right<G: Teaches>(drill: &Drill<G>, played: G::Move) -> Option<bool> {
    match G::judge(drill, &[played]) {
        Verdict::Right(_) => Some(true),
        Verdict::Wrong(reason) => (!reason.frames.is_empty()).then_some(false),
        Verdict::Open | Verdict::TrueByOtherMeans => None,
    }
}

#[test]
fn a_run_ends_with_its_third_miss_or_its_time_and_reads_back() {
    let miss = Move::Miss(Miss::new(
        Deal::new(&"a b", 0).with_moves(&["c"]),
        vec!["d".into()],
    ));
    let moves = [
        Move::Start,
        Move::Right,
        miss.clone(),
        Move::Right,
        miss.clone(),
        miss,
    ];
    assert!(
        moves
            .iter()
            .all(|it| !it.to_string().contains(' ') && it.to_string().parse() == Ok(it.clone()))
    );
    let run = |form, moves: &[Move]| {
        Deal::new(&Course { form, seed: 7 }, 0)
            .with_moves(moves)
            .replay::<Rush>()
    };
    let figures = |rush: Rush| (rush.score(), rush.lives(), rush.status());
    assert_eq!(
        run(Form::Untimed, &moves[..5]).map(figures),
        Some((2, 1, Status::Playing))
    );
    assert_eq!(
        run(Form::Untimed, &moves).map(figures),
        Some((2, 0, Status::Won))
    );
    assert!(run(Form::Timed, &[&moves[..], &[Move::Right]].concat()).is_none());
    let timed_out = [Move::Start, Move::Right, Move::TimeUp];
    assert_eq!(
        run(Form::Timed, &timed_out).map(figures),
        Some((1, 3, Status::Won))
    );
    assert!(run(Form::Untimed, &timed_out).is_none());
}

/// Its own answer is right, and a miss's position gives the same question again.
fn check_answers<G: Teaches>() {
    for (drill, game) in positions::<G>(1) {
        let answer = game.next_move(&drill.answer.offers[0], 0).unwrap();
        assert_eq!(is_right(&drill, answer), Some(true), "{:?}", drill.deal);
        assert!(drill.task.sentence.values().next().is_none() && drill.task.marks.is_empty());
        let again = G::question(&Miss::new(drill.deal.clone(), Vec::new()).position()).unwrap();
        assert_eq!(again.deal.moves, drill.deal.moves);
    }
}

#[test]
fn every_position_has_a_right_answer_and_names_no_skill() {
    check_answers::<Minesweeper>();
    check_answers::<Sudoku>();
    check_answers::<Crowns>();
}

#[test]
fn in_minesweeper_just_the_certain_moves_are_right() {
    for (drill, game) in positions::<Minesweeper>(2) {
        let odds = minesweeper::odds(&game.position()).unwrap();
        for cell in game
            .size()
            .cells()
            .filter(|&cell| game.tile(cell) == Tile::Covered)
        {
            let verdicts =
                [Action::Dig(cell), Action::Flag(cell)].map(|it| is_right(&drill, it.into()));
            assert_eq!(
                verdicts,
                [0.0, 1.0].map(|chance| Some(odds.chance(cell) == Some(chance)))
            );
        }
    }
}

#[test]
fn a_true_digit_or_crown_is_right_only_where_a_step_proves_it() {
    let mut verdicts = Vec::new();
    for (drill, game) in positions::<Sudoku>(2).step_by(5) {
        for cell in sudoku::Cell::all().filter(|&cell| game.digit(cell).is_none()) {
            let (digit, tidy) = (game.puzzle().solution().get(cell).unwrap(), true);
            verdicts.push(is_right(&drill, sudoku::Move::Put { cell, digit, tidy }).unwrap());
            let digit = sudoku::Digit::all().find(|&other| other != digit).unwrap();
            assert_eq!(
                is_right(&drill, sudoku::Move::Put { cell, digit, tidy }),
                Some(false)
            );
        }
    }
    let is_mostly_luck = |verdicts: &[bool]| {
        (1..verdicts.len() / 2).contains(&verdicts.iter().filter(|&&it| it).count())
    };
    assert!(is_mostly_luck(&std::mem::take(&mut verdicts)));
    for (drill, game) in positions::<Crowns>(2) {
        let crowns = (game.puzzle().solution() - game.crowns()).iter();
        verdicts.extend(crowns.map(|cell| is_right(&drill, crowns::Move::Crown(cell)).unwrap()));
    }
    assert!(is_mostly_luck(&verdicts));
}

/// A change to a ladder or to a drill's search changes these, and so must begin on a later day.
#[test]
fn past_daily_rushes_stay_the_same() {
    fn fingerprint<G: Teaches>() -> u64 {
        let course = Course::daily(Form::Timed, Day::FIRST.plus(364));
        let deals = positions::<G>(course.seed).map(|(drill, _)| drill.deal);
        store::fingerprint(&String::from_iter(
            deals.map(|it| it.puzzle + &it.moves.concat()),
        ))
    }
    assert_eq!(
        [
            fingerprint::<Minesweeper>(),
            fingerprint::<Sudoku>(),
            fingerprint::<Crowns>()
        ],
        [
            18_096_768_738_949_450_191,
            2_979_233_369_092_523_652,
            13_283_243_781_224_337_043
        ]
    );
}
