//! The cards on the table, with no pieces.

use super::{Card, Direction, Push, SetupError, Square};

/// A square of cards with an odd side, and the spare card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    side: u8,
    cards: Vec<Card>,
    spare: Card,
}

impl Maze {
    /// The longest side.
    pub const MAX_SIDE: u8 = 31;

    /// A maze of `cards` in reading order.
    pub fn new(side: usize, cards: Vec<Card>, spare: Card) -> Result<Self, SetupError> {
        let checked = Self::check_side(side)?;
        if cards.len() != side * side {
            return Err(SetupError::CardCount {
                side,
                cards: cards.len(),
            });
        }
        Ok(Self {
            side: checked,
            cards,
            spare,
        })
    }

    pub(crate) fn check_side(side: usize) -> Result<u8, SetupError> {
        u8::try_from(side)
            .ok()
            .filter(|side| side % 2 == 1 && (3..=Self::MAX_SIDE).contains(side))
            .ok_or(SetupError::Side(side))
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> u8 {
        self.side
    }

    /// The cards on the board, in reading order.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The card that the next push inserts.
    pub fn spare(&self) -> Card {
        self.spare
    }

    /// The card on a square. Off the board there is only wall, so that is a blank card.
    pub fn card(&self, square: Square) -> Card {
        if square.is_within(self.side) {
            self.cards[square.index(self.side)]
        } else {
            Card::BLANK
        }
    }

    /// Replaces the card on a square, or the spare for `None`.
    pub(crate) fn set_card(&mut self, place: Option<Square>, card: Card) {
        match place {
            Some(square) => self.cards[square.index(self.side)] = card,
            None => self.spare = card,
        }
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let side = self.side;
        (0..self.cards.len()).map(move |index| Square::from_index(index, side))
    }

    /// Every push: from the top, the bottom, the left, then the right.
    pub fn pushes(&self) -> impl Iterator<Item = Push> + Clone + use<> {
        Push::all(self.side)
    }

    /// The push that inserts the spare at `entry`, if one does.
    pub fn push_at(&self, entry: Square) -> Option<Push> {
        self.pushes().find(|push| push.entry() == entry)
    }

    /// Slides a line and inserts `card`. What falls out becomes the spare.
    pub(crate) fn shift(&mut self, push: Push, card: Card) {
        self.spare = card;
        let line = std::iter::successors(Some(push.entry()), |square| {
            square.step(push.toward(), self.side)
        });
        for square in line {
            std::mem::swap(&mut self.spare, &mut self.cards[square.index(self.side)]);
        }
    }

    /// The squares one step of a walk from `square`.
    pub(crate) fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        Direction::ALL.into_iter().filter_map(move |toward| {
            let next = square.step(toward, self.side)?;
            let joined =
                self.card(square).is_open(toward) && self.card(next).is_open(toward.opposite());
            joined.then_some(next)
        })
    }

    /// Breadth-first from `start`: each square met, and the list position it was entered from.
    fn explore(&self, start: Square) -> Vec<(Square, usize)> {
        if !start.is_within(self.side) {
            return Vec::new();
        }
        let mut seen = vec![false; self.cards.len()];
        seen[start.index(self.side)] = true;
        let mut met = vec![(start, 0)];
        let mut next = 0;
        while let Some(&(square, _)) = met.get(next) {
            for neighbour in self.neighbours(square) {
                if !std::mem::replace(&mut seen[neighbour.index(self.side)], true) {
                    met.push((neighbour, next));
                }
            }
            next += 1;
        }
        met
    }

    /// The squares that a piece on `start` can walk to, nearest first.
    pub fn reach(&self, start: Square) -> Vec<Square> {
        self.explore(start)
            .into_iter()
            .map(|(square, _)| square)
            .collect()
    }

    /// A shortest walk, with both ends, if there is one.
    pub fn path(&self, start: Square, end: Square) -> Option<Vec<Square>> {
        let met = self.explore(start);
        let last = met.iter().position(|&(square, _)| square == end)?;
        let back = std::iter::successors(Some(last), |&at| (at > 0).then(|| met[at].1));
        let mut path: Vec<Square> = back.map(|at| met[at].0).collect();
        path.reverse();
        Some(path)
    }
}
