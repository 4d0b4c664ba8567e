//! What one player can see.

use super::{Table, Treasure};
use crate::labyrinth::{Board, Square, Turn};

/// What a player is heading for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// A treasure to collect.
    Treasure(Treasure),
    /// Their starting corner, with every treasure collected.
    Home,
}

/// A turn of the past, as everyone saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The table before the turn, which also tells whose it was.
    pub before: Table,
    /// The turn.
    pub turn: Turn,
    /// The treasure that it collected.
    pub found: Option<Treasure>,
}

/// All that one player may know. It has no way back to the game, so a bot cannot peek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(super) table: &'a Table,
    pub(super) history: &'a [Played],
    pub(super) seat: usize,
    pub(super) goals: Vec<Goal>,
    /// Every seat's hand where they lie face up, and otherwise none.
    pub(super) face_up: &'a [Vec<Option<Treasure>>],
}

impl<'a> View<'a> {
    pub(crate) fn new(
        table: &'a Table,
        history: &'a [Played],
        seat: usize,
        goals: Vec<Goal>,
    ) -> Self {
        Self {
            table,
            history,
            seat,
            goals,
            face_up: &[],
        }
    }

    /// The same view of a position that these turns led to.
    pub(crate) fn after(self, history: &'a [Played]) -> Self {
        Self { history, ..self }
    }

    /// What lies open.
    pub fn table(&self) -> &'a Table {
        self.table
    }

    /// The turns since the game was set up or read from text.
    pub fn history(&self) -> &'a [Played] {
        self.history
    }

    /// Whose view this is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// What counts if the walk ends on it: one goal, or in the children's games every treasure
    /// left. A winner has none, and a goal that is unknown is left out.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The treasures that any seat has yet to collect, if they lie face up and all are known.
    pub fn face_up(&self, seat: usize) -> Option<Vec<Treasure>> {
        let is_placed = |&treasure: &Treasure| self.table.known_place(treasure).is_some();
        let hand = self.face_up.get(seat)?.iter();
        hand.map(|card| card.filter(is_placed)).collect()
    }

    /// Where a goal lies, or `None` while it is on the spare card.
    pub fn place(&self, goal: Goal) -> Option<Square> {
        match goal {
            Goal::Treasure(treasure) => self.table.place(treasure),
            Goal::Home => Some(self.table.players[self.seat].home),
        }
    }

    /// The player's piece and one goal alone in the maze, for a
    /// [`Planner`](crate::labyrinth::Planner).
    pub fn board(&self, goal: Goal) -> Board {
        Board {
            maze: self.table.maze.clone(),
            piece: self.table.players[self.seat].piece,
            target: self.place(goal),
        }
    }
}
