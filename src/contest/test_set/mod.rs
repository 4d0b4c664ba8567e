//! Test sets and packages: which files they have, and the bytes of each.

mod archive;
mod inputs;
mod record;

use std::io::{self, Read, Write};
use std::str::FromStr;

use super::{Error, Game, Recipe, generate, solve};
use inputs::{Input, Source};
pub use record::SetRecord;

/// The files and folders that a judge expects. It parses from `oj`, `icpc` or `package`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JudgeFormat {
    /// `NAME.in` and `NAME.out`, for online-judge-tools.
    Oj,
    /// `NAME.in` and `NAME.ans` in `data/sample` and `data/secret`.
    Icpc,
    /// That data in a whole ICPC problem package, with a statement, a validator and solutions.
    /// This is the format's `legacy` version, which DOMjudge and problemtools take.
    Package,
    /// The same in version `2025-09`, which BAPCtools takes.
    Package2025,
}

impl JudgeFormat {
    /// A package in version `legacy` or `2025-09` of the format. No other layout has versions.
    pub fn in_version(self, version: &str) -> Result<Self, Error> {
        let cause = match version {
            _ if !self.is_package() => "only the layout package has a format",
            "legacy" => return Ok(Self::Package),
            "2025-09" => return Ok(Self::Package2025),
            _ => "the format must be legacy or 2025-09",
        };
        Err(Error::Request(cause.to_owned()))
    }

    /// Whether it is a whole package, of any version.
    pub fn is_package(self) -> bool {
        matches!(self, Self::Package | Self::Package2025)
    }
}

impl FromStr for JudgeFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "oj" => Ok(Self::Oj),
            "icpc" => Ok(Self::Icpc),
            "package" => Ok(Self::Package),
            _ => Err(Error::Request(
                "the layout must be oj, icpc or package".to_owned(),
            )),
        }
    }
}

/// The plan of a test set. An input of any length is made only as its file is written.
///
/// ```
/// use kibitzer::contest::{Game, JudgeFormat, Recipe, TestSet};
///
/// let set = TestSet::plan(&Recipe::new(Game::Jenga, 1), JudgeFormat::Oj, None)?;
/// let (path, bytes) = &set.in_memory(1 << 20)?[1];
/// assert_eq!(path, "01-sample.out");
/// assert_eq!(bytes, b"The tower collapses after removing 17A\n");
/// # Ok::<(), kibitzer::contest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TestSet {
    game: Game,
    format: JudgeFormat,
    files: Vec<SetFile>,
    record: SetFile,
    inputs: usize,
    notes: Vec<String>,
}

/// One file of a [`TestSet`].
#[derive(Clone, Debug)]
pub struct SetFile {
    path: String,
    source: Source,
}

impl TestSet {
    /// The most inputs in a set.
    pub const MAX_INPUTS: usize = 10_000;

    /// Plans so many `inputs` with their answers, or for `None` as many as the sample, every kind
    /// and the extremes take. A recipe that cannot be met is refused.
    pub fn plan(
        recipe: &Recipe,
        format: JudgeFormat,
        inputs: Option<usize>,
    ) -> Result<Self, Error> {
        if inputs.is_some_and(|inputs| !(1..=Self::MAX_INPUTS).contains(&inputs)) {
            let cause = "a set has from 1 input to the limit of 10,000";
            return Err(Error::Request(cause.to_owned()));
        }
        recipe.variant.check(recipe.game)?;
        let sources = format
            .is_package()
            .then(|| recipe.game.problem().sources(&recipe.variant))
            .transpose()?;
        recipe.check()?;
        let mut notes = Vec::from_iter(invalid_kind(recipe, format)?);
        let (inputs, left_out) = inputs::choose(recipe, inputs)?;
        if !left_out.is_empty() {
            let why = match recipe.count {
                Some(_) => "a full set has inputs of many lengths".to_owned(),
                None => format!("a full set has {} inputs", inputs.len() + left_out.len()),
            };
            notes.push(format!("{why}; left out: {}", left_out.join(", ")));
        }
        let seconds = sources.as_ref().map(|sources| sources.seconds(recipe));
        let record = SetRecord::text(recipe.game, &recipe.variant, seconds);
        let mut files = Vec::new();
        if let Some(sources) = sources {
            let (failed, passed): (Vec<_>, Vec<_>) = (sources.mistakes.iter())
                .partition(|mistake| inputs.iter().any(|input| input.name == mistake.failed_by));
            if !passed.is_empty() {
                let names: Vec<&str> = passed.iter().map(|mistake| mistake.name).collect();
                let names = names.join(", ");
                notes.push(format!(
                    "wrong solutions that might pass are left out: {names}"
                ));
            }
            let wrong = failed.iter().map(|mistake| sources.wrong_solution(mistake));
            let texts = sources.files(recipe, format, &samples(recipe, &inputs)?);
            files.extend(texts.into_iter().chain(wrong).map(SetFile::of_text));
        }
        let count = inputs.len();
        files.extend(data_files(recipe, format, inputs));
        Ok(Self {
            game: recipe.game,
            format,
            files,
            record: SetFile::of_text((SetRecord::FILE.to_owned(), record)),
            inputs: count,
            notes,
        })
    }

    /// The judge's files, in the order to write them: an answer comes after its input.
    pub fn files(&self) -> &[SetFile] {
        &self.files
    }

    /// One more file to write beside those, which holds the set's [`SetRecord`].
    pub fn record(&self) -> &SetFile {
        &self.record
    }

    /// How many of the files are inputs.
    pub fn inputs(&self) -> usize {
        self.inputs
    }

    /// What its user should be warned of, such as what it leaves out.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Each of [`files`](Self::files) as `(path, bytes)`, or a refusal as soon as they pass
    /// `max_bytes` together.
    pub fn in_memory(&self, max_bytes: usize) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let mut done: Vec<(String, Vec<u8>)> = Vec::new();
        let too_large =
            || Error::Request(format!("the set is past the limit of {max_bytes} bytes"));
        let mut room = max_bytes;
        for file in &self.files {
            let mut bytes = Vec::new();
            // Only a generated input can be long: its answer is shorter.
            if let Source::Recipe(recipe) = &file.source {
                bytes = match recipe.in_memory(room) {
                    Err(Error::Output(_)) => return Err(too_large()),
                    made => made?.into(),
                };
            } else {
                let input = done.last().map_or(&[][..], |input| &input.1);
                file.write(&mut bytes, |_| Ok(input))?;
            }
            room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
            done.push((file.path.clone(), bytes));
        }
        Ok(done)
    }
}

impl SetFile {
    fn of_text((path, text): (String, String)) -> Self {
        let source = Source::Text(text);
        Self { path, source }
    }

    /// Its place in the set's folder, with `/` between the parts.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Streams its bytes. An answer is worked out from its input, which `reopen` gives by path.
    pub fn write<R: Read + Send>(
        &self,
        mut out: impl Write + Send,
        reopen: impl FnOnce(&str) -> io::Result<R>,
    ) -> Result<(), Error> {
        match &self.source {
            Source::Text(text) => Ok(out.write_all(text.as_bytes())?),
            Source::Recipe(recipe) => generate(recipe, out),
            Source::Answer(input, options) => {
                let input = reopen(input).map_err(Error::Unreadable)?;
                solve(input, out, options, drop).map(drop)
            }
        }
    }
}

/// An ICPC judge validates its data, so a kind that breaks the rules gets a note, or in a
/// package, which has the validator, a refusal.
fn invalid_kind(recipe: &Recipe, format: JudgeFormat) -> Result<Option<String>, Error> {
    let mut kinds = recipe.game.kinds().into_iter();
    let asked = kinds.find(|kind| !kind.valid && Some(kind.name) == recipe.kind.as_deref());
    let cause = asked.map(|kind| {
        let name = kind.name;
        format!("input of kind {name} breaks the statement's rules, so a validator rejects it")
    });
    match (format, cause) {
        (JudgeFormat::Oj, _) => Ok(None),
        (_, Some(cause)) if format.is_package() => {
            Err(Error::Request(cause + "; it cannot go into a package"))
        }
        (_, cause) => Ok(cause),
    }
}

/// Of input `number`, from 1. An ICPC judge needs one secret input before any sample.
fn is_sample(number: usize, name: &str, count: usize) -> bool {
    (number == 1 || name.starts_with("sample")) && number < count
}

/// The samples that are short enough to print in a statement, with their answers.
fn samples(recipe: &Recipe, inputs: &[Input]) -> Result<Vec<[String; 2]>, Error> {
    let mut samples = Vec::new();
    for (number, Input { name, source }) in (1..).zip(inputs) {
        let input = match source {
            _ if !is_sample(number, name, inputs.len()) => continue,
            Source::Text(text) => text.clone(),
            Source::Recipe(recipe) => match recipe.in_memory(100_000) {
                Err(Error::Output(_)) => continue,
                made => made?,
            },
            Source::Answer(..) => unreachable!("it is an input"),
        };
        let (mut answer, options) = (Vec::new(), recipe.variant.options(recipe.game));
        solve(input.as_bytes(), &mut answer, &options, drop)?;
        samples.push([input, String::from_utf8_lossy(&answer).into_owned()]);
    }
    Ok(samples)
}

/// Each input and then its answer.
fn data_files(recipe: &Recipe, format: JudgeFormat, inputs: Vec<Input>) -> Vec<SetFile> {
    let count = inputs.len();
    let mut options = recipe.variant.options(recipe.game);
    options.stop = recipe.stop.clone();
    let digits = count.to_string().len().max(2);
    let files = |(number, Input { name, source })| {
        let (folder, extension) = match format {
            JudgeFormat::Oj => ("", "out"),
            _ if is_sample(number, &name, count) => ("data/sample/", "ans"),
            _ => ("data/secret/", "ans"),
        };
        let stem = format!("{folder}{number:0digits$}-{name}");
        let (input, output) = (format!("{stem}.in"), format!("{stem}.{extension}"));
        let answer = Source::Answer(input.clone(), options.clone());
        [(input, source), (output, answer)].map(|(path, source)| SetFile { path, source })
    };
    (1_usize..).zip(inputs).flat_map(files).collect()
}
