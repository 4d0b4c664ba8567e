//! A contest input, as games for the board with their answers.

use std::io;

use kibitzer::contest::{self, Game, Options, Reason};
use kibitzer::text;
use kibitzer::wythoff::Positions;
use serde_json::{Value, json};

use super::{Budget, Refusal, Result, jenga, labyrinth, wythoff};

const MAX_CASES: usize = 2_000;

/// `game` is empty to work it out from the content.
pub fn cases(game: &str, input: &[u8], budget: &Budget) -> Result<Value> {
    let game = match game {
        "" => Game::detect(input).map_err(placed)?,
        name => name.parse().map_err(|cause| Refusal::new(404, cause))?,
    };
    if game == Game::Wythoff {
        check_discs(input)?;
    }
    let mut options = Options::default();
    options.game = Some(game);
    let mut cases = Vec::new();
    let mut refusal = None;
    let read = contest::explain(input, &options, drop, |case| {
        match describe(case.number, &case.reason, budget) {
            Ok(case) => cases.push(case),
            Err(cause) => refusal = Some(cause),
        }
        if refusal.is_some() {
            Err(io::ErrorKind::Other.into())
        } else {
            Ok(())
        }
    });
    match (refusal, read) {
        (Some(refusal), _) => Err(refusal),
        (None, Err(contest::Error::Input(error))) => Err(placed(error)),
        (None, Err(error)) => Err(error.into()),
        (None, Ok(_)) if cases.is_empty() => Err(Refusal::bad("this input has no case to show")),
        (None, Ok(_)) => Ok(json!({ "game": game.name(), "cases": cases })),
    }
}

fn placed(error: text::Error) -> Refusal {
    Refusal {
        line: Some(error.line()),
        column: Some(error.column()),
        ..Refusal::bad(error.cause())
    }
}

/// Runs before any solving, since one large disc would start a table that takes many seconds.
fn check_discs(input: &[u8]) -> Result<()> {
    for (position, number) in Positions::new(input).zip(1..) {
        let checked = wythoff::start_of(&position.map_err(placed)?);
        checked.map_err(|refusal| refusal.within(format_args!("case {number}")))?;
    }
    Ok(())
}

fn describe(number: u64, reason: &Reason, budget: &Budget) -> Result<Value> {
    let advice = "`kibitzer solve` answers input of any length";
    if number > MAX_CASES as u64 {
        return Err(Refusal::bad(format_args!(
            "this input is past the board's limit of {MAX_CASES} cases; {advice}"
        )));
    }
    if budget.left().is_none() {
        return Err(Refusal::bad(format_args!(
            "this input takes longer than the board's limit; {advice}"
        )));
    }
    let (start, moves, why) = match reason {
        Reason::Labyrinth(board, turn) => (
            labyrinth::start_of(board),
            Vec::new(),
            labyrinth::reason(board, turn.as_ref()),
        ),
        Reason::Wythoff(position, analysis) => (
            wythoff::start_of(position)?,
            Vec::new(),
            wythoff::reason(position, analysis),
        ),
        Reason::Jenga(replay) => jenga::case_of(replay)?,
        _ => return Err(Refusal::bad("the board does not have this game")),
    };
    Ok(json!({ "start": start, "moves": moves, "answer": reason.answer(), "reason": why }))
}
