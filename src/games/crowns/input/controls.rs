//! The cursor, and the moves that input becomes.

use crowns::{Cell, Cells, Crowns, Move, Technique, Unit, engine::Position, explain::Topic};
use leptos::prelude::*;
use midend::Phase;

use crate::{
    frame::ActiveGame,
    games::crowns::{
        board::{Content, Scene, cell_at},
        settings::AUTOMATIC_CROSSES,
    },
    platform::{
        audio::{Cue, cue},
        global::set_if_changed,
        text::t,
    },
    ui::{
        focus::focus_board,
        grid::Spot,
        messages::{announce, toast},
    },
};

/// What the player does to one cell.
#[derive(Clone, Copy)]
pub enum Touch {
    /// A cross, then a crown, then nothing.
    Cycle,
    ToggleCrown,
    ToggleCross,
    Erase,
}

/// What is on screen besides the game. None of it is in the save.
#[derive(Clone, Copy)]
pub struct Controls {
    pub game: ActiveGame<Crowns>,
    /// It may lie beyond a smaller board than the last.
    pub(super) cursor: RwSignal<Spot>,
    /// The move that a drag will make when it ends.
    pub(super) pending: RwSignal<Option<Move>>,
    /// The marks that a drill came with, which stay as they are.
    given: StoredValue<Cells>,
}

impl Controls {
    pub fn new(game: ActiveGame<Crowns>) -> Self {
        Self {
            game,
            cursor: game.remember("cursor", Spot::default()),
            pending: RwSignal::new(None),
            given: StoredValue::default(),
        }
    }

    /// Reads the game, if it has been dealt. In an effect, this subscribes to every move.
    pub fn read<R>(self, read: impl FnOnce(&Crowns) -> R) -> Option<R> {
        self.game.with(|session| read(session.game()))
    }

    pub fn keep_marks_as_given(self) {
        let marks = self.read(|game| game.crowns() | game.crosses());
        self.given.set_value(marks.unwrap_or_default());
    }

    pub(super) fn size(self) -> u8 {
        self.read(|game| game.puzzle().regions().size())
            .unwrap_or(1)
    }

    pub(super) fn cursor(self) -> Spot {
        let (Spot { row, column }, last) = (self.cursor.get(), self.size() - 1);
        Spot {
            row: row.min(last),
            column: column.min(last),
        }
    }

    /// Puts the cursor and the focus on a cell.
    pub(super) fn go_to(self, spot: Spot) {
        // Focusing a cell puts the cursor on it, so this comes first.
        focus_board();
        set_if_changed(self.cursor, spot);
    }

    /// A drill is about the crosses, so it adds none.
    fn crosses_automatically(self) -> bool {
        AUTOMATIC_CROSSES.get() && !self.game.is_practice
    }

    /// A hint takes the crosses around each crown as read, unless it is about them.
    fn hint_assumes_crosses(self) -> bool {
        let reach = Topic::Technique(Technique::CrownReach);
        !self.game.is_practice
            && self.game.with_hint(|hint| hint.explanation.topic != reach) == Some(true)
    }

    pub(super) fn scene(self) -> Option<Scene> {
        let (marks, pointed) = (self.game.marks(), self.game.pointed.get());
        let mut scene = self.read(|game| Scene::new(game, marks, pointed))?;
        if self.crosses_automatically() || scene.is_explained() && self.hint_assumes_crosses() {
            scene.automatic = self.read(Crowns::ruled_out)?;
        }
        match self.pending.get() {
            Some(Move::Cross(cells)) => scene.crosses |= cells,
            Some(Move::Erase(cells)) => scene.crosses -= cells,
            _ => {}
        }
        Some(scene)
    }

    pub(super) fn play(self, action: Move) {
        if self.game.phase().takes_moves() {
            self.game.warm_up_tutor();
            self.game.play(action);
        }
    }

    pub(super) fn touch(self, cell: Cell, touch: Touch) {
        let Some(scene) = self.scene().filter(|_| !self.game.is_locked.get()) else {
            return;
        };
        if self.given.get_value().contains(cell) {
            cue(Cue::Refuse);
            return toast(t!(crowns.given));
        }
        self.play(match (touch, scene.content(cell)) {
            (Touch::Erase, _) | (Touch::Cycle | Touch::ToggleCrown, Content::Crown) => {
                Move::Erase(cell.into())
            }
            (Touch::ToggleCross, _) if scene.crosses.contains(cell) => Move::Erase(cell.into()),
            (Touch::ToggleCross, _) | (Touch::Cycle, Content::Empty) => Move::Cross(cell.into()),
            (Touch::ToggleCrown | Touch::Cycle, _) => Move::Crown(cell),
        });
    }

    /// A drag crosses out the empty cells in its way. From a cross it rubs crosses out instead,
    /// except in a drill, whose own crosses stay.
    pub(super) fn drag(self, first: Cell, cells: Cells) -> Option<Move> {
        let (crosses, empty) = self.read(|game| (game.crosses(), self.empty_cells(game)))?;
        match crosses.contains(first) && !self.game.is_practice {
            true => Some(Move::Erase(cells & crosses)),
            false => Some(Move::Cross(cells & empty)),
        }
    }

    pub(super) fn empty_cells(self, game: &Crowns) -> Cells {
        let unmarked = game.puzzle().regions().all() - game.crowns() - game.crosses();
        match self.crosses_automatically() {
            true => unmarked - game.ruled_out(),
            false => unmarked,
        }
    }

    /// Goes round the empty cells of the cursor's region, which a screen reader cannot see at a glance.
    pub(super) fn go_round_region(self) -> Option<()> {
        let from = cell_at(self.cursor());
        let cells = self.read(|game| {
            let regions = game.puzzle().regions();
            Some(regions.cells(Unit::Region(regions.region(from)?)) & self.empty_cells(game))
        })??;
        announce(t!(crowns.region_cells, count = cells.len()));
        let next = cells.iter().find(|&cell| cell > from);
        self.go_to(next.or(cells.iter().next())?.into());
        Some(())
    }

    pub(super) fn hint(self) {
        let ask = move || {
            let position = self.read(|game| Position::of(game, self.crosses_automatically()));
            position
                .into_iter()
                .for_each(|position| self.game.hint(position));
        };
        if self.game.phase() != Phase::Paused {
            self.game.when_ready(ask);
        }
    }
}
