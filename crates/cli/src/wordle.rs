//! `deduce wordle`.

use std::{
    collections::HashSet,
    io::Write,
    path::{Path, PathBuf},
};

use play::{Day, Game};
use serde::Serialize;
use wordle::{
    Language, MAX_ANSWERS, MAX_GUESSES, Move, Word, WordList, Wordle,
    formats::{BadEntry, Entry, PlayedElsewhere},
};

use crate::{Failure, streams};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the word of a day
    Answer {
        /// en or es
        #[arg(long)]
        lang: Language,
        /// The first day, as 2026-03-30
        #[arg(long)]
        date: Day,
        /// How many days to print
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(i32).range(0..))]
        days: i32,
    },
    /// Play the review's best guess against every answer
    Autoplay {
        /// en or es
        #[arg(long)]
        lang: Language,
        /// A word a line, in place of the built-in answers; - is standard input
        #[arg(long, value_name = "FILE")]
        answers: Option<PathBuf>,
        /// Play in hard mode
        #[arg(long)]
        hard: bool,
    },
    /// Judge each guess of a game
    Review {
        /// en or es
        #[arg(long)]
        lang: Language,
        /// The word that was to be found
        #[arg(long, value_name = "WORD")]
        answer: String,
        /// Compare with the guesses that hard mode allows
        #[arg(long)]
        hard: bool,
        /// The guesses, in order
        #[arg(value_name = "GUESS", required = true)]
        guesses: Vec<String>,
    },
}

#[derive(Serialize)]
struct Answer {
    date: String,
    answer: String,
}

#[derive(Serialize)]
struct Played {
    mean: f64,
    worst: usize,
    games: usize,
    wins: usize,
    opening: String,
    distribution: Vec<usize>,
}

#[derive(Serialize)]
struct Reviewed {
    guess: String,
    marks: [wordle::Mark; wordle::WORD_LENGTH],
    before: u32,
    after: u32,
    best: Option<String>,
    skill: u8,
    luck: u8,
}

/// What the search needs besides its byte for each pair of answers.
const SPARE_MEMORY: usize = 32 << 20;

pub fn run(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Answer { lang, date, days } => answer(lang, date, days, out),
        Command::Autoplay {
            lang,
            answers,
            hard,
        } => {
            let answers = match answers {
                Some(file) => read_answers(lang, &file)?,
                None => built_in(lang).answers(),
            };
            autoplay(&answers, hard, out)
        }
        Command::Review {
            lang,
            answer,
            hard,
            guesses,
        } => review(&built_in(lang), &answer, &guesses, hard, out),
    }
}

fn answer(language: Language, first: Day, days: i32, out: &mut impl Write) -> Result<(), Failure> {
    if Day::new(9999, 12, 31).is_ok_and(|last| first.plus(days - 1) > last) {
        return Err(Failure::BadInput("--days goes past 9999-12-31".into()));
    }
    let list = built_in(language);
    (0..days).map(|n| first.plus(n)).try_for_each(|day| {
        let (date, answer) = (day.to_string(), list.daily(day).spelling());
        streams::print_json(out, &Answer { date, answer })
    })
}

fn autoplay(answers: &[Word], hard: bool, out: &mut impl Write) -> Result<(), Failure> {
    let needed = answers.iter().collect::<HashSet<_>>().len().pow(2) + SPARE_MEMORY;
    let mut room = Vec::<u8>::new();
    if room.try_reserve_exact(needed).is_err() {
        let megabytes = needed.div_ceil(1_000_000);
        return Err(Failure::BadInput(format!(
            "these answers need {megabytes} MB of memory, a byte for each pair, and less is free"
        )));
    }
    // An allocation that nothing uses may be optimised away, and so never fail.
    drop(std::hint::black_box(room));
    let run = wordle::autoplay(answers, hard)
        .ok_or_else(|| Failure::BadInput("the list of answers has no words".into()))?;
    let played = Played {
        mean: run.mean(),
        worst: run.worst(),
        games: run.games(),
        wins: run.wins(),
        opening: run.opening.to_string(),
        distribution: run.distribution,
    };
    streams::print_json(out, &played)
}

fn review(
    list: &WordList,
    answer: &str,
    guesses: &[String],
    hard: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let played = read_game(list, answer, guesses).map_err(Failure::BadInput)?;
    let mut game = Wordle::start(&played.puzzle);
    for action in [Move::Hard(hard)]
        .into_iter()
        .chain(played.guesses.into_iter().map(Move::Guess))
    {
        (game.play(&action))
            .map_err(|cause| Failure::BadInput(format!("\"{action}\": {cause}")))?;
    }
    let reviews = game.position(list).review();
    (reviews.iter().zip(game.grid())).try_for_each(|(review, marks)| {
        let reviewed = Reviewed {
            guess: review.guess.to_string(),
            marks,
            before: review.before,
            after: review.after,
            best: review.best.map(|best| best.to_string()),
            skill: review.skill,
            luck: review.luck,
        };
        streams::print_json(out, &reviewed)
    })
}

fn read_game(list: &WordList, answer: &str, guesses: &[String]) -> Result<PlayedElsewhere, String> {
    let guesses: Vec<_> = guesses.iter().map(String::as_str).collect();
    let played = PlayedElsewhere::read(list, answer, &guesses).map_err(|bad| match bad {
        BadEntry::NotAWord(Entry::Answer, cause) => format!("{}: {cause}", quoted(answer)),
        BadEntry::NotAWord(Entry::Guess(n), cause) => format!("{}: {cause}", quoted(guesses[n])),
        BadEntry::NoGuesses | BadEntry::TooManyGuesses => {
            format!("a game has 1 to {MAX_GUESSES} guesses")
        }
        BadEntry::AfterTheEnd(n) => format!("{} comes after the answer", quoted(guesses[n])),
    })?;
    match played.unknown_words(list).first() {
        Some(word) => Err(format!("\"{word}\" is not in the word list")),
        None => Ok(played),
    }
}

/// The start of a text that may be of any length.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(20).collect::<String>())
}

fn built_in(language: Language) -> WordList {
    let json = match language {
        Language::English => include_str!("../../../public/words/en.json"),
        Language::Spanish => include_str!("../../../public/words/es.json"),
    };
    WordList::from_json(language, json).expect("the built-in lists are tested")
}

fn read_answers(language: Language, file: &Path) -> Result<Vec<Word>, Failure> {
    let mut answers = Vec::new();
    for line in streams::lines(streams::open(Some(file))?) {
        let (number, line) = line?;
        let text = line.trim_matches(is_padding);
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        if answers.len() == MAX_ANSWERS {
            return Err(Failure::on_line(
                number,
                format!("more than {MAX_ANSWERS} words"),
            ));
        }
        if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err(Failure::on_line(number, intake::Unreadable::Encoding));
        }
        let bad = |cause| Failure::on_line(number, format!("{}: {cause}", quoted(text)));
        answers.push(Word::parse_in(language, text).map_err(bad)?);
    }
    Ok(answers)
}

/// White space, a zero-width space, or the mark that DOS put at the end of a file.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{1A}')
}
