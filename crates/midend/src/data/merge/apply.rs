//! Carrying out a plan.

use play::stored::Refused;

use super::{
    Plan, Rulebook,
    plan::{Phase, Tier},
};
use crate::data::{
    Change, Device, Step, Values,
    archive::{self, BATCH},
};

/// How often a plan is made afresh because another tab has written meanwhile.
const TRIES: usize = 5;

/// The most values that are held in memory for want of room.
const MOST_HELD: usize = 500;

/// A merge could not keep everything. Nothing that the device had is lost, and it can be run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// So many values found no room.
    NoRoom(usize),
    /// Another tab kept changing the data.
    Busy,
}

/// Carries out the plan that was made for `incoming`.
pub async fn finish(
    device: &impl Device,
    rules: &Rulebook,
    incoming: &Values,
    plan: &mut Plan,
) -> Result<(), Shortfall> {
    for _ in 0..TRIES {
        match apply(device, plan).await {
            Err(Shortfall::Busy) => *plan = Plan::new(device, rules, incoming).await,
            Ok(()) if plan.changes.left_out > 0 => {
                return Err(Shortfall::NoRoom(plan.changes.left_out));
            }
            done => return done,
        }
    }
    Err(Shortfall::Busy)
}

async fn apply(device: &impl Device, plan: &mut Plan) -> Result<(), Shortfall> {
    let total = plan.additions.len() + plan.replacements.len() + plan.removals.len();
    let mut writer = Writer {
        device,
        total,
        done: 0,
        refused: 0,
    };
    writer.write(std::mem::take(&mut plan.additions)).await?;
    // A game gives up its place only once its new one is sure.
    match writer.refused {
        0 => writer.write(std::mem::take(&mut plan.replacements)).await?,
        _ => writer.refused += plan.replacements.len(),
    }
    match writer.refused {
        0 => writer.write(std::mem::take(&mut plan.removals)).await,
        refused => Err(Shortfall::NoRoom(refused + plan.changes.left_out)),
    }
}

struct Writer<'a, D> {
    device: &'a D,
    total: usize,
    done: usize,
    refused: usize,
}

impl<D: Device> Writer<'_, D> {
    async fn write(&mut self, phase: Phase) -> Result<(), Shortfall> {
        let mut archived = Vec::new();
        for (tier, change) in phase {
            match tier {
                Tier::Local => self.write_local(&change).await?,
                Tier::Archive => archived.push(change),
            }
        }
        while !archived.is_empty() {
            let batch = archived.split_off(archived.len().saturating_sub(BATCH));
            let written = archive::write(self.device, &batch).await;
            self.note(written, batch.len()).await?;
        }
        Ok(())
    }

    async fn write_local(&mut self, change: &Change) -> Result<(), Shortfall> {
        let Change {
            key,
            expected,
            value,
        } = change;
        let written = self.device.store(|store| {
            let written = store.swap(key, expected.as_deref(), value.as_deref());
            if let (Err(Refused::Full), Some(value), ..MOST_HELD) = (written, value, self.refused) {
                store.set(key, value);
            }
            written
        });
        self.note(written, 1).await
    }

    async fn note(&mut self, written: Result<(), Refused>, count: usize) -> Result<(), Shortfall> {
        match written {
            Ok(()) => {}
            Err(Refused::Full) => self.refused += count,
            Err(Refused::Changed) => return Err(Shortfall::Busy),
        }
        self.done += count;
        self.device
            .pause(Step::Writing, self.done, self.total)
            .await;
        Ok(())
    }
}
