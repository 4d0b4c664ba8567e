//! A board as text that is short enough for a link: `CARDS/SPARE/PIECE/TARGET`.
//!
//! Each card is a hexadecimal digit, the sum of 1 for north, 2 for east, 4 for south and 8 for
//! west. A target of `0,0` is on the spare card.

use crate::labyrinth::{Board, Card, Direction, Maze, Square};

use super::super::{Refusal, Result};
use super::{read_square, square_text};

const ON_SPARE: Square = Square::new(0, 0);

fn digit(card: &Card) -> String {
    let open = Direction::ALL
        .into_iter()
        .zip([1, 2, 4, 8])
        .filter(|&(side, _)| card.is_open(side));
    format!("{:x}", open.map(|(_, bit)| bit).sum::<u32>())
}

fn read_card(digit: char) -> Result<Card> {
    let bits = digit
        .to_digit(16)
        .ok_or_else(|| Refusal::bad("a card is one hexadecimal digit"))?;
    let sides = Direction::ALL.into_iter().zip([1, 2, 4, 8]);
    Ok(sides.fold(Card::BLANK, |card, (side, bit)| {
        card.with(side, bits & bit != 0)
    }))
}

pub fn start_of(board: &Board) -> String {
    let cards: String = board.maze().cards().iter().map(digit).collect();
    let [piece, target] = [board.piece(), board.target().unwrap_or(ON_SPARE)].map(square_text);
    format!("{cards}/{}/{piece}/{target}", digit(&board.maze().spare()))
}

pub fn read_start(start: &str) -> Result<Board> {
    let [cards, spare, piece, target] = start.splitn(5, '/').collect::<Vec<_>>()[..] else {
        return Err(Refusal::bad(
            "expected the cards, the spare, the piece and the target, parted by /",
        ));
    };
    let cards: Vec<Card> = cards.chars().map(read_card).collect::<Result<_>>()?;
    let spare = read_card(spare.parse().unwrap_or('?'))?;
    let maze = Maze::new(cards.len().isqrt(), cards, spare)?;
    let target = Some(read_square(target)?).filter(|&square| square != ON_SPARE);
    Ok(Board::new(maze, read_square(piece)?, target)?)
}
