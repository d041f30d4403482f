//! "My dailies": which circles home shows, the rest days in the bank, and the reminder.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{all_dailies, reminder::Reminder};
use crate::{
    frame::{Game, records},
    games::GAMES,
    platform::{files, history, text::t, time},
    ui::{Field, Icon, IconView, SettingSwitch},
};

pub fn body() -> AnyView {
    let switches = |game: &&'static Game| {
        let manifest = game.manifest;
        manifest.circles().map(move |(variant, setting)| {
            view! { <SettingSwitch label=variant.daily_name.get() setting /> }
        })
    };
    let rest_days = records::streak(&all_dailies()).rest_days;
    view! {
        <p class="muted">{t!(today.mine.text)}</p>
        <div class="rows">{GAMES.iter().flat_map(switches).collect_view()}</div>
        <h3>{t!(today.rest.title)}</h3>
        <p class="muted">{t!(today.rest, days = rest_days)}</p>
        <ReminderForm />
    }
    .into_any()
}

#[component]
fn ReminderForm() -> impl IntoView {
    let typed = RwSignal::new("08:00".to_owned());
    let download = move |event: SubmitEvent| {
        event.prevent_default();
        let reminder = Reminder {
            first_day: time::today(),
            time: &typed.get(),
            title: &t!(today.reminder.title),
            link: &history::link_to(""),
            made: time::wall(),
        };
        files::download("deduce.ics", &reminder.file());
    };
    view! {
        <h3>{t!(today.reminder)}</h3>
        <form on:submit=download>
            <Field label=t!(today.reminder.time)>
                <input type="time" required bind:value=typed />
            </Field>
            <button class="pill">
                <IconView icon=Icon::CALENDAR />
                {t!(today.reminder.download)}
            </button>
        </form>
    }
}
