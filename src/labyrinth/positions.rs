//! Reading positions in whichever form they come.

use std::io::{self, Chain, Cursor, Read};

use super::{Boards, Position, Solo};
use crate::saved::{Damage, Reader, SavedGame, holds_games};
use crate::text::{Error, decode};

/// An input that has not shown its form by here is left to the contest's reader.
const LONGEST_HEAD: usize = 1 << 16;
/// Contest boards are read as they come, and other forms whole.
const LONGEST_TEXT: u64 = 1 << 26;

/// Reads the positions of an input: boards in the contest format, or else any mix of position
/// texts, the board's links and saved games. It stops after the first error.
///
/// ```
/// use kibitzer::labyrinth::{Planner, Positions};
///
/// let link = "#v=1&game=labyrinth&start=boxed/2/1&moves=7,2:EW:4,7";
/// for position in Positions::new(link.as_bytes())? {
///     let position = position?;
///     let planner = Planner::new().after(position.last_push());
///     let (_, plan) = planner.plan_nearest(&position.boards()?, |_| {});
///     assert!(plan.turns.is_some());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Positions<R> {
    form: Form<R>,
    ply: Option<usize>,
}

enum Form<R> {
    Contest(Box<Boards<Chain<Cursor<Vec<u8>>, R>>>),
    Saved(Reader),
}

impl<R: Read> Positions<R> {
    /// Reads enough of `input` to know its form.
    pub fn new(mut input: R) -> Result<Self, Error> {
        let unreadable =
            |cause: io::Error| Error::new(1, 1, format!("cannot read the input: {cause}"));
        let (mut head, mut chunk) = (Vec::new(), [0; 1024]);
        let mut is_saved = None;
        while is_saved.is_none() && head.len() < LONGEST_HEAD {
            match input.read(&mut chunk) {
                Ok(0) => break,
                Ok(got) => head.extend_from_slice(&chunk[..got]),
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
                Err(cause) => return Err(unreadable(cause)),
            }
            is_saved = holds_games(&decode(&head));
        }
        let input = Cursor::new(head).chain(input);
        if is_saved != Some(true) {
            let form = Form::Contest(Box::new(Boards::new(input)));
            return Ok(Self { form, ply: None });
        }
        let mut bytes = Vec::new();
        input
            .take(LONGEST_TEXT + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        if bytes.len() as u64 > LONGEST_TEXT {
            return Err(Error::new(
                1,
                1,
                "this file of positions is past the limit of 64 MiB",
            ));
        }
        let form = Form::Saved(Reader::new(decode(&bytes)));
        Ok(Self { form, ply: None })
    }

    /// Where the reader had to choose between two readings. The list is whole once the last
    /// position has been read.
    pub fn warnings(&self) -> &[Error] {
        match &self.form {
            Form::Contest(boards) => boards.warnings(),
            Form::Saved(games) => games.warnings(),
        }
    }

    /// Takes each link and saved game after this many of its moves, whatever it says itself.
    #[must_use]
    pub fn ply(mut self, ply: impl Into<Option<usize>>) -> Self {
        self.ply = ply.into();
        self
    }

    /// The next position, with the start and the moves that lead to it.
    pub fn next_game(&mut self) -> Option<Result<(SavedGame, Position), Error>> {
        Some(match &mut self.form {
            Form::Contest(boards) => boards.next()?.map(|board| {
                let game = Solo::new(board);
                (
                    SavedGame::new("labyrinth", game.to_string()),
                    Position::Solo(game),
                )
            }),
            Form::Saved(games) => games.next()?.and_then(|saved| open(games, saved, self.ply)),
        })
    }
}

fn open(
    games: &mut Reader,
    mut saved: SavedGame,
    ply: Option<usize>,
) -> Result<(SavedGame, Position), Error> {
    if saved.game != "labyrinth" {
        return Err(games.refuse("this is not a game of Labyrinth"));
    }
    saved.ply = ply.or(saved.ply);
    let saved = saved.up_to_ply();
    let position = Position::of(&saved).map_err(|mut damage| {
        if let Damage::Move(number, cause) = &mut damage {
            *cause += &format!(
                "; with a ply of {}, the game opens up to there",
                *number - 1
            );
        }
        games.blame(&damage)
    })?;
    Ok((saved, position))
}

impl<R: Read> Iterator for Positions<R> {
    type Item = Result<Position, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match &mut self.form {
            Form::Contest(boards) => boards.next()?.map(|board| Position::Solo(Solo::new(board))),
            Form::Saved(_) => self.next_game()?.map(|(_, position)| position),
        })
    }
}
