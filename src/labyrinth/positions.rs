//! Reading positions in whichever form they come.

use std::io::{self, Chain, Cursor, Read};

use super::records::{Records, decode, holds_records};
use super::{Boards, Position, Solo};
use crate::text::Error;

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
pub struct Positions<R>(Form<R>);

enum Form<R> {
    Contest(Box<Boards<Chain<Cursor<Vec<u8>>, R>>>),
    Records(Records),
}

impl<R: Read> Positions<R> {
    /// Reads enough of `input` to know its form.
    pub fn new(mut input: R) -> Result<Self, Error> {
        let unreadable =
            |cause: io::Error| Error::new(1, 1, format!("cannot read the input: {cause}"));
        let (mut head, mut chunk) = (Vec::new(), [0; 1024]);
        let mut is_records = None;
        while is_records.is_none() && head.len() < LONGEST_HEAD {
            match input.read(&mut chunk) {
                Ok(0) => break,
                Ok(got) => head.extend_from_slice(&chunk[..got]),
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
                Err(cause) => return Err(unreadable(cause)),
            }
            is_records = holds_records(&decode(&head));
        }
        let input = Cursor::new(head).chain(input);
        if is_records != Some(true) {
            return Ok(Self(Form::Contest(Box::new(Boards::new(input)))));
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
        Ok(Self(Form::Records(Records::new(decode(&bytes)))))
    }

    /// Where the reader had to choose between two readings. The list is whole once the last
    /// position has been read.
    pub fn warnings(&self) -> &[Error] {
        match &self.0 {
            Form::Contest(boards) => boards.warnings(),
            Form::Records(_) => &[],
        }
    }

    /// Takes each link and saved game after this many of its moves, whatever it says itself.
    #[must_use]
    pub fn ply(mut self, ply: impl Into<Option<usize>>) -> Self {
        if let Form::Records(records) = &mut self.0 {
            records.ply = ply.into();
        }
        self
    }
}

impl<R: Read> Iterator for Positions<R> {
    type Item = Result<Position, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match &mut self.0 {
            Form::Contest(boards) => boards.next()?.map(|board| Position::Solo(Solo::new(board))),
            Form::Records(records) => records.next()?.map(|(_, position)| position),
        })
    }
}
