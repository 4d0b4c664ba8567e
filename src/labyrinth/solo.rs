//! The game of one piece and one target, turn after turn.

use super::{Board, Card, IllegalTurn, Push, Square, Turn};

/// A [`Board`] in play. Its text is the position in one line.
///
/// ```
/// use kibitzer::labyrinth::Solo;
///
/// let mut game: Solo = "6ac5f53a9/5/1,1/1,1".parse()?;
/// assert!(!game.is_won(), "pushing is compulsory");
/// game.play(&"1,2:NS:1,1".parse()?)?;
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    board: Board,
    last_push: Option<Push>,
    played: usize,
}

impl Solo {
    /// A game in which any push may come first.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            last_push: None,
            played: 0,
        }
    }

    /// The same position, reached by a card that went in at `insert`.
    pub fn after(mut self, insert: Square) -> Result<Self, IllegalTurn> {
        self.last_push = Some(self.board.maze.check_entry(insert)?);
        Ok(self)
    }

    /// The cards, the piece and the target.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The last push, which the next may not undo.
    pub fn last_push(&self) -> Option<Push> {
        self.last_push
    }

    /// How many turns have been played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Whether a turn has ended on the target. A piece that starts there has yet to push.
    pub fn is_won(&self) -> bool {
        self.played > 0 && self.board.is_won()
    }

    /// The legal pushes: none once the game is won.
    pub fn pushes(&self) -> impl Iterator<Item = Push> + Clone + use<> {
        let (playing, last) = (!self.is_won(), self.last_push);
        self.board
            .maze
            .pushes()
            .filter(move |push| playing && !push.undoes(last))
    }

    /// The board after inserting `card` at `insert`, before the walk.
    pub fn pushed(&self, insert: Square, card: Card) -> Result<Board, IllegalTurn> {
        self.check_open()?;
        self.board.pushed(insert, card, self.last_push)
    }

    /// Plays a turn, and returns it with its whole walk. An illegal turn changes nothing.
    pub fn play(&mut self, turn: &Turn) -> Result<Turn, IllegalTurn> {
        self.check_open()?;
        self.advance(turn)
    }

    fn check_open(&self) -> Result<(), IllegalTurn> {
        if self.is_won() {
            Err(IllegalTurn::GameOver)
        } else {
            Ok(())
        }
    }

    fn advance(&mut self, turn: &Turn) -> Result<Turn, IllegalTurn> {
        let mut next = self.board.pushed(turn.insert, turn.card, self.last_push)?;
        let (turn, end) = next.maze.check_walk(next.piece, turn)?;
        next.piece = end;
        self.last_push = next.maze.push_at(turn.insert);
        self.board = next;
        self.played += 1;
        Ok(turn)
    }
}

/// A board alone has no past, so these move it on whether or not the target was met on the way.
impl Board {
    /// The board after a whole turn, whose push may not undo `previous`.
    pub fn play(&self, turn: &Turn, previous: Option<Push>) -> Result<Self, IllegalTurn> {
        let mut game = Solo {
            last_push: previous,
            ..Solo::new(self.clone())
        };
        game.advance(turn)?;
        Ok(game.board)
    }

    /// The board after several turns under the no-undo rule.
    pub fn replay(&self, turns: &[Turn]) -> Result<Self, IllegalTurn> {
        let mut game = Solo::new(self.clone());
        for turn in turns {
            game.advance(turn)?;
        }
        Ok(game.board)
    }

    /// Whether the piece stands on the target. That wins only at the end of a turn, which
    /// [`Solo::is_won`] knows.
    pub fn is_won(&self) -> bool {
        self.target == Some(self.piece)
    }
}
