//! A move as a person types it: `2:4,7`, or as the move list has it, `2: 4,9 → 4,7`. With one
//! board, its number may be left out.

use crate::board::{Refusal, Result, counted};
use crate::wythoff::{Disc, Move, Rule};

pub fn read(text: &str, discs: &[Disc]) -> Result<Move> {
    let expected = || {
        Refusal::bad(match discs {
            [_] => "a move is the square to go to, such as 2,1 for 2 across and 1 up",
            _ => "a move is the board's number and the square to go to, such as 1:4,7",
        })
    };
    let (board, squares) = match (text.split_once(':'), discs) {
        (Some((board, rest)), _) => (board.trim().parse().map_err(|_| expected())?, rest),
        (None, [_]) => (1_usize, text),
        (None, _) => return Err(expected()),
    };
    let from = discs.get(board.wrapping_sub(1)).ok_or_else(|| {
        let boards = counted(discs.len(), "board");
        Refusal::bad(format_args!(
            "there is no board {board}; this game has {boards}"
        ))
    })?;
    let squares = squares.replace("->", "→");
    let squares: Result<Vec<Disc>, _> = squares.splitn(3, '→').map(str::parse).collect();
    let (start, to) = match &squares.map_err(|_| expected())?[..] {
        [to] => (from.clone(), to.clone()),
        [start, to] => (start.clone(), to.clone()),
        _ => return Err(expected()),
    };
    let fault = if start != *from {
        format!("not on {start}")
    } else if to == *from {
        "and a move has to take it somewhere else".to_owned()
    } else if !Rule::WYTHOFF.allows(from, &to) {
        format!("and cannot go to {to}. It moves left, down, or equally far both ways")
    } else {
        let from = start;
        return Ok(Move { board, from, to });
    };
    Err(Refusal::bad(format_args!(
        "that disc is on {from}, {fault}"
    )))
}
