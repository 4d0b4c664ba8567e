//! An input taken apart, so that it can be written tidily or cut short.

use crate::contest::{Error, Game, Options, solve};
use crate::text;

/// The games, positions or moves of an input, without whatever was wrapped around them.
///
/// ```
/// use kibitzer::contest::{Options, Parts};
///
/// let pasted = b"Sample Input\r\n2\r\n5b 19a 5c 19b";
/// let parts = Parts::read(pasted, &Options::default(), |_warning| {})?;
/// assert_eq!(parts.first(parts.count()), "2\n5B 19A\n5C 19B\n");
/// assert_eq!(parts.first(1), "1\n5B 19A\n");
/// # Ok::<(), kibitzer::contest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Parts {
    game: Game,
    tidy: String,
    count: usize,
}

impl Parts {
    /// Reads whatever [`solve`] does, with the same warnings and errors.
    pub fn read(
        input: &[u8],
        options: &Options,
        warn: impl FnMut(text::Error),
    ) -> Result<Self, Error> {
        let game = solve(input, std::io::sink(), options, warn)?;
        let (tidy, count) = game.problem().first(input, usize::MAX);
        Ok(Self { game, tidy, count })
    }

    /// The problem that the input is for.
    pub fn game(&self) -> Game {
        self.game
    }

    /// How many parts there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// An input of at most `count` parts from the start, in the statement's layout.
    pub fn first(&self, count: usize) -> String {
        self.game.problem().first(self.tidy.as_bytes(), count).0
    }
}
