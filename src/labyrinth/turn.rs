//! A push and a walk.

use serde::{Deserialize, Serialize};

use super::{Card, Square};

/// One turn, in enough detail to replay it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    /// Where the spare card goes in.
    pub insert: Square,
    /// The spare card as it is inserted.
    pub card: Card,
    /// The walk on the shifted board, starting with the piece's square. A turn that is to be
    /// played may give its last square alone, which stands for a shortest walk there.
    pub path: Vec<Square>,
}

impl Turn {
    /// Where the walk ends. Only an illegal turn has no such square.
    pub fn end(&self) -> Option<Square> {
        self.path.last().copied()
    }
}
