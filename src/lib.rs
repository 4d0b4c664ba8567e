//! Exact answers, with the reason, for three tabletop games.
//!
//! The library never prints, exits or opens a file: it takes readers and writers.

pub mod contest;
pub mod jenga;
pub mod labyrinth;
pub mod text;
pub mod wythoff;

mod random;
