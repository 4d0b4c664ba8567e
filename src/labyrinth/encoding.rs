//! The boxed game as numbers for a learner. docs/python.md lists the planes.
//!
//! An action is `(push * 4 + rotation) * 49 + square`. Pushes and squares are in reading order, a
//! push by where its card goes in. Rotations are the spare's different ones, by their open sides.
//!
//! ```
//! use kibitzer::labyrinth::boxed::{Game, Rules};
//! use kibitzer::labyrinth::encoding;
//!
//! let mut game = Game::new(2, Rules::Standard, 1)?;
//! let mask = encoding::mask(&game.view());
//! let action = mask.iter().position(|&legal| legal == 1).expect("there is always a turn");
//! game.play(&encoding::turn(game.table(), action)?)?;
//! assert_eq!(encoding::planes(&game.view()).len(), 7 * 7 * 21);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::boxed::{SIDE, Table, Treasure, View};
use super::{Card, Direction, IllegalTurn, Push, Square, Turn};

/// How many actions there are, legal or not.
pub const ACTIONS: usize = 12 * ROTATIONS * SQUARES;
/// The rows, columns and planes of [`planes`].
pub const SHAPE: [usize; 3] = [SIDE as usize, SIDE as usize, PLANES];
/// The highest value in [`planes`]: the treasures of one of two players. The lowest is 0.
pub const HIGHEST: i8 = Treasure::COUNT as i8 / 2;

const SQUARES: usize = SHAPE[0] * SHAPE[1];
const ROTATIONS: usize = 4;

/// The first plane of each group. Players start with the viewer, and go on in the order of play.
const OPEN_SIDES: usize = 0;
const PIECES: usize = 4;
const GOALS: usize = 8;
const TREASURES: usize = 9;
const HOME: usize = 10;
const BARRED_ENTRY: usize = 11;
const SPARE_SIDES: usize = 12;
const GOAL_ON_SPARE: usize = 16;
const REMAINING: usize = 17;
const PLANES: usize = 21;

/// Why an action stands for no legal turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("action {action}: {cause}")]
pub struct IllegalAction {
    action: usize,
    cause: String,
}

/// Each push and rotation, with the first of its actions.
fn insertions(table: &Table) -> impl Iterator<Item = (usize, Square, Card)> {
    let mut entries: Vec<Square> = table.maze().pushes().map(Push::entry).collect();
    entries.sort_by_key(|entry| entry.index(SIDE));
    let mut cards: Vec<Card> = table.maze().spare().rotations().collect();
    cards.sort_by_key(|card| Direction::ALL.map(|side| !card.is_open(side)));
    (0..).zip(entries).flat_map(move |(push, entry)| {
        let rotations = (push * ROTATIONS..).zip(cards.clone());
        rotations.map(move |(insertion, card)| (insertion * SQUARES, entry, card))
    })
}

/// The turn that an action stands for, with a shortest walk, for the player to move.
pub fn turn(table: &Table, action: usize) -> Result<Turn, IllegalAction> {
    let illegal = |cause: String| IllegalAction { action, cause };
    let (_, entry, card) = insertions(table)
        .find(|&(first, ..)| first == action - action % SQUARES)
        .ok_or_else(|| illegal("there is no such push and rotation".to_owned()))?;
    let turn = table.turn(entry, card, Square::from_index(action % SQUARES, SIDE));
    turn.map_err(|rule| illegal(rule.to_string()))
}

/// The action that stands for a turn of the player to move: the inverse of [`turn`].
pub fn action(table: &Table, turn: &Turn) -> Result<usize, IllegalTurn> {
    let (after, _) = table.walked(turn)?;
    let (first, ..) = insertions(table)
        .find(|&(_, entry, card)| (entry, card) == (turn.insert, turn.card))
        .expect("the push is legal");
    Ok(first + after.players()[table.to_move()].piece.index(SIDE))
}

/// 0 until somebody wins. The winner then gets 1, and the others share -1.
pub fn reward(view: &View<'_>) -> f64 {
    match view.table().winner() {
        None => 0.0,
        Some(winner) if winner == view.seat() => 1.0,
        Some(_) => -1.0 / (view.table().players().len() - 1) as f64,
    }
}

/// For each action, 1 if the viewer may take it now, and else 0.
pub fn mask(view: &View<'_>) -> Vec<i8> {
    let (table, mut mask) = (view.table(), vec![0; ACTIONS]);
    if view.seat() == table.to_move() {
        for (first, entry, card) in insertions(table) {
            let ends = table.pushed(entry, card).map(|pushed| pushed.reach());
            ends.into_iter()
                .flatten()
                .for_each(|end| mask[first + end.index(SIDE)] = 1);
        }
    }
    mask
}

/// What the viewer observes, by row, column and plane. It holds no other player's goal.
pub fn planes(view: &View<'_>) -> Vec<i8> {
    let (table, maze) = (view.table(), view.table().maze());
    let mut players = table.players().to_vec();
    players.rotate_left(view.seat());
    let goals: Vec<Option<Square>> = view.goals().iter().map(|&goal| view.place(goal)).collect();
    let sides = |card: Card| Direction::ALL.map(|side| i8::from(card.is_open(side)));

    let mut everywhere = [0; PLANES];
    everywhere[SPARE_SIDES..][..4].copy_from_slice(&sides(maze.spare()));
    everywhere[GOAL_ON_SPARE] = goals.contains(&None).into();
    for (order, player) in players.iter().enumerate() {
        everywhere[REMAINING + order] = player.remaining as i8;
    }
    let mut cells = vec![everywhere; SQUARES];
    for square in maze.squares() {
        cells[square.index(SIDE)][OPEN_SIDES..][..4].copy_from_slice(&sides(maze.card(square)));
    }
    let mut mark = |plane: usize, square: Square| cells[square.index(SIDE)][plane] = 1;
    for (order, player) in players.iter().enumerate() {
        mark(PIECES + order, player.piece);
    }
    goals.iter().flatten().for_each(|&goal| mark(GOALS, goal));
    let lying = Treasure::all().filter(|&treasure| !table.is_found(treasure));
    lying
        .filter_map(|treasure| table.place(treasure))
        .for_each(|place| mark(TREASURES, place));
    mark(HOME, players[0].home);
    table.barred().inspect(|&entry| mark(BARRED_ENTRY, entry));
    cells.into_flattened()
}
