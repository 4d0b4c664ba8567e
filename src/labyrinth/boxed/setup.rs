//! Changing a position by hand, and checking that the result is one.

use super::cards::{Place, Treasure};
use super::game::{CORNERS, Game};
use super::{Player, SIDE};
use crate::labyrinth::notation_error::{NotationError, fault};
use crate::labyrinth::{IllegalTurn, Square};

/// Why something that is said of a table cannot be so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TableError {
    #[error(transparent)]
    Turn(#[from] IllegalTurn),
    #[error("every card of this game is known, so it takes only turns")]
    NoUnknowns,
    #[error("there is no such seat")]
    NoSeat,
    #[error("no treasure that is still to be found lies on {}", .0.map_or("the spare".to_owned(), |square| square.to_string()))]
    NoTreasure(Place),
    #[error("this player has {most} to seek now, not {named}")]
    TooManyGoals { named: usize, most: usize },
    #[error("two treasures cannot lie on one card")]
    SameCard,
    #[error("a find follows a turn that collected nothing, by a player with an unknown goal")]
    NoFinder,
    #[error("a player of this game has from 0 to {0} treasures left")]
    Remaining(usize),
}

/// Whether a treasure may lie there: on any card but the corners.
pub(super) fn may_hold(place: Place) -> bool {
    place.is_none_or(|square| square.is_within(SIDE) && !CORNERS.contains(&square))
}

pub(super) fn all_differ<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let items: Vec<T> = items.into_iter().collect();
    (1..items.len()).all(|at| !items[..at].contains(&items[at]))
}

impl Player {
    /// One at home, who has found nothing.
    pub(crate) fn new(home: Square, remaining: usize) -> Self {
        Self {
            home,
            piece: home,
            found: Vec::new(),
            remaining,
        }
    }
}

impl Game {
    /// Refuses fields that were set by hand and make no position.
    pub(crate) fn check(&self) -> Result<(), NotationError> {
        let require = |holds: bool, field, expected| match holds {
            true => Ok(()),
            false => Err(fault(field, expected)),
        };
        let (table, players) = (&self.table, &self.table.players);
        let places = table.treasures.iter().flatten();
        require(
            places.clone().all(|&place| may_hold(place)) && all_differ(places),
            "treasures",
            "different places, none in a corner",
        )?;
        require(
            players.iter().all(|player| player.piece.is_within(SIDE)),
            "players",
            "each piece on the board",
        )?;
        let homes = players.iter().map(|player| player.home);
        require(
            homes.clone().all(|home| CORNERS.contains(&home)) && all_differ(homes),
            "players",
            "a different corner as each one's home",
        )?;
        require(
            all_differ(self.named()),
            "players",
            "no treasure more than once",
        )?;
        let winners = players.iter().filter(|player| table.has_won(player));
        require(winners.count() <= 1, "players", "at most one winner")?;
        require(
            table.to_move < players.len(),
            "seat to move",
            "one of the players",
        )
    }

    /// The treasures that are known to be in a hand, or to have been found.
    pub(super) fn named(&self) -> impl Iterator<Item = Treasure> {
        let found = self.table.players.iter().flat_map(|player| &player.found);
        found.chain(self.hands.iter().flatten().flatten()).copied()
    }

    /// Lays treasures on cards. One that lay there takes the place that the other leaves.
    pub(crate) fn place_treasures(
        &mut self,
        places: &[(Treasure, Place)],
    ) -> Result<(), TableError> {
        if !all_differ(places.iter().map(|&(_, place)| place)) {
            return Err(TableError::SameCard);
        }
        for &(treasure, place) in places {
            if let Some(other) = self.table.treasure_at(place) {
                self.table.treasures.swap(other.index(), treasure.index());
            }
            self.table.treasures[treasure.index()] = Some(place);
        }
        Ok(())
    }

    /// Moves cards between the end of a seat's hand and its finds, until `remaining` are left.
    pub(crate) fn set_remaining(
        &mut self,
        seat: usize,
        remaining: usize,
    ) -> Result<(), TableError> {
        let share = self.table.share();
        let player = self.table.players.get_mut(seat).ok_or(TableError::NoSeat)?;
        if remaining > share {
            return Err(TableError::Remaining(share));
        }
        let hand = &mut self.hands[seat];
        player
            .found
            .extend(hand.drain(remaining.min(hand.len())..).flatten());
        let unfound = player
            .found
            .drain(player.found.len().min(share - remaining)..);
        hand.extend(unfound.map(Some));
        hand.resize(remaining, None);
        player.remaining = remaining;
        Ok(())
    }
}
