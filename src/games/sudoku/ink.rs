//! The classes that draw an explanation's inks, on the board and in its chips alike.

use sudoku::explain::{Branch, Ink};

/// A class for each colour that a branch may have. The first is for an argument with one case.
macro_rules! by_branch {
    ($branch:expr, $classes:literal) => {
        by_branch!($branch, $classes, 0 1 2 3 4 5)
    };
    ($branch:expr, $classes:literal, $($colour:literal)+) => {{
        let all = [$(concat!($classes, " branch-", $colour)),+];
        all[usize::from($branch) % all.len()]
    }};
}

pub fn cell_class(ink: Ink) -> &'static str {
    match ink {
        Ink::Area => "area",
        Ink::Evidence | Ink::True(_) => "evidence",
        Ink::Special | Ink::False(_) => "special",
        Ink::Wrong => "wrong",
        Ink::Answer => "answer",
    }
}

/// A true candidate is filled and a false one is ringed, so that neither depends on colour.
pub fn candidate_class(ink: Ink) -> &'static str {
    match ink {
        Ink::Area => "dot plain",
        Ink::Evidence => "dot filled",
        Ink::Special => "dot ringed",
        Ink::Wrong => "dot ringed struck",
        Ink::Answer => "dot filled proved",
        Ink::True(branch) => by_branch!(branch, "dot filled"),
        Ink::False(branch) => by_branch!(branch, "dot ringed"),
    }
}

pub fn stroke_class(is_dashed: bool, branch: Branch) -> &'static str {
    match is_dashed {
        true => by_branch!(branch, "dashed"),
        false => by_branch!(branch, "solid"),
    }
}
