//! `deduce wordle`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use play::Day;
use serde::Serialize;
use wordle::{Language, MAX_ANSWERS, Word, WordList};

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

fn built_in(language: Language) -> WordList {
    let json = match language {
        Language::English => include_str!("../../../public/words/en.json"),
        Language::Spanish => include_str!("../../../public/words/es.json"),
    };
    WordList::from_json(language, json).expect("the built-in lists are tested")
}

fn read_answers(language: Language, file: &Path) -> Result<Vec<Word>, Failure> {
    let mut answers = Vec::new();
    for line in streams::lines(Some(file))? {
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
        answers.push(Word::parse_in(language, text).map_err(|cause| {
            let start: String = text.chars().take(20).collect();
            Failure::on_line(number, format!("{start:?}: {cause}"))
        })?);
    }
    Ok(answers)
}

/// White space, a zero-width space, or the mark that DOS put at the end of a file.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{1A}')
}
