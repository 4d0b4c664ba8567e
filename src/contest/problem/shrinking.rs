//! The steps by which a failing input is made simpler.

pub(in crate::contest) trait Shrinking {
    /// Inputs that are strictly simpler than `input`, the boldest first. They need not be valid.
    fn simpler(&self, input: &str) -> Box<dyn Iterator<Item = String>>;
}
