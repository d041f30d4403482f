use std::collections::BTreeSet;

use midend::{Cause, Drill, Session, Teaches, Verdict};
use play::{Day, Game, Rng, Status};
use wordle::{
    Language, Move, Word, WordList, Wordle,
    engine::Transcript,
    explain::Skill,
    lines::task,
    teach::{BASICS_STEPS, ChapterWord, Exercise, Lesson},
};

use super::{fits, fitting, pick};
use crate::{built_in, game, word, words};

fn drill(lesson: Lesson, list: &WordList, seed: u64) -> Drill<Wordle> {
    Wordle::drill(&Exercise::new(lesson, list), &mut Rng::new(seed)).unwrap()
}

fn board(drill: &Drill<Wordle>) -> Wordle {
    game(&drill.deal.puzzle, &drill.deal.moves.join(" "))
}

fn judge(drill: &Drill<Wordle>, guess: Word) -> Verdict<Wordle> {
    Wordle::judge(drill, &[Move::Guess(guess)])
}

fn is_right(drill: &Drill<Wordle>, guess: Word) -> bool {
    matches!(judge(drill, guess), Verdict::Right { .. })
}

fn is_wrong_with_a_reason(drill: &Drill<Wordle>, guess: Word) -> bool {
    matches!(judge(drill, guess), Verdict::Wrong(reason) if !reason.frames.is_empty())
}

#[test]
fn a_hundred_drills_of_every_skill_take_their_answer_and_refuse_a_false_one() {
    for list in Language::ALL.map(built_in) {
        for skill in Skill::ALL {
            let mut boards = BTreeSet::new();
            for seed in 0..100 {
                let drill = drill(Lesson::Skill(skill), &list, seed);
                let board = board(&drill);
                assert_eq!(board.status(), Status::Playing);
                let answer = drill.answer.offers[0];
                assert!(
                    list.allows(answer) && is_right(&drill, answer),
                    "{skill:?} {seed}"
                );
                let last = board.rows().last().unwrap().guess;
                // Playing the last row again can have the right number of a repeated letter.
                let false_move = if skill == Skill::Repeats {
                    word("qqqqq")
                } else {
                    last
                };
                assert!(
                    is_wrong_with_a_reason(&drill, false_move),
                    "{skill:?} {seed}"
                );
                boards.insert(drill.deal.moves);
            }
            assert!(boards.len() > 70, "{skill:?} has only {}", boards.len());
        }
    }
}

#[test]
fn reading_the_marks_takes_exactly_the_words_that_fit() {
    let list = built_in(Language::English);
    for seed in 0..20 {
        let drill = drill(Lesson::Skill(Skill::Marks), &list, seed);
        let board = board(&drill);
        for word in list.answers() {
            assert_eq!(
                is_right(&drill, word),
                fits(board.rows(), word),
                "{word} on {board:?}"
            );
        }
    }
}

#[test]
fn a_word_that_fits_is_wrong_only_in_a_trap_or_with_an_unlikely_shape() {
    let (list, mut rng) = (built_in(Language::Spanish), Rng::new(3));
    let mut by_other_means = 0;
    for (skill, seed) in Skill::ALL
        .into_iter()
        .flat_map(|s| (0..30).map(move |n| (s, n)))
    {
        let drill = drill(Lesson::Skill(skill), &list, seed);
        let guess = pick(&fitting(&list, board(&drill).rows()), &mut rng);
        match judge(&drill, guess) {
            Verdict::Wrong(_) => assert!(matches!(skill, Skill::Trap | Skill::Shapes)),
            Verdict::TrueByOtherMeans if skill == Skill::Shapes => panic!("{guess} passed"),
            Verdict::TrueByOtherMeans => by_other_means += 1,
            _ => {}
        }
    }
    assert!(by_other_means > 0);
}

#[test]
fn the_first_lesson_is_one_fixed_game_that_ends_in_a_win() {
    for list in Language::ALL.map(built_in) {
        for step in 0..BASICS_STEPS {
            let [drill, again] = [1, 2].map(|seed| drill(Lesson::Basics(step), &list, seed));
            assert_eq!(drill.deal, again.deal);
            let (board, answer) = (board(&drill), drill.answer.offers[0]);
            assert!(board.rows().iter().all(|row| list.allows(row.guess)));
            assert!(list.allows(answer) && is_right(&drill, answer));
            assert!(is_wrong_with_a_reason(&drill, word("zzzzz")));
            if step + 1 == BASICS_STEPS {
                assert_eq!(drill.task.sentence.key(), task::FIND);
                assert_eq!(fitting(&list, board.rows()), [board.puzzle().answer()]);
            }
        }
    }
}

#[test]
fn a_slip_a_hint_a_trap_and_a_long_pause_become_drills_on_the_players_own_board() {
    let list = built_in(Language::English);
    let mut session = Session::<Wordle>::on(&"en:might".parse().unwrap());
    let times = [0, 1_000, 2_000, 3_000, 200_000];
    for (guess, now) in words("crowd cabby sight fight might")
        .into_iter()
        .zip(times)
    {
        (0..[1, 0, 2, 0, 0][session.moves().len()]).for_each(|_| session.take_hint());
        session.play_at(&Move::Guess(guess), now).unwrap();
    }
    let moments = Wordle::moments(&Transcript::new(&session, &list));
    let found: Vec<_> = moments
        .iter()
        .map(|m| (m.moves, m.cause, &*m.skill))
        .collect();
    assert_eq!(
        found,
        [
            (1, Cause::Mistake, "reading-the-marks"),
            (2, Cause::Hint, "reading-the-marks"),
            (3, Cause::Mistake, "trap"),
            (4, Cause::LongPause, "reading-the-marks"),
        ]
    );
    for moment in &moments {
        assert_eq!(
            board(&moment.drill).rows(),
            &session.game().rows()[..moment.moves]
        );
        assert!(is_right(&moment.drill, moment.drill.answer.offers[0]));
    }
    assert!(is_wrong_with_a_reason(&moments[2].drill, word("fight")));
}

#[test]
fn each_chapter_ends_with_a_word_that_suits_it_and_is_no_coming_daily() {
    let mut rng = Rng::new(4);
    for list in Language::ALL.map(built_in) {
        let coming: Vec<_> = (0..60).map(|n| list.daily(Day::FIRST.plus(n))).collect();
        for kind in ChapterWord::ALL.repeat(20) {
            let puzzle = kind.deal(&list, Day::FIRST, &mut rng).unwrap();
            let letters = puzzle.answer().letters();
            let shared = |word: &Word| (0..5).filter(|&n| word.letters()[n] == letters[n]).count();
            let alike = list
                .answers()
                .iter()
                .filter(|word| shared(word) == 4)
                .count();
            let different = BTreeSet::from(letters).len();
            assert!(!coming.contains(&puzzle));
            match kind {
                ChapterWord::Easy => assert_eq!(different, 5),
                ChapterWord::WithARepeat => assert!(different < 5),
                ChapterWord::WithLookAlikes => assert!(alike >= 4),
            }
        }
    }
}

#[test]
fn a_games_assessment_has_its_reviews_skill_and_its_slips() {
    let list = built_in(Language::English);
    let assess = |guesses: &str| {
        let mut session = Session::<Wordle>::on(&"en:might".parse().unwrap());
        words(guesses)
            .into_iter()
            .for_each(|word| session.play_at(&Move::Guess(word), 0).unwrap());
        Wordle::assess(&Transcript::new(&session, &list)).unwrap()
    };
    let (sound, slipped) = (assess("slate might"), assess("slate slate slate might"));
    assert_eq!(
        (sound.par, sound.has_mistake, slipped.has_mistake),
        (None, false, true)
    );
    assert!(
        sound
            .tally("reading-the-marks")
            .is_some_and(|it| it.shown == 1)
    );
    assert!(slipped.skill.unwrap() + 20 < sound.skill.unwrap());
}
