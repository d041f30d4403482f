use leptos::prelude::*;
use store::Report;

use crate::platform::text::t;

type Line = (usize, fn(usize) -> String);

/// What a restore will do.
#[component]
pub fn Preview(changes: Report) -> impl IntoView {
    let added: Vec<Line> = vec![
        (changes.results, |count| t!(restore.results, count = count)),
        (changes.new_games, |count| t!(restore.games, count = count)),
        (changes.settings, |count| {
            t!(restore.settings, count = count)
        }),
        (changes.entries, |count| t!(restore.entries, count = count)),
        (changes.marks, |count| t!(restore.marks, count = count)),
        (changes.aside, |count| t!(restore.aside, count = count)),
    ];
    let changed: Vec<Line> = vec![
        (changes.updated_games, |count| {
            t!(restore.updated, count = count)
        }),
        (changes.moved_games, |count| {
            t!(restore.moved, count = count)
        }),
        (changes.removed_games, |count| {
            t!(restore.removed_games, count = count)
        }),
        (changes.removed_replays, |count| {
            t!(restore.removed_replays, count = count)
        }),
        (changes.left_out, |count| {
            t!(restore.left_out, count = count)
        }),
    ];
    view! {
        <List heading=t!(restore.adds) lines=added />
        <List heading=t!(restore.also) lines=changed />
        <p class="muted">{t!(restore.keeps)}</p>
    }
}

/// The lines whose count is not 0.
#[component]
fn List(heading: String, mut lines: Vec<Line>) -> impl IntoView {
    lines.retain(|&(count, _)| count > 0);
    let line = |&(count, text): &Line| view! { <li>{text(count)}</li> };
    (!lines.is_empty()).then(|| {
        view! {
            <p>{heading}</p>
            <ul>{lines.iter().map(line).collect_view()}</ul>
        }
    })
}

/// Whether there is nothing to say of it.
pub fn is_empty(changes: Report) -> bool {
    let Report {
        withheld,
        has_changed_store,
        is_database_behind,
        ..
    } = changes;
    changes
        == Report {
            withheld,
            has_changed_store,
            is_database_behind,
            ..Report::default()
        }
}
