//! An explanation's sentences, titles and offers.

use crowns::{
    Cell, Crowns, Move, Regions, Technique, Unit,
    app::{self, Ink, Topic, teaching::Basic},
};

use super::{chips, technique};
use crate::{
    frame::{ActiveGame, Narrator},
    platform::text::{Sentence, sentence, t},
};

/// It needs the game for the letters of its regions.
#[derive(Clone, Copy)]
pub struct CrownsNarrator(pub ActiveGame<Crowns>);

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

    fn sentence(self, sentence: &app::Sentence) -> Sentence {
        let told = self
            .0
            .peek(|session| tell(session.puzzle().regions(), sentence));
        told.unwrap_or_default()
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

fn tell(board: &Regions, sentence: &app::Sentence) -> Sentence {
    use app::Sentence::*;
    let all = |units: &[Unit]| chips::units(board, units);
    let one = |unit: &Unit| all(&[*unit]);
    let at = |cell: &Cell, ink| chips::cells(&[*cell], ink);
    match sentence {
        LookAt(units) => sentence!(crowns.say.look, place = all(units)),
        LookAtCell(cell) => sentence!(crowns.say.look, place = at(cell, Ink::Evidence)),
        CrownRulesOut(cell) => sentence!(crowns.say.reach, cell = at(cell, Ink::Evidence)),
        OneCellLeft { unit, cell } => sentence!(
            crowns.say.last_cell,
            unit = one(unit),
            cell = at(cell, Ink::Crown)
        ),
        RegionsInLines {
            regions: inner,
            lines: outer,
        }
        | LinesInRegions {
            lines: inner,
            regions: outer,
        } => {
            sentence!(
                crowns.say.within,
                count = inner.len(),
                inner = all(inner),
                outer = all(outer)
            )
        }
        RestIsEmpty(units) => sentence!(crowns.say.rest, count = units.len(), units = all(units)),
        OneOf { unit, cells } => sentence!(
            crowns.say.one_of,
            unit = one(unit),
            cells = chips::cells(cells, Ink::Evidence)
        ),
        AllRuleOut(cells) => sentence!(
            crowns.say.all_rule_out,
            cells = chips::cells(cells, Ink::Cross)
        ),
        Suppose(cell) => sentence!(crowns.say.suppose, cell = at(cell, Ink::Evidence)),
        ThenCrown { unit, cell } => sentence!(
            crowns.say.then_crown,
            unit = one(unit),
            cell = at(cell, Ink::Evidence)
        ),
        ThenCrosses(units) => sentence!(crowns.say.then_crosses, units = all(units)),
        ThenNoPlace(unit) => sentence!(crowns.say.then_no_place, unit = one(unit)),
        SoNoCrown(cell) => sentence!(crowns.say.so_no_crown, cell = at(cell, Ink::Cross)),
        SomethingIsWrong => sentence!(crowns.say.something_wrong),
        Clash {
            cells,
            unit: Some(unit),
        } => sentence!(
            crowns.say.clash,
            cells = chips::cells(cells, Ink::Wrong),
            unit = one(unit)
        ),
        Clash { cells, unit: None } => {
            sentence!(crowns.say.touch, cells = chips::cells(cells, Ink::Wrong))
        }
        WrongCrown(cell) => sentence!(crowns.say.wrong_crown, cell = at(cell, Ink::Wrong)),
        WrongCross(cell) => sentence!(crowns.say.wrong_cross, cell = at(cell, Ink::Wrong)),
        Reveal(cell) => sentence!(crowns.say.reveal, cell = at(cell, Ink::Crown)),
        Task(technique) => task(*technique).into(),
        Basic(basic, unit) => basic_task(*basic, one(unit)),
        BasicDone(basic) => basic_done(*basic).into(),
        Prose(words) => words.as_str().into(),
    }
}

fn task(technique: Technique) -> String {
    match technique {
        Technique::CrownReach => t!(crowns.task.crown_reach),
        Technique::LastCell => t!(crowns.task.last_cell),
        Technique::RegionInLine => t!(crowns.task.region_in_line),
        Technique::LineInRegion => t!(crowns.task.line_in_region),
        Technique::CommonReach => t!(crowns.task.common_reach),
        Technique::TwoRegions => t!(crowns.task.two_regions),
        Technique::TwoLines => t!(crowns.task.two_lines),
        Technique::ManyRegions => t!(crowns.task.many_regions),
        Technique::ManyLines => t!(crowns.task.many_lines),
        Technique::DeadEnd => t!(crowns.task.dead_end),
    }
}

fn basic_task(basic: Basic, unit: Sentence) -> Sentence {
    match basic {
        Basic::Region => sentence!(crowns.basic.region, unit = unit),
        Basic::Lines => sentence!(crowns.basic.lines),
        Basic::Corners => sentence!(crowns.basic.corners),
        Basic::LastCell => sentence!(crowns.basic.last_cell, unit = unit),
        Basic::Row => sentence!(crowns.basic.row, unit = unit),
        Basic::Finish => sentence!(crowns.basic.finish),
    }
}

fn basic_done(basic: Basic) -> String {
    match basic {
        Basic::Region => t!(crowns.basic_done.region),
        Basic::Lines => t!(crowns.basic_done.lines),
        Basic::Corners => t!(crowns.basic_done.corners),
        Basic::LastCell => t!(crowns.basic_done.last_cell),
        Basic::Row => t!(crowns.basic_done.row),
        Basic::Finish => t!(crowns.basic_done.finish),
    }
}
