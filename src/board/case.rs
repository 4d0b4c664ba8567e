//! One case of a pasted contest input.

/// A game for the board, with the judge's answer to it.
#[derive(serde::Serialize)]
pub struct Case {
    /// `None` for a case that is too large to draw.
    pub start: Option<String>,
    pub moves: Vec<String>,
    pub answer: String,
    pub reason: String,
}
