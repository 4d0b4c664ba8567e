//! The steps by which a failing input is made simpler.

use crate::Stop;
use crate::contest::Variant;

pub(in crate::contest) trait Shrinking {
    /// The first `count` games, positions or moves as an input in the statement's layout, and how
    /// many that came to.
    fn first(&self, input: &[u8], count: usize) -> (String, usize);

    /// Inputs that are strictly simpler than `input`, the boldest first. They need not be valid,
    /// and mean nothing once `stop` is due.
    fn simpler(
        &self,
        input: &str,
        variant: &Variant,
        stop: &Stop,
    ) -> Box<dyn Iterator<Item = String>>;
}
