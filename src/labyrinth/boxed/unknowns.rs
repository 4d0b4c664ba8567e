//! A real table, where goals and finds become known only as the game goes on.
//!
//! A person points at a card, and does not know our letter for its treasure. So a card with no
//! known treasure is given a letter that is still free.

use super::cards::{Place, Treasure};
use super::game::CORNERS;
use super::{Game, SIDE};
use crate::labyrinth::{IllegalTurn, Square, Turn};

/// One entry in the record of a game. Only a turn passes the move on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Turn(Turn),
    /// The player who has just moved collected the treasure under their piece.
    Found,
    /// A seat has collected one treasure more than is recorded, at some earlier time.
    FoundEarlier(usize),
    /// A seat seeks the treasures on these cards.
    Goals(usize, Vec<Place>),
    /// A seat has every treasure.
    Home(usize),
}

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
    #[error("this player has no unknown treasure left to find")]
    NoneLeft,
}

/// Whether a treasure may lie there: on any card but the corners.
pub(super) fn may_hold(place: Place) -> bool {
    place.is_none_or(|square| square.is_within(SIDE) && !CORNERS.contains(&square))
}

pub(super) fn all_differ<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let items: Vec<T> = items.into_iter().collect();
    (1..items.len()).all(|at| !items[..at].contains(&items[at]))
}

impl Game {
    /// The treasures that are known to be in a hand, or to have been found.
    pub(super) fn named(&self) -> impl Iterator<Item = Treasure> {
        let found = self.table.players.iter().flat_map(|player| &player.found);
        found.chain(self.hands.iter().flatten().flatten()).copied()
    }

    /// Whether any card of a hand, or the place of any treasure, is unknown.
    pub(crate) fn has_unknowns(&self) -> bool {
        self.hands.iter().flatten().any(Option::is_none) || self.table.treasures.contains(&None)
    }

    /// Takes one step. After an error the game is as it was.
    pub(crate) fn record(&mut self, step: &Step) -> Result<(), TableError> {
        match step {
            _ if self.table.winner().is_some() => Err(IllegalTurn::GameOver.into()),
            Step::Turn(turn) => Ok(self.play(turn).map(drop)?),
            _ if !self.has_unknowns() => Err(TableError::NoUnknowns),
            Step::Found => self.declare_find(),
            Step::FoundEarlier(seat) => self.count_find(*seat),
            Step::Goals(seat, places) => self.name_goals(*seat, places),
            Step::Home(seat) => self.head_home(*seat),
        }
    }

    fn count_find(&mut self, seat: usize) -> Result<(), TableError> {
        let hand = self.hands.get_mut(seat).ok_or(TableError::NoSeat)?;
        let unknown = hand.iter().rposition(Option::is_none);
        hand.remove(unknown.ok_or(TableError::NoneLeft)?);
        self.table.players[seat].remaining -= 1;
        Ok(())
    }

    fn head_home(&mut self, seat: usize) -> Result<(), TableError> {
        let player = self.table.players.get_mut(seat).ok_or(TableError::NoSeat)?;
        player.found.extend(self.hands[seat].drain(..).flatten());
        player.remaining = 0;
        Ok(())
    }

    /// Makes the treasures on `places` all that a seat is known to seek. A card that is known to
    /// be elsewhere in a hand changes places with the one that it replaces.
    pub(crate) fn name_goals(&mut self, seat: usize, places: &[Place]) -> Result<(), TableError> {
        self.hands.get(seat).ok_or(TableError::NoSeat)?;
        let before = self.sought(seat).to_vec();
        let (named, most) = (places.len(), before.len());
        if named > most {
            return Err(TableError::TooManyGoals { named, most });
        }
        if !all_differ(places) {
            return Err(TableError::SameCard);
        }
        let mut next = Self {
            hands: self.hands.clone(),
            ..Self::from_table(self.table.clone())
        };
        for (slot, &place) in places.iter().enumerate() {
            let card = Some(next.point_at(next.unplaced_goal(seat), place)?);
            let replaced = next.hands[seat][slot];
            if let Some(elsewhere) = next.hands.iter_mut().flatten().find(|held| **held == card) {
                *elsewhere = replaced;
            }
            next.hands[seat][slot] = card;
        }
        next.hands[seat][named..most].fill(None);
        // A goal that is taken back may have been a slip, with no treasure on that card at all.
        if self.table.treasures.contains(&None) {
            let held: Vec<Treasure> = next.named().collect();
            next.unplace_loose(|treasure| {
                before.contains(&Some(treasure)) && !held.contains(&treasure)
            });
        }
        (self.table, self.hands) = (next.table, next.hands);
        Ok(())
    }

    /// The treasure that is meant by pointing at `place`, which is then known to lie there.
    pub(crate) fn point_at(
        &mut self,
        likely: Option<Treasure>,
        place: Place,
    ) -> Result<Treasure, TableError> {
        let treasure = self.treasure_meant(likely, place)?;
        self.table.treasures[treasure.index()] = Some(place);
        Ok(treasure)
    }

    /// The one that is known to lie there, or else the `likely` one, or else a free letter.
    fn treasure_meant(
        &self,
        likely: Option<Treasure>,
        place: Place,
    ) -> Result<Treasure, TableError> {
        let is_free = |&treasure: &Treasure| {
            self.table.known_place(treasure).is_none()
                && !self.named().any(|named| named == treasure)
        };
        let treasure = self.table.treasure_at(place).or(likely);
        treasure
            .or_else(|| Treasure::all().filter(is_free).last())
            .filter(|&treasure| may_hold(place) && !self.table.is_found(treasure))
            .ok_or(TableError::NoTreasure(place))
    }

    /// A goal whose letter is known, but not its place.
    fn unplaced_goal(&self, seat: usize) -> Option<Treasure> {
        let mut known = self.sought(seat).iter().flatten().copied();
        known.find(|&treasure| self.table.known_place(treasure).is_none())
    }

    /// The seat that has just moved, if it may have collected a treasure unbeknown to us.
    pub(crate) fn may_find(&self) -> Option<usize> {
        self.pending_find().ok().map(|(seat, ..)| seat)
    }

    /// That seat, the card of its hand that the find would use up, and the treasure.
    fn pending_find(&self) -> Result<(usize, usize, Treasure), TableError> {
        let last = self.history.last().filter(|last| last.found.is_none());
        let seat = last.ok_or(TableError::NoFinder)?.before.to_move;
        let place = Some(self.table.players[seat].piece);
        let treasure = self.treasure_meant(self.unplaced_goal(seat), place)?;
        let slot_of = |card| self.sought(seat).iter().position(|&held| held == card);
        let slot = match slot_of(Some(treasure)) {
            Some(slot) => slot,
            None if self.named().any(|named| named == treasure) => {
                return Err(TableError::NoFinder);
            }
            None => slot_of(None).ok_or(TableError::NoFinder)?,
        };
        Ok((seat, slot, treasure))
    }

    fn declare_find(&mut self) -> Result<(), TableError> {
        let (seat, slot, treasure) = self.pending_find()?;
        self.hands[seat].remove(slot);
        let player = &mut self.table.players[seat];
        player.found.push(treasure);
        player.remaining -= 1;
        self.table.treasures[treasure.index()] = Some(Some(player.piece));
        if let Some(last) = self.history.last_mut() {
            last.found = Some(treasure);
        }
        Ok(())
    }

    /// The position with no card of any hand but those that `seat` sees, and no history.
    pub(crate) fn seen_by(&self, seat: Option<usize>) -> Self {
        let view = seat.and_then(|seat| self.view_of(seat));
        let mut seen =
            view.map_or_else(|| Self::from_table(self.table.clone()), |view| view.game());
        // Where few treasures have been pointed out, being one of them gives a goal away.
        if self.table.treasures.contains(&None) && seen.named().count() < self.named().count() {
            let open: Vec<Treasure> = seen.named().collect();
            seen.unplace_loose(|treasure| !open.contains(&treasure));
        }
        seen
    }

    fn unplace_loose(&mut self, is_meant: impl Fn(Treasure) -> bool) {
        for treasure in Treasure::all().filter(|&treasure| is_meant(treasure)) {
            self.table.treasures[treasure.index()]
                .take_if(|place| !place.is_some_and(Square::is_fixed));
        }
    }
}
