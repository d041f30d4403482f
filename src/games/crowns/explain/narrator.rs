//! An explanation's sentences, titles and offers.

use crowns::{
    Crowns, Move,
    explain::{Chip, Line, Topic},
    lines,
};
use play::Templates;

use super::{chips, technique};
use crate::{
    frame::{ActiveGame, Narrator},
    platform::text::{Sentence, fill, t},
};

/// It needs the game for the letters of its regions.
#[derive(Clone, Copy)]
pub struct CrownsNarrator(pub ActiveGame<Crowns>);

impl CrownsNarrator {
    pub fn fill(self, line: &Line, tables: &[Templates]) -> Sentence {
        let filled = self.0.peek(|session| {
            let regions = session.puzzle().regions();
            fill(line, tables, &|chip| match chip {
                Chip::Cells(cells, ink) => chips::cells(cells, *ink),
                Chip::Units(units) => chips::units(regions, units),
            })
        });
        filled.unwrap_or_default()
    }
}

impl Narrator<Crowns> for CrownsNarrator {
    fn title(self, topic: &Topic) -> String {
        match *topic {
            Topic::Technique(used) => technique(used).get(),
            Topic::Mistake => t!(crowns.topic.mistake),
            Topic::Beyond => t!(crowns.topic.beyond),
            Topic::Rules => t!(learn.basics),
        }
    }

    fn skill(self, topic: &Topic) -> Option<&'static str> {
        match topic {
            Topic::Technique(technique) => Some(technique.name()),
            _ => None,
        }
    }

    fn sentence(self, line: &Line) -> Sentence {
        self.fill(line, &[lines::EXPLAIN])
    }

    fn offer(self, offer: &Move) -> String {
        match *offer {
            Move::Rewind => t!(crowns.offer.rewind),
            Move::Mend(cells) => t!(crowns.offer.erase, count = cells.len()),
            Move::Hint {
                crown: None,
                crosses,
            } => t!(crowns.offer.cross, count = crosses.len()),
            _ => t!(crowns.offer.crown),
        }
    }
}
