//! Chains of strong and weak links in turn, strong at both ends. If the first candidate is false
//! the last is true, so whatever clashes with both goes. If the ends clash with each other the chain
//! is a cycle, in which every weak link has one true end.

use std::ops::ControlFlow::Continue;

use super::{
    found::{Flow, Visit},
    implications::{Fact, Implications, Links, length_surcharge, nodes},
};
use crate::{
    Candidate, Candidates, Cells, Link, Rating, Technique,
    solver::{Board, Proof, Step},
};

const CEILING: Rating = Rating(75);

pub fn search(technique: Technique, board: &Board, visit: Visit) -> Flow {
    for kind in Kind::all(technique) {
        for start in board.list(board.open(), Candidates::ALL) {
            let implications = Implications::of(board, start, false, kind.links, u16::MAX);
            for &end in &implications.facts {
                if let Some(step) = kind.step(board, &implications, end) {
                    visit(step)?;
                }
            }
        }
    }
    Continue(())
}

pub fn easiest(technique: Technique, board: &Board) -> Option<Step> {
    let chains = Kind::all(technique).filter_map(|kind| kind.shortest(board));
    chains.min_by_key(|step| step.rating)
}

/// The chains of a technique that use the same links, and so start from the same rating.
#[derive(Clone, Copy)]
struct Kind {
    technique: Technique,
    links: Links,
}

impl Kind {
    fn all(technique: Technique) -> impl Iterator<Item = Self> {
        let links: &[Links] = match technique {
            Technique::XChain => &[Links::OneDigit],
            Technique::XyChain => &[Links::Pairs],
            Technique::Cycle => &[Links::OneDigit, Links::Pairs, Links::Any],
            _ => &[Links::Any],
        };
        links.iter().map(move |&links| Self { technique, links })
    }

    fn shortest(self, board: &Board) -> Option<Step> {
        let (mut best, mut max_depth) = (None, u16::MAX);
        for start in board.list(board.open(), Candidates::ALL) {
            let implications = Implications::of(board, start, false, self.links, max_depth);
            for &end in &implications.facts {
                if let Some(step) = self.step(board, &implications, end) {
                    max_depth = end.depth - 2;
                    best = Some(step);
                    break;
                }
            }
        }
        best
    }

    /// The chain from the supposition to `end`, if it removes anything.
    fn step(self, board: &Board, implications: &Implications, end: Fact) -> Option<Step> {
        let (start, closed) = (implications.facts[0].at, self.technique == Technique::Cycle);
        if !end.holds
            || end.depth < 3
            || end.at == start
            || (closed && !clash(board, start, end.at))
        {
            return None;
        }
        let mut remove = Vec::new();
        add_clashing(board, start, end.at, &mut remove);
        if remove.is_empty() && !closed {
            return None;
        }
        let marks = implications.chain(end);
        if closed {
            for weak in marks[1..].chunks_exact(2) {
                add_clashing(board, weak[0], weak[1], &mut remove);
            }
        }
        remove.retain(|victim| !marks.contains(victim));
        if remove.is_empty() {
            return None;
        }
        let base = match self.links {
            Links::Any => Technique::AlternatingChain.rating(),
            _ => self.technique.rating(),
        };
        let mut path = nodes(&marks);
        if closed {
            path.push(path[0]);
        }
        let proof = if closed { Proof::Cycle } else { Proof::Chain };
        Some(Step {
            rating: Rating(base.0 + length_surcharge(marks.len())).min(CEILING),
            size: path.len() - 1,
            ..Step::removing(
                self.technique,
                remove,
                proof(Link::alternating(&path, true)),
            )
        })
    }
}

/// Whether two different candidates cannot both be true.
fn clash(board: &Board, a: Candidate, b: Candidate) -> bool {
    a.cell == b.cell || (a.digit == b.digit && board.peers(a.cell).contains(b.cell))
}

/// Adds the candidates that clash with both `a` and `b`.
fn add_clashing(board: &Board, a: Candidate, b: Candidate, list: &mut Vec<Candidate>) {
    let mut add = |cells: Cells, digits: Candidates| {
        for digit in digits {
            for victim in (cells & board.places(digit)).map(|cell| cell.with(digit)) {
                if !list.contains(&victim) {
                    list.push(victim);
                }
            }
        }
    };
    if a.cell == b.cell {
        add(a.cell.into(), Candidates::ALL - a.digit - b.digit);
    } else if a.digit == b.digit {
        add(board.peers(a.cell) & board.peers(b.cell), a.digit.into());
    } else if board.peers(a.cell).contains(b.cell) {
        add(a.cell.into(), b.digit.into());
        add(b.cell.into(), a.digit.into());
    }
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Link, Proof, Step, Technique::*};

    fn links(step: &Step) -> &[Link] {
        let (Proof::Chain(links) | Proof::Cycle(links)) = &step.proof else {
            panic!("{step:?}")
        };
        links
    }

    #[test]
    fn an_x_chain_follows_one_digit() {
        let board = confined(&[
            (1, row(0), "11 14"),
            (1, row(3), "44 47"),
            (1, row(6), "77 72"),
        ]);
        let step = removes(XChain, &board, "22:1 32:1 81:1 91:1");
        assert_eq!((links(&step).len(), step.rating.tenths()), (5, 67));
        assert!(finds_nothing(XyChain, &board) && finds_nothing(Cycle, &board));
    }

    #[test]
    fn an_xy_chain_follows_cells_with_two_candidates() {
        let board = board("11:12 15:23 55:34 59:41");
        let step = removes(XyChain, &board, "19:1 51:1");
        let (first, last) = (links(&step)[0], links(&step).last().unwrap());
        assert_eq!(first.from.cells | last.to.cells, cells("11 59"));
        assert!(finds_nothing(XChain, &board));
    }

    #[test]
    fn an_alternating_chain_may_change_digit_in_any_cell() {
        let board = confined(&[
            (1, row(0), "11 15"),
            (2, column(4), "15 55"),
            (3, row(4), "55 51"),
        ]);
        removes(AlternatingChain, &board, "11:3 51:1");
        assert!(finds_nothing(XChain, &board) && finds_nothing(XyChain, &board));
    }

    #[test]
    fn a_cycle_clears_along_every_weak_link() {
        let step = super::easiest(Cycle, &board("11:12 15:23 55:34 51:41")).unwrap();
        assert_eq!((links(&step).len(), step.remove.len()), (8, 4 * 7));
        assert_eq!(links(&step)[0].from, links(&step)[7].to);
    }
}
