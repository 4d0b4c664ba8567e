//! A position of the boxed game.

use std::fmt;
use std::str::FromStr;

use super::parts::{digits, exactly, read_cards};
use crate::labyrinth::boxed::{Game, Player, Rules, SIDE, Table, Treasure, homes};
use crate::labyrinth::notation_error::{NotationError, fault};
use crate::labyrinth::{Maze, Square};

const VERSION: &str = "v1";
/// Stands for the spare card as a place, and for no push.
const NOWHERE: &str = "-";

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = &self.table;
        let rules = match table.rules {
            Rules::Standard => "standard",
            Rules::Children => "children",
        };
        write!(out, "{VERSION} {rules} ")?;
        for row in table.maze.cards().chunks(SIDE.into()) {
            write!(out, "{}/", digits(row))?;
        }
        let letters = |list: &[Treasure]| list.iter().map(|one| one.letter()).collect::<String>();
        let player = |(player, hand): (&Player, &Vec<Treasure>)| {
            let piece = write_place(Some(player.piece));
            format!("{piece}:{}:{}", letters(&player.found), letters(hand))
        };
        let players: Vec<String> = table.players.iter().zip(&self.hands).map(player).collect();
        write!(
            out,
            "{} {} {} {} {}",
            digits(&[table.maze.spare()]),
            table.treasures.map(write_place).join(","),
            players.join("/"),
            table.to_move + 1,
            write_place(table.last_push.map(|push| push.entry())),
        )
    }
}

impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut fields = text.split_whitespace();
        if fields.next() != Some(VERSION) {
            return Err(fault(
                "format version",
                "v1, the only one that this release reads",
            ));
        }
        let [rules, maze, treasures, players, to_move, last_push] =
            exactly(fields).ok_or(fault(
                "position",
                "version, rules, cards, treasures, players, seat to move and last push",
            ))?;
        let rules = match rules {
            "standard" => Rules::Standard,
            "children" => Rules::Children,
            _ => return Err(fault("rules", "standard or children")),
        };
        let maze = read_maze(maze).ok_or(fault(
            "cards",
            "7 rows of 7 hexadecimal digits, then the spare, between slashes",
        ))?;
        let treasures = read_treasures(treasures).ok_or(fault(
            "treasures",
            "24 different places between commas, none in a corner",
        ))?;
        let (players, hands) = read_players(players)?;
        let to_move = (0..players.len())
            .find(|seat| (seat + 1).to_string() == to_move)
            .ok_or(fault("seat to move", "a player's number, from 1"))?;
        let last_push = read_place(last_push)
            .and_then(|place| place.map_or(Some(None), |entry| maze.push_at(entry).map(Some)))
            .ok_or(fault(
                "last push",
                "the square where the card went in, or a dash",
            ))?;
        let table = Table {
            rules,
            maze,
            treasures,
            players,
            to_move,
            last_push,
        };
        if table
            .players
            .iter()
            .filter(|player| table.has_won(player))
            .count()
            > 1
        {
            return Err(fault("players", "at most one winner"));
        }
        Ok(Self {
            table,
            hands,
            history: Vec::new(),
        })
    }
}

fn write_place(place: Option<Square>) -> String {
    place.map_or(NOWHERE.to_owned(), |square| {
        format!("{}{}", square.row, square.column)
    })
}

fn read_place(text: &str) -> Option<Option<Square>> {
    if text == NOWHERE {
        return Some(None);
    }
    let digits: [u8; 2] = exactly(text.bytes().map(|digit| digit.wrapping_sub(b'0')))?;
    let square = Square::from(digits);
    square.is_within(SIDE).then_some(Some(square))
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

fn read_treasures(text: &str) -> Option<[Option<Square>; Treasure::COUNT]> {
    let mut taken: Vec<Option<Square>> = homes(4).ok()?.into_iter().map(Some).collect();
    let corners = taken.len();
    for place in exactly::<_, { Treasure::COUNT }>(text.split(','))? {
        taken.push(read_place(place).filter(|place| !taken.contains(place))?);
    }
    taken[corners..].try_into().ok()
}

fn read_players(text: &str) -> Result<(Vec<Player>, Vec<Vec<Treasure>>), NotationError> {
    let misdealt = || fault("players", "the letters A to X once each, in equal shares");
    let homes = homes(text.split('/').count()).or(Err(fault(
        "players",
        "from 2 to the limit of 4, between slashes",
    )))?;
    let mut deck: Vec<Treasure> = Treasure::all().collect();
    let mut draw = |letters: &str| -> Option<Vec<Treasure>> {
        let one = |letter| Some(deck.remove(deck.iter().position(|one| one.letter() == letter)?));
        letters.chars().map(one).collect()
    };
    let (mut players, mut hands) = (Vec::new(), Vec::new());
    for (text, &home) in text.split('/').zip(&homes) {
        let [piece, found, hand] = exactly(text.split(':')).ok_or(fault(
            "players",
            "square:found:sought for each, such as 11:A:BCDEF",
        ))?;
        let piece = read_place(piece)
            .flatten()
            .ok_or(fault("players", "a square from 11 to 77"))?;
        let (found, hand) = draw(found).zip(draw(hand)).ok_or_else(misdealt)?;
        if found.len() + hand.len() != Treasure::COUNT / homes.len() {
            return Err(misdealt());
        }
        players.push(Player {
            home,
            piece,
            found,
            remaining: hand.len(),
        });
        hands.push(hand);
    }
    Ok((players, hands))
}
