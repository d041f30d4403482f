use crate::{Game, Save, Session, Status};

/// What storage needs of a game's rules, without the game's type.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The save with the status that its moves lead to, unless they do not replay.
    pub replay: fn(&Save) -> Option<Save>,
    /// Two copies of a game as one, with the moves of both in order of time, unless that would
    /// drop a move or a win.
    pub interleave: fn(&Save, &Save) -> Option<Save>,
}

impl Rules {
    pub const fn of<G: Game>() -> Self {
        Self {
            replay: |save| Some(Session::<G>::load(save).ok()?.save().clone()),
            interleave: interleave::<G>,
        }
    }
}

fn interleave<G: Game>(ours: &Save, theirs: &Save) -> Option<Save> {
    let mut session = Session::<G>::load(ours).ok()?;
    session.merge(theirs, 0).ok()?;
    let merged = session.save();
    let keeps = |save: &Save| {
        let mut kept = merged.moves();
        let has_moves = save.moves().all(|action| kept.any(|kept| kept == action));
        has_moves && (save.status != Status::Won || merged.status == Status::Won)
    };
    (ours.is_same_game(theirs) && keeps(ours) && keeps(theirs)).then(|| merged.clone())
}
