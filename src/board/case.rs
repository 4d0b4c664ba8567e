//! One case of a pasted input.

/// A game for the board, with the judge's answer to it.
#[derive(Default, serde::Serialize)]
pub struct Case {
    /// `None` for a case that is too large to draw.
    pub start: Option<String>,
    pub moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<String>,
    /// For a match's game, who played each seat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<Option<String>>,
    pub answer: String,
    pub reason: String,
}
