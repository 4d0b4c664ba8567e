//! Going back through a game's history.

use super::cards::{Place, Treasure};
use super::{Game, Played};
use crate::SavedGame;

/// Each treasure's place, where that is known.
pub(super) type Places = [Option<Place>; Treasure::COUNT];

impl Played {
    /// Where the treasures lay before this turn, given where they lie `after` it.
    pub(super) fn carry_back(&self, after: Places) -> Places {
        let push = self.before.maze.push_at(self.turn.insert);
        let back = push.expect("a played turn is legal").reversed();
        after.map(|known| known.map(|place| back.carry_card(place)))
    }
}

impl Game {
    /// A start and moves that lead to this position through its history. What was said later of
    /// a real table is known from the start, and the moves go back only as far as that fits them.
    pub fn saved(&self) -> SavedGame {
        let mut start = Self::from_table(self.table.clone());
        start.hands.clone_from(&self.hands);
        let mut moves = Vec::new();
        for played in self.history.iter().rev() {
            let Some(earlier) = start.before(played) else {
                break;
            };
            start = earlier;
            moves.push(format!("{:#}", played.turn));
        }
        moves.reverse();
        SavedGame {
            moves,
            ..SavedGame::new("labyrinth", start.to_string())
        }
    }

    /// The position from which `played` leads to this one, if there is one.
    fn before(&self, played: &Played) -> Option<Self> {
        let mut earlier = Self::from_table(played.before.clone());
        earlier.table.treasures = played.carry_back(self.table.treasures);
        earlier.hands.clone_from(&self.hands);
        earlier.hands[played.before.to_move].splice(..0, played.found.map(Some));
        let mut later = earlier.clone();
        (later.play(&played.turn).is_ok() && later == *self).then_some(earlier)
    }
}
