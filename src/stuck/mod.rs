//! One door for a puzzle from elsewhere: a photo, a screenshot, a file, a text, or typing.

mod corners;
mod photo;
mod text;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};

use corners::Corners;
use photo::Scanner;

use crate::{
    games::{crowns, sudoku},
    platform::{
        address::Address,
        files::{self, File},
        scope::{listen, spawn},
        text::t,
    },
    ui::{
        Button, ButtonLink, Icon, Kind, Page,
        import::{ImportField, ImportResult, Importer, on_paste},
    },
};

const CAMERA: Icon = Icon::Path("M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6");

pub fn screen(_address: &Address) -> Result<AnyView, String> {
    Ok(view! { <Door /> }.into_any())
}

#[component]
fn Door() -> impl IntoView {
    let (scanner, importer) = (
        Scanner::new(),
        Importer::new("stuck/text", true, text::look),
    );
    let take = move |file: File| async move {
        importer.forget();
        if !scanner.take(&file).await {
            importer.take_file(file).await;
        }
    };
    let pick = move |from_camera| {
        let file = files::pick(from_camera);
        scanner.warm_up();
        spawn(async move { take(file.await).await });
    };
    listen(&document(), "paste", move |event: &ClipboardEvent| {
        // A spreadsheet copies a picture of its cells beside their text.
        let data = event
            .clipboard_data()
            .filter(|it| text_of(it).is_none_or(|it| !it.contains('\t')));
        if let Some(file) = data.as_ref().and_then(file_of) {
            event.prevent_default();
            event.stop_immediate_propagation();
            spawn(take(file));
        }
    });
    on_paste(move |text| importer.take_text(text));
    listen(&document(), "dragover", Event::prevent_default);
    listen(&document(), "drop", move |event: &DragEvent| {
        event.prevent_default();
        match event
            .data_transfer()
            .map(|data| (file_of(&data), text_of(&data)))
        {
            Some((Some(file), _)) => spawn(take(file)),
            Some((None, Some(text))) => importer.take_text(text),
            _ => {}
        }
    });
    view! {
        <style>{include_str!("style.css")}</style>
        <Page title=t!(stuck.title) class:stuck=true>
            <section class="card">
                <p>{t!(stuck.about)}</p>
                <div class="actions">
                    <Button kind=Kind::Primary icon=CAMERA label=t!(stuck.camera) on_click=move |_| pick(true) />
                    <Button icon=Icon::UPLOAD label=t!(stuck.choose) on_click=move |_| pick(false) />
                </div>
                <progress aria-label=t!(import.reading) hidden=move || !scanner.is_reading.get()></progress>
                {move || scanner.refusal.get().map(|reason| view! { <p class="error" role="alert">{reason}</p> })}
                {move || scanner.photo().map(|photo| view! { <Corners scanner photo /> }.into_any())}
                <p class="muted">{t!(stuck.private)}</p>
            </section>
            <section class="card">
                <ImportField importer forms=t!(stuck.forms) />
                <ImportResult importer />
            </section>
            <section class="card rows">
                <ButtonLink kind=Kind::Row icon=Icon::GRID label=t!(stuck.type_sudoku) to=sudoku::typing::ADDRESS />
                <ButtonLink kind=Kind::Row icon=Icon::NOTES label=t!(stuck.paint_crowns) to=crowns::typing::ADDRESS />
            </section>
        </Page>
    }
}

fn file_of(data: &DataTransfer) -> Option<File> {
    let files = js_sys::Reflect::get(data, &"files".into()).ok()?;
    let first = js_sys::Reflect::get_u32(&files, 0).ok()?;
    first.is_object().then(|| first.unchecked_into())
}

fn text_of(data: &DataTransfer) -> Option<String> {
    data.get_data("text/plain").ok().filter(|it| !it.is_empty())
}
