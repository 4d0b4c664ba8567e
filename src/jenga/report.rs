//! All that can be said of a position, in one value.

use serde::Serialize;

use super::{
    Block, Blunder, Certificate, Collapse, Game, Joint, Move, Removal, Replay, Rules, Tower,
};

/// Whether a tower stands, why, and who wins. It serializes as `kibitzer jenga analyze --json`.
///
/// ```
/// use kibitzer::jenga::{Game, Report};
///
/// let report = Report::new(&Game::default());
/// assert_eq!((report.standing, report.win), (true, Some(false)));
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether the tower stands.
    pub standing: bool,
    /// Whether the player to move wins, where perfect play is solved.
    pub win: Option<bool>,
    /// Both players' moves to the end, with the one that topples.
    pub moves_left: Option<u32>,
    /// The quickest win, or the longest defence.
    pub best_move: Option<Move>,
    /// Every legal removal.
    pub moves: Vec<Choice>,
    /// The tower, as it stood or fell.
    pub tower: Tower,
    /// Blocks in a complete level.
    pub width: u8,
    /// Which levels may be touched.
    pub rules: Rules,
    /// The joint with the least margin, or the one that failed.
    pub weakest_joint: Joint,
    /// The proof of `standing`. `None` only for a block let go too high to be part of a tower.
    pub certificate: Option<Certificate>,
    /// The moves that led here, if they are known.
    #[serde(flatten)]
    pub review: Option<Review>,
}

/// What comes of taking one block.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The block.
    pub remove: Block,
    /// Whether the tower stands without it.
    pub safe: bool,
    /// Whether taking it wins.
    pub win: Option<bool>,
    /// Moves to the end, with this one.
    pub moves_left: Option<u32>,
}

/// A look back over a game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// How many moves were made.
    pub played: u64,
    /// How the tower fell, if it did.
    pub collapse: Option<Collapse>,
    /// The moves that threw away a win, where perfect play is solved.
    pub blunders: Option<Vec<Blunder>>,
}

impl Report {
    /// The report on a position.
    pub fn new(game: &Game) -> Self {
        let (tower, outlook) = (game.tower(), game.outlook());
        let choice = |removal: Removal| Choice {
            remove: removal.block,
            safe: removal.safe,
            win: removal.outlook.map(|outlook| outlook.wins),
            moves_left: removal.outlook.map(|outlook| outlook.moves_left),
        };
        Self {
            standing: game.is_standing(),
            win: outlook.map(|outlook| outlook.wins),
            moves_left: outlook.map(|outlook| outlook.moves_left),
            best_move: outlook.and_then(|_| game.best_move()),
            moves: game.removals().into_iter().map(choice).collect(),
            tower: tower.clone(),
            width: tower.width(),
            rules: game.rules(),
            weakest_joint: game.critical_joint(),
            certificate: Some(tower.certificate())
                .filter(|proof| proof.stands() == game.is_standing()),
            review: None,
        }
    }

    /// The report on where a game ends, with its review.
    pub fn of_replay(replay: &Replay) -> Self {
        let game = replay.game();
        let review = Review {
            played: game.moves_played(),
            collapse: game.collapse().cloned(),
            blunders: replay.blunders(),
        };
        Self {
            review: Some(review),
            ..Self::new(game)
        }
    }
}
