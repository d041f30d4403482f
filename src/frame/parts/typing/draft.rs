//! A puzzle as far as it has been written down.

use intake::Job;
use leptos::prelude::*;
use midend::{Engine, Slot, Wire};
use store::{Origin, Place};

use super::{Original, Verdict};
use crate::{
    frame::Variant,
    platform::{
        global::set_if_changed,
        history,
        scope::spawn,
        storage::{self, with_store},
        tab,
        worker::Worker,
    },
    ui::{
        grid::{Spot, Stride},
        import,
        messages::toast,
    },
};

const MOST_UNDONE: usize = 200;

/// What a game's player writes down: a board, and their own progress on it.
pub trait Typed: Wire + Default + PartialEq + Send + Sync {
    type Game: Engine;
    /// The note that holds it, so that it outlasts the tab too.
    const NOTE: &'static str;
    /// That of its screen.
    const ADDRESS: &'static str;

    fn variant() -> &'static Variant;
    fn from_note(text: &str) -> Option<Self>;
    fn to_note(&self) -> String;
    /// The board alone, as a link holds it.
    fn link(&self) -> String;
    /// The cells in a row.
    fn side(&self) -> u8;
    /// Asks the game's tutor whether it is a puzzle.
    fn check(&self, tutor: Worker) -> impl Future<Output = Verdict>;
}

fn stored<T: Typed>() -> T {
    let text = with_store(|store| store.note(T::NOTE));
    text.and_then(|text| T::from_note(&text))
        .unwrap_or_default()
}

/// The slot of a link's board, which is the player's own if they have just written it down. `start`
/// tells apart the games that begin further on.
pub fn link_slot<T: Typed>(board: &str, start: &str) -> Slot {
    let slot = T::variant().link_slot(&[board, start].concat());
    match board == stored::<T>().link() {
        true => Slot {
            origin: Origin::Typed,
            ..slot
        },
        false => slot,
    }
}

pub struct Draft<T: Typed> {
    pub typed: RwSignal<T>,
    pub cursor: RwSignal<Spot>,
    /// The picture that it was read from.
    pub(super) original: RwSignal<Option<Original>>,
    /// The cells that may have been misread, and that the player has not written in since.
    pub unsure: RwSignal<Vec<Spot>>,
    /// Whether it was brought here to be looked at, and has not been played since.
    pub(super) is_brought: RwSignal<bool>,
    /// It and the cursor before each change.
    earlier: RwSignal<Vec<(T, Spot)>>,
}

impl<T: Typed> Clone for Draft<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Typed> Copy for Draft<T> {}

/// Opens the screen on a puzzle that was read, beside its picture if it came from one.
pub fn bring<T: Typed>(typed: T, original: Option<Original>, unsure: &[usize]) {
    let (draft, side) = (Draft::<T>::as_it_was_left(), usize::from(typed.side()));
    draft.replace(typed);
    let spots = Vec::from_iter(unsure.iter().map(|&index| spot_at(index, side)));
    draft.cursor.set(spots.first().copied().unwrap_or_default());
    draft.unsure.set(spots);
    draft.original.set(original);
    draft.is_brought.set(true);
    history::visit(T::ADDRESS);
}

fn spot_at(index: usize, side: usize) -> Spot {
    let (row, column) = ((index / side) as u8, (index % side) as u8);
    Spot { row, column }
}

impl<T: Typed> Draft<T> {
    fn as_it_was_left() -> Self {
        let name = |part| [T::NOTE, "/", part].concat();
        Self {
            typed: RwSignal::new(stored()),
            cursor: tab::remember(&name("cursor"), Spot::default()),
            original: tab::remember(&name("original"), None),
            unsure: tab::remember(&name("unsure"), Vec::new()),
            is_brought: tab::remember(&name("brought"), false),
            earlier: tab::remember(&name("earlier"), Vec::new()),
        }
    }

    /// The one for its screen. Once a move has been made on it, its record holds it, and it is empty.
    pub fn open() -> Self {
        let draft = Self::as_it_was_left();
        let (game, link) = (T::variant().name, draft.typed.read_untracked().link());
        let has_been_played = with_store(|store| {
            let record = store.game_in(game, Place::link(&link));
            record.is_some_and(|it| it.started.is_some())
                || store.result_in(game, Place::link(&link)).is_some()
        });
        if has_been_played && !draft.is_brought.get_untracked() {
            draft.replace(T::default());
        }
        draft.fit();
        storage::on_other_tab(move |_| {
            set_if_changed(draft.typed, stored());
            draft.fit();
        });
        draft
    }

    /// Begins again from any puzzle that is pasted onto the screen.
    pub fn take_pastes<Read: Wire, Problem: Wire>(
        self,
        problem: fn(Problem, u32) -> String,
        typed: fn(Read) -> Option<T>,
    ) {
        let reader = Worker::new("text-reader");
        import::on_paste(move |text| {
            let job = Job {
                text,
                ..Job::default()
            };
            spawn(async move {
                match import::read(reader, T::variant().name, &job, problem).await {
                    Ok(found) => typed(found.puzzle)
                        .into_iter()
                        .for_each(|it| self.replace(it)),
                    Err(unread) => toast(unread.reason),
                }
            });
        });
    }

    fn side(self) -> u8 {
        self.typed.read_untracked().side()
    }

    /// Keeps to a board that may have become smaller.
    fn fit(self) {
        self.advance(0);
        (self.unsure.write()).retain(|spot| spot.row.max(spot.column) < self.side());
    }

    /// Moves the cursor along the rows, as far as the first or the last cell.
    pub fn advance(self, cells: isize) {
        let (Spot { row, column }, side) = (self.cursor.get_untracked(), usize::from(self.side()));
        let index = (usize::from(row) * side + usize::from(column)).saturating_add_signed(cells);
        set_if_changed(self.cursor, spot_at(index.min(side * side - 1), side));
    }

    pub fn step(self, stride: Stride) {
        let from = self.cursor.get_untracked();
        (self.cursor).set(from.way(stride, self.side()).last().unwrap_or(from));
    }

    /// Writes in some cells, which are then no longer in doubt. Unless it `goes_on` from the last
    /// change, as a sweep does, it has an Undo of its own.
    pub fn write(self, spots: &[Spot], goes_on: bool, change: impl FnOnce(&mut T)) {
        let mut typed = self.typed.get_untracked();
        change(&mut typed);
        self.unsure.write().retain(|spot| !spots.contains(spot));
        match goes_on {
            true => self.store(typed),
            false => self.change_to(typed),
        }
    }

    /// Begins again from this. Undo brings the other back.
    pub fn replace(self, typed: T) {
        self.change_to(typed);
        self.cursor.set(Spot::default());
        self.unsure.set(Vec::new());
        self.original.set(None);
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        let earlier = self.earlier.write().pop();
        if let Some((typed, cursor)) = earlier {
            self.store(typed);
            self.cursor.set(cursor);
            self.fit();
        }
    }

    fn change_to(self, typed: T) {
        let before = self.typed.get_untracked();
        if typed != before {
            self.earlier.update(|earlier| {
                earlier.push((before, self.cursor.get_untracked()));
                earlier.drain(..earlier.len().saturating_sub(MOST_UNDONE));
            });
            self.store(typed);
        }
    }

    fn store(self, typed: T) {
        let text = (typed != T::default()).then(|| typed.to_note());
        with_store(|store| store.set_note(T::NOTE, text.as_deref()));
        self.typed.set(typed);
    }
}
