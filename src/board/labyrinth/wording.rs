//! Turns in words.

use crate::board::playable::{Best, Entry, Export};
use crate::labyrinth::{Maze, Push, Square, Turn};

pub const NAMES: [&str; 4] = ["Red", "Blue", "Green", "Violet"];

/// A legal turn's push, and where its walk ends.
pub fn parts(maze: &Maze, turn: &Turn) -> (Push, Square) {
    maze.push_at(turn.insert)
        .zip(turn.end())
        .expect("the turn is legal")
}

/// A turn that has been played, with its whole walk.
pub fn entry(maze: &Maze, turn: &Turn, player: usize, found: bool) -> Entry {
    let (push, end) = parts(maze, turn);
    let arrow = ['↑', '→', '↓', '←'][push.toward() as usize];
    Entry {
        text: format!("{turn:#}"),
        label: format!(
            "{arrow}{} {} to {},{}",
            push.line(),
            turn.card.glyph(),
            end.row,
            end.column
        ),
        player,
        note: found.then(|| "finds a treasure".to_owned()),
    }
}

pub fn export(text: String) -> Export {
    Export {
        text,
        command: Some("kibitzer labyrinth plan"),
        adviser: None,
    }
}

pub fn best(maze: &Maze, turn: &Turn) -> Best {
    let (push, end) = parts(maze, turn);
    let walk = if turn.path.len() == 1 {
        "stay on"
    } else {
        "walk to"
    };
    Best {
        text: format!("{turn:#}"),
        label: format!(
            "push {push} with the card as {}, then {walk} {end}",
            turn.card.glyph()
        ),
        hint: format!("Try to push {push}."),
    }
}
