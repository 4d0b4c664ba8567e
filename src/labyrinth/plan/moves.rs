//! The pushes of one side, numbered so that a set of them is one word.
//!
//! ```text
//! bit      0     1     2     3    ...   side-1  side  ...
//! line   column 2    column 4             row 2
//! toward  down   up   down   up          right  left
//! ```
//!
//! Pushes that undo each other differ in the lowest bit of their numbers.

use super::grid::Grid;
use super::layout::Slide;
use crate::labyrinth::{Direction, Push};

/// A set of pushes.
#[derive(Clone, Copy)]
pub(super) struct Pushes(u64);

impl Pushes {
    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn contains(self, number: usize) -> bool {
        self.0 >> number & 1 == 1
    }

    #[inline(always)]
    pub(super) fn numbers(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let number = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            number
        })
    }
}

/// The pushes, and which may follow which.
pub(super) struct Moves<G> {
    pub(super) slides: Vec<Slide<G>>,
    allow_undo: bool,
    /// The push before the plan's first.
    previous: Option<usize>,
}

impl<G: Grid> Moves<G> {
    pub(super) fn new(side: u8, allow_undo: bool, previous: Option<Push>) -> Self {
        let leads = |push: &Push| matches!(push.toward(), Direction::South | Direction::East);
        let slides: Vec<Slide<G>> = Push::all(side)
            .filter(leads)
            .map(Slide::new)
            .flat_map(|slide| [slide, slide.reversed()])
            .collect();
        let previous = slides.iter().position(|slide| Some(slide.push) == previous);
        Self {
            slides,
            allow_undo,
            previous,
        }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Pushes {
        Pushes((1 << self.slides.len()) - 1)
    }

    /// The pushes that may follow `trail`.
    #[inline(always)]
    pub(super) fn after(&self, trail: &[usize]) -> Pushes {
        match trail.last().copied().or(self.previous) {
            Some(last) if !self.allow_undo => self.all().and(Pushes(!(1 << (last ^ 1)))),
            _ => self.all(),
        }
    }

    /// The pushes that move any of `squares`.
    #[inline(always)]
    pub(super) fn moving(&self, squares: G) -> Pushes {
        let per_axis = self.slides.len() / 2;
        let sliding = 0xAAAA_AAAA & ((1 << per_axis) - 1);
        let [rows, columns] = squares.lines();
        let backward = (columns & sliding) | (rows & sliding) << per_axis;
        Pushes(backward | backward >> 1)
    }
}
