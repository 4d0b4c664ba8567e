//! The referee: plays a written game to its end, in bounded memory.

use std::io::Read;

use serde::Serialize;

use super::format::Moves;
use super::{Error, Foul, Game, Move};
use crate::text::{self, Scanner};

/// Moves that break the rules past this many are only counted.
const MAX_WARNINGS: usize = 20;

/// A game in the contest format, played out.
///
/// Any move that hands could make is played, and statics decides; one that breaks the rules also
/// draws a warning. Moves after a collapse are read but not played.
///
/// ```
/// use kibitzer::jenga::{Game, Replay};
///
/// let replay = Replay::read("2\n5A 19A\n6A 20A\n".as_bytes(), Game::default())?;
/// assert_eq!(replay.answer(), "The tower collapses after placing 20A");
/// assert_eq!(replay.warnings()[0].line(), 3);
/// # Ok::<(), kibitzer::text::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    start: Game,
    end: Game,
    moves: Vec<Move>,
    warnings: Vec<text::Error>,
}

/// A move with which a player who could have won gave the win away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Blunder {
    /// The number of the move, from 1.
    #[serde(rename = "move")]
    pub number: u64,
    /// What was played.
    pub played: Move,
    /// The quickest win instead.
    pub better: Move,
}

impl Replay {
    /// The most moves that are kept for review. No legal game from 18 levels comes near it.
    pub const MAX_MOVES: usize = 10_000;

    /// Plays `input`, which needs no buffering, on `start`. The contest's is [`Game::default`].
    pub fn read(input: impl Read, start: Game) -> Result<Self, text::Error> {
        Self::from_scanner(Scanner::new(input), start)
    }

    /// With a strict scanner, a move that breaks the rules is an error.
    pub(crate) fn from_scanner(
        scanner: Scanner<impl Read>,
        start: Game,
    ) -> Result<Self, text::Error> {
        let mut source = Moves::new(scanner, start.tower().width())?;
        let mut replay = Self {
            end: start.clone(),
            start,
            moves: Vec::new(),
            warnings: Vec::new(),
        };
        let mut fouls = 0;
        while let Some((next, places)) = source.next_move()? {
            if !replay.end.is_standing() {
                continue;
            }
            let blame = |error: Error| {
                let place = places[usize::from(error.is_about_placing())];
                source.scanner.error(place, error.to_string())
            };
            if let Some(foul) = replay.end.judge(next).map_err(blame)? {
                if source.scanner.is_strict {
                    return Err(blame(foul.into()));
                }
                fouls += 1;
                if replay.warnings.len() <= MAX_WARNINGS {
                    replay.warnings.push(blame(foul.into()));
                }
            }
            replay.end.force(next);
            if replay.moves.len() < Self::MAX_MOVES {
                replay.moves.push(next);
            }
        }
        let unlisted = fouls - replay.warnings.len();
        if let Some(last) = replay.warnings.last_mut().filter(|_| unlisted > 0) {
            *last = last.because(format!(
                "this move and {unlisted} more also break the rules"
            ));
        }
        replay.warnings.append(&mut source.scanner.warnings);
        Ok(replay)
    }

    /// The game after the last move, or at the moment the tower fell.
    pub const fn game(&self) -> &Game {
        &self.end
    }

    /// The moves that were played, up to [`MAX_MOVES`](Self::MAX_MOVES) of them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the first 20 moves that break the rules are and why, then one warning for the rest,
    /// then any text that was skipped and could have been a move.
    pub fn warnings(&self) -> &[text::Error] {
        &self.warnings
    }

    /// The line that the contest's judge expects, without its line end.
    pub fn answer(&self) -> String {
        self.end
            .collapse()
            .map_or("The tower never collapses".to_owned(), ToString::to_string)
    }

    /// The legal moves that threw away a win, or `None` at a width where play is not solved.
    pub fn blunders(&self) -> Option<Vec<Blunder>> {
        let mut game = self.start.clone();
        let review = |&played: &Move| {
            let is_legal = game.judge(played) == Ok(None);
            let could_win = is_legal && game.outlook().is_some_and(|outlook| outlook.wins);
            let better = could_win.then(|| game.best_move()).flatten();
            game.force(played);
            let is_lost = || game.outlook().is_none_or(|reply| reply.wins);
            Some(Blunder {
                number: game.moves_played(),
                played,
                better: better.filter(|_| is_lost())?,
            })
        };
        (self.start.tower().width() == 3).then(|| self.moves.iter().filter_map(review).collect())
    }
}

impl Error {
    /// Whether the second half of a move is at fault.
    pub(crate) const fn is_about_placing(&self) -> bool {
        matches!(
            self,
            Self::Occupied(_) | Self::Foul(Foul::PlacedTooLow(_) | Foul::PlacedTooHigh(_))
        )
    }
}
