//! Choosing what a pack has, and how it lies on paper.

use leptos::prelude::*;
use sudoku::{Kind, Level};

use super::{
    contents::{Contents, Family, MOST_PUZZLES, toggle},
    layout::{self, ANSWERS, PER_PAGE, PER_PAGE_CHOICES},
};
use crate::{
    platform::text::t,
    ui::{Button, Card, ChoiceRow, Field, Segmented, SettingSwitch},
};

fn family_name(family: Family) -> String {
    let kind = match family {
        Family::Crowns => return t!(crowns.name),
        Family::Sudoku(Kind::Classic) => return t!(sudoku.name),
        Family::Sudoku(Kind::Four) => t!(sudoku.kind.four),
        Family::Sudoku(Kind::Six) => t!(sudoku.kind.six),
        Family::Sudoku(Kind::X) => t!(sudoku.kind.x),
        Family::Sudoku(Kind::Jigsaw) => t!(sudoku.kind.jigsaw),
        Family::Sudoku(Kind::Killer) => t!(sudoku.kind.killer),
    };
    t!(print.sudoku_kind, kind = kind)
}

fn level_name(level: Level) -> String {
    match level {
        Level::Easy => t!(sudoku.level.easy),
        Level::Medium => t!(sudoku.level.medium),
        Level::Hard => t!(sudoku.level.hard),
        Level::Expert => t!(sudoku.level.expert),
        Level::Master => t!(sudoku.level.master),
    }
}

#[component]
pub fn ContentsCard(contents: RwSignal<Contents>) -> impl IntoView {
    let family = move |family: Family| {
        let pressed = Signal::derive(move || contents.read().families.contains(&family));
        let on_click = move |_| toggle(&mut contents.write().families, family);
        view! { <Button label=family_name(family) pressed on_click /> }
    };
    let level = move |level: Level| {
        let pressed = Signal::derive(move || contents.read().levels.contains(&level));
        let on_click = move |_| toggle(&mut contents.write().levels, level);
        view! { <Button label=level_name(level) pressed on_click /> }
    };
    view! {
        <Card heading=t!(print.contents)>
            <Ticks label=t!(print.kinds)>{Family::all().map(family).collect_view()}</Ticks>
            <CrownsSize contents />
            <Ticks label=t!(print.levels)>{Level::ALL.map(level)}</Ticks>
            <Count contents />
        </Card>
    }
}

/// Buttons of which several may be pressed.
#[component]
fn Ticks(label: String, children: Children) -> impl IntoView {
    view! {
        <fieldset>
            <legend class="muted">{label}</legend>
            <div class="ticks">{children()}</div>
        </fieldset>
    }
}

#[component]
fn CrownsSize(contents: RwSignal<Contents>) -> impl IntoView {
    let smallest = *crowns::SIZES.start();
    view! {
        <div class="field" hidden=move || !contents.read().families.contains(&Family::Crowns)>
            <span aria-hidden="true">{t!(print.crowns_size)}</span>
            <Segmented
                label=t!(print.crowns_size)
                options=crowns::SIZES.map(|size| size.to_string().into_any()).collect()
                chosen=move || usize::from(contents.read().crowns_size - smallest)
                on_choose=move |index: usize| contents.write().crowns_size = smallest + index as u8
            />
        </div>
    }
}

/// What is typed counts at once, and is put within the limits when the field is left.
#[component]
fn Count(contents: RwSignal<Contents>) -> impl IntoView {
    let count = move || contents.read_untracked().count.to_string();
    let choose = move |typed: f64| {
        if !typed.is_nan() {
            contents.write().count = (typed as usize).clamp(1, MOST_PUZZLES);
        }
    };
    view! {
        <Field label=t!(print.count, most = MOST_PUZZLES)>
            <input
                type="number"
                inputmode="numeric"
                min="1"
                max=MOST_PUZZLES
                value=count()
                on:input:target=move |event| choose(event.target().value_as_number())
                on:change:target=move |event| event.target().set_value(&count())
            />
        </Field>
    }
}

#[component]
pub fn LayoutCard() -> impl IntoView {
    let counts = PER_PAGE_CHOICES
        .map(|count| (count, count.to_owned()))
        .to_vec();
    let papers = vec![("a4", "A4".to_owned()), ("letter", t!(print.letter))];
    view! {
        <Card heading=t!(print.layout)>
            <div class="rows">
                <ChoiceRow label=t!(print.per_page) setting=PER_PAGE values=counts />
                <ChoiceRow label=t!(print.paper) setting=layout::paper() values=papers />
                <SettingSwitch label=t!(print.answers) setting=ANSWERS />
            </div>
        </Card>
    }
}
