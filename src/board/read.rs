//! A pasted input, as games for the board with their answers.

use std::io;

use serde::Serialize;

use crate::contest::{self, Game, Options, Reason};
use crate::saved::{Reader, holds_games, holds_links};
use crate::text;
use crate::wythoff::{Positions, Solver};

use super::case::Case;
use super::{LONGEST, Refusal, Result, jenga, labyrinth, saved_cases, wythoff};
use crate::Stop;

const MAX_CASES: usize = 2_000;

#[derive(Serialize)]
pub struct Cases {
    pub game: &'static str,
    pub cases: Vec<Case>,
    pub warnings: Vec<Warning>,
    /// These are saved games, and no contest's input.
    saved: bool,
}

#[derive(Serialize)]
pub struct Warning {
    line: u64,
    column: u64,
    text: String,
}

impl From<&text::Error> for Warning {
    fn from(warning: &text::Error) -> Self {
        Self {
            line: warning.line(),
            column: warning.column(),
            text: warning.cause().to_owned(),
        }
    }
}

/// `form` is a game's name, `link`, or empty to work it out from the content.
pub fn cases(form: &str, input: &[u8], stop: &Stop) -> Result<Cases> {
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
    let text = text::decode(input);
    let is_saved = match form {
        "link" => true,
        "" | "labyrinth" => holds_games(&text) == Some(true),
        _ => holds_links(&text),
    };
    let mut game = match form {
        _ if is_saved => Game::Labyrinth,
        "" => Game::detect(input).map_err(placed)?,
        name => name.parse().map_err(|cause| Refusal::new(404, cause))?,
    };
    let warnings = if is_saved {
        let mut games = Reader::new(text);
        game = saved_cases::read(&mut games, form == "link", |case| keep(Ok(case)))?;
        games.warnings().iter().map(Warning::from).collect()
    } else if game == Game::Wythoff {
        // `contest` would answer a sum of any size, and the largest take many seconds.
        let mut solver = Solver::default();
        let mut positions = Positions::new(input);
        for position in &mut positions {
            keep(wythoff::case_of(&position.map_err(placed)?, &mut solver))?;
        }
        positions.warnings().iter().map(Warning::from).collect()
    } else {
        explain(game, input, keep)?
    };
    if cases.is_empty() {
        return Err(Refusal::bad("this input has no case to show"));
    }
    Ok(Cases {
        game: game.name(),
        cases,
        warnings,
        saved: is_saved,
    })
}

fn explain(
    game: Game,
    input: &[u8],
    mut keep: impl FnMut(Result<Case>) -> Result<()>,
) -> Result<Vec<Warning>> {
    let options = Options {
        game: Some(game),
        ..Options::default()
    };
    let mut kept = Ok(());
    let mut warnings = Vec::new();
    let warn = |warning| warnings.push(Warning::from(&warning));
    let read = contest::explain(input, &options, warn, |case| {
        kept = keep(describe(&case.reason));
        if kept.is_ok() {
            Ok(())
        } else {
            Err(io::ErrorKind::Other.into())
        }
    });
    kept?;
    match read {
        Ok(_) => Ok(warnings),
        Err(contest::Error::Input(error)) => Err(placed(error)),
        Err(error) => Err(error.into()),
    }
}

fn describe(reason: &Reason) -> Result<Case> {
    match reason {
        Reason::Labyrinth(board, turn) => Ok(Case {
            start: Some(labyrinth::start_of(board)),
            answer: reason.answer(),
            reason: labyrinth::reason(board, turn.as_ref()),
            ..Case::default()
        }),
        Reason::Jenga(replay) => Ok(jenga::case_of(replay)),
        _ => Err(Refusal::bad("the board does not have this game")),
    }
}

pub fn placed(error: text::Error) -> Refusal {
    Refusal {
        line: Some(error.line()),
        column: Some(error.column()),
        ..Refusal::bad(error.cause())
    }
}
