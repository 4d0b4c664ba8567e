//! Compares somebody's answers with the right ones.

mod answers;
mod comparison;

use serde::Serialize;

use super::{Case, Error, Game, Options, explain, solve};
use crate::text;
use answers::{Forms, MAX_ANSWERS};
pub use comparison::Comparison;

/// How some answers compare with the right ones. It serializes as `kibitzer check --json`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// The game that the input is for.
    #[serde(serialize_with = "by_name")]
    pub game: Game,
    /// How many cases the input has.
    pub cases: u64,
    /// Every answer that is wrong, missing or surplus, in order.
    pub wrong: Vec<Difference>,
    /// The first case among those, with the reason for its right answer.
    pub reason: Option<Case>,
    /// What was forgiven in the answers, though a judge may not forgive it.
    #[serde(skip)]
    pub warnings: Vec<text::Error>,
}

/// One case whose answer is not the right one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The case, from 1.
    pub case: u64,
    /// The right answer, or `None` past the last case.
    pub expected: Option<String>,
    /// What was said, or `None` if the answers ended early.
    pub got: Option<String>,
}

/// Which of the two texts could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The input could not be answered.
    #[error(transparent)]
    Input(#[from] Error),
    /// The answers are past a limit.
    #[error(transparent)]
    Answers(text::Error),
}

impl Checked {
    /// The most bytes of input.
    pub const MAX_INPUT: usize = 256 << 20;
    /// The most bytes of answers.
    pub const MAX_ANSWERS: usize = 32 << 20;
}

/// Compares `answers` with the right answers to every case of `input`. `warn` gets the input's
/// warnings, as in [`solve`].
///
/// ```
/// use kibitzer::contest::{self, Options};
///
/// let checked = contest::check(b"2\n3 5\n4 4\n", b"L\nL\n", &Options::default(), drop)?;
/// assert_eq!((checked.cases, checked.wrong[0].case), (2, 2));
/// assert_eq!(checked.wrong[0].expected.as_deref(), Some("W"));
/// # Ok::<(), contest::CheckError>(())
/// ```
pub fn check(
    input: &[u8],
    answers: &[u8],
    options: &Options,
    warn: impl FnMut(text::Error),
) -> Result<Checked, CheckError> {
    let too_large = |what: &str| Error::Request(format!("{what} for a check"));
    if input.len() > Checked::MAX_INPUT {
        return Err(too_large("the input is past the limit of 256 MiB").into());
    }
    if answers.len() > Checked::MAX_ANSWERS {
        return Err(too_large("the answers are past the limit of 32 MiB").into());
    }
    let mut options = Options {
        case: None,
        is_hurried: true,
        ..options.clone()
    };
    // Solving is far faster than explaining, so only the first wrong case is explained.
    let mut solved = Vec::new();
    let game = solve(input, &mut solved, &options, warn)?;
    let solved = String::from_utf8_lossy(&solved);
    let forms = Forms(game.problem().answers());
    let is_gap = |mark| mark == '\n' || mark == ' ' && forms.are_words();
    let right = solved.split(is_gap).filter(|answer| !answer.is_empty());
    let right: Vec<&str> = right.take(MAX_ANSWERS + 1).collect();
    if right.len() > MAX_ANSWERS {
        return Err(too_large("the input is past the limit of 1,000,000 cases").into());
    }

    let (said, warnings) = forms
        .read(answers, right.len())
        .map_err(CheckError::Answers)?;
    let wrong: Vec<Difference> = (0..right.len().max(said.len()))
        .filter(|&at| right.get(at).copied() != said.get(at).map(String::as_str))
        .map(|at| Difference {
            case: at as u64 + 1,
            expected: right.get(at).map(ToString::to_string),
            got: said.get(at).cloned(),
        })
        .collect();

    let mut reason = None;
    if let Some(first) = wrong.first().filter(|first| first.expected.is_some()) {
        options.case = Some(first.case);
        explain(input, &options, drop, |case| {
            reason = Some(case);
            Ok(())
        })?;
    }
    Ok(Checked {
        game,
        cases: right.len() as u64,
        wrong,
        reason,
        warnings,
    })
}

/// Parts a decoded text into an input and the answers below or above it, and says whose answers
/// they are. An input with no digit is only a heading, and so is left empty.
pub(crate) fn input_and_answers(text: &str) -> (String, String, Option<Game>) {
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let games = Vec::from_iter(lines.iter().map(|line| {
        let answers = |game: &Game| Forms(game.problem().answers()).opens(line);
        Game::ALL.iter().copied().find(answers)
    }));
    let is_answer = |&at: &usize| games[at].is_some();
    let is_data =
        |&at: &usize| !is_answer(&at) && lines[at].trim_start().starts_with(char::is_numeric);
    let all = 0..lines.len();
    let below = all
        .clone()
        .rev()
        .take_while(|at| !is_data(at))
        .filter(is_answer)
        .last();
    let above = all.take_while(|at| !is_data(at)).filter(is_answer).last();
    let ((input, answers), game) = match (below, above) {
        (Some(first), _) => (lines.split_at(first), games[first]),
        (None, Some(last)) => ((&lines[last + 1..], &lines[..=last]), games[last]),
        (None, None) => return (text.to_owned(), String::new(), None),
    };
    match input.concat() {
        input if input.contains(char::is_numeric) => (input, answers.concat(), game),
        _ => (String::new(), text.to_owned(), game),
    }
}

fn by_name<S: serde::Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(game.name())
}
