//! Labyrinth, alone or in the boxed game. docs/api-labyrinth.md has the JSON.

mod boxed;
mod case;
mod editing;
mod marks;
mod picture;
mod solo;
mod wording;

pub use boxed::Boxed;
pub use case::{reason, start_of};
pub use editing::empty_box;
pub use solo::Solo;
pub use wording::NAMES;

pub(super) use crate::labyrinth::position::is_boxed;
