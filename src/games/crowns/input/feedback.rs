//! What the player hears and feels after a move, whether it was made by hand or by a hint.

use crowns::{Crowns, Move};

use super::Controls;
use crate::{
    platform::{
        audio::{Cue, cue},
        text::t,
    },
    ui::messages::{announce, toast},
};

pub fn follow_moves(controls: Controls) {
    controls
        .game
        .on_played(move |action| _ = report(controls, *action));
}

fn report(controls: Controls, action: Move) -> Option<()> {
    let scene = controls
        .scene()
        .filter(|_| !controls.game.phase().is_over())?;
    match action {
        Move::Crown(cell)
        | Move::Hint {
            crown: Some(cell), ..
        } => announce(scene.describe(cell)),
        Move::Cross(cells) | Move::Erase(cells) | Move::Mend(cells) if cells.len() == 1 => {
            announce(scene.describe(cells.iter().next()?))
        }
        Move::Cross(crosses) | Move::Hint { crosses, .. } => {
            announce(t!(crowns.done.crossed, count = crosses.len()))
        }
        Move::Erase(cells) | Move::Mend(cells) => {
            announce(t!(crowns.done.erased, count = cells.len()))
        }
        Move::Redo => announce(t!(crowns.done.redo)),
        Move::Restart => toast(t!(crowns.done.restart)),
        Move::Rewind => toast(t!(crowns.done.rewind)),
        Move::Undo => announce(t!(crowns.done.undo)),
    }
    cue(match action {
        Move::Crown(cell) if controls.read(Crowns::conflicts)?.contains(cell) => Cue::Refuse,
        Move::Cross(_) => Cue::Mark,
        _ => Cue::Tap,
    });
    Some(())
}
