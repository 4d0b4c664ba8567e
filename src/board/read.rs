//! A contest input, as games for the board with their answers.

use std::io;

use crate::contest::{self, Game, Options, Reason};
use crate::text;
use crate::wythoff::{Positions, Solver};
use serde_json::{Value, json};

use super::case::Case;
use super::{LONGEST, Refusal, Result, jenga, labyrinth, wythoff};
use crate::Stop;

const MAX_CASES: usize = 2_000;

/// `game` is empty to work it out from the content.
pub fn cases(game: &str, input: &[u8], stop: &Stop) -> Result<Value> {
    let game = match game {
        "" => Game::detect(input).map_err(placed)?,
        name => name.parse().map_err(|cause| Refusal::new(404, cause))?,
    };
    let mut cases = Vec::new();
    let mut keep = |case: Result<Case>| {
        let limit = if cases.len() == MAX_CASES {
            format!("{MAX_CASES} cases")
        } else if stop.is_due() {
            format!("{} seconds", LONGEST.as_secs())
        } else {
            cases.push(
                case.map_err(|refusal| refusal.within(format_args!("case {}", cases.len() + 1)))?,
            );
            return Ok(());
        };
        Err(Refusal::bad(format_args!(
            "this input is past the board's limit of {limit}; `kibitzer solve` has none"
        )))
    };
    // `contest` would answer a Wythoff sum of any size, and the largest take many seconds.
    if game == Game::Wythoff {
        let mut solver = Solver::default();
        for position in Positions::new(input) {
            keep(wythoff::case_of(&position.map_err(placed)?, &mut solver))?;
        }
    } else {
        explain(game, input, keep)?;
    }
    if cases.is_empty() {
        return Err(Refusal::bad("this input has no case to show"));
    }
    Ok(json!({ "game": game.name(), "cases": cases }))
}

fn explain(
    game: Game,
    input: &[u8],
    mut keep: impl FnMut(Result<Case>) -> Result<()>,
) -> Result<()> {
    let mut options = Options::default();
    options.game = Some(game);
    let mut kept = Ok(());
    let read = contest::explain(input, &options, drop, |case| {
        kept = keep(describe(&case.reason));
        if kept.is_ok() {
            Ok(())
        } else {
            Err(io::ErrorKind::Other.into())
        }
    });
    kept?;
    match read {
        Ok(_) => Ok(()),
        Err(contest::Error::Input(error)) => Err(placed(error)),
        Err(error) => Err(error.into()),
    }
}

fn describe(reason: &Reason) -> Result<Case> {
    match reason {
        Reason::Labyrinth(board, turn) => Ok(Case {
            start: Some(labyrinth::start_of(board)),
            moves: Vec::new(),
            answer: reason.answer(),
            reason: labyrinth::reason(board, turn.as_ref()),
        }),
        Reason::Jenga(replay) => Ok(jenga::case_of(replay)),
        _ => Err(Refusal::bad("the board does not have this game")),
    }
}

fn placed(error: text::Error) -> Refusal {
    Refusal {
        line: Some(error.line()),
        column: Some(error.column()),
        ..Refusal::bad(error.cause())
    }
}
