//! The pushes of one side, numbered so that a set of them is one word.
//!
//! ```text
//! bit      0     1     2     3    ...   side-1  side  ...
//! line   column 2    column 4             row 2
//! toward  down   up   down   up          right  left
//! ```

use crate::cpu::Vectors;
use crate::labyrinth::grid::{Grid, Slide};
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
    pub(super) fn numbers(self) -> impl Iterator<Item = usize> {
        crate::bits::ones(self.0)
    }
}

/// The pushes, and which may follow which.
pub(super) struct Moves<G> {
    pub(super) slides: Vec<Slide<G>>,
    /// The pushes that may come first.
    first: Pushes,
    /// The pushes that may follow each.
    following: Vec<Pushes>,
    /// What the search of a large grid is compiled for.
    pub(super) vectors: Vectors,
}

impl<G: Grid> Moves<G> {
    pub(super) fn new(side: u8, allow_undo: bool, previous: Option<Push>) -> Self {
        let leads = |push: &Push| matches!(push.toward(), Direction::South | Direction::East);
        let slides: Vec<Slide<G>> = Push::all(side)
            .filter(leads)
            .map(Slide::new)
            .flat_map(|slide| [slide, slide.reversed()])
            .collect();
        let after = |previous: Option<Push>| {
            let allowed = |slide: &Slide<G>| allow_undo || !slide.push.undoes(previous);
            let bits = slides.iter().rev().map(|slide| u64::from(allowed(slide)));
            Pushes(bits.fold(0, |set, bit| set << 1 | bit))
        };
        Self {
            first: after(previous),
            following: slides.iter().map(|slide| after(Some(slide.push))).collect(),
            slides,
            vectors: Vectors::fastest().up_to_avx2(),
        }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Pushes {
        Pushes((1 << self.slides.len()) - 1)
    }

    /// The pushes that may follow `trail`.
    #[inline(always)]
    pub(super) fn after(&self, trail: &[usize]) -> Pushes {
        trail
            .last()
            .map_or(self.first, |&last| self.following[last])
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
