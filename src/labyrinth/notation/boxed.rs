//! A position of the boxed game, or the seed that deals one.

use std::fmt;
use std::str::FromStr;

use super::parts::{digits, exactly, read_cards};
use crate::labyrinth::boxed::{
    Game, Place, Player, Rules, SIDE, Seat, Setup, Sought, Treasure, checked_share,
    fixed_treasures, homes,
};
use crate::labyrinth::notation_error::{NotationError, fault};
use crate::labyrinth::{Maze, Square};

const VERSION: &str = "v1";
/// Stands for the spare card as a place, and for no push.
const NOWHERE: &str = "-";
const UNKNOWN: &str = "?";

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = &self.table;
        let share = table.short_share().map(|share| format!(":{share}"));
        let (rules, share) = (table.rules.name(), share.unwrap_or_default());
        write!(out, "{VERSION} {rules}{share} ")?;
        for row in table.maze.cards().chunks(SIDE.into()) {
            write!(out, "{}/", digits(row))?;
        }
        let places = table
            .treasures
            .map(|known| known.map_or(UNKNOWN.to_owned(), write_place));
        let players: Vec<String> = (0..table.players.len())
            .map(|seat| write_player(self, seat))
            .collect();
        write!(
            out,
            "{} {} {} {} {}",
            digits(&[table.maze.spare()]),
            places.join(","),
            players.join("/"),
            table.to_move + 1,
            write_place(table.last_push.map(|push| push.entry())),
        )
    }
}

fn write_place(place: Place) -> String {
    place.map_or(NOWHERE.to_owned(), |square| {
        format!("{}{}", square.row, square.column)
    })
}

fn write_player(game: &Game, seat: usize) -> String {
    let Player {
        home,
        piece,
        found,
        remaining,
    } = &game.table.players[seat];
    let unknown_finds = UNKNOWN.repeat(game.table.share() - remaining - found.len());
    let found: String = found.iter().map(|one| one.letter()).collect();
    let mut hand: String = game.hands[seat]
        .iter()
        .map(|card| card.map_or('?', Treasure::letter))
        .collect();
    while hand.ends_with("??") {
        hand.pop();
    }
    let text = format!(
        "{}:{unknown_finds}{found}:{hand}",
        write_place(Some(*piece))
    );
    match homes(game.hands.len()).is_ok_and(|usual| usual[seat] == *home) {
        true => text,
        false => format!("{text}:{}", write_place(Some(*home))),
    }
}

impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if let Some(deal) = text.trim().strip_prefix("boxed/") {
            return read_deal(deal);
        }
        let mut fields = text.split_whitespace();
        if !fields
            .next()
            .is_some_and(|version| version.eq_ignore_ascii_case(VERSION))
        {
            return Err(fault(
                "format version",
                "v1, the only one that this release reads",
            ));
        }
        let [rules, maze, treasures, players, to_move, last_push] = exactly(fields).ok_or_else(|| fault(
            "position",
            "seven words: version, rules, cards, treasures, players, seat to move and last push",
        ))?;
        let (rules, share) = read_rules(rules).ok_or_else(|| {
            fault(
                "rules",
                "standard, children or face-up, and :4 after it if each was dealt only 4 treasures",
            )
        })?;
        let maze = read_maze(maze).ok_or_else(|| {
            fault(
                "cards",
                "7 rows of 7 hexadecimal digits, then the spare, between slashes",
            )
        })?;
        let treasures = read_treasures(treasures).ok_or_else(|| {
            fault(
                "treasures",
                "24 places between commas, such as 47, - or ?; or one ? for all",
            )
        })?;
        let seats = read_players(players, share)?;
        let to_move = (0..seats.len())
            .find(|seat| (seat + 1).to_string() == to_move)
            .ok_or_else(|| fault("seat to move", "a player's number, from 1"))?;
        let last_push = match last_push {
            NOWHERE | UNKNOWN => None,
            entry => Some(read_square(&entry.replace(',', "")).ok_or_else(|| {
                fault("last push", "the square where the card went in, or a dash")
            })?),
        };
        let setup = Setup {
            rules,
            share,
            maze,
            treasures,
            seats,
            to_move,
            last_push,
        };
        setup.build()
    }
}

impl Rules {
    /// The start that deals a game under these rules.
    pub(crate) fn deal(self, players: usize, seed: u64) -> String {
        match self {
            Self::Standard => format!("boxed/{players}/{seed}"),
            _ => format!("boxed/{players}/{seed}/{}", self.name()),
        }
    }
}

/// `PLAYERS/SEED`, and then the rules if they are not the standard ones.
fn read_deal(text: &str) -> Result<Game, NotationError> {
    let read = || {
        let mut parts = text.splitn(3, '/');
        let (players, seed) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some((
            players,
            seed,
            parts.next().map_or(Some(Rules::Standard), Rules::named)?,
        ))
    };
    let (players, seed, rules) = read().ok_or_else(|| {
        fault(
            "deal",
            "boxed/PLAYERS/SEED, such as boxed/2/7 or boxed/2/7/children",
        )
    })?;
    Game::new(players, rules, seed).map_err(|cause| NotationError::new("deal", cause))
}

fn read_rules(text: &str) -> Option<(Rules, Option<usize>)> {
    match text.split_once(':') {
        Some((rules, share)) => Some((Rules::named(rules)?, Some(share.parse().ok()?))),
        None => Some((Rules::named(text)?, None)),
    }
}

fn read_square(text: &str) -> Option<Square> {
    let digits: [u8; 2] = exactly(text.bytes().map(|digit| digit.wrapping_sub(b'0')))?;
    Some(Square::from(digits)).filter(|square| square.is_within(SIDE))
}

fn read_place(text: &str) -> Option<Place> {
    if text == NOWHERE {
        Some(None)
    } else {
        read_square(text).map(Some)
    }
}

fn read_maze(text: &str) -> Option<Maze> {
    let [rows @ .., spare]: [&str; SIDE as usize + 1] = exactly(text.split('/'))?;
    let mut cards = Vec::new();
    for row in rows {
        cards.extend(read_cards(row).filter(|row| row.len() == usize::from(SIDE))?);
    }
    let [spare] = read_cards(spare)?.try_into().ok()?;
    Maze::new(SIDE.into(), cards, spare).ok()
}

fn read_treasures(text: &str) -> Option<[Option<Place>; Treasure::COUNT]> {
    if text == UNKNOWN {
        return Some(fixed_treasures());
    }
    let known = |text| {
        if text == UNKNOWN {
            Some(None)
        } else {
            read_place(text).map(Some)
        }
    };
    let places: [&str; Treasure::COUNT] = exactly(text.split(','))?;
    places
        .into_iter()
        .map(known)
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()
}

fn read_names(mut text: &str) -> Option<Vec<Sought>> {
    let mut names = Vec::new();
    while let Some(first) = text
        .chars()
        .next()
        .filter(|_| names.len() < Treasure::COUNT)
    {
        let (name, length) = match first.to_ascii_uppercase() {
            '?' => (Sought::Unknown, 1),
            '@' if text[1..].starts_with(NOWHERE) => (Sought::At(None), 2),
            '@' => (Sought::At(Some(read_square(text.get(1..3)?)?)), 3),
            letter => (
                Sought::Treasure(Treasure::all().find(|one| one.letter() == letter)?),
                1,
            ),
        };
        names.push(name);
        text = &text[length..];
    }
    Some(names)
}

fn read_players(text: &str, share: Option<usize>) -> Result<Vec<Seat>, NotationError> {
    let homes = homes(text.split('/').count())
        .map_err(|_| fault("players", "from 2 to the limit of 4, between slashes"))?;
    let share = checked_share(share, homes.len())?;
    let read = |(text, home)| {
        read_player(text, home, share).map_err(|expected| fault("players", &expected))
    };
    text.split('/').zip(homes).map(read).collect()
}

/// A player, or what was expected.
fn read_player(text: &str, usual_home: Square, share: usize) -> Result<Seat, String> {
    let square = |text| read_square(text).ok_or("a square from 11 to 77");
    let (piece, found, hand, home) = match text.splitn(5, ':').collect::<Vec<_>>()[..] {
        [piece] => (piece, "", UNKNOWN, usual_home),
        [piece, found, hand] => (piece, found, hand, usual_home),
        [piece, found, hand, home] => (piece, found, hand, square(home)?),
        _ => return Err("square:found:sought for each, such as 11:A:BCDEF or 11::@47?".into()),
    };
    let found = read_names(found)
        .filter(|found| !found.iter().any(|name| matches!(name, Sought::At(_))))
        .ok_or("a letter from A to X, or ?, for each treasure found")?;
    let mut hand = read_names(hand)
        .ok_or("a letter from A to X, a place such as @47, or ?, for each treasure sought")?;
    // A `?` stretches to fill the share: one in the hand if there is one, or else in the finds.
    let remaining = match hand.contains(&Sought::Unknown) {
        true => share.saturating_sub(found.len()),
        false => hand.len(),
    };
    let stretches = hand.contains(&Sought::Unknown) || found.contains(&Sought::Unknown);
    let named = found.len() + hand.len();
    if named > share || named < share && !stretches {
        return Err(format!(
            "{share} treasures for each, not {named}; a ? stands for those that are not known"
        ));
    }
    hand.resize(remaining, Sought::Unknown);
    Ok(Seat {
        home,
        piece: square(piece)?,
        found: found.into_iter().filter_map(Sought::known).collect(),
        hand,
    })
}
