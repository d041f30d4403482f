//! Backups, and moving to another device.

use leptos::prelude::*;
use store::{
    Device,
    transfer::{Backup, Packed},
};

use super::work::{self, Progress};
use crate::{
    platform::{
        database::Browser, files::LongFile, global::Global, scope::spawn, text::t, time,
        updates::MOVED_TO,
    },
    ui::{Button, Icon, Kind, messages::toast, share, sheet},
};

/// Whether a backup is being made for a download.
pub static IS_PACKING: Global<bool> = Global::new();

async fn file_of(browser: &Browser, packed: Packed) -> LongFile {
    let file = LongFile::default();
    for part in packed.0 {
        file.push(&part);
        browser.pause().await;
    }
    file
}

fn name(kind: &str, extension: &str) -> String {
    format!("deduce-{kind}-{}.{extension}", untrack(time::today))
}

pub fn download_backup() {
    download("backup", async { Backup::of(&Browser::new()).await });
}

pub fn download_aside() {
    download("set-aside", async {
        Backup::of_aside(&Browser::new()).await
    });
}

fn download(kind: &'static str, backup: impl Future<Output = Backup> + 'static) {
    if IS_PACKING.get_untracked() {
        return;
    }
    IS_PACKING.set(true);
    work::run_to_the_end(async move {
        let (backup, browser) = (backup.await, Browser::new());
        let is_whole = backup.is_whole;
        let (packed, extension) = match backup.plain() {
            Some(text) => (Packed(vec![text]), "json"),
            None => (backup.pack(&browser).await, "txt"),
        };
        (file_of(&browser, packed).await).download(&name(kind, extension));
        if !is_whole {
            toast(t!(data.no_replays));
        }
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

/// All the data, in both of its forms.
#[derive(Clone)]
struct Parcel {
    /// It is missing if it would be too long to paste.
    code: Option<String>,
    file: LongFile,
    is_whole: bool,
}

/// The clipboard and the share sheet work only during a tap, so the parcel is made ready before it.
#[component]
fn Sending() -> impl IntoView {
    let parcel = RwSignal::new_local(None);
    spawn(async move {
        let browser = Browser::new();
        let backup = Backup::of(&browser).await;
        let is_whole = backup.is_whole;
        let packed = backup.pack(&browser).await;
        let (code, file) = (packed.code(), file_of(&browser, packed).await);
        parcel.set(Some(Parcel {
            code,
            file,
            is_whole,
        }));
    });
    move || match parcel.get() {
        None => view! { <Progress /> }.into_any(),
        Some(parcel) => view! { <Ways parcel /> }.into_any(),
    }
}

#[component]
fn Ways(parcel: Parcel) -> impl IntoView {
    let Parcel {
        code,
        file,
        is_whole,
    } = parcel;
    let new_site = MOVED_TO.get_untracked();
    let (text, file_kind) = match (&code, &new_site) {
        (Some(_), None) => (t!(send.text), Kind::Plain),
        (Some(_), Some(_)) => (t!(send.moved), Kind::Plain),
        (None, None) => (t!(send.long), Kind::Primary),
        (None, Some(_)) => (t!(send.long.moved), Kind::Primary),
    };
    let copy = code.map(|code| {
        let on_click = move |_| share::copy(code.clone());
        view! { <Button kind=Kind::Primary icon=Icon::COPY label=t!(send.copy) on_click /> }
    });
    // Share sheets take a text file more readily than JSON.
    let send_file = move |_| file.share(&name("backup", "txt"));
    let link = |address: String| {
        view! {
            <a class="pill" href=address target="_blank" rel="noopener">
                {t!(send.new_site)}
            </a>
        }
    };
    view! {
        <p>{text}</p>
        {match is_whole {
            true => view! { <p class="muted">{t!(send.note)}</p> }.into_any(),
            false => view! { <p class="error" role="alert">{t!(data.no_replays)}</p> }.into_any(),
        }}
        <div class="actions">
            {copy}
            <Button kind=file_kind icon=Icon::SHARE label=t!(send.file) on_click=send_file />
            {new_site.filter(|address| !address.is_empty()).map(link)}
        </div>
    }
}
