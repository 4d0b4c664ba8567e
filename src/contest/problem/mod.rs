//! What a game provides in order to be a contest problem.

mod setting;
mod shrinking;
mod solving;

pub(super) use setting::{Named, Pieces, Setting};
pub(super) use shrinking::Shrinking;
pub(super) use solving::{Job, Output, Solving};

pub(super) trait Problem: Solving + Setting + Shrinking + Sync {}

impl<P: Solving + Setting + Shrinking + Sync> Problem for P {}
