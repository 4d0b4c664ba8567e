//! Contest problems.
