use std::collections::BTreeMap;

use leptos::prelude::*;
use wordle::Puzzle;

use crate::platform::{files, scope::spawn};

/// A line on what the word means, in its own language. Only the list's answers have one, and it is
/// left out if it cannot be fetched.
#[component]
pub fn Meaning(puzzle: Puzzle) -> impl IntoView {
    let line = RwSignal::new(None);
    spawn(async move { line.set(look_up(puzzle).await) });
    view! { <p class="meaning" lang=puzzle.language().code()>{move || line.get()}</p> }
}

async fn look_up(puzzle: Puzzle) -> Option<String> {
    let path = ["words/meanings-", puzzle.language().code(), ".json"].concat();
    let json = files::fetch(&path).await.ok()?;
    let mut meanings: BTreeMap<String, String> = serde_json::from_str(&json).ok()?;
    meanings.remove(&puzzle.spelling())
}
