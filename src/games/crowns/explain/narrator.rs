//! An explanation's sentences, titles and offers.

use crowns::{
    Crowns, Move,
    explain::{Chip, Topic},
    lines,
};
use play::Templates;

use super::{chips, technique};
use crate::{
    frame::{ActiveGame, Narrator},
    platform::text::{Sentence, t},
};

/// It needs the game for the letters of its regions.
#[derive(Clone, Copy)]
pub struct CrownsNarrator(pub ActiveGame<Crowns>);

impl Narrator<Crowns> for CrownsNarrator {
    const TABLES: &[Templates] = &[lines::EXPLAIN];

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

    fn chip(self, chip: &Chip) -> Sentence {
        match chip {
            Chip::Cells(cells, ink) => chips::cells(cells, *ink),
            Chip::Units(units) => self
                .0
                .peek(|session| chips::units(session.puzzle().regions(), units))
                .unwrap_or_default(),
        }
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
