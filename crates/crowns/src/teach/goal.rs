use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Technique};

/// What answers a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The crown, or any one cross, of any step by this technique.
    Step(Technique),
    /// Any crown that one step proves.
    AnyCrown,
    /// Any move that one step proves, where none is a crown.
    AnyCross,
    Crown(Cell),
    /// A cross in each of these cells.
    Crosses(Cells),
}
