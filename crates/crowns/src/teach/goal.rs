use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Technique};

/// What answers a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The crown, or any one cross, of any step by this technique.
    Step(Technique),
    Crown(Cell),
    /// A cross in each of these cells.
    Crosses(Cells),
}
