//! The form for a custom board.

use std::{cell::Cell, rc::Rc};

use minesweeper::{Settings, SettingsError};

use super::{level, options, page::form, round::Round};
use crate::{
    platform::text::t,
    ui::{
        controls::{set_value, value_of},
        dom::{El, el},
        sheet,
    },
};

/// Each line's name, and its slider's least value, greatest value and step.
const LINES: [[&str; 4]; 4] = [
    ["minesweeper.columns", "4", "100", "1"],
    ["minesweeper.rows", "4", "100", "1"],
    ["minesweeper.mines", "0", "9991", "1"],
    ["minesweeper.custom.density", "0", "100", "0.5"],
];
const MINES: usize = 2;
const DENSITY: usize = 3;

struct Form {
    /// A slider and a field for each of [`LINES`].
    lines: Vec<(El, El)>,
    note: El,
    /// Which of the mines and the density was set last, and so stays when the size changes.
    kept: Cell<usize>,
}

impl Form {
    fn text(&self, line: usize) -> String {
        value_of(&self.lines[line].1)
    }

    /// What is not a whole number is past every limit.
    fn number(&self, line: usize) -> u32 {
        self.text(line).trim_ascii().parse().unwrap_or(u32::MAX)
    }

    fn read(&self) -> Result<Settings, String> {
        let (cols, rows) = (self.number(0), self.number(1));
        let settings = match self.kept.get() {
            DENSITY => Settings::with_density(cols, rows, &self.text(DENSITY)),
            _ => Settings::new(cols, rows, self.number(MINES)),
        };
        settings.map_err(|error| match error {
            SettingsError::Cols { min, max } => t!("minesweeper.limit.columns", min, max),
            SettingsError::Rows { min, max } => t!("minesweeper.limit.rows", min, max),
            SettingsError::Mines { max } => t!("minesweeper.limit.mines", max),
            _ => t!("minesweeper.limit.density"),
        })
    }

    /// Shows a board in every control but the fields of `edited` and of what is kept.
    fn show(&self, settings: Settings, edited: Option<usize>) {
        let (size, permille) = (settings.size(), settings.permille());
        self.lines[MINES]
            .0
            .set("max", Some(&settings.max_mines().to_string()));
        let values = [size.cols.into(), size.rows.into(), settings.mines()];
        for (line, (slider, field)) in self.lines.iter().enumerate() {
            let (value, text) = match values.get(line) {
                Some(value) => (value.to_string(), value.to_string()),
                None => (
                    format!("{}.{}", permille / 10, permille % 10),
                    level::percentage(permille),
                ),
            };
            if edited.is_none_or(|edited| line != edited && line != self.kept.get()) {
                set_value(field, &text);
                set_value(slider, &value);
            }
        }
        self.say(
            "muted",
            &t!(format!("minesweeper.feel.{}", settings.feel() as u8)),
        );
    }

    fn say(&self, class: &str, text: &str) {
        self.note.set("class", Some(class));
        self.note.replace_text(text);
    }

    fn edit(&self, line: usize, by_slider: bool) {
        let (slider, field) = &self.lines[line];
        match by_slider {
            true => set_value(field, &value_of(slider)),
            false => set_value(slider, &value_of(field).replace(',', ".")),
        }
        if line >= MINES {
            self.kept.set(line);
        }
        match self.read() {
            Ok(settings) => self.show(settings, Some(line)),
            Err(limit) => self.say("error", &limit),
        }
    }
}

pub fn open(round: &Round) {
    sheet::open(&t!("minesweeper.custom"), |body| {
        let (fields, shortcuts) = (el("div.custom"), el("div.actions"));
        let mut lines = Vec::new();
        for [key, min, max, step] in LINES {
            let slider = el("input")
                .attr("type", "range")
                .attr("min", min)
                .attr("max", max)
                .attr("step", step);
            let field =
                el("input").attr("inputmode", if step == "1" { "numeric" } else { "decimal" });
            lines.push((
                slider.label(key),
                field.attr("autocomplete", "off").label(key),
            ));
        }
        let custom = Rc::new(Form {
            lines,
            note: el("p").role("status"),
            kept: Cell::new(MINES),
        });
        for (line, (slider, field)) in custom.lines.iter().enumerate() {
            fields.push(el("span").hidden_from_readers().t(LINES[line][0]));
            for (input, by_slider) in [(slider, true), (field, false)] {
                let custom = Rc::clone(&custom);
                fields.push(
                    input
                        .clone()
                        .on("input", move |_| custom.edit(line, by_slider)),
                );
            }
        }
        for (index, settings) in Settings::SHORTCUTS.into_iter().enumerate() {
            let sides = level::sides(settings.size());
            let name = if index < 2 {
                sides
            } else {
                format!("{sides}/{}", settings.mines())
            };
            let custom = Rc::clone(&custom);
            shortcuts.push(el("button.pill").text(&name).on_click(move || {
                custom.kept.set(MINES);
                custom.show(settings, None);
            }));
        }
        custom.show(
            options::custom_board().unwrap_or(Settings::SHORTCUTS[0]),
            None,
        );
        body.push(shortcuts);
        body.push(form(
            round,
            fields.child(custom.note.clone()),
            "play",
            Box::new(move |round| {
                // The note has named the limit already.
                let settings = custom.read().map_err(|_| String::new())?;
                sheet::close();
                round.choose(settings);
                Ok(())
            }),
        ));
    });
}
