use leptos::prelude::*;
use play::Json;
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
    let meanings = Json::parse(&files::fetch(&path).await.ok()?)?;
    Some(meanings.field(&puzzle.spelling())?.text()?.to_owned())
}
