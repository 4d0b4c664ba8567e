//! What a computer player has to do.

use crate::labyrinth::Turn;
use crate::labyrinth::boxed::View;

/// A player of the boxed game.
pub trait Bot {
    /// A legal turn, or `None` if the game is over or it is another seat's turn.
    fn turn(&mut self, view: &View<'_>) -> Option<Turn>;

    /// Why it has just given no turn, for a match to report as the cause of the forfeit.
    fn fault(&mut self) -> Option<String> {
        None
    }

    /// A match calls this when a game ends that the bot has not forfeited. `winner` is a seat.
    fn game_over(&mut self, _view: &View<'_>, _winner: Option<usize>) {}
}
