//! Depth-first search of the push sequences of one length.
//!
//! A push *touches* a region if its line holds a square of the region, or one that an opening of
//! the region faces. The regions are the squares where the piece could be, and those joined to
//! the target. Two rules skip pushes:
//!
//! 1. The last push of a shortest plan touches both regions. Its walk uses the pushed line, or it
//!    could have been made a turn earlier. Up to its first square on that line, and from its last,
//!    it runs over cards that did not move.
//! 2. If no push touches both regions, the last but one touches one of them. Any other leaves the
//!    regions and their openings as they are, so that by rule 1 no last push could follow.
//!
//! Inserting crosses only makes the regions larger, so the rules still lose nothing.

use super::moves::{Moves, Pushes};
use super::node::Node;
use crate::labyrinth::grid::Grid;
use crate::vector::{Kernel, Vector};

/// What a search does with its findings. Either method ends it by returning `true`.
pub(super) trait Visitor {
    /// These pushes win if every inserted card is a cross.
    fn hit(&mut self, trail: &[usize]) -> bool;
    /// Asked once for each position with two or more turns left.
    fn give_up(&mut self) -> bool;
}

/// Which sequences a search tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Those in which every push touches a region. They are few, and often hold a plan.
    Touching,
    /// All that may hold a shortest plan.
    Full,
}

impl<G: Grid> Moves<G> {
    /// The pushes worth trying after `trail`, which led to `node`, with `left` turns to go.
    #[inline(always)]
    pub(super) fn candidates(
        &self,
        node: &Node<G>,
        left: usize,
        trail: &[usize],
        scope: Scope,
    ) -> Pushes {
        let legal = self.after(trail);
        // Before the first push the piece has not walked, so the rules do not hold there.
        let rules_hold = left <= 2 && !trail.is_empty();
        if !rules_hold && scope == Scope::Full {
            return legal;
        }
        let [piece, target] = self.touching(node, trail.is_empty());
        if rules_hold && left == 1 {
            legal.and(piece).and(target)
        } else if scope == Scope::Touching || piece.and(target).is_empty() {
            legal.and(piece.or(target))
        } else {
            legal
        }
    }

    /// Visits the ways to extend `trail` by `left` pushes, in a fixed order. Returns whether the
    /// visitor ended the search.
    pub(super) fn search(
        &self,
        node: &Node<G>,
        left: usize,
        trail: &mut Vec<usize>,
        scope: Scope,
        visitor: &mut impl Visitor,
    ) -> bool {
        let search = Search(self, node, left, trail, scope, visitor);
        // A grid of fewer than four words gains nothing from vectors.
        if const { size_of::<G>() < 32 } {
            search.run(0_u64)
        } else {
            self.vectors.run(search)
        }
    }

    /// The pushes that touch the piece's region, and the target's. All of them move the spare.
    #[inline(always)]
    fn touching(&self, node: &Node<G>, is_start: bool) -> [Pushes; 2] {
        let (maze, links) = (&node.maze, node.maze.links());
        let pieces = match is_start {
            true => links.flood(node.pieces),
            false => node.pieces,
        };
        let near_target = match node.target.is_empty() {
            true => self.all(),
            false => self.moving(maze.touched(links.flood(node.target))),
        };
        [self.moving(maze.touched(pieces)), near_target]
    }
}

/// The arguments of [`Moves::search`]. The compiler turns the loops over a grid's words into
/// whichever vectors this is built for.
struct Search<'a, G, T>(
    &'a Moves<G>,
    &'a Node<G>,
    usize,
    &'a mut Vec<usize>,
    Scope,
    &'a mut T,
);

impl<G: Grid, T: Visitor> Kernel for Search<'_, G, T> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self, _: V) -> bool {
        let Self(moves, node, left, trail, scope, visitor) = self;
        if left > 1 && visitor.give_up() {
            return true;
        }
        for number in moves.candidates(node, left, trail, scope).numbers() {
            let next = node.after_relaxed(&moves.slides[number]);
            if left == 1 && !next.is_won() {
                continue;
            }
            trail.push(number);
            let ended = match left {
                1 => visitor.hit(trail),
                _ => moves.search(&next, left - 1, trail, scope, visitor),
            };
            trail.pop();
            if ended {
                return true;
            }
        }
        false
    }
}
