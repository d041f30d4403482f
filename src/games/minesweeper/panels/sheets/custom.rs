//! The form for a custom board.

use std::rc::Rc;

use leptos::{ev::SubmitEvent, prelude::*};
use minesweeper::{Feel, Minesweeper, Settings, SettingsError};
use serde::{Deserialize, Serialize};

use super::logic::{logic_choice, refusal};
use crate::{
    frame::ActiveGame,
    games::minesweeper::{names, settings},
    platform::{tab, text::t},
    ui::{Button, screen::in_screen, sheet},
};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Line {
    Columns,
    Rows,
    Mines,
    Density,
}

/// The form as it is typed.
#[derive(Clone, Serialize, Deserialize)]
struct Draft {
    /// By [`Line`].
    texts: [String; 4],
    /// Which of the mines and the density was set last, and so stays when the size changes.
    kept: Line,
}

impl Draft {
    fn of(settings: Settings) -> Self {
        let size = settings.size();
        let density = names::percentage(settings.permille());
        Self {
            texts: [
                size.cols.to_string(),
                size.rows.to_string(),
                settings.mines().to_string(),
                density,
            ],
            kept: Line::Mines,
        }
    }

    fn text(&self, line: Line) -> &str {
        &self.texts[line as usize]
    }

    /// What is not a whole number is past every limit.
    fn number(&self, line: Line) -> u32 {
        self.text(line).trim_ascii().parse().unwrap_or(u32::MAX)
    }

    fn settings(&self) -> Result<Settings, SettingsError> {
        let (cols, rows) = (self.number(Line::Columns), self.number(Line::Rows));
        match self.kept {
            Line::Density => Settings::with_density(cols, rows, self.text(Line::Density)),
            _ => Settings::new(cols, rows, self.number(Line::Mines)),
        }
    }

    fn most_mines(&self) -> u32 {
        let empty = Settings::new(self.number(Line::Columns), self.number(Line::Rows), 0);
        empty.map_or(self.number(Line::Mines), Settings::max_mines)
    }

    /// Whichever of the mines and the density is not kept follows from the rest.
    fn edit(&mut self, line: Line, text: String) {
        self.texts[line as usize] = text;
        if matches!(line, Line::Mines | Line::Density) {
            self.kept = line;
        }
        if let Ok(settings) = self.settings() {
            let other = if self.kept == Line::Mines {
                Line::Density
            } else {
                Line::Mines
            };
            self.texts[other as usize] = Self::of(settings).text(other).to_owned();
        }
    }

    fn refusal(&self) -> Option<String> {
        refusal(settings::logic(), self.settings().ok()?)
    }

    fn note(&self) -> String {
        match self.settings().map(Settings::feel) {
            Ok(Feel::Relaxing) => t!(minesweeper.feel.relaxing),
            Ok(Feel::Balanced) => t!(minesweeper.feel.balanced),
            Ok(Feel::Challenging) => t!(minesweeper.feel.challenging),
            Err(SettingsError::Cols { min, max }) => {
                t!(minesweeper.limit.columns, min = min, max = max)
            }
            Err(SettingsError::Rows { min, max }) => {
                t!(minesweeper.limit.rows, min = min, max = max)
            }
            Err(SettingsError::Mines { max }) => t!(minesweeper.limit.mines, max = max),
            Err(SettingsError::Density) => t!(minesweeper.limit.density),
        }
    }
}

/// Closes the sheet, and starts a game on the board that the player chose in it. A board that is not
/// made with the chosen logic has its reason on the sheet.
pub fn play_on(game: ActiveGame<Minesweeper>, settings: Settings) {
    if untrack(|| refusal(settings::logic(), settings)).is_some() {
        return;
    }
    sheet::close();
    let remember = Rc::new(move || settings::remember_board(settings));
    in_screen(|| game.choose_game(settings::blank_board(settings), remember));
}

pub fn open_custom_board(game: ActiveGame<Minesweeper>) {
    sheet::open(
        t!(minesweeper.custom),
        move || view! { <CustomBoard game /> },
    );
}

#[component]
fn CustomBoard(game: ActiveGame<Minesweeper>) -> impl IntoView {
    let last = settings::custom_board().unwrap_or(Settings::SHORTCUTS[0]);
    let draft = tab::remember("minesweeper/custom", Draft::of(last));
    let shortcut = move |settings: Settings| {
        let (size, mut label) = (settings.size(), names::sides(settings.size()));
        if size.cols != size.rows {
            label = format!("{label}/{}", settings.mines());
        }
        view! { <Button label on_click=move |_| draft.set(Draft::of(settings)) /> }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        // Otherwise the note has named the limit already.
        if let Ok(settings) = draft.with_untracked(Draft::settings) {
            play_on(game, settings);
        }
    };
    let note_class = move || match draft.with(|draft| (draft.settings(), draft.refusal())) {
        (Ok(_), None) => "muted",
        _ => "error",
    };
    let note = move || draft.with(|draft| draft.refusal().unwrap_or_else(|| draft.note()));
    view! {
        <div class="actions">{Settings::SHORTCUTS.into_iter().map(shortcut).collect_view()}</div>
        <form novalidate on:submit=submit>
            {logic_choice(settings::logic, settings::choose_logic)}
            <div class="custom">
                <Inputs draft line=Line::Columns label=t!(minesweeper.columns) />
                <Inputs draft line=Line::Rows label=t!(minesweeper.rows) />
                <Inputs draft line=Line::Mines label=t!(minesweeper.mines) />
                <Inputs draft line=Line::Density label=t!(minesweeper.custom.density) />
                <p role="status" class=note_class>{note}</p>
            </div>
            <button class="pill accent">{t!(minesweeper.custom.play)}</button>
        </form>
    }
}

/// A slider and a field for the same value.
#[component]
fn Inputs(draft: RwSignal<Draft>, line: Line, label: String) -> impl IntoView {
    let (min, step, keyboard) = match line {
        Line::Columns | Line::Rows => (Settings::MIN_SIDE, "1", "numeric"),
        Line::Mines => (0, "1", "numeric"),
        Line::Density => (0, "0.5", "decimal"),
    };
    let max = move || {
        if line == Line::Mines {
            draft.read().most_mines()
        } else {
            100
        }
    };
    let text = move || draft.read().text(line).to_owned();
    let edit = move |event| draft.update(|draft| draft.edit(line, event_target_value(&event)));
    view! {
        <span aria-hidden="true">{label.clone()}</span>
        <input
            type="range"
            min=min
            max=max
            step=step
            aria-label=label.clone()
            prop:value=move || text().replace(',', ".")
            on:input=edit
        />
        <input inputmode=keyboard autocomplete="off" aria-label=label prop:value=text on:input=edit />
    }
}
