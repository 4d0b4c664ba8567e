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
    /// The walk on the shifted board, starting with the piece's square.
    pub path: Vec<Square>,
}
