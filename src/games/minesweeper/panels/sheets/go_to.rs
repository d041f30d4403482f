//! "Go to row, column".

use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    games::minesweeper::{
        board::point,
        input::{LiveBoard, keyboard},
    },
    platform::text::t,
    ui::{Field, sheet},
};

pub fn open_go_to(live: LiveBoard) {
    sheet::open(t!(minesweeper.go_to), move || view! { <GoToForm live /> });
}

#[component]
fn GoToForm(live: LiveBoard) -> impl IntoView {
    let [row, column] = ["row", "column"].map(|name| live.game.remember(name, String::new()));
    let problem = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let read = |text: RwSignal<String>| {
            let number = text.read_untracked().trim_ascii().parse::<u8>();
            i32::from(number.unwrap_or(0)) - 1
        };
        let (spot, camera) = (
            point(read(column), read(row)),
            live.board.view.bearing.get_untracked(),
        );
        let (cell, sides) = (camera.cell(spot), camera.sides());
        if camera.spot(cell) != spot {
            return problem.set(Some(t!(
                minesweeper.go_to.limits,
                rows = sides.y,
                columns = sides.x
            )));
        }
        row.set(String::new());
        column.set(String::new());
        sheet::close();
        untrack(|| keyboard::visit(live, cell));
    };
    view! {
        <form novalidate on:submit=submit>
            <div class="pair">
                <Field label=t!(minesweeper.go_to.row)>
                    <input autofocus inputmode="numeric" autocomplete="off" bind:value=row />
                </Field>
                <Field label=t!(minesweeper.go_to.column)>
                    <input inputmode="numeric" autocomplete="off" bind:value=column />
                </Field>
            </div>
            <p class="error slot" role="alert">{move || problem.get()}</p>
            <button class="pill accent">{t!(minesweeper.go_to.go)}</button>
        </form>
    }
}
