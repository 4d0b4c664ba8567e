//! A pasted input and somebody's answers to it, compared.

use serde::Deserialize;
use serde_json::{Value, json};

use super::read::{self, Warning};
use super::{Refusal, Result};
use crate::Stop;
use crate::contest::{self, CheckError, Options};

#[derive(Deserialize)]
pub struct Request {
    input: String,
    answers: String,
    game: Option<String>,
}

pub fn compare(request: Request, stop: &Stop) -> Result<Value> {
    let input = request.input.as_bytes();
    // This holds the input to the board's limits, which makes it quick to solve again.
    let read = read::cases(&request.game.unwrap_or_default(), input, stop)?;
    let options = Options {
        game: Some(read.game.parse()?),
        ..Options::default()
    };
    let checked =
        contest::check(input, request.answers.as_bytes(), &options, drop).map_err(|error| {
            match error {
                CheckError::Answers(fault) => Refusal::bad(fault).within("the answers"),
                other => other.into(),
            }
        })?;
    let sourced = |warning: &Warning, source: &str| {
        let mut warning = json!(warning);
        warning["source"] = source.into();
        warning
    };
    let in_input = read.warnings.iter().map(|each| sourced(each, "input"));
    let in_answers = checked.warnings.iter();
    let in_answers = in_answers.map(|each| sourced(&each.into(), "answers"));
    let first = checked.reason.as_ref();
    let mut answer = json!(checked);
    answer["first"] = json!(first.and_then(|case| read.cases.get(case.number as usize - 1)));
    answer["warnings"] = in_input.chain(in_answers).collect();
    Ok(answer)
}

/// A pasted text as an input and the answers beside it. Either may be empty.
pub fn split(text: &str) -> Value {
    let (input, answers, game) = contest::input_and_answers(text);
    json!({ "input": input, "answers": answers, "game": game.map(|game| game.name()) })
}
