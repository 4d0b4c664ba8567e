//! Tables of Grundy values. [`band`] draws how one is cut up.

mod band;
mod block;
mod by_value;
mod live;
mod narrow;
mod pipeline;
mod queen;
mod rides_and_leaps;
mod store;
mod tabulator;
mod tile;
mod tile_vectors;
mod wide;

pub(super) use band::Shape;
pub use narrow::{Summary, Table};
pub(super) use store::Store;
pub use tabulator::Tabulator;
pub use wide::{WideSummary, WideTable};
