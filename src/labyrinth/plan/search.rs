//! Depth-first search of the push sequences of one length.

use super::grid::Grid;
use super::layout::Slide;
use super::node::Node;
use crate::labyrinth::Push;

/// What a search does with its findings. Either method ends it by returning `true`.
pub(super) trait Visitor<G> {
    /// These pushes win if every inserted card is a cross.
    fn hit(&mut self, slides: &[Slide<G>]) -> bool;
    /// Asked once for each position with two or more turns left.
    fn give_up(&mut self) -> bool;
}

/// The pushes of one side, and which may follow which.
pub(super) struct Moves<G> {
    pub(super) slides: Vec<Slide<G>>,
    pub(super) allow_undo: bool,
    /// The push before the plan's first.
    pub(super) previous: Option<Push>,
}

impl<G: Grid> Moves<G> {
    /// The pushes that may follow `trail`.
    #[inline(always)]
    pub(super) fn after<'a>(
        &'a self,
        trail: &[Slide<G>],
    ) -> impl Iterator<Item = &'a Slide<G>> + use<'a, G> {
        let last = trail.last().map(|slide| slide.push).or(self.previous);
        let undo = last.filter(|_| !self.allow_undo).map(Push::reversed);
        self.slides
            .iter()
            .filter(move |slide| Some(slide.push) != undo)
    }

    /// Visits the ways to extend `trail`, which led to `node`, by `left` pushes, in a fixed
    /// order. It may skip any that hold no shortest plan. Returns whether the visitor ended it.
    pub(super) fn search(
        &self,
        node: &Node<G>,
        left: usize,
        trail: &mut Vec<Slide<G>>,
        visitor: &mut impl Visitor<G>,
    ) -> bool {
        match left {
            0 => return node.is_won() && visitor.hit(trail),
            1 if !trail.is_empty() => return self.last_turn(node, trail, visitor),
            _ if visitor.give_up() => return true,
            _ => {}
        }
        self.after(trail).any(|slide| {
            trail.push(*slide);
            let ended = self.search(&node.after_relaxed(slide), left - 1, trail, visitor);
            trail.pop();
            ended
        })
    }

    /// The last walk of a shortest plan uses the pushed line, or it could have been made a turn
    /// earlier. Up to its first square on that line and from its last, it runs over cards that
    /// did not move. So the line touches both the piece's region and the target's.
    #[inline(always)]
    fn last_turn(
        &self,
        node: &Node<G>,
        trail: &mut Vec<Slide<G>>,
        visitor: &mut impl Visitor<G>,
    ) -> bool {
        let layout = &node.layout;
        let near_piece = layout.touched(node.pieces);
        let near_target = if node.target.on_spare {
            !G::EMPTY
        } else {
            layout.touched(layout.links().flood(node.target.squares))
        };
        self.after(trail).any(|slide| {
            let touches_both = slide.line.meets(near_piece) & slide.line.meets(near_target);
            touches_both && node.after_relaxed(slide).is_won() && {
                trail.push(*slide);
                let ended = visitor.hit(trail);
                trail.pop();
                ended
            }
        })
    }
}
