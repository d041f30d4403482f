use serde::{Deserialize, Serialize};

use super::{Candidate, Cells, Digit};

/// A digit in one cell or, in a grouped link, somewhere in a few.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub cells: Cells,
    pub digit: Digit,
}

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    pub strong: bool,
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            cells: cell.into(),
            digit,
        }
    }
}

impl Link {
    pub(crate) fn weak(from: impl Into<Node>, to: impl Into<Node>) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            strong: false,
        }
    }

    pub(crate) fn strong(from: impl Into<Node>, to: impl Into<Node>) -> Self {
        Self {
            strong: true,
            ..Self::weak(from, to)
        }
    }

    /// Links that join the nodes in turn, strong and weak alternately.
    pub(crate) fn alternating(nodes: &[Node], starts_strong: bool) -> Vec<Self> {
        let link = |at: usize| Self {
            from: nodes[at - 1],
            to: nodes[at],
            strong: (at % 2 == 1) == starts_strong,
        };
        (1..nodes.len()).map(link).collect()
    }
}
