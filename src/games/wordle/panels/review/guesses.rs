//! The verdict, and then each guess with a sentence. Its figures and what it left are folded.

use leptos::prelude::*;
use wordle::{
    GuessReview, Word,
    engine::{Review, ReviewedGuess, Split, Verdict},
    lines::remark,
};

use crate::{
    frame::{GameHandle, SentenceView},
    games::wordle::{board::ScoredRow, explain::sentence, words::Words},
    platform::text::t,
    ui::{Button, Fold, Kind, focus::focus},
};

#[component]
pub fn ReviewedGuesses(
    #[prop(into)] game: GameHandle,
    words: Words,
    review: Review,
    close_label: String,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    Effect::new(|| _ = focus(".review h2"));
    let card = move |guess| view! { <GuessCard game words guess /> };
    let verdict = |Verdict {
                       headline,
                       guess,
                       reason,
                   }| {
        view! {
            <div class="card lead">
                <h2 tabindex="-1"><SentenceView game sentence=sentence(words, &headline) /></h2>
                <ScoredRow language=words.language row=review.guesses[guess].row />
                <p><SentenceView game sentence=sentence(words, &reason) /></p>
            </div>
        }
    };
    let verdict = review.verdict.map(verdict);
    view! {
        <section class="review" aria-label=t!(review)>
            {verdict}
            <h2 class="caption" tabindex="-1">{t!(wordle.review.each)}</h2>
            <ol>{review.guesses.into_iter().map(card).collect_view()}</ol>
            <footer class="actions">
                <Button kind=Kind::Primary label=close_label on_click=move |_| on_close.run(()) />
            </footer>
        </section>
    }
}

#[component]
fn GuessCard(game: GameHandle, words: Words, guess: ReviewedGuess) -> impl IntoView {
    let ReviewedGuess {
        row,
        figures,
        left,
        split,
        best_split,
        ..
    } = guess;
    let has_won = matches!(
        guess.remark.key(),
        remark::FOUND | remark::FOUND_THE_ONLY_WORD
    );
    let narrowing = match has_won {
        true => t!(wordle.review.figures),
        false if figures.before == figures.after => {
            t!(wordle.review.unchanged, words = figures.after)
        }
        false => t!(
            wordle.review.narrowed,
            before = figures.before,
            after = figures.after
        ),
    };
    let scores = t!(
        wordle.review.scores,
        skill = figures.skill,
        luck = figures.luck
    );
    let line: Vec<_> = [Some(scores), comparison(words, &figures)]
        .into_iter()
        .flatten()
        .collect();
    let strips = [(row.guess, split)]
        .into_iter()
        .chain(figures.best.zip(best_split));
    let strip = move |(word, split)| view! { <SplitStrip word=words.spell(word) split /> };
    let splits = (figures.before > 2).then(|| {
        view! {
            <div class="splits">{strips.map(strip).collect_view()}</div>
            <p>{t!(wordle.review.note.blocks)}</p>
        }
    });
    view! {
        <li class="card">
            <ScoredRow language=words.language row />
            <p class="remark">
                <SentenceView game sentence=sentence(words, &guess.remark) />
            </p>
            <Fold label=narrowing class:muted=true>
                <p><b>{line.join(" · ")}</b> ". " {t!(wordle.review.note.scores)}</p>
                {splits}
                {(!has_won).then(|| view! { <WordsLeft words left /> })}
            </Fold>
        </li>
    }
}

fn comparison(words: Words, figures: &GuessReview) -> Option<String> {
    let best = figures.best?;
    Some(match figures.skill {
        _ if best == figures.guess => t!(wordle.review.was_best),
        100 => t!(wordle.review.as_good, word = words.spell(best)),
        _ => t!(wordle.review.best, word = words.spell(best)),
    })
}

/// A block for each set of marks that a guess could get, as wide as the answers that would give it.
#[component]
fn SplitStrip(word: String, split: Split) -> impl IntoView {
    let (groups, largest) = (
        split.groups.len(),
        split.groups.first().copied().unwrap_or(0),
    );
    let label = t!(
        wordle.review.split,
        word = &*word,
        groups = groups,
        largest = largest
    );
    let block = move |(index, size): (usize, usize)| {
        view! { <i class:hit=index == split.hit style:flex-grow=size.to_string()></i> }
    };
    view! {
        <div class="split" role="img" aria-label=label>
            <b translate="no">{word}</b>
            <span>{split.groups.into_iter().enumerate().map(block).collect_view()}</span>
        </div>
    }
}

#[component]
fn WordsLeft(words: Words, left: Vec<Word>) -> impl IntoView {
    let (count, was_opened) = (left.len(), RwSignal::new(false));
    let spelled = move || {
        let spelled = || {
            left.iter()
                .map(|&word| words.spell(word))
                .collect::<Vec<_>>()
                .join(" ")
        };
        was_opened.get().then(spelled)
    };
    view! {
        <details class="left" on:toggle=move |_| was_opened.set(true)>
            <summary>{t!(wordle.review.words_left, words = count)}</summary>
            <p lang=words.language.code() translate="no">{spelled}</p>
        </details>
    }
}
