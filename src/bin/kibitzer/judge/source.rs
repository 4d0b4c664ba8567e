//! Builds a source file as a judge does: alone, in a folder of its own, where it then runs.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};
use std::time::Duration;

use anyhow::Context;
use kibitzer::Stop;
use walkdir::WalkDir;

use super::language::Language;
use super::{Ending, Limits, Program, stack};
use crate::child;
use crate::files::Scratch;

const MAX_BYTES: u64 = 10_000_000;
const MAX_TIME: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// The source is at fault.
    #[error("`{command}` {how}")]
    Refused {
        command: String,
        how: &'static str,
        errors: Vec<u8>,
    },
    /// This machine is, or the command line.
    #[error(transparent)]
    Unable(#[from] anyhow::Error),
}

pub fn build(file: &Path, language: &Language, stop: &Stop) -> Result<Program, BuildError> {
    let source = read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let is_java = language.ending == "java";
    // The file's own name could hide a module of Python's, or read as a compiler's flag.
    let stem = is_java.then(|| public_class(&source, file)).flatten();
    let stem = stem.unwrap_or("solution".to_owned());
    let name = format!("{stem}.{}", language.ending);
    let prepare = || {
        Scratch::new()
            .and_then(|folder| fs::write(folder.path().join(&name), source).map(|()| folder))
    };
    let folder = prepare().context("cannot write a temporary file")?;
    let built = format!("{stem}{}", std::env::consts::EXE_SUFFIX);
    let mut program = Program {
        command: Vec::new(),
        folder: Some(folder),
    };

    let mut refusals = Vec::new();
    for build in &language.builds {
        program.set_command(build, &name, &built, &language.ending)?;
        let run = program.run(b"", Limits::of_time(MAX_TIME), stop)?;
        let how = match run.ending {
            // A compiler's cache may leave its server running.
            Ending::Finished | Ending::LeftChildren => {
                refusals.clear();
                break;
            }
            Ending::Crashed(status) if child::is_not_found(status) => {
                return Err(missing(build[0].as_ref(), &language.ending).into());
            }
            Ending::TimedOut => "took over a minute",
            _ => "failed",
        };
        refusals.push(BuildError::Refused {
            command: build
                .join(" ")
                .replace("{source}", &name)
                .replace("{program}", &built),
            how,
            errors: [run.stdout, run.stderr].concat(),
        });
        if !matches!(run.ending, Ending::Crashed(_)) {
            break;
        }
    }
    most_telling(refusals).map_or(Ok(()), Err)?;
    let folder = program.folder.as_ref().expect("it has one").path();
    if cfg!(windows) {
        stack::widen(&folder.join(&built)).context("cannot set the size of the program's stack")?;
    }
    let built = match is_java {
        true => main_class(folder, &stem).unwrap_or(stem),
        false => folder.join(built).display().to_string(),
    };
    program.set_command(&language.run, &name, &built, &language.ending)?;
    Ok(program)
}

/// The last, unless that is only an old compiler's refusal of the standard that it was asked for.
fn most_telling(mut refusals: Vec<BuildError>) -> Option<BuildError> {
    let is_of_source = |refusal: &BuildError| {
        let BuildError::Refused {
            command, errors, ..
        } = refusal
        else {
            return true;
        };
        let standard = command.split(' ').find(|word| word.starts_with("-std="));
        standard.is_none_or(|flag| !String::from_utf8_lossy(errors).contains(flag))
    };
    let last = refusals.pop()?;
    match is_of_source(&last) {
        true => Some(last),
        false => refusals.into_iter().find(is_of_source).or(Some(last)),
    }
}

impl Program {
    fn set_command(
        &mut self,
        words: &[String],
        source: &str,
        built: &str,
        ending: &str,
    ) -> anyhow::Result<()> {
        let fill = |word: &String| word.replace("{source}", source).replace("{program}", built);
        self.command = words.iter().map(fill).map(OsString::from).collect();
        // The user's own path is from where they are, which is not where the command runs.
        let tool = &self.command[0];
        let found = which::which(tool).map_err(|_| missing(tool, ending))?;
        self.command[0] = path::absolute(found)?.into();
        Ok(())
    }
}

fn missing(tool: &OsStr, ending: &str) -> anyhow::Error {
    anyhow::anyhow!(
        "cannot find {}; install it, or give another command with --build {ending}=COMMAND or \
         --run {ending}=COMMAND",
        tool.display()
    )
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut source = Vec::new();
    match File::open(file)?
        .take(MAX_BYTES + 1)
        .read_to_end(&mut source)? as u64
    {
        ..=MAX_BYTES => Ok(source),
        _ => Err(io::Error::other(
            "it is past the limit of 10 MB for a source file",
        )),
    }
}

/// Java wants a file to be named for its public class. A comment or an inner class may read like one.
fn public_class(source: &[u8], file: &Path) -> Option<String> {
    let source = String::from_utf8_lossy(source);
    let code = source
        .lines()
        .map(|line| line.split("//").next().unwrap_or(line));
    let words = code
        .flat_map(|line| line.split(|mark: char| !mark.is_alphanumeric() && !"_$".contains(mark)));
    let words: Vec<&str> = words
        .filter(|word| !["", "final", "abstract"].contains(word))
        .collect();
    let names = words
        .windows(3)
        .filter(|three| three[..2] == ["public", "class"]);
    let is_unlikely =
        |name: &&str| *name != "Main" && file.file_stem().is_none_or(|stem| stem != *name);
    names
        .map(|three| three[2])
        .min_by_key(is_unlikely)
        .map(str::to_owned)
}

/// The full name of a class that has `main(String[])`: the one called `stem`, if that does.
fn main_class(folder: &Path, stem: &str) -> Option<String> {
    let files = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let has_main = |class: &Path| {
        let constants = fs::read(class).unwrap_or_default();
        let has = |text: &[u8]| memchr::memmem::find(&constants, text).is_some();
        has(b"\0\x04main") && has(b"([Ljava/lang/String;)V")
    };
    let class = (files.map(|file| file.into_path()))
        .filter(|file| file.extension().is_some_and(|ending| ending == "class") && has_main(file))
        .min_by_key(|class| class.file_stem().is_none_or(|name| name != stem))?;
    let name = class.strip_prefix(folder).ok()?.with_extension("");
    Some(name.to_str()?.replace(path::MAIN_SEPARATOR, "."))
}
