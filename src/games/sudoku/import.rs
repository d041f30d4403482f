//! The sheet that takes a puzzle as typed, pasted or in a file.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::document;
use play::Game;
use sudoku::{MAX_IMPORT_BYTES, Puzzle, Sudoku};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use worker::sudoku::{Found, Job, Reply};

use super::{TUTOR, address_of, board, scene::Scene, words};
use crate::{
    platform::{
        files::{self, BadFile},
        history,
        scope::listen,
        text::t,
        worker::Worker,
    },
    ui::{
        buttons::{button, link},
        controls::{field, set_value, value_of},
        dom::{El, el},
        sheet,
    },
};

#[derive(Clone)]
struct Importer {
    worker: Worker,
    /// What was last typed or opened.
    source: Rc<RefCell<Vec<u8>>>,
    /// Which of several puzzles to look at.
    number: El,
    chooser: El,
    verdict: El,
}

/// Reads what is pasted onto a game's page.
pub fn follow_paste() {
    listen(&document(), "paste", |event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = data.and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| !text.is_empty() && !sheet::is_open()) {
            event.prevent_default();
            open(&text);
        }
    });
}

/// Opens the sheet, and reads `text` unless it is empty.
pub fn open(text: &str) {
    sheet::open(&t!("sudoku.import"), |body| {
        let area = el("textarea.cells").attr("rows", "5").attr("autofocus", "");
        let area = (area.attr("spellcheck", "false")).attr("autocapitalize", "off");
        let importer = Importer {
            worker: Worker::new(TUTOR),
            source: Rc::default(),
            number: el("input").attr("type", "number").attr("min", "1"),
            chooser: el("div.slot").attr("hidden", ""),
            verdict: el("div.slot.found"),
        };
        let (typed, picker, chooser) = (importer.clone(), importer.clone(), importer.clone());
        let source = area.clone();
        let read = button("pill.accent", "", "sudoku.import.read", move || {
            typed.read(value_of(&source).into_bytes())
        });
        let pick = button("pill", "upload", "sudoku.import.file", move || {
            picker.pick_file()
        });
        importer.number.clone().on("input", move |_| {
            if let Ok(number @ 1..) = value_of(&chooser.number).parse::<u64>() {
                chooser.look_at(number.min(MAX_IMPORT_BYTES as u64) as usize - 1);
            }
        });
        (importer.chooser).push(field("sudoku.import.number", importer.number.clone()));
        body.push(field("sudoku.import.text", area.clone()));
        body.push(el("p.muted").t("sudoku.import.forms"));
        body.push(el("div.actions").child(pick).child(read));
        body.push(importer.chooser.clone());
        body.push(importer.verdict.clone());
        if text.len() <= MAX_IMPORT_BYTES {
            set_value(&area, text);
        }
        if !text.is_empty() {
            importer.read(text.into());
        }
    });
}

impl Importer {
    fn pick_file(&self) {
        let importer = self.clone();
        files::pick(MAX_IMPORT_BYTES, move |file| match file {
            Ok(bytes) => importer.read(bytes),
            Err(BadFile::TooLarge) => importer.refuse(&t!("sudoku.import.too-large")),
            Err(BadFile::CannotRead) => importer.refuse(&t!("file.cannot-read")),
        });
    }

    fn read(&self, bytes: Vec<u8>) {
        if bytes.len() > MAX_IMPORT_BYTES {
            return self.refuse(&t!("sudoku.import.too-large"));
        }
        self.source.replace(bytes);
        set_value(&self.number, "1");
        self.look_at(0);
    }

    fn look_at(&self, index: usize) {
        let (importer, job) = (
            self.clone(),
            Job::Import(self.source.borrow().clone(), index),
        );
        self.worker.cancel();
        self.worker.ask(&job, move |reply| match reply {
            Some(Reply::Found(found)) => importer.show(&found),
            Some(Reply::Refused(reason)) => importer.refuse(&words::say(&reason)),
            _ => importer.refuse(&t!("worker.failed")),
        });
    }

    fn refuse(&self, reason: &str) {
        self.chooser.set("hidden", Some(""));
        self.verdict.set_text_content(None);
        self.verdict.push(el("p.error").role("alert").text(reason));
        self.verdict.scroll_into_view_with_bool(false);
    }

    /// A lone puzzle that needs no remark opens at once. Any other is shown first.
    fn show(&self, found: &Found) {
        let (puzzle, is_alone) = (found.puzzle.parse::<Puzzle>(), found.count == 1);
        self.chooser.set("hidden", is_alone.then_some(""));
        self.number.set("max", Some(&found.count.to_string()));
        self.verdict.set_text_content(None);
        if !is_alone {
            let which = t!("sudoku.import.which", found.index + 1, found.count);
            self.verdict.push(el("p").role("alert").text(&which));
        }
        for remark in &found.remarks {
            let line = el(if puzzle.is_ok() { "p" } else { "p.error" });
            (self.verdict).push(line.role("alert").text(&words::say(remark)));
        }
        if let Ok(puzzle) = puzzle {
            let address = address_of(&puzzle);
            if is_alone && found.remarks.is_empty() && sheet::close() {
                return history::visit(&address);
            }
            let about = el("div.slot")
                .child(el("b").text(&words::grade(&puzzle)))
                .child(link("pill.accent", "play", "play", &address));
            let preview = board::still(&Scene::new(&Sudoku::start(&puzzle), None));
            (self.verdict).push(el("div.preview").child(preview).child(about));
        }
        self.verdict.scroll_into_view_with_bool(false);
    }
}
