//! Rush: three minutes and three lives, on positions of one move. `coach::rush` has its rules.

mod lobby;
pub mod manifest;
mod misses;
mod playing;
mod run;

use leptos::prelude::*;

use lobby::Lobby;
use misses::MissScreen;
use playing::Playing;
use run::Run;

use super::Teacher;
use crate::{
    frame::Manifest,
    platform::address::{Address, BadAddress},
};

/// The screen at `#/GAME/rush`, where `rest` is what follows that.
pub fn screen<T: Teacher>(
    manifest: &'static Manifest,
    address: &Address,
    rest: &[&str],
) -> Result<AnyView, BadAddress> {
    let variant = &manifest.variants[0];
    let slot = match rest {
        [] => (variant.saved_at(address)).unwrap_or(Ok(variant.current_slot()))?,
        ["daily", date @ ..] => variant.daily_at(date)?,
        _ => return Err(BadAddress::Unknown),
    };
    let run = Run::<T>::open(manifest, slot);
    let (misses, shown_miss) = (misses::explained(run), RwSignal::new(None));
    let is_running = Memo::new(move |_| run.is_running());
    let screen = move || match (is_running.get(), shown_miss.get()) {
        (true, _) => untrack(|| view! { <Playing run /> }.into_any()),
        (false, Some(index)) => {
            untrack(|| view! { <MissScreen run misses index shown_miss /> }.into_any())
        }
        (false, None) => {
            let rows = Signal::derive(move || misses::rows(run, misses));
            let on_start = Callback::new(move |form| run.start(form));
            untrack(|| {
                view! { <Lobby record=run.record lessons=run.lessons() rows shown_miss on_start /> }
                    .into_any()
            })
        }
    };
    Ok(view! {
        <style>{include_str!("style.css")}</style>
        {screen}
    }
    .into_any())
}
