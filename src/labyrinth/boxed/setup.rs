//! Laying out a position by hand.

use super::cards::{Treasure, fixed_treasures};
use super::game::{CORNERS, Game, PlayerCountError, homes};
use super::unknowns::{all_differ, may_hold};
use super::{Player, Rules, SIDE, Table};
use crate::labyrinth::notation_error::{NotationError, fault};
use crate::labyrinth::{Maze, Square};

/// A position that nothing has checked yet. [`build`](Self::build) makes it a [`Game`].
///
/// ```
/// use kibitzer::labyrinth::Square;
/// use kibitzer::labyrinth::boxed::{Game, Setup, Sought};
///
/// let maze = "boxed/2/1".parse::<Game>()?.table().maze().clone();
/// let mut setup = Setup::new(maze, 2)?;
/// setup.seats[0].piece = Square::new(6, 3);
/// setup.seats[0].hand[0] = Sought::At(Some(Square::new(4, 7)));
/// assert_eq!(setup.clone().build()?.view().goals().len(), 1);
///
/// setup.seats[1].home = Square::new(4, 4);
/// assert!(setup.build().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Which game is played.
    pub rules: Rules,
    /// How many treasures each player was dealt, if some cards stayed in the box.
    pub share: Option<usize>,
    /// The cards, 7 to a side.
    pub maze: Maze,
    /// Each treasure's [`known_place`](Table::known_place), by its index.
    pub treasures: [Option<Option<Square>>; Treasure::COUNT],
    /// Two to four, in order of play.
    pub seats: Vec<Seat>,
    /// The seat whose turn it is, from 0.
    pub to_move: usize,
    /// Where the last card went in, if any has.
    pub last_push: Option<Square>,
}

/// One player of a [`Setup`]. What `found` and `hand` lack of their share has been collected, but
/// nobody has said which it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// The corner where they started.
    pub home: Square,
    /// Where their piece stands.
    pub piece: Square,
    /// The treasures that they are known to have collected.
    pub found: Vec<Treasure>,
    /// Those yet to collect, the next one first.
    pub hand: Vec<Sought>,
}

/// A card of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sought {
    /// This treasure.
    Treasure(Treasure),
    /// Whichever lies on this square, or on the spare card for `None`.
    At(Option<Square>),
    /// Nobody has said.
    Unknown,
}

impl Sought {
    pub(crate) fn known(self) -> Option<Treasure> {
        match self {
            Self::Treasure(treasure) => Some(treasure),
            _ => None,
        }
    }
}

impl From<&Game> for Setup {
    fn from(Game { table, hands, .. }: &Game) -> Self {
        let seat = |(player, hand): (&Player, &Vec<Option<Treasure>>)| Seat {
            home: player.home,
            piece: player.piece,
            found: player.found.clone(),
            hand: Vec::from_iter(
                hand.iter()
                    .map(|card| card.map_or(Sought::Unknown, Sought::Treasure)),
            ),
        };
        Self {
            rules: table.rules,
            share: table.short_share(),
            maze: table.maze.clone(),
            treasures: table.treasures,
            seats: table.players.iter().zip(hands).map(seat).collect(),
            to_move: table.to_move,
            last_push: table.last_push.map(|push| push.entry()),
        }
    }
}

fn require(holds: bool, field: &'static str, expected: &str) -> Result<(), NotationError> {
    holds.then_some(()).ok_or_else(|| fault(field, expected))
}

/// How many treasures each of two to four players was dealt: those `given`, or else all.
pub(crate) fn checked_share(given: Option<usize>, players: usize) -> Result<usize, NotationError> {
    let most = Treasure::COUNT / players;
    let share = given.unwrap_or(most);
    let expected = format!("from 1 to {most} treasures dealt to each of {players} players");
    require((1..=most).contains(&share), "rules", &expected).map(|()| share)
}

impl Setup {
    /// Everyone is at home with an unknown hand, and only the fixed treasures are placed.
    pub fn new(maze: Maze, players: usize) -> Result<Self, PlayerCountError> {
        let seat = |home| Seat {
            home,
            piece: home,
            found: Vec::new(),
            hand: vec![Sought::Unknown; Treasure::COUNT / players],
        };
        Ok(Self {
            rules: Rules::Standard,
            share: None,
            maze,
            treasures: fixed_treasures(),
            seats: homes(players)?.into_iter().map(seat).collect(),
            to_move: 0,
            last_push: None,
        })
    }

    /// The game in this position, or the first thing that cannot be so.
    pub fn build(self) -> Result<Game, NotationError> {
        let share = self.check_fields()?;
        let last_push = self.last_push.map(|entry| self.maze.check_entry(entry));
        let player = |seat: &Seat| Player {
            home: seat.home,
            piece: seat.piece,
            found: seat.found.clone(),
            remaining: seat.hand.len(),
        };
        let letters = |seat: &Seat| seat.hand.iter().map(|card| card.known()).collect();
        let mut game = Game {
            table: Table {
                rules: self.rules,
                share,
                maze: self.maze,
                treasures: self.treasures,
                players: self.seats.iter().map(player).collect(),
                to_move: self.to_move,
                last_push: last_push
                    .transpose()
                    .map_err(|cause| NotationError::new("last push", cause))?,
            },
            hands: self.seats.iter().map(letters).collect(),
            history: Vec::new(),
        };
        // Places come after letters, so that each is given a letter that nobody has.
        for (number, seat) in self.seats.iter().enumerate() {
            for (slot, &card) in seat.hand.iter().enumerate() {
                if let Sought::At(place) = card {
                    let treasure = game.point_at(None, place);
                    game.hands[number][slot] =
                        Some(treasure.map_err(|cause| NotationError::new("players", cause))?);
                }
            }
        }
        require(
            all_differ(game.named()),
            "players",
            "no treasure more than once",
        )?;
        let players = game.table.players.iter();
        let winners = players.filter(|player| game.table.has_won(player));
        require(winners.count() <= 1, "players", "at most one winner")?;
        Ok(game)
    }

    /// Gives each player's share of the treasures.
    fn check_fields(&self) -> Result<usize, NotationError> {
        let mut seats = self.seats.iter();
        homes(seats.len()).map_err(|cause| NotationError::new("players", cause))?;
        let share = checked_share(self.share, seats.len())?;
        let places = self.treasures.iter().flatten();
        let homes = seats.clone().map(|seat| seat.home);
        require(self.maze.side() == SIDE, "cards", "7 rows of 7")?;
        require(
            places.clone().all(|&place| may_hold(place)) && all_differ(places),
            "treasures",
            "different places, none in a corner",
        )?;
        require(
            self.to_move < seats.len(),
            "seat to move",
            "one of the players",
        )?;
        require(
            homes.clone().all(|home| CORNERS.contains(&home)) && all_differ(homes),
            "players",
            "a different corner as each one's home",
        )?;
        require(
            seats.clone().all(|seat| seat.piece.is_within(SIDE)),
            "players",
            "each piece on the board",
        )?;
        require(
            seats.all(|seat| seat.found.len() + seat.hand.len() <= share),
            "players",
            "no more than an equal share of the treasures for each",
        )?;
        Ok(share)
    }
}
