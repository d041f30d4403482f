use std::collections::BTreeMap;

use midend::Engine;
use play::{Game, Rng, Status};
use wordle::{
    Language::{self, English, Spanish},
    Move, Row, Word, WordList, Wordle, autoplay,
    engine::View,
    explain::Line,
    lines::hint,
};

use crate::{built_in, game, list_of, word, words};

fn fitting(game: &Wordle, answers: &[Word]) -> Vec<Word> {
    let fits = |word: &Word| {
        game.rows()
            .iter()
            .all(|row| Row::score(row.guess, *word) == *row)
    };
    answers.iter().copied().filter(fits).collect()
}

/// What the hint says, and the word that it offers.
fn hint(game: &Wordle, list: &WordList) -> (Vec<Line>, Option<Word>) {
    let hint = Wordle::explain(&View::new(game, list)).unwrap();
    let sentences = hint.frames.into_iter().map(|frame| frame.sentence);
    (sentences.collect(), hint.offers.first().copied())
}

/// Brute force: the games lost and the guesses made after `moves` and then `guess`, summed over the
/// `possible` answers, trying every answer at every later turn. A lost game counts as seven.
fn brute(all: &[Word], possible: &[Word], moves: &str, guess: Word) -> (usize, usize) {
    let moves = format!("{moves} {guess}");
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &answer in possible.iter().filter(|&&answer| answer != guess) {
        groups
            .entry(Row::score(guess, answer).marks)
            .or_default()
            .push(answer);
    }
    let mut total = (0, possible.len());
    for group in groups.values() {
        let game = game(&format!("es:{}", group[0]), &moves);
        let useful = |next: &&Word| {
            let splits = group
                .iter()
                .any(|&w| Row::score(**next, w) != Row::score(**next, group[0]));
            (splits || group.contains(next)) && game.clone().play(&Move::Guess(**next)).is_ok()
        };
        let costs = all
            .iter()
            .filter(useful)
            .map(|&next| brute(all, group, &moves, next));
        let (lost, guesses) = costs.min().unwrap_or((group.len(), group.len()));
        total = (total.0 + lost, total.1 + guesses);
    }
    total
}

/// Eight words that are hard to tell apart, so that the search tries them all.
fn small_lists() -> Vec<Vec<Word>> {
    let mut rng = Rng::new(7);
    let mut pool = words(
        "batch catch hatch latch match patch watch light might night sight tight climb blimp \
         whelp champ",
    );
    let draw = |_| {
        rng.shuffle(&mut pool);
        pool[..8].to_vec()
    };
    (0..20).map(draw).collect()
}

#[test]
fn on_a_small_list_the_best_guess_and_the_skill_are_those_of_brute_force() {
    for all in small_lists() {
        for start in [
            "",
            "+hard",
            "+hard qqqqq qqqqq qqqqq",
            "qqqqq qqqqq qqqqq qqqqq",
        ] {
            let costs: Vec<_> = all
                .iter()
                .map(|&guess| brute(&all, &all, start, guess))
                .collect();
            let least = *costs.iter().min().unwrap();
            for (guess, cost) in all.iter().zip(&costs) {
                let played = game(&format!("es:{}", all[0]), &format!("{start} {guess}"));
                let review = played.position(&list_of(&all)).review().pop().unwrap();
                assert_eq!(
                    costs[all.iter().position(|&w| Some(w) == review.best).unwrap()],
                    least
                );
                assert_eq!(review.skill == 100, *cost == least);
                if cost.0 == 0 {
                    let extra = (100 * (cost.1 - least.1)).div_ceil(all.len());
                    assert_eq!(usize::from(review.skill), 100usize.saturating_sub(extra));
                }
            }
        }
    }
}

#[test]
fn skill_ignores_the_answer_and_luck_averages_fifty() {
    let all = &built_in(English).answers()[..60];
    let list = list_of(all);
    let review = |answer| {
        game(&format!("es:{answer}"), "fuzzy")
            .position(&list)
            .review()[0]
    };
    let reviews: Vec<_> = all.iter().map(review).collect();
    assert!(
        reviews
            .iter()
            .all(|r| (r.skill, r.best) == (reviews[0].skill, reviews[0].best))
    );
    let luck: usize = reviews.iter().map(|r| usize::from(r.luck)).sum();
    assert!(luck.abs_diff(50 * 60) <= 30, "{luck}");
    for (a, b) in reviews.iter().zip(&reviews[1..]) {
        assert!(a.after >= b.after || a.luck >= b.luck);
    }
}

#[test]
fn a_coin_toss_is_full_skill_and_a_wasted_row_is_none() {
    let list = list_of(&words("batch catch"));
    let reviews = game("es:catch", "fuzzy batch batch catch")
        .position(&list)
        .review();
    let figures: Vec<_> = reviews
        .iter()
        .map(|r| (r.before, r.after, r.skill, r.luck))
        .collect();
    assert_eq!(
        figures,
        [
            (2, 2, 0, 50),
            (2, 1, 100, 25),
            (1, 1, 0, 50),
            (1, 1, 100, 50)
        ]
    );
    let last_row = game("es:catch", "fuzzy fuzzy fuzzy fuzzy fuzzy climb").position(&list);
    assert_eq!(last_row.review()[5].skill, 0);
}

#[test]
fn each_row_is_reviewed_in_the_mode_it_was_played_in() {
    let list = list_of(&words("batch hatch latch match patch blimp"));
    let best = |moves| {
        game("es:patch", moves).position(&list).review()[1]
            .best
            .unwrap()
    };
    assert_eq!(best("watch patch"), word("blimp"));
    assert_eq!(best("+hard watch -hard patch"), word("blimp"));
    assert_eq!(best("+hard watch match -hard patch"), word("batch"));
}

/// Follows the hints to the end, checking each against the list and then against the review.
fn follow_hints(list: &WordList, mut game: Wordle) -> Wordle {
    let answers = list.answers();
    let mut hints = Vec::new();
    while !game.status().is_over() {
        let (sentences, guess) = hint(&game, list);
        let (guess, possible) = (guess.unwrap(), fitting(&game, &answers));
        assert!(answers.contains(&guess));
        game.play(&Move::Guess(guess)).unwrap();
        let line = sentences.last().unwrap();
        let number = |name| line.number(name).unwrap() as usize;
        assert_eq!(line.get("word"), Some(&guess.into()));
        match line.key() {
            hint::ONLY_WORD => assert_eq!(possible, [guess]),
            hint::LAST_CHANCE => assert_eq!(number("words"), possible.len()),
            key @ (hint::CANDIDATE | hint::PROBE) => {
                assert_eq!(
                    (key == hint::CANDIDATE, number("words")),
                    (possible.contains(&guess), possible.len())
                );
                assert!(
                    guess == game.puzzle().answer()
                        || fitting(&game, &answers).len() <= number("left")
                );
            }
            _ => panic!("the hint ends with {line:?}"),
        }
        hints.push((guess, possible.len() as u32));
    }
    for (review, &(guess, remaining)) in game
        .position(list)
        .review()
        .iter()
        .rev()
        .zip(hints.iter().rev())
    {
        assert_eq!(
            (review.best, review.before, review.skill),
            (Some(guess), remaining, 100)
        );
    }
    game
}

#[test]
fn following_the_hints_wins_and_the_review_agrees_with_them() {
    for language in Language::ALL {
        let list = built_in(language);
        for (answer, start) in list
            .answers()
            .iter()
            .zip(["", "+hard", "+hard sobre", "jumbo"].repeat(4))
        {
            let game = follow_hints(&list, game(&format!("{language}:{answer}"), start));
            assert_eq!(game.status(), Status::Won);
        }
    }
}

#[test]
fn autoplay_counts_the_games_that_the_hints_play() {
    let all = &built_in(Spanish).answers()[..80];
    let list = list_of(all);
    for (hard, start) in [(false, ""), (true, "+hard")] {
        let run = autoplay(all, hard).unwrap();
        let mut distribution = vec![0; run.worst()];
        for answer in all {
            distribution[follow_hints(&list, game(&format!("es:{answer}"), start))
                .rows()
                .len()
                - 1] += 1;
        }
        assert_eq!(run.distribution, distribution);
    }
}

#[test]
fn the_best_guess_always_wins_and_meets_its_mean() {
    for (language, mean) in [(English, 3.38), (Spanish, 3.29)] {
        let [normal, hard] =
            [false, true].map(|hard| autoplay(&built_in(language).answers(), hard).unwrap());
        assert!(normal.mean() <= mean, "{language}: {}", normal.mean());
        assert!(normal.worst() <= 6 && hard.worst() <= 6);
    }
}

#[test]
fn autoplay_plays_a_lost_game_to_its_end() {
    let run = autoplay(
        &words("bight fight light might night right sight wight wight"),
        false,
    )
    .unwrap();
    assert_eq!(
        (run.games(), run.wins(), run.worst(), run.mean()),
        (8, 6, 8, 4.5)
    );
    assert_eq!(autoplay(&[], false), None);
}

#[test]
fn the_order_of_the_list_changes_nothing() {
    let mut answers = built_in(English).answers();
    let game = game("en:catch", "jumbo fried watch");
    let results = |answers: &[Word]| {
        let list = list_of(answers);
        (hint(&game, &list), game.position(&list).review())
    };
    let scheduled = results(&answers);
    Rng::new(3).shuffle(&mut answers);
    assert_eq!(results(&answers), scheduled);
}

#[test]
fn a_challenge_outside_the_answers_is_counted_but_never_suggested() {
    let list = built_in(English);
    assert!(!list.answers().contains(&word("cecum")));
    let (sentences, guess) = hint(&game("en:cecum", "crate mucus"), &list);
    assert_eq!(
        (sentences.last().map(Line::key), guess),
        (Some(hint::NO_WORD_FITS), None)
    );
    let reviews = game("en:cecum", "crate mucus cecum")
        .position(&list)
        .review();
    assert_eq!(
        (reviews[0].before, reviews[0].best),
        (1862, Some(word("crate")))
    );
    assert_eq!(
        (reviews[2].before, reviews[2].skill, reviews[2].best),
        (1, 100, None)
    );
}
