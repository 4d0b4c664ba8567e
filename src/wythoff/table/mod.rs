//! Tables of Grundy values. [`band`] draws how one is cut up.

mod band;
mod block;
mod by_value;
mod chosen;
mod export;
mod gather;
mod lines;
mod live;
mod long_steps;
mod moves;
mod pipeline;
mod queen;
mod shelf;
mod short_leaps;
mod short_ride;
mod spread;
mod store;
mod stored;
mod tabulator;
mod tile;
mod tile_moves;
mod tile_vectors;
mod words;

pub(super) use band::Shape;
pub(super) use store::Store;
pub use stored::{WideSummary, WideTable};
pub use tabulator::Tabulator;
