//! Tables of Grundy values. [`band`] draws how one is cut up.

mod band;
mod block;
mod by_value;
mod live;
mod pipeline;
mod queen;
mod rides_and_leaps;
mod store;
mod stored;
mod tabulator;
mod tile;
mod tile_vectors;

pub(super) use band::Shape;
pub(super) use store::Store;
pub use stored::{WideSummary, WideTable};
pub use tabulator::Tabulator;
