//! What is in the box.

use std::fmt;

use crate::labyrinth::{Card, Direction, Maze, Square};
use crate::random::Random;

const STRAIGHT: Card = Card::from_bits(0b0101);
const CORNER: Card = Card::from_bits(0b0011);
const JUNCTION: Card = Card::from_bits(0b0111);

/// The loose cards, and how many there are of each.
pub(crate) const LOOSE_CARDS: [(Card, usize); 3] = [(STRAIGHT, 12), (CORNER, 16), (JUNCTION, 6)];
/// Their counts in older boxes.
pub(crate) const OLDER_MIX: [usize; 3] = [13, 15, 6];

/// Where a card lies: on a square, or `None` as the spare.
pub(crate) type Place = Option<Square>;

/// One of the 24 treasures. Its text is a letter from `A` to `X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Treasure(u8);

impl Treasure {
    /// How many there are.
    pub const COUNT: usize = 24;

    /// All of them. `A` to `L` start on the fixed junctions, `M` to `R` on loose corners and
    /// `S` to `X` on loose junctions.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its place in [`Self::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its name.
    pub const fn letter(self) -> char {
        (b'A' + self.0) as char
    }
}

impl fmt::Display for Treasure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(out)
    }
}

/// A shuffled maze: the boxed cards at side 7, and the same proportions at other sides.
pub(crate) fn boxed_maze(side: u8, random: &mut Random) -> Maze {
    lay_out(side, random).0
}

/// A shuffled maze, and where the loose cards lie: straights, then corners, then junctions.
fn lay_out(side: u8, random: &mut Random) -> (Maze, Vec<Option<Square>>) {
    let blanks = vec![Card::BLANK; usize::from(side).pow(2)];
    let mut maze = Maze::new(side.into(), blanks, Card::BLANK).expect("the side was checked");
    let mut loose = vec![None];
    for square in maze.squares() {
        match fixed_card(square, side) {
            Some(card) => maze.set_card(Some(square), card),
            None => loose.push(Some(square)),
        }
    }
    random.shuffle(&mut loose);
    let mix = LOOSE_CARDS.map(|(card, count)| vec![card; count]).concat();
    for (rank, &place) in loose.iter().enumerate() {
        let card = mix[rank * mix.len() / loose.len()];
        let turned = (0..random.below(4)).fold(card, |card, _| card.rotated());
        maze.set_card(place, turned);
    }
    (maze, loose)
}

/// A shuffled boxed board, and where each treasure lies.
pub(super) fn set_up(random: &mut Random) -> (Maze, [Option<Place>; Treasure::COUNT]) {
    let (maze, loose) = lay_out(super::SIDE, random);
    let mut places = fixed_treasures();
    // The last twelve loose cards are six corners and the six junctions.
    for (known, &place) in places.iter_mut().rev().zip(loose.iter().rev()).take(12) {
        *known = Some(place);
    }
    (maze, places)
}

/// Where the treasures lie, as far as that is known before the loose cards are laid.
pub(crate) fn fixed_treasures() -> [Option<Place>; Treasure::COUNT] {
    let squares =
        (0..usize::from(super::SIDE).pow(2)).map(|at| Square::from_index(at, super::SIDE));
    let mut junctions = squares.filter(|&square| {
        fixed_card(square, super::SIDE).is_some_and(|card| card.bits().count_ones() == 3)
    });
    std::array::from_fn(|_| junctions.next().map(Some))
}

/// The fixed cards are closed toward the rim. Inside they turn their backs in a pinwheel.
pub(crate) fn fixed_card(square: Square, side: u8) -> Option<Card> {
    use Direction::{East, North, South, West};
    let Square { row, column } = square;
    if !square.is_fixed() {
        return None;
    }
    let inward = Direction::ALL
        .into_iter()
        .fold(Card::BLANK, |card, toward| {
            card.with(toward, square.step(toward, side).is_some())
        });
    if inward != Card::CROSS {
        return Some(inward);
    }
    let back = match (row <= side / 2, column <= side / 2) {
        (true, true) => West,
        (true, false) => North,
        (false, false) => East,
        (false, true) => South,
    };
    Some(inward.with(back, false))
}
