use leptos::prelude::*;
use wordle::{Language, Row};

use crate::{frame::KeyList, games::wordle::board::ScoredRow, platform::text::t};

/// The rules, with examples in the language of the word.
#[component]
pub fn Help(language: Language) -> impl IntoView {
    let [marks, repeats] = match language {
        Language::English => [("PITCH", "PLANT"), ("GEESE", "THOSE")],
        Language::Spanish => [("MEDIA", "MUNDO"), ("POLLO", "SUELO")],
    };
    let example = move |(guess, answer): (&str, &str)| {
        let row = Row::score(guess.parse().ok()?, answer.parse().ok()?);
        Some(view! {
            <figure class="example">
                <ScoredRow language row />
                <figcaption class="muted">{t!(wordle.help.example, word = answer)}</figcaption>
            </figure>
        })
    };
    view! {
        <p>{t!(wordle.help.goal)}</p>
        {example(marks)}
        <p>{t!(wordle.help.marks)}</p>
        {example(repeats)}
        <p>{t!(wordle.help.repeats)}</p>
        <p>{t!(wordle.help.accents)}</p>
        <p>{t!(wordle.help.hard)}</p>
        <KeyList text=t!(wordle.help.keys) />
    }
}
