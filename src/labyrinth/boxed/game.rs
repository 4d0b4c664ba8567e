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
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) table: Table,
    /// For each seat, the treasures yet to collect, the next one first.
    pub(crate) hands: Vec<Vec<Treasure>>,
    pub(crate) history: Vec<Played>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table && self.hands == other.hands
    }
}

impl Eq for Game {}

/// The starting corners, clockwise. Two players start opposite each other.
pub(crate) fn homes(players: usize) -> Result<Vec<Square>, PlayerCountError> {
    let corners = [[1, 1], [1, SIDE], [SIDE, SIDE], [SIDE, 1]].map(Square::from);
    match players {
        2 => Ok(vec![corners[0], corners[2]]),
        3 | 4 => Ok(corners[..players].to_vec()),
        _ => Err(PlayerCountError(players)),
    }
}

impl Game {
    /// Shuffles the cards and deals the treasures. The same arguments give the same game.
    pub fn new(players: usize, rules: Rules, seed: u64) -> Result<Self, PlayerCountError> {
        let homes = homes(players)?;
        let mut random = Random::new(seed);
        let (maze, treasures) = cards::set_up(&mut random);
        let mut deck: Vec<Treasure> = Treasure::all().collect();
        random.shuffle(&mut deck);
        let remaining = Treasure::COUNT / players;
        let seat = |home| Player {
            home,
            piece: home,
            found: Vec::new(),
            remaining,
        };
        let players = homes.into_iter().map(seat).collect();
        Ok(Self {
            table: Table {
                rules,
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
        let mut goals: Vec<Goal> = self
            .sought(seat)
            .iter()
            .copied()
            .map(Goal::Treasure)
            .collect();
        if goals.is_empty() && !self.table.has_won(player) {
            goals.push(Goal::Home);
        }
        Some(View {
            table: &self.table,
            history: &self.history,
            seat,
            goals,
        })
    }

    /// The treasures that a seat may collect now.
    fn sought(&self, seat: usize) -> &[Treasure] {
        let hand = &self.hands[seat];
        match self.table.rules {
            Rules::Standard => &hand[..hand.len().min(1)],
            Rules::Children => hand,
        }
    }

    /// Plays a turn for the player to move, and returns the treasure that it collects: the one
    /// on which the walk ends, if they are looking for it. An illegal turn changes nothing.
    pub fn play(&mut self, turn: &Turn) -> Result<Option<Treasure>, IllegalTurn> {
        let seat = self.table.to_move;
        let mut next = self.table.pushed(turn.insert, turn.card)?;
        let (turn, end) = next.maze.check_walk(next.players[seat].piece, turn)?;
        let mut sought = self.sought(seat).iter().copied();
        let found = sought.find(|&treasure| next.place(treasure) == Some(end));
        self.hands[seat].retain(|&treasure| Some(treasure) != found);

        let player = &mut next.players[seat];
        player.piece = end;
        player.found.extend(found);
        player.remaining = self.hands[seat].len();
        next.to_move = (seat + 1) % next.players.len();
        let before = std::mem::replace(&mut self.table, next);
        self.history.push(Played {
            before,
            turn,
            found,
        });
        Ok(found)
    }
}
