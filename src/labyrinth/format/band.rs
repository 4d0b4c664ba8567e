//! A card's picture in the contest format, and so the way a game is written.

use std::fmt;

use crate::labyrinth::{Board, Card, Direction, Square};

/// One of the three lines of a card's picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Band {
    Top,
    Middle,
    Bottom,
}

impl Band {
    pub(crate) const ALL: [Self; 3] = [Self::Top, Self::Middle, Self::Bottom];

    pub(crate) fn draw(self, card: Card) -> [u8; 3] {
        let mark = |side, open| if card.is_open(side) { open } else { b'.' };
        match self {
            Self::Top => [b'.', mark(Direction::North, b'|'), b'.'],
            Self::Middle => [
                mark(Direction::West, b'-'),
                b'O',
                mark(Direction::East, b'-'),
            ],
            Self::Bottom => [b'.', mark(Direction::South, b'|'), b'.'],
        }
    }

    /// Adds the sides that `picture` shows to `card`, if it is a picture of this band.
    pub(crate) fn read(self, picture: &[u8], card: Card) -> Option<Card> {
        match (self, picture) {
            (Self::Top, [b'.', north @ (b'.' | b'|'), b'.']) => {
                Some(card.with(Direction::North, *north != b'.'))
            }
            (Self::Bottom, [b'.', south @ (b'.' | b'|'), b'.']) => {
                Some(card.with(Direction::South, *south != b'.'))
            }
            (Self::Middle, [west @ (b'.' | b'-'), b'O', east @ (b'.' | b'-')]) => Some(
                card.with(Direction::West, *west != b'.')
                    .with(Direction::East, *east != b'.'),
            ),
            _ => None,
        }
    }

    /// What this band may look like, for a message.
    pub(crate) fn rule(self) -> &'static str {
        match self {
            Self::Top => "the top of a card must be `...` or `.|.`",
            Self::Middle => {
                "the middle of a card must be the letter O with `.` or `-` on each side"
            }
            Self::Bottom => "the bottom of a card must be `...` or `.|.`",
        }
    }
}

/// One game in the contest format, with a blank line after it and no `0 0 0 0`.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (piece, target) = (self.piece, self.target.unwrap_or(Square::new(0, 0)));
        let mut text = format!(
            "{} {} {} {}\n\n",
            piece.row, piece.column, target.row, target.column
        );
        let spare = [self.maze.spare()];
        for cards in self
            .maze
            .cards()
            .chunks(self.maze.side().into())
            .chain([&spare[..]])
        {
            for band in Band::ALL {
                for &card in cards {
                    text.extend(band.draw(card).map(char::from));
                    text.push(' ');
                }
                text.pop();
                text.push('\n');
            }
            text.push('\n');
        }
        out.write_str(&text)
    }
}
