//! One piece and one target, short enough for a link: `CARDS/SPARE/PIECE/TARGET`, and
//! then `/LAST_PUSH` if there was one.

use std::fmt;
use std::str::FromStr;

use super::parts::{digits, exactly, pair, read_cards, read_pair};
use crate::labyrinth::notation_error::{NotationError, fault};
use crate::labyrinth::{Board, Maze, Solo, Square};

const ON_SPARE: Square = Square::new(0, 0);
const FORM: &str = "CARDS/SPARE/PIECE/TARGET, with no slash between the rows of cards, such as \
    6ac5f53a9/5/1,1/3,3";

impl fmt::Display for Solo {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Board {
            maze,
            piece,
            target,
        } = self.board();
        let [piece, target] = [*piece, target.unwrap_or(ON_SPARE)].map(pair);
        let [cards, spare] = [maze.cards(), &[maze.spare()]].map(digits);
        write!(out, "{cards}/{spare}/{piece}/{target}")?;
        self.last_push()
            .map_or(Ok(()), |push| write!(out, "/{}", pair(push.entry())))
    }
}

impl FromStr for Solo {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut parts = text.trim().splitn(5, '/');
        let [cards, spare, piece, target] = exactly(parts.by_ref().take(4))
            .filter(|[_, _, piece, _]| piece.contains(','))
            .ok_or_else(|| fault("position", FORM))?;
        let cards =
            read_cards(cards).ok_or_else(|| fault("cards", "a hexadecimal digit for each"))?;
        let Some(&[spare]) = read_cards(spare).as_deref() else {
            return Err(fault("spare", "one hexadecimal digit"));
        };
        let maze = Maze::new(cards.len().isqrt(), cards, spare)
            .map_err(|cause| NotationError::new("cards", cause))?;
        let square = |field, text| {
            read_pair(text).ok_or_else(|| fault(field, "a row and a column, such as 3,5"))
        };
        let target = Some(square("target", target)?).filter(|&square| square != ON_SPARE);
        let board = Board::new(maze, square("piece", piece)?, target)
            .map_err(|cause| NotationError::new("position", cause))?;
        let game = Self::new(board);
        match parts.next() {
            Some(insert) => game
                .after(square("last push", insert)?)
                .map_err(|cause| NotationError::new("last push", cause)),
            None => Ok(game),
        }
    }
}
