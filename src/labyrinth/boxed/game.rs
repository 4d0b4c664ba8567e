//! A whole game, with the hidden goals.

use super::{Goal, Played, Player, Rules, SIDE, Table, Treasure, View, cards};
use crate::labyrinth::{IllegalTurn, Square, Turn};
use crate::random::Random;

/// A game cannot be set up for this many players.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game takes from 2 players to the limit of 4, not {0}")]
#[non_exhaustive]
pub struct PlayerCountError(pub usize);

/// A game in progress. Its text and its equality cover the position, not the history.
///
/// One that was read from text may have unknowns, as a real table has: cards of a hand, and the
/// places of treasures.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) table: Table,
    /// For each seat, the treasures yet to collect, the next one first. `None` is an unknown card.
    pub(crate) hands: Vec<Vec<Option<Treasure>>>,
    pub(crate) history: Vec<Played>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table && self.hands == other.hands
    }
}

impl Eq for Game {}

/// Clockwise from the top left.
pub(crate) const CORNERS: [Square; 4] = [
    Square::new(1, 1),
    Square::new(1, SIDE),
    Square::new(SIDE, SIDE),
    Square::new(SIDE, 1),
];

/// The usual starting corners, clockwise. Two players start opposite each other.
pub(crate) fn homes(players: usize) -> Result<Vec<Square>, PlayerCountError> {
    match players {
        2 => Ok(vec![CORNERS[0], CORNERS[2]]),
        3 | 4 => Ok(CORNERS[..players].to_vec()),
        _ => Err(PlayerCountError(players)),
    }
}

impl View<'_> {
    /// The position with only what this view knows of the hands, and no history.
    pub fn game(&self) -> Game {
        let mut game = Game::from_table(self.table.clone());
        for (card, goal) in game.hands[self.seat].iter_mut().zip(&self.goals) {
            if let Goal::Treasure(treasure) = *goal {
                *card = Some(treasure);
            }
        }
        game.hands[..self.face_up.len()].clone_from_slice(self.face_up);
        game
    }

    /// The same with the history: all that this view shows, in a value that borrows nothing.
    pub fn game_with_history(&self) -> Game {
        let history = self.history.to_vec();
        Game {
            history,
            ..self.game()
        }
    }
}

impl Game {
    /// Shuffles the cards and deals the treasures. The same arguments give the same game.
    pub fn new(players: usize, rules: Rules, seed: u64) -> Result<Self, PlayerCountError> {
        let homes = homes(players)?;
        let mut random = Random::new(seed);
        let (maze, treasures) = cards::set_up(&mut random);
        let mut deck: Vec<_> = Treasure::all().map(Some).collect();
        random.shuffle(&mut deck);
        let remaining = Treasure::COUNT / players;
        let players = homes
            .into_iter()
            .map(|home| Player {
                home,
                piece: home,
                found: Vec::new(),
                remaining,
            })
            .collect();
        Ok(Self {
            table: Table {
                rules,
                share: remaining,
                maze,
                treasures,
                players,
                to_move: 0,
                last_push: None,
            },
            hands: deck.chunks(remaining).map(<[_]>::to_vec).collect(),
            history: Vec::new(),
        })
    }

    /// The position that `table` shows, with every hand unknown.
    pub(crate) fn from_table(table: Table) -> Self {
        let hands = table
            .players
            .iter()
            .map(|player| vec![None; player.remaining])
            .collect();
        Self {
            table,
            hands,
            history: Vec::new(),
        }
    }

    /// What lies open.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What the player to move may see.
    pub fn view(&self) -> View<'_> {
        self.view_of(self.table.to_move)
            .expect("the seat to move is taken")
    }

    /// What the player in a seat may see, if there is such a seat.
    pub fn view_of(&self, seat: usize) -> Option<View<'_>> {
        let player = self.table.players.get(seat)?;
        let mut goals: Vec<Goal> = self.known_goals(seat).map(Goal::Treasure).collect();
        if player.remaining == 0 && !self.table.has_won(player) {
            goals.push(Goal::Home);
        }
        let mut view = View::new(&self.table, &self.history, seat, goals);
        if self.table.rules == Rules::FaceUp {
            view.face_up = &self.hands;
        }
        Some(view)
    }

    /// The treasures that a seat may collect now.
    pub(super) fn sought(&self, seat: usize) -> &[Option<Treasure>] {
        let hand = &self.hands[seat];
        match self.table.rules.is_any_order() {
            true => hand,
            false => &hand[..hand.len().min(1)],
        }
    }

    /// Those of them that are known, and whose place is.
    pub(super) fn known_goals(&self, seat: usize) -> impl Iterator<Item = Treasure> {
        let known = self.sought(seat).iter().flatten().copied();
        known.filter(|&treasure| self.table.known_place(treasure).is_some())
    }

    /// Plays a turn for the player to move, and returns the treasure that it collects: the one
    /// on which the walk ends, if they are looking for it. An illegal turn changes nothing.
    pub fn play(&mut self, turn: &Turn) -> Result<Option<Treasure>, IllegalTurn> {
        let seat = self.table.to_move;
        let (mut next, turn) = self.table.walked(turn)?;
        let found = self
            .known_goals(seat)
            .find(|&treasure| next.place(treasure) == turn.end());
        self.hands[seat].retain(|&card| card.is_none() || card != found);
        next.end_turn(found);
        let before = std::mem::replace(&mut self.table, next);
        self.history.push(Played {
            before,
            turn,
            found,
        });
        Ok(found)
    }
}
