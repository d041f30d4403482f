//! The field for a puzzle's text, and what was found in it.

use intake::{Found, Job, MAX_BYTES};
use leptos::prelude::*;

use super::{Importer, Looking, Offer, Unread};
use crate::{
    platform::{files, scope::spawn, text::t, worker::Worker},
    ui::{Button, ButtonLink, Field, Icon, Kind, focus::find},
};

/// The body of a game's sheet.
#[component]
pub fn Import(
    /// That of its draft.
    name: &'static str,
    look: fn(Worker, Job) -> Looking,
    /// Text to read at once.
    pasted: Option<String>,
    /// Says which forms are read.
    forms: String,
) -> impl IntoView {
    let importer = Importer::new(name, false, look);
    if let Some(text) = pasted {
        spawn(async move { importer.take_text(text) });
    }
    let pick_file = move |_| {
        let file = files::pick(false);
        spawn(async move { importer.take_file(file.await).await });
    };
    view! {
        <ImportField importer forms>
            <Button icon=Icon::UPLOAD label=t!(import.file) on_click=pick_file />
        </ImportField>
        <ImportResult importer />
    }
}

/// Its children are buttons that stand before its own.
#[component]
pub fn ImportField(
    importer: Importer,
    forms: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let draft = importer.draft;
    let kind = if importer.edits {
        Kind::Plain
    } else {
        Kind::Primary
    };
    view! {
        <Field label=t!(import.text)>
            <textarea
                rows=if importer.edits { 3 } else { 5 }
                autofocus=!importer.edits
                spellcheck="false"
                autocapitalize="off"
                style:font-family="ui-monospace, monospace"
                prop:value=move || draft.get()
                on:input:target=move |event| draft.set(event.target().value())
            ></textarea>
        </Field>
        <p class="muted">{forms}</p>
        <div class="actions">
            {children.map(|children| children())}
            <Button kind label=t!(import.read) on_click=move |_| importer.take_text(draft.get()) />
        </div>
    }
}

#[component]
pub fn ImportResult(importer: Importer) -> impl IntoView {
    let Importer { looked, job, .. } = importer;
    let count = Memo::new(move |_| match &*looked.read() {
        Some(Ok(found)) => found.count,
        _ => 0,
    });
    let choose = move |number: String| {
        if let (Ok(number @ 1..), Some(job)) = (number.parse::<u64>(), &mut *job.write()) {
            job.index = number.min(MAX_BYTES as u64) as usize - 1;
        }
    };
    let shown = move || {
        Some(match looked.get()? {
            Ok(found) => view! { <Preview found edits=importer.edits /> }.into_any(),
            Err(Unread { reason, quote }) => {
                view! { <div role="alert"><p class="error">{reason}</p> {quote.map(quoted)}</div> }
                    .into_any()
            }
        })
    };
    Effect::new(move || {
        if looked.read().is_some() {
            request_animation_frame(|| {
                _ = find(".found").map(|found| found.scroll_into_view_with_bool(false))
            });
        }
    });
    view! {
        <style>{include_str!("style.css")}</style>
        <Show when=move || { count.get() > 1 }>
            <Field label=t!(import.number)>
                <input
                    type="number"
                    min="1"
                    max=move || count.get()
                    value="1"
                    on:input:target=move |event| choose(event.target().value())
                />
            </Field>
        </Show>
        <div class="found">
            <progress aria-label=t!(import.reading) hidden=move || !importer.is_reading.get()></progress>
            {shown}
        </div>
    }
}

/// Lines of the player's own text, with their spaces as they were.
fn quoted(lines: String) -> impl IntoView {
    view! { <pre class="quote" translate="no">{lines}</pre> }
}

/// One puzzle of a text, with how it was read, or why it cannot be played.
#[component]
fn Preview(found: Found<Offer>, edits: bool) -> impl IntoView {
    let say = |text: String, is_error| view! { <p class:error=is_error role="alert">{text}</p> };
    let which = t!(import.which, number = found.index + 1, count = found.count);
    let offer = found.puzzle;
    let (kind, icon, label) = (Kind::Primary, Icon::PLAY, t!(import.play));
    let next = match (offer.address.clone(), offer.edit) {
        (Ok(_), Some(edit)) if edits => {
            view! { <Button kind label=t!(import.choose) on_click=move |_| edit.run(()) /> }
                .into_any()
        }
        (Ok(to), _) => view! { <ButtonLink kind icon label to /> }.into_any(),
        (Err(_), Some(edit)) => {
            view! { <Button label=t!(import.correct) on_click=move |_| edit.run(()) /> }.into_any()
        }
        (Err(_), None) => ().into_any(),
    };
    let skipped = (found.skipped_count > 0).then(|| {
        let line = |(line, text): &(u32, String)| t!(import.line, line = *line, text = &**text);
        let mut lines: Vec<_> = found.skipped.iter().map(line).collect();
        lines.extend((found.skipped_count > lines.len()).then(|| "…".to_owned()));
        view! {
            {say(t!(import.skipped, count = found.skipped_count), false)}
            {quoted(lines.join("\n"))}
        }
    });
    view! {
        {skipped}
        {(found.count > 1).then(|| say(which, false))}
        {offer.address.err().map(|problem| say(problem, true))}
        {offer.remark.map(|remark| say(remark, false))}
        <div class="preview">
            {offer.preview.run()}
            <div>{next}</div>
        </div>
    }
}
