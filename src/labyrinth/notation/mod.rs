//! The one-line text forms, as `Display` and `FromStr`. docs/labyrinth.md describes them all.
//! The contest's own format is in [`format`](super::format).

mod boxed;
mod parts;
mod solo;
mod step;
mod turn;
