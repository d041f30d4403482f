//! Waiting for a worker. There is one task at a time, and whatever changes the position cancels it,
//! so a reply that is still wanted is always about the position on screen.

use super::{Effect, Midend, Ticket, World};
use crate::{Engine, Reply, Request};

/// What the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    Deal,
    Hint,
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Running(Ticket),
    /// The worker did not load, or stopped. Another try may work.
    Failed,
    /// The dealer cannot fill the order: [`Midend::problem`] says why.
    Refused,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Deal,
    /// A deal that leaves the board on screen.
    Lay,
    Hint,
    Review,
}

pub(super) struct Task<G: Engine> {
    purpose: Purpose,
    request: Request<G>,
    progress: Progress,
    problem: Option<G::Problem>,
}

impl<G: Engine> Midend<G> {
    pub(super) fn ask(&mut self, purpose: Purpose, request: Request<G>) {
        self.cancel_task();
        self.tickets += 1;
        let ticket = Ticket(self.tickets);
        self.effects.push(Effect::Ask(ticket, request.clone()));
        self.task = Some(Task {
            purpose,
            request,
            progress: Progress::Running(ticket),
            problem: None,
        });
    }

    pub(super) fn cancel_task(&mut self) {
        if let Some((_, Progress::Running(_))) = self.task() {
            self.effects.push(Effect::CancelRequest);
        }
        self.task = None;
    }

    pub(super) fn try_again(&mut self) {
        if let Some(task) = self.task.take_if(|task| task.progress == Progress::Failed) {
            self.ask(task.purpose, task.request);
        }
    }

    pub(super) fn take_reply(
        &mut self,
        ticket: Ticket,
        reply: Option<Reply<G>>,
        world: &mut World,
    ) {
        let is_wanted = |task: &mut Task<G>| task.progress == Progress::Running(ticket);
        let Some(mut task) = self.task.take_if(is_wanted) else {
            return;
        };
        match reply {
            Some(Reply::Dealt(Ok(deal))) if self.begin(&deal, world).is_some() => return,
            Some(Reply::Explained(Some(hint))) => return self.give_hint(hint, world),
            Some(Reply::Explained(None)) => return self.effects.push(Effect::NoHint),
            Some(Reply::Reviewed(Some(review))) => {
                self.review = Some(review);
                return;
            }
            Some(Reply::Dealt(Err(problem))) => {
                task.progress = Progress::Refused;
                task.problem = Some(problem);
            }
            _ => task.progress = Progress::Failed,
        }
        self.task = Some(task);
    }

    pub fn task(&self) -> Option<(TaskKind, Progress)> {
        let task = self.task.as_ref()?;
        let kind = match task.purpose {
            Purpose::Deal | Purpose::Lay => TaskKind::Deal,
            Purpose::Hint => TaskKind::Hint,
            Purpose::Review => TaskKind::Review,
        };
        Some((kind, task.progress))
    }

    /// Why the last order was refused.
    pub fn problem(&self) -> Option<&G::Problem> {
        self.task.as_ref()?.problem.as_ref()
    }

    pub fn is_dealing(&self) -> bool {
        matches!(self.task(), Some((TaskKind::Deal, Progress::Running(_))))
    }

    /// Whether there is a game to go back to, should the deal be cancelled.
    pub fn has_game(&self) -> bool {
        self.session.is_some()
    }

    pub(super) fn hides_board(&self) -> bool {
        (self.task.as_ref()).is_some_and(|task| task.purpose == Purpose::Deal)
    }
}
