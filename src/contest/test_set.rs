//! Test sets: which files a set has, and the bytes of each.

use std::io::{self, Read, Write};

use super::{Error, Options, Recipe, generate, solve};

/// The names and folders that a judge expects a test set to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JudgeFormat {
    /// `NAME.in` and `NAME.out`, for online-judge-tools.
    Oj,
    /// `NAME.in` and `NAME.ans` in `data/sample` and `data/secret`.
    Icpc,
}

/// The plan of a test set. No input is made until its file is written.
#[derive(Clone, Debug)]
pub struct TestSet {
    files: Vec<SetFile>,
}

/// One file of a [`TestSet`].
#[derive(Clone, Debug)]
pub struct SetFile {
    path: String,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Input(Recipe),
    Answer { input: String, options: Options },
}

/// The seed of the `index`th input of a series. Series from nearby seeds share no input.
pub fn nth_seed(seed: u64, index: u64) -> u64 {
    seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

impl TestSet {
    /// Plans `inputs` inputs with their answers. A recipe that cannot be met is refused.
    pub fn plan(recipe: &Recipe, format: JudgeFormat, inputs: usize) -> Result<Self, Error> {
        check(recipe)?;
        let tests = (0..inputs).flat_map(|index| plan_test(recipe, format, inputs, index));
        Ok(Self {
            files: tests.collect(),
        })
    }

    /// The files, in the order to write them: an answer comes after its input.
    pub fn files(&self) -> &[SetFile] {
        &self.files
    }
}

impl SetFile {
    /// Its place in the set's folder, with `/` between the parts.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Streams its bytes. An answer is worked out from its input, which `reopen` gives by path.
    pub fn write<R: Read + Send>(
        &self,
        out: impl Write + Send,
        reopen: impl FnOnce(&str) -> io::Result<R>,
    ) -> Result<(), Error> {
        match &self.content {
            Content::Input(recipe) => generate(recipe, out),
            Content::Answer { input, options } => {
                solve(reopen(input)?, out, options, drop).map(drop)
            }
        }
    }
}

/// Fails if a recipe cannot be met. A writer with no room stops the generator at its first bytes.
fn check(recipe: &Recipe) -> Result<(), Error> {
    match generate(recipe, &mut [][..]) {
        Err(Error::Output(_)) => Ok(()),
        other => other,
    }
}

/// With no kind asked for, every second input has one to itself, so that a failure names its cause.
fn plan_test(recipe: &Recipe, format: JudgeFormat, inputs: usize, index: usize) -> [SetFile; 2] {
    let mut recipe = recipe.clone();
    recipe.seed = nth_seed(recipe.seed, index as u64);
    let mut kinds = recipe.game.kinds();
    kinds.retain(|kind| kind.valid);
    if recipe.kind.is_none() && index % 2 == 1 {
        recipe.kind = Some(kinds[index / 2 % kinds.len()].name.to_owned());
        if check(&recipe).is_err() {
            recipe.kind = None;
        }
    }
    let digits = inputs.to_string().len().max(2);
    let name = format!(
        "{:0digits$}-{}",
        index + 1,
        recipe.kind.as_deref().unwrap_or("mixed")
    );
    let (folder, extension) = match format {
        JudgeFormat::Oj => ("", "out"),
        JudgeFormat::Icpc if index == 0 && inputs > 1 => {
            // People read a sample, so keep it short.
            recipe.count = recipe.count.or(recipe.kind.is_none().then_some(4));
            ("data/sample/", "ans")
        }
        JudgeFormat::Icpc => ("data/secret/", "ans"),
    };
    let input = format!("{folder}{name}.in");
    let options = Options {
        game: Some(recipe.game),
        ..Options::default()
    };
    [
        SetFile {
            path: input.clone(),
            content: Content::Input(recipe),
        },
        SetFile {
            path: format!("{folder}{name}.{extension}"),
            content: Content::Answer { input, options },
        },
    ]
}
