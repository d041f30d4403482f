//! The sheet that takes a puzzle as typed, pasted or in a file.

use leptos::prelude::*;
use sudoku::{
    Puzzle, Sudoku,
    engine::{Answer, Found, Query, Unread},
    formats::{MAX_BYTES, Problem},
};

use crate::{
    frame::ActiveGame,
    games::sudoku::{board::Board, explain, manifest::address_of, typing},
    platform::{
        history,
        scope::{spawn, watch},
        tab,
        text::t,
    },
    ui::{Button, ButtonLink, Field, Icon, Kind, focus::find, import::ImportForm, sheet},
};

pub fn open(game: ActiveGame<Sudoku>, pasted: Option<String>) {
    sheet::open(
        t!(sudoku.import.title),
        move || view! { <Import game pasted /> },
    );
}

/// Why there is no puzzle, and the line that is at fault.
#[derive(Clone)]
struct Refusal {
    reason: String,
    line: Option<String>,
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self { reason, line: None }
    }
}

impl From<Unread> for Refusal {
    fn from(Unread { error, line }: Unread) -> Self {
        Self {
            reason: explain::unreadable(error),
            line: line.filter(|_| error.problem != Problem::NoPuzzle),
        }
    }
}

#[derive(Clone, Copy)]
struct Importer {
    game: ActiveGame<Sudoku>,
    /// What is in the text field, which outlasts the sheet.
    draft: RwSignal<String>,
    /// What was last typed or opened, and which of its puzzles to look at.
    source: RwSignal<Option<(Vec<u8>, usize)>>,
    /// What the source holds, or why it holds nothing.
    verdict: RwSignal<Option<Result<Found, Refusal>>>,
    is_reading: RwSignal<bool>,
}

impl Importer {
    fn new(game: ActiveGame<Sudoku>) -> Self {
        let importer = Self {
            game,
            draft: tab::remember("sudoku/import", String::new()),
            source: RwSignal::new(None),
            verdict: RwSignal::new(None),
            is_reading: RwSignal::new(false),
        };
        // Each reading cancels the one before.
        watch(move || {
            let source = importer.source.get();
            importer.is_reading.set(source.is_some());
            if let Some((bytes, index)) = source {
                spawn(importer.look_at(bytes, index));
            }
        });
        importer
    }

    fn read(self, bytes: Result<Vec<u8>, String>) {
        self.verdict
            .set(bytes.clone().err().map(|reason| Err(reason.into())));
        self.source.set(bytes.ok().map(|bytes| (bytes, 0)));
    }

    /// A lone puzzle that needs no remark opens at once. Any other is shown first.
    async fn look_at(self, bytes: Vec<u8>, index: usize) {
        let is_draft = bytes == self.draft.read().as_bytes();
        let verdict = match self.game.query(Query::Import { bytes, index }).await {
            Some(Answer::Import(found)) => found.map_err(Refusal::from),
            _ => Err(t!(waiting.failed).into()),
        };
        self.is_reading.set(false);
        let lone = verdict
            .as_ref()
            .ok()
            .filter(|found| found.count == 1 && found.caveat.is_none() && found.skipped.is_empty());
        let Some(puzzle) = lone.and_then(puzzle_of) else {
            return self.verdict.set(Some(verdict));
        };
        if is_draft {
            self.draft.set(String::new());
        }
        history::visit(&address_of(&puzzle));
    }

    fn choose(self, number: &str) {
        if let (Ok(number @ 1..), Some(source)) = (number.parse::<u64>(), &mut *self.source.write())
        {
            source.1 = number.min(MAX_BYTES as u64) as usize - 1;
        }
    }
}

fn puzzle_of(found: &Found) -> Option<Puzzle> {
    found.puzzle.as_ref().ok()?.parse().ok()
}

#[component]
fn Import(game: ActiveGame<Sudoku>, pasted: Option<String>) -> impl IntoView {
    let importer = Importer::new(game);
    let Importer {
        draft,
        verdict,
        is_reading,
        ..
    } = importer;
    let count = Memo::new(move |_| match &*verdict.read() {
        Some(Ok(found)) => found.count,
        _ => 0,
    });
    let shown = move || match verdict.get()? {
        Ok(found) => Some(view! { <Preview found /> }.into_any()),
        Err(Refusal { reason, line }) => Some(
            view! { <div role="alert"><p class="error">{reason}</p> {line.map(quote)}</div> }
                .into_any(),
        ),
    };
    Effect::new(move || {
        if verdict.read().is_some() {
            request_animation_frame(|| {
                _ = find(".found").map(|found| found.scroll_into_view_with_bool(false))
            });
        }
    });
    view! {
        <ButtonLink icon=Icon::GRID label=t!(sudoku.typing.instead) to=typing::ADDRESS />
        <ImportForm draft pasted forms=t!(sudoku.import.forms) on_read=move |bytes| importer.read(bytes) />
        <Show when=move || { count.get() > 1 }>
            <Field label=t!(sudoku.import.number)>
                <input
                    type="number"
                    min="1"
                    max=move || count.get()
                    value="1"
                    on:input:target=move |event| importer.choose(&event.target().value())
                />
            </Field>
        </Show>
        <div class="found">
            <progress aria-label=t!(sudoku.import.reading) hidden=move || !is_reading.get()></progress>
            {shown}
        </div>
    }
}

/// Lines of the player's own text, with their spaces as they were.
fn quote(lines: String) -> impl IntoView {
    view! { <pre class="quote" translate="no">{lines}</pre> }
}

/// One puzzle of a text, with how it was read, or why it cannot be played.
#[component]
fn Preview(found: Found) -> impl IntoView {
    let remark = |text: String, is_error| view! { <p class:error=is_error role="alert">{text}</p> };
    let which = t!(
        sudoku.import.which,
        number = found.index + 1,
        count = found.count
    );
    let clues = found.clues;
    let next = match puzzle_of(&found) {
        Some(puzzle) => view! {
            <b>{explain::grade(&puzzle)}</b>
            <ButtonLink kind=Kind::Primary icon=Icon::PLAY label=t!(sudoku.import.play) to=address_of(&puzzle) />
        }
        .into_any(),
        None => view! { <Button label=t!(sudoku.typing.correct) on_click=move |_| typing::correct(clues) /> }
            .into_any(),
    };
    let skipped = (found.skipped_count > 0).then(|| {
        let line =
            |(line, text): &(u32, String)| t!(sudoku.import.line, line = *line, text = &**text);
        let mut lines: Vec<_> = found.skipped.iter().map(line).collect();
        lines.extend((found.skipped_count > lines.len()).then(|| "…".to_owned()));
        view! {
            {remark(t!(sudoku.import.skipped, count = found.skipped_count), false)}
            {quote(lines.join("\n"))}
        }
    });
    view! {
        {skipped}
        {(found.count > 1).then(|| remark(which, false))}
        {found.puzzle.err().map(|problem| remark(explain::bad_puzzle(problem), true))}
        {found.caveat.map(|caveat| remark(explain::caveat(caveat), false))}
        <div class="preview">
            <Board scene=typing::scene_of(&clues) />
            <div>{next}</div>
        </div>
    }
}
