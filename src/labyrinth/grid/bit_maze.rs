//! A maze as four bit grids, and pushes and walks on them.

use super::squares::Grid;
use crate::labyrinth::Direction::{self, East, North, South, West};
use crate::labyrinth::{Card, Maze, Push, Square};

/// A push as masks.
#[derive(Clone, Copy)]
pub(crate) struct Slide<G> {
    pub(crate) push: Push,
    pub(crate) line: G,
    pub(crate) entry: G,
    pub(crate) exit: G,
}

impl<G: Grid> Slide<G> {
    pub(crate) fn new(push: Push) -> Self {
        let (entry, exit) = (G::of(push.entry()), G::of(push.exit()));
        let mut line = entry;
        while !line.meets(exit) {
            line = line | line.step(push.toward());
        }
        Self {
            push,
            line,
            entry,
            exit,
        }
    }

    pub(crate) fn all(side: u8) -> Vec<Self> {
        Push::all(side).map(Self::new).collect()
    }

    /// Moves the members on the line. The one at the exit is lost, and the entry is `inserted`.
    #[inline(always)]
    pub(crate) fn carry(&self, set: G, inserted: bool) -> G {
        let moved = (set & self.line & !self.exit).step(self.push.toward());
        set & !self.line | moved | self.entry.when(inserted)
    }

    /// Where pieces on these squares end up.
    #[inline(always)]
    pub(crate) fn carry_pieces(&self, pieces: G) -> G {
        self.carry(pieces, pieces.meets(self.exit))
    }

    /// Where pieces stood that end up on these squares.
    #[inline(always)]
    pub(crate) fn carry_pieces_back(&self, pieces: G) -> G {
        self.reversed().carry_pieces(pieces)
    }

    #[inline(always)]
    pub(crate) fn reversed(&self) -> Self {
        Self {
            push: self.push.reversed(),
            line: self.line,
            entry: self.exit,
            exit: self.entry,
        }
    }
}

/// The cards: for each direction, the squares that are open that way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct BitMaze<G> {
    pub(crate) open: [G; 4],
    pub(crate) spare: Card,
}

impl<G: Grid> BitMaze<G> {
    pub(crate) fn new(maze: &Maze) -> Self {
        let mut open = [G::EMPTY; 4];
        for (row, cards) in (1..).zip(maze.cards().chunks(maze.side().into())) {
            for (column, card) in (1..).zip(cards) {
                let square = G::of(Square::new(row, column));
                for side in Direction::ALL {
                    open[side as usize] = open[side as usize] | square.when(card.is_open(side));
                }
            }
        }
        let spare = maze.spare();
        Self { open, spare }
    }

    /// The cards after inserting `card`.
    #[inline(always)]
    pub(crate) fn shifted(&self, slide: &Slide<G>, card: Card) -> Self {
        let mut next = *self;
        for side in Direction::ALL {
            let open = self.open[side as usize];
            next.open[side as usize] = slide.carry(open, card.is_open(side));
            next.spare = next.spare.with(side, open.meets(slide.exit));
        }
        next
    }

    #[inline(always)]
    pub(crate) fn links(&self) -> Links<G> {
        let [north, east, south, west] = self.open;
        Links {
            east: east & west.step(West) & G::HAS_EAST,
            south: south & north.step(North),
        }
    }

    /// `region` and the squares that its openings face.
    #[inline(always)]
    pub(crate) fn touched(&self, region: G) -> G {
        let [north, east, south, west] = self.open;
        region
            | (region & north).step(North)
            | (region & south).step(South)
            | (region & east & G::HAS_EAST).step(East)
            | (region & west).step(West) & G::HAS_EAST
    }
}

/// The squares that are joined to their neighbour to the east, and to the south.
#[derive(Clone, Copy)]
pub(crate) struct Links<G> {
    east: G,
    south: G,
}

impl<G: Grid> Links<G> {
    /// The squares that can be walked to from any of `region`.
    #[inline(always)]
    pub(crate) fn flood(&self, mut region: G) -> G {
        loop {
            let wide = region | (region & self.east).step(East) | region.step(West) & self.east;
            let next = wide | (wide & self.south).step(South) | wide.step(North) & self.south;
            if (next & !region).is_empty() {
                return region;
            }
            region = next;
        }
    }
}
