//! The boxed game as numbers for a learner. docs/python.md lists the planes.
//!
//! An action is `(push * 4 + rotation) * 49 + square`. Pushes and squares are in reading order, a
//! push by where its card goes in. Rotations are the spare's different ones, by their open sides.

use kibitzer::labyrinth::boxed::{Table, Treasure, View};
use kibitzer::labyrinth::{Card, Direction, Push, Square, Turn};
use pyo3::PyResult;

use crate::faults::refused;

const SIDE: usize = 7;
const SQUARES: usize = SIDE * SIDE;
const ROTATIONS: usize = 4;
pub const ACTIONS: usize = 12 * ROTATIONS * SQUARES;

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
pub const PLANES: usize = 21;

fn number(square: Square) -> usize {
    usize::from(square.row - 1) * SIDE + usize::from(square.column - 1)
}

/// Each push and rotation, with the first of its actions.
fn insertions(table: &Table) -> impl Iterator<Item = (usize, Square, Card)> {
    let mut entries: Vec<Square> = table.maze().pushes().map(Push::entry).collect();
    entries.sort_by_key(|&entry| number(entry));
    let mut cards: Vec<Card> = table.maze().spare().rotations().collect();
    cards.sort_by_key(|card| Direction::ALL.map(|side| !card.is_open(side)));
    entries
        .into_iter()
        .enumerate()
        .flat_map(move |(push, entry)| {
            let rotations = cards.clone().into_iter().enumerate();
            rotations
                .map(move |(rotation, card)| ((push * ROTATIONS + rotation) * SQUARES, entry, card))
        })
}

pub fn turn(table: &Table, action: usize) -> PyResult<Turn> {
    let illegal = |cause: &dyn std::fmt::Display| refused(format_args!("action {action}: {cause}"));
    let (_, entry, card) = insertions(table)
        .find(|&(first, ..)| first == action - action % SQUARES)
        .ok_or_else(|| illegal(&"there is no such push and rotation"))?;
    let end = table
        .maze()
        .squares()
        .find(|&square| number(square) == action % SQUARES);
    let turn = table.turn(entry, card, end.expect("the maze has every square"));
    turn.map_err(|cause| illegal(&cause))
}

/// 1 for each action that the viewer may take now.
pub fn mask(view: &View<'_>) -> Vec<i8> {
    let (table, mut mask) = (view.table(), vec![0; ACTIONS]);
    if view.seat() == table.to_move() {
        for (first, entry, card) in insertions(table) {
            let ends = table.pushed(entry, card).map(|pushed| pushed.reach());
            ends.into_iter()
                .flatten()
                .for_each(|end| mask[first + number(end)] = 1);
        }
    }
    mask
}

/// By row, column and plane. It is made from a `View`, so it cannot hold another player's goal.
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
        cells[number(square)][OPEN_SIDES..][..4].copy_from_slice(&sides(maze.card(square)));
    }
    let mut mark = |plane: usize, square: Square| cells[number(square)][plane] = 1;
    for (order, player) in players.iter().enumerate() {
        mark(PIECES + order, player.piece);
    }
    goals.iter().flatten().for_each(|&goal| mark(GOALS, goal));
    let is_found =
        |treasure: &Treasure| players.iter().any(|player| player.found.contains(treasure));
    let lying = Treasure::all().filter(|treasure| !is_found(treasure));
    lying
        .filter_map(|treasure| table.place(treasure))
        .for_each(|place| mark(TREASURES, place));
    mark(HOME, players[0].home);
    let barred = maze.pushes().filter(|push| push.undoes(table.last_push()));
    barred.for_each(|push| mark(BARRED_ENTRY, push.entry()));
    cells.into_flattened()
}
