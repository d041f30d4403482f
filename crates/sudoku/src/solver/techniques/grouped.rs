//! Links whose ends may be groups: a digit's two or three places where a box meets a line.

use super::{found::Found, graded, turbot};
use crate::{
    Candidate, Candidates, Cells, Digit, Link, Node, Technique,
    solver::{Board, Proof},
};

/// Empty rectangle: a turbot fish between a line with two places for a digit, and a box that has it
/// along one row and one column.
pub fn empty_rectangle(board: &Board, found: &mut Found) {
    for technique in [Technique::TurbotFish, Technique::GroupedTurbotFish] {
        for step in graded::find_all(technique, board) {
            let Proof::Turbot {
                ends,
                units: [square, line],
                ..
            } = step.proof
            else {
                continue;
            };
            let cells = Cells::union(ends.map(|end| end.cells));
            let is_bent = board.shared_units(cells & square).count() == 1;
            if square.is_box() && is_bent && !line.is_box() && (cells - square).len() == 2 {
                found.add(step.remove, cells.len(), || step.proof);
            }
        }
    }
}

/// Alternating chains that pass through at least one group.
pub fn chains(board: &Board, found: &mut Found) {
    let graph = Graph::new(board);
    for start in 0..graph.nodes.len() {
        graph.follow(board, start, found);
    }
}

/// The ends of every strong link, and by index the nodes that each is linked to.
#[derive(Default)]
struct Graph {
    nodes: Vec<Node>,
    strong: Vec<Vec<usize>>,
    weak: Vec<Vec<usize>>,
}

/// A node that a chain has reached.
#[derive(Clone, Copy)]
struct Reached {
    node: usize,
    holds: bool,
    has_group: bool,
    parent: usize,
}

impl Graph {
    fn new(board: &Board) -> Self {
        let mut graph = Self::default();
        for digit in Digit::all() {
            for link in turbot::strong_links(board, board.places(digit), true) {
                let [from, to] = [link.outer, link.inner].map(|cells| Node { cells, digit });
                graph.join(from, to);
            }
        }
        for at in board.list(board.pairs(), Candidates::ALL) {
            for other in board.candidates(at.cell) - at.digit {
                graph.join(at.into(), at.cell.with(other).into());
            }
        }
        let clashing = |&node: &Node| {
            let (seen, others) = (
                board.common_peers(node.cells),
                graph.nodes.iter().enumerate(),
            );
            let clashes = |other: &Node| match other.digit == node.digit {
                true => other.cells.within(seen),
                false => other.cells == node.cells && node.cells.len() == 1,
            };
            (others.filter_map(|(index, other)| clashes(other).then_some(index))).collect()
        };
        graph.weak = graph.nodes.iter().map(clashing).collect();
        graph
    }

    fn join(&mut self, from: Node, to: Node) {
        let [from, to] = [from, to].map(|node| {
            (self.nodes.iter().position(|&known| known == node)).unwrap_or_else(|| {
                self.nodes.push(node);
                self.strong.push(Vec::new());
                self.nodes.len() - 1
            })
        });
        self.strong[from].push(to);
    }

    /// Supposes a node false, and reaches each other by a shortest chain with a group.
    fn follow(&self, board: &Board, start: usize, found: &mut Found) {
        let is_group = |node: usize| self.nodes[node].cells.len() > 1;
        let mut reached = vec![[[false; 2]; 2]; self.nodes.len()];
        reached[start] = [[true; 2]; 2];
        let mut visits = vec![Reached {
            node: start,
            holds: false,
            has_group: is_group(start),
            parent: 0,
        }];
        let mut parent = 0;
        while let Some(&visit) = visits.get(parent) {
            if visit.holds && visit.has_group {
                self.conclude(board, &visits, parent, found);
            }
            let links = if visit.holds {
                &self.weak
            } else {
                &self.strong
            };
            for &node in &links[visit.node] {
                let (holds, has_group) = (!visit.holds, visit.has_group || is_group(node));
                let seen = &mut reached[node][usize::from(holds)][usize::from(has_group)];
                if !std::mem::replace(seen, true) {
                    visits.push(Reached {
                        node,
                        holds,
                        has_group,
                        parent,
                    });
                }
            }
            parent += 1;
        }
    }

    fn conclude(&self, board: &Board, visits: &[Reached], mut index: usize, found: &mut Found) {
        let last = self.nodes[visits[index].node];
        let remove = clashing_with_both(board, self.nodes[visits[0].node], last);
        if remove.is_empty() {
            return;
        }
        let mut path = vec![last];
        while index > 0 {
            index = visits[index].parent;
            path.insert(0, self.nodes[visits[index].node]);
        }
        // A chain that crosses itself, or its own victim, is a shorter one in disguise.
        let overlap = |a: Node, b: Node| a.digit == b.digit && !(a.cells & b.cells).is_empty();
        let is_clear = |(index, &node): (usize, &Node)| {
            !path[..index].iter().any(|&other| overlap(node, other))
                && !remove.iter().any(|&victim| overlap(node, victim.into()))
        };
        if path.len() >= 4 && path.iter().enumerate().all(is_clear) {
            let proof = || Proof::GroupedChain(Link::alternating(&path, true));
            found.add(remove, path.len() - 1, proof);
        }
    }
}

fn clashing_with_both(board: &Board, first: Node, last: Node) -> Vec<Candidate> {
    let both = first.cells | last.cells;
    if first.digit == last.digit {
        return board.list(board.common_peers(both), first.digit.into());
    }
    if both.len() == 1 {
        return board.list(both, Candidates::ALL - first.digit - last.digit);
    }
    let mut victims = Vec::new();
    for (end, other) in [(first, last), (last, first)] {
        if end.cells.len() == 1 {
            victims.extend(board.list(
                end.cells & board.common_peers(other.cells),
                other.digit.into(),
            ));
        }
    }
    victims
}
