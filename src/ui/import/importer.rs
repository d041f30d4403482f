//! From a text to what it offers.

use std::pin::Pin;

use intake::{Found, Job, MAX_BYTES, Refusal, Unreadable, link};
use leptos::prelude::*;
use midend::{Wire, wire};

use crate::{
    platform::{
        files::{BadFile, File},
        history,
        scope::{spawn, watch},
        tab,
        text::t,
        worker::Worker,
    },
    ui::sheet,
};

/// What can be done with one puzzle of a text.
#[derive(Clone)]
pub struct Offer {
    /// The address that plays it, or why none does.
    pub address: Result<String, String>,
    /// What the player must be told of how it was read.
    pub remark: Option<String>,
    pub preview: ViewFn,
    /// Opens it on the screen where it can be corrected, if its game has one.
    pub edit: Option<Callback<()>>,
}

/// Why a text holds no puzzle, and the line that is at fault.
#[derive(Clone)]
pub struct Unread {
    pub reason: String,
    pub quote: Option<String>,
}

impl From<String> for Unread {
    fn from(reason: String) -> Self {
        let quote = None;
        Self { reason, quote }
    }
}

pub type Looked = Result<Found<Offer>, Unread>;
pub type Looking = Pin<Box<dyn Future<Output = Looked>>>;

/// Asks the worker that reads for a game's puzzle. `problem` words its refusal, given the line.
pub async fn read<Puzzle: Wire, Problem: Wire>(
    reader: Worker,
    game: &str,
    job: &Job,
    problem: fn(Problem, u32) -> String,
) -> Result<Found<Puzzle>, Unread> {
    let reply = reader.ask(wire::encode(&(game, job))).await;
    let read: Option<Result<_, Refusal<Problem>>> = reply.and_then(|it| wire::decode(&it));
    (read.ok_or_else(|| t!(import.failed))?).map_err(|refusal| Unread {
        reason: problem(refusal.problem, refusal.line),
        quote: refusal.quote,
    })
}

pub fn unreadable(cause: Unreadable) -> String {
    match cause {
        Unreadable::TooLarge => t!(import.too_large),
        Unreadable::Encoding => t!(import.encoding),
    }
}

#[derive(Clone, Copy)]
pub struct Importer {
    /// What is in the text field, which outlasts the screen.
    pub(super) draft: RwSignal<String>,
    /// What was last typed or opened, and which of its puzzles to look at.
    pub(super) job: RwSignal<Option<Job>>,
    pub(super) looked: RwSignal<Option<Looked>>,
    pub(super) is_reading: RwSignal<bool>,
    /// Whether a puzzle goes to the screen where it is corrected, rather than to its game.
    pub(super) edits: bool,
}

impl Importer {
    /// `name` is that of its draft.
    pub fn new(name: &str, edits: bool, look: fn(Worker, Job) -> Looking) -> Self {
        let importer = Self {
            draft: tab::remember(name, String::new()),
            job: RwSignal::new(None),
            looked: RwSignal::new(None),
            is_reading: RwSignal::new(false),
            edits,
        };
        let reader = Worker::new("text-reader");
        // Each reading cancels the one before.
        watch(move || {
            let job = importer.job.get();
            importer.is_reading.set(job.is_some());
            if let Some(job) = job {
                spawn(async move { importer.show(&job, look(reader, job.clone()).await) });
            }
        });
        importer
    }

    /// Puts a text in the field, and reads it.
    pub fn take_text(self, text: String) {
        if text.len() > MAX_BYTES {
            return self.refuse(t!(import.too_large));
        }
        self.draft.set(text.clone());
        self.take(text, Vec::new());
    }

    pub async fn take_file(self, file: File) {
        let read = async { Ok((file.text(MAX_BYTES).await?, file.bytes().await?)) };
        match read.await {
            Ok((text, bytes)) => self.take(text, bytes),
            Err(BadFile::TooLarge) => self.refuse(t!(import.too_large)),
            Err(BadFile::CannotRead) => self.refuse(t!(import.cannot_read)),
        }
    }

    pub fn forget(self) {
        self.job.set(None);
        self.looked.set(None);
    }

    fn refuse(self, reason: String) {
        self.job.set(None);
        self.looked.set(Some(Err(reason.into())));
    }

    /// A link of Deduce's own leads to its address, whatever the game.
    fn take(self, text: String, bytes: Vec<u8>) {
        self.forget();
        let own = match Vec::from_iter(link::addresses(&text).take(2))[..] {
            [only] if !(self.edits && only.contains("?puzzle=")) => Some(only.to_owned()),
            _ => None,
        };
        let index = 0;
        match own {
            Some(address) => self.leave(&text, || history::visit(&address)),
            None => self.job.set(Some(Job { text, bytes, index })),
        }
    }

    /// A lone puzzle that needs no remark opens at once. Any other is shown first.
    fn show(self, job: &Job, looked: Looked) {
        self.is_reading.set(false);
        let lone = (looked.as_ref().ok())
            .filter(|it| it.count == 1 && it.skipped.is_empty() && it.puzzle.remark.is_none());
        match lone.map(|it| (&it.puzzle.address, it.puzzle.edit.filter(|_| self.edits))) {
            Some((_, Some(edit))) => self.leave(&job.text, || edit.run(())),
            Some((Ok(address), None)) => self.leave(&job.text, || history::visit(address)),
            _ => self.looked.set(Some(looked)),
        }
    }

    fn leave(self, text: &str, go: impl FnOnce()) {
        if *self.draft.read_untracked() == text {
            self.draft.set(String::new());
        }
        // The address may be this screen's own, which would leave the sheet open.
        sheet::close();
        go();
    }
}
