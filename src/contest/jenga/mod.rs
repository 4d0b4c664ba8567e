//! Jenga as a contest problem.

mod extremes;
mod kinds;
mod package;
mod play;
mod setting;
mod simpler;
mod solving;

pub(super) struct Jenga;

/// A whole input.
fn text_of(moves: &[crate::jenga::Move]) -> String {
    let lines: String = moves.iter().map(|next| format!("{next}\n")).collect();
    format!("{}\n{lines}", moves.len())
}
