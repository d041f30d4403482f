//! A game's moves and its markup as one history, with one Undo.

use play::{Game, Session, Status, stored::Annex};

use super::{Edit, Entry, Markup};
use crate::{Candidate, Move, Sudoku};

/// How far back an entry's edit is looked for. It is the last one, but for what another device made.
const REACH: usize = 1000;

/// Something to add to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    Annotate(Entry),
}

impl Action {
    /// Plays some moves so that one Undo takes them all back.
    pub fn moves(moves: Vec<Move>) -> Vec<Self> {
        let join = (moves.len() > 1).then_some(Self::Annotate(Entry::Join(moves.len() as u32)));
        moves.into_iter().map(Self::Play).chain(join).collect()
    }

    /// Makes an edit. Only a move starts the clock and makes a game one to keep, so a first edit
    /// comes after a move and its undoing.
    pub fn edit(edit: Edit, game: &Sudoku) -> Vec<Self> {
        let mut actions = match game.status() {
            Status::Ready => vec![Self::Play(Move::FillNotes), Self::Play(Move::Undo)],
            _ => Vec::new(),
        };
        actions.push(Self::Annotate(Entry::Edit(edit)));
        actions
    }
}

/// The markup that shows, and what Undo and Redo would do: nothing, if they cannot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook {
    pub markup: Markup,
    pub undo: Vec<Action>,
    pub redo: Vec<Action>,
}

impl Notebook {
    pub fn read(session: &Session<Sudoku>, annex: &Annex) -> Self {
        let read = |(time, text): &(u32, String)| Some((*time, Entry::read(text)?));
        let entries: Vec<_> = annex.entries().iter().filter_map(read).collect();
        let game = session.game();
        if entries.is_empty() {
            let only = |can: bool, action| Vec::from_iter(can.then_some(Action::Play(action)));
            return Self {
                markup: Markup::default(),
                undo: only(game.can_undo(), Move::Undo),
                redo: only(game.can_redo(), Move::Redo),
            };
        }
        let history = History::of(session, &entries);
        Self {
            markup: history.markup().shown_in(game),
            undo: last_step(&history.done, Move::Undo, Entry::Undo),
            redo: last_step(&history.undone[history.stale..], Move::Redo, Entry::Redo),
        }
    }
}

/// An entry's time in the annex, its anchor among the moves, and itself.
type Placed = (u32, (u32, Entry));

#[derive(Clone, Copy)]
enum Step {
    /// One of the engine's changes. Those of one `group` go together.
    Move {
        group: usize,
        effect: Effect,
    },
    Edit {
        time: u32,
        edit: Edit,
    },
}

/// What a move does to the markup.
#[derive(Clone, Copy)]
enum Effect {
    None,
    Tidy(Candidate),
    Clear,
}

/// A move's Undo takes back only a move, and an entry's only the edit that it names. So a tab that
/// knows nothing of markup loses none, and neither does a merge.
#[derive(Default)]
struct History {
    done: Vec<Step>,
    /// The step to redo first is the last.
    undone: Vec<Step>,
    /// How many of those were undone before something else was done, and so are not offered.
    stale: usize,
}

impl History {
    fn of(session: &Session<Sudoku>, entries: &[Placed]) -> Self {
        let moves = session.moves();
        let groups = groups(&moves, entries);
        // Only the rules know how far a rewind goes.
        let mut game = Sudoku::start(session.puzzle());
        let last_rewind = (moves.iter()).rposition(|(_, action)| *action == Move::Rewind);
        let (mut history, mut entries) = (Self::default(), entries.iter().peekable());
        for (index, (time, action)) in moves.iter().enumerate() {
            while let Some(entry) = entries.next_if(|(_, (anchor, _))| anchor <= time) {
                history.enter(entry);
            }
            history.play(action, groups[index], &game);
            if Some(index) < last_rewind {
                // The session has replayed it already.
                let _ = game.play(action);
            }
        }
        entries.for_each(|entry| history.enter(entry));
        history
    }

    fn play(&mut self, action: &Move, group: usize, game: &Sudoku) {
        let is_move = |step: &Step| matches!(step, Step::Move { .. });
        let effect = match *action {
            Move::Undo => return self.undo(&is_move, usize::MAX),
            Move::Redo => return self.redo(&is_move, usize::MAX),
            Move::Rewind => {
                let moves = game.mistake().map_or(0, |mistake| mistake.moves_back);
                return (0..moves).for_each(|_| self.undo(&is_move, usize::MAX));
            }
            Move::Put { cell, digit, tidy } if tidy => Effect::Tidy(cell.with(digit)),
            Move::Restart => Effect::Clear,
            _ => Effect::None,
        };
        self.add(Step::Move { group, effect });
    }

    fn enter(&mut self, &(time, (_, entry)): &Placed) {
        let made_at =
            |at| move |step: &Step| matches!(*step, Step::Edit { time, .. } if time == at);
        match entry {
            Entry::Edit(edit) => self.add(Step::Edit { time, edit }),
            Entry::Undo(at) => self.undo(&made_at(at), REACH),
            Entry::Redo(at) => self.redo(&made_at(at), REACH),
            Entry::Join(_) => {}
        }
    }

    fn add(&mut self, step: Step) {
        self.done.push(step);
        self.stale = self.undone.len();
    }

    fn undo(&mut self, is_it: &dyn Fn(&Step) -> bool, reach: usize) {
        if let Some(index) = find_last(&self.done, is_it, reach) {
            self.undone.push(self.done.remove(index));
        }
    }

    fn redo(&mut self, is_it: &dyn Fn(&Step) -> bool, reach: usize) {
        if let Some(index) = find_last(&self.undone, is_it, reach) {
            self.done.push(self.undone.remove(index));
            self.stale -= usize::from(index < self.stale);
        }
    }

    fn markup(&self) -> Markup {
        let mut markup = Markup::default();
        for step in &self.done {
            match *step {
                Step::Edit { edit, .. } => markup.apply(edit),
                Step::Move { effect, .. } => match effect {
                    Effect::Tidy(at) => markup.tidy(at),
                    Effect::Clear => markup = Markup::default(),
                    Effect::None => {}
                },
            }
        }
        markup
    }
}

fn find_last(steps: &[Step], is_it: &dyn Fn(&Step) -> bool, reach: usize) -> Option<usize> {
    let back = steps.iter().rev().take(reach).position(is_it)?;
    Some(steps.len() - 1 - back)
}

/// For each move, the first of the moves that it was made with.
fn groups(moves: &[(u32, Move)], entries: &[Placed]) -> Vec<usize> {
    let mut groups: Vec<_> = (0..moves.len()).collect();
    for &(_, (anchor, entry)) in entries {
        if let Entry::Join(count) = entry
            && let Ok(last) = moves.binary_search_by_key(&anchor.wrapping_sub(1), |(time, _)| *time)
            && let Some(first) = (last + 1).checked_sub(REACH.min(count as usize))
        {
            groups[first..=last].fill(first);
        }
    }
    groups
}

/// What takes the last of some steps to the other side, with the rest of its group.
fn last_step(steps: &[Step], action: Move, entry: fn(u32) -> Entry) -> Vec<Action> {
    match steps.last() {
        None => Vec::new(),
        Some(&Step::Edit { time, .. }) => vec![Action::Annotate(entry(time))],
        Some(&Step::Move { group: last, .. }) => {
            let is_with_it =
                |step: &&Step| matches!(step, Step::Move { group, .. } if *group == last);
            let moves = steps.iter().rev().take_while(is_with_it).count();
            vec![Action::Play(action); moves]
        }
    }
}
