//! Jenga as a contest problem.

mod kinds;
mod play;
mod setting;
mod simpler;
mod solving;

pub(super) struct Jenga;
