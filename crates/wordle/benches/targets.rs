//! Prints the word game's native targets, and whether each is met.

use std::time::Instant;

use play::{Game, Rng};
use wordle::{Language, MAX_GUESSES, Move, Position, Row, Word, WordList, Wordle, autoplay};

/// The native share of the 500 ms that a review has in wasm with the CPU slowed four times.
const REVIEW_MS: f64 = 40.0;
const REVIEW_MB: f64 = 32.0;

const LISTS: [(Language, &str, f64); 2] = [
    (
        Language::English,
        include_str!("../../../public/words/en.json"),
        3.38,
    ),
    (
        Language::Spanish,
        include_str!("../../../public/words/es.json"),
        3.29,
    ),
];

fn report(measure: &str, result: String, target: Option<(String, bool)>) {
    let (target, met) = match target {
        Some((target, met)) => (target, if met { "yes" } else { "**no**" }),
        None => (String::new(), ""),
    };
    println!("| {measure} | {result} | {target} | {met} |");
}

fn main() {
    println!("| Word game | Result | Target | Met |\n|---|---|---|---|");
    for (language, json, mean) in LISTS {
        let list = WordList::from_json(language, json).expect("a built-in list");
        strength(&list, mean);
        speed(&list, json);
    }
    match peak_megabytes() {
        Some(peak) => {
            let target = (format!("under {REVIEW_MB} MB"), peak < REVIEW_MB);
            report(
                "Peak memory of this whole run",
                format!("{peak:.1} MB"),
                Some(target),
            );
        }
        None => report(
            "Peak memory of this whole run",
            "not measured here".into(),
            None,
        ),
    }
}

fn strength(list: &WordList, target: f64) {
    for (hard, mode) in [(false, ""), (true, ", hard mode")] {
        let run = autoplay(&list.answers(), hard).expect("a built-in list");
        let name = format!("{}{mode}", list.language());
        report(
            &format!("Mean guesses ({name})"),
            format!("{:.4} from {}", run.mean(), run.opening.upper()),
            (!hard).then(|| (format!("at most {target}"), run.mean() <= target)),
        );
        report(
            &format!("Most guesses ({name})"),
            run.worst().to_string(),
            Some((format!("at most {MAX_GUESSES}"), run.worst() <= MAX_GUESSES)),
        );
    }
}

fn speed(list: &WordList, json: &str) {
    let answers = list.answers();
    let fields: serde_json::Value = serde_json::from_str(json).expect("JSON");
    let words = fields["guesses"].as_array().expect("guesses").iter();
    let words: Vec<Word> = words
        .filter_map(|word| word.as_str()?.parse().ok())
        .collect();
    let mut rng = Rng::new(1);

    let mut random = Vec::new();
    for game in 0..40 {
        let guesses = [(); MAX_GUESSES].map(|()| words[rng.below(words.len())]);
        let secret = answers[rng.below(answers.len())];
        random.push(position(list, secret, &guesses, game % 4 == 0));
    }

    // The slowest games leave the most answers for longest.
    let mut poor = Vec::new();
    let mut left = answers.clone();
    let mut guesses = Vec::new();
    while guesses.len() < MAX_GUESSES {
        let blank = |guess: Word, answer: &Word| {
            (guess.letters().iter()).all(|letter| !answer.letters().contains(letter))
        };
        let unused = words.iter().filter(|word| !guesses.contains(*word));
        let worst = unused.max_by_key(|&&guess| left.iter().filter(|w| blank(guess, w)).count());
        let worst = *worst.expect("more than six words");
        left.retain(|answer| blank(worst, answer));
        guesses.push(worst);
    }
    let same_marks = |word: &Word| {
        guesses
            .iter()
            .all(|&g| Row::score(g, *word) == Row::score(g, left[0]))
    };
    let unlisted = words
        .iter()
        .find(|word| !answers.contains(word) && same_marks(word));
    for secret in [left[0], *unlisted.expect("an unlisted word")] {
        for hard in [false, true] {
            poor.push(position(list, secret, &guesses, hard));
            poor.push(position(list, secret, &[guesses[0]; MAX_GUESSES], hard));
        }
    }

    for (name, games) in [("40 random games", random), ("the poorest guesses", poor)] {
        let slowest = games.iter().map(review_ms).fold(0.0, f64::max);
        report(
            &format!("Slowest review, {name} ({})", list.language()),
            format!("{slowest:.1} ms"),
            Some((format!("under {REVIEW_MS} ms"), slowest < REVIEW_MS)),
        );
    }
}

/// Plays the guesses, and leaves hard mode at the first that breaks it.
fn position(list: &WordList, secret: Word, guesses: &[Word], hard: bool) -> Position {
    let mut game = Wordle::start(&list.puzzle(secret).expect("a listed word"));
    game.play(&Move::Hard(hard)).expect("a new game");
    for &guess in guesses {
        if game.play(&Move::Guess(guess)).is_err() && game.play(&Move::Hard(false)).is_ok() {
            game.play(&Move::Guess(guess)).expect("any guess");
        }
    }
    game.position(list)
}

/// The fastest of three runs, which discounts other load on the machine.
fn review_ms(position: &Position) -> f64 {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(position.review());
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..3).map(once).fold(f64::MAX, f64::min)
}

fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}
