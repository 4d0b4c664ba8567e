//! The limits that errors name. Each is public, and explained, as a constant of its own type.

pub(super) const DIGITS: usize = 100_000;
pub(super) const BOARDS: usize = 1_000_000;
pub(super) const STEPS: usize = 64;
pub(super) const STEP_LENGTH: usize = 1_000;
pub(super) const R: usize = 100;
pub(super) const TABLE_SIZE: usize = 32_768;
pub(super) const WIDE_TABLE_SIZE: usize = 100_001;
pub(super) const PERIODIC_ROW: usize = 200;
pub(super) const PAIR_SUM: u64 = 100_000_000;
