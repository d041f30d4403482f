//! Switches, choices and fields.

use leptos::prelude::*;

use super::OnClick;
use crate::platform::{
    appearance::{LANGUAGE_SETTING, THEME_SETTING},
    settings::{Setting, Switch},
    text::t,
};

/// A line with a switch.
#[component]
pub fn SwitchRow(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(optional, into)] on_click: OnClick,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="row switch"
            role="switch"
            aria-checked=move || is_on.get().to_string()
            on:click=on_click.handler()
        >
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn SettingSwitch(label: String, setting: Switch) -> impl IntoView {
    view! { <SwitchRow label is_on=move || setting.get() on_click=move |_| setting.toggle() /> }
}

/// A line for each setting, with its label.
pub fn switches(settings: Vec<(Switch, String)>) -> impl IntoView {
    let row = |(setting, label)| view! { <SettingSwitch setting label /> };
    settings.into_iter().map(row).collect_view()
}

/// A row of buttons of which one is pressed. Each option is the content of its button.
#[component]
pub fn Segmented(
    label: String,
    options: Vec<AnyView>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let button = move |(index, option)| {
        view! {
            <button
                type="button"
                aria-pressed=move || (chosen.get() == index).to_string()
                on:click=move |_| on_choose.run((index,))
            >
                <span>{option}</span>
            </button>
        }
    };
    view! {
        <div class="segmented" role="group" aria-label=label>
            {options.into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}

/// A line with a setting's values, each with its name.
#[component]
pub fn ChoiceRow(
    label: String,
    setting: Setting,
    values: Vec<(&'static str, String)>,
) -> impl IntoView {
    let (values, names): (Vec<_>, Vec<_>) = values.into_iter().unzip();
    let values = StoredValue::new(values);
    let chosen = move || {
        let stored = setting.get();
        let index = values
            .read_value()
            .iter()
            .position(|value| *value == stored);
        index.unwrap_or(0)
    };
    view! {
        <div class="row choice" data-setting=setting.name>
            <span>{label.clone()}</span>
            <Segmented
                label
                options=names.into_iter().map(IntoAny::into_any).collect()
                chosen
                on_choose=move |index: usize| setting.set(values.read_value()[index])
            />
        </div>
    }
}

/// The lines for the language and the theme.
#[component]
pub fn AppearanceRows() -> impl IntoView {
    let languages = vec![
        ("auto", t!(settings.auto)),
        ("en", t!(language.english)),
        ("es", t!(language.spanish)),
    ];
    let themes = vec![
        ("auto", t!(settings.auto)),
        ("light", t!(settings.theme.light)),
        ("dark", t!(settings.theme.dark)),
    ];
    view! {
        <ChoiceRow label=t!(settings.language) setting=LANGUAGE_SETTING values=languages />
        <ChoiceRow label=t!(settings.theme) setting=THEME_SETTING values=themes />
    }
}

/// An input under its label.
#[component]
pub fn Field(label: String, children: Children) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            {children()}
        </label>
    }
}
