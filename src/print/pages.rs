//! The pages. The screen shows them small, and the printer gets nothing else.

use leptos::prelude::*;

use super::{
    drawing::DrawingView,
    layout::{self, ANSWERS, ANSWERS_PER_PAGE},
    puzzle::Puzzle,
};
use crate::{platform::text::t, ui::QrCode};

#[component]
pub fn Pages(puzzles: Vec<Puzzle>) -> impl IntoView {
    let numbered: Vec<(usize, Puzzle)> = (1..).zip(puzzles).collect();
    let pages = move || {
        let (per_page, count) = (layout::per_page(), layout::page_count(numbered.len()));
        let puzzles = numbered.chunks(per_page).map(|chunk| (chunk, false));
        let answers = numbered.chunks(ANSWERS_PER_PAGE).filter(|_| ANSWERS.get());
        let pages = (1_usize..).zip(puzzles.chain(answers.map(|chunk| (chunk, true))));
        let page = |(number, (chunk, is_solved)): (usize, (&[_], bool))| {
            let figure =
                |(number, puzzle): (usize, Puzzle)| view! { <Figure number puzzle is_solved /> };
            let title = if is_solved {
                t!(print.answers_title)
            } else {
                t!(print.hints)
            };
            view! {
                <div class="leaf" data-per-page=if is_solved { ANSWERS_PER_PAGE } else { per_page }>
                    <div class="type-area">
                        <p class="running-head">
                            <span><b>"Deduce"</b> " · " {title}</span>
                            <span>{number} " / " {count}</span>
                        </p>
                        {chunk.iter().cloned().map(figure).collect_view()}
                    </div>
                </div>
            }
        };
        pages.map(page).collect_view()
    };
    let paper = layout::paper();
    view! {
        <section class="pack" aria-label=t!(print.preview) data-paper=move || paper.get()>
            {pages}
        </section>
    }
}

#[component]
fn Figure(number: usize, puzzle: Puzzle, is_solved: bool) -> impl IntoView {
    let Puzzle {
        name,
        rule,
        link,
        drawing,
    } = puzzle;
    let label = match is_solved {
        true => t!(print.answer, number = number),
        false => t!(print.puzzle, number = number),
    };
    let code = (!is_solved)
        .then(|| view! { <QrCode link=link.clone() label=t!(print.code, number = number) /> });
    view! {
        <figure data-link=link>
            <DrawingView drawing label is_solved />
            <figcaption>
                <p><b>{number} ". " {name}</b> {(!is_solved).then_some(rule)}</p>
                {code}
            </figcaption>
        </figure>
    }
}
