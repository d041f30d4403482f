//! Backups, and moving to another device.

use leptos::prelude::*;
use midend::data::{
    Device, Step,
    transfer::{self, Outgoing},
};

use super::work::{self, Progress};
use crate::{
    platform::{
        archive::Browser, files::LongFile, global::Global, scope::spawn, text::t, time,
        updates::MOVED_TO,
    },
    ui::{Button, Icon, Kind, messages::toast, share, sheet},
};

/// Whether a backup is being made for a download.
pub static IS_PACKING: Global<bool> = Global::new();

/// A backup, ready for the browser.
#[derive(Clone)]
struct File {
    content: LongFile,
    is_plain: bool,
    is_whole: bool,
}

impl File {
    async fn make() -> Self {
        let browser = Browser::new();
        let Outgoing {
            parts,
            is_plain,
            is_whole,
        } = transfer::backup(&browser).await;
        let (content, total) = (LongFile::default(), parts.len());
        for part in parts {
            content.push(&part);
            browser.pause(Step::Writing, total, total).await;
        }
        Self {
            content,
            is_plain,
            is_whole,
        }
    }

    fn warn_of_gaps(&self) {
        if !self.is_whole {
            toast(t!(data.no_replays));
        }
    }
}

fn name(extension: &str) -> String {
    format!("deduce-backup-{}.{extension}", untrack(time::today))
}

pub fn download_backup() {
    if IS_PACKING.get_untracked() {
        return;
    }
    IS_PACKING.set(true);
    work::run_to_the_end(async {
        let file = File::make().await;
        file.content
            .download(&name(if file.is_plain { "json" } else { "txt" }));
        file.warn_of_gaps();
        IS_PACKING.set(false);
    });
}

/// The progress of [`download_backup`].
#[component]
pub fn Packing() -> impl IntoView {
    || IS_PACKING.get().then(|| view! { <Progress /> })
}

pub fn open_sending() {
    sheet::open(t!(send), || view! { <Sending /> });
}

/// The clipboard and the share sheet work only during a tap, so both are made ready before it.
#[component]
fn Sending() -> impl IntoView {
    let code = RwSignal::new(None);
    let file = RwSignal::new_local(None);
    spawn(async move {
        code.set(Some(transfer::code(&Browser::new()).await.parts.concat()));
        file.set(Some(File::make().await));
    });
    // Share sheets take a text file more readily than JSON.
    let send_file = move |_| {
        if let Some(file) = file.get_untracked() {
            file.content.share(&name("txt"));
            file.warn_of_gaps();
        }
    };
    let new_site = MOVED_TO.get_untracked();
    let link = |address: String| {
        view! {
            <a class="pill" href=address target="_blank" rel="noopener">
                {t!(send.new_site)}
            </a>
        }
    };
    view! {
        <p>{if new_site.is_some() { t!(send.moved) } else { t!(send.text) }}</p>
        <p class="muted">{t!(send.note)}</p>
        <div class:unseen=move || file.read().is_some()>
            <Progress />
        </div>
        <div class="actions">
            <Button
                kind=Kind::Primary
                icon=Icon::COPY
                label=t!(send.copy)
                disabled=move || code.read().is_none()
                on_click=move |_| code.get_untracked().into_iter().for_each(share::copy)
            />
            <Button
                icon=Icon::SHARE
                label=t!(send.file)
                disabled=move || file.read().is_none()
                on_click=send_file
            />
            {new_site.filter(|address| !address.is_empty()).map(link)}
        </div>
    }
}
