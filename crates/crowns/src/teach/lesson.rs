use play::say;

use crate::{Technique, explain::Line};

/// What is said to teach a technique.
pub struct Lesson {
    pub idea: Line,
    pub how_to_spot: Line,
    /// What its drills ask for.
    pub task: Line,
}

impl Lesson {
    pub fn of(technique: Technique) -> Self {
        macro_rules! lesson {
            ($name:ident) => {
                Self {
                    idea: say!(idea.$name),
                    how_to_spot: say!(spot.$name),
                    task: say!(task.$name),
                }
            };
        }
        match technique {
            Technique::CrownReach => lesson!(crown_reach),
            Technique::LastCell => lesson!(last_cell),
            Technique::RegionInLine => lesson!(region_in_line),
            Technique::LineInRegion => lesson!(line_in_region),
            Technique::CommonReach => lesson!(common_reach),
            Technique::TwoRegions => lesson!(two_regions),
            Technique::TwoLines => lesson!(two_lines),
            Technique::ManyRegions => lesson!(many_regions),
            Technique::ManyLines => lesson!(many_lines),
            Technique::DeadEnd => lesson!(dead_end),
        }
    }
}
