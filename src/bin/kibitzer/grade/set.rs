//! Finds and reads the inputs of a set, whoever laid it out.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use kibitzer::contest::{Comparison, Game, Options, SetRecord};
use kibitzer::text::counted;

use crate::faults::Blamed;
use crate::judge::{Given, Rules};
use crate::{files, terminal};

/// They are all held in memory.
const MAX_BYTES: u64 = 1_000_000_000;
/// As online-judge-tools, the ICPC and Polygon end the names of answers.
const ANSWERS: [&str; 3] = ["out", "ans", "a"];

pub struct Test {
    pub name: String,
    pub input: String,
    pub expected: Vec<u8>,
}

pub struct Set {
    pub tests: Vec<Test>,
}

fn ends_in(file: &Path, endings: &[&str]) -> bool {
    let ending = file.extension().unwrap_or_default();
    endings
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known))
}

/// The files that end in `.in`. Where there are none, every file that reads as an input.
pub fn read(set: &Path, options: &Options) -> anyhow::Result<(Game, Vec<(PathBuf, Given)>)> {
    let name = set.display();
    anyhow::ensure!(
        set.is_dir() || !ends_in(set, &["zip"]),
        "{name} is a zip; unpack it first"
    );
    // A package also has inputs that its validator must refuse.
    let mut folders = vec![set.join("data/sample"), set.join("data/secret")];
    folders.retain(|folder| folder.is_dir());
    if folders.is_empty() {
        folders.push(set.to_owned());
    }
    let found: anyhow::Result<Vec<_>> = folders.iter().map(|folder| files::under(folder)).collect();
    let mut found = found?.concat();
    let is_sure = set.is_file() || found.iter().any(|file| ends_in(file, &["in"]));
    found.retain(|file| match is_sure {
        true => file == set || ends_in(file, &["in"]),
        false => !ends_in(file, &ANSWERS) && !file.ends_with(SetRecord::FILE),
    });
    let bytes: u64 = found
        .iter()
        .flat_map(fs::metadata)
        .map(|file| file.len())
        .sum();
    anyhow::ensure!(
        bytes <= MAX_BYTES,
        "{name} is past the limit of 1 GB for a set"
    );
    kibitzer::memory::check(4 * bytes)?;

    // An input with no cases fits any game, so the first that shows its own speaks for all.
    let mut options = options.clone();
    let game_of = |file: &PathBuf| {
        Given::read(file, &options, drop)
            .ok()
            .map(|given| given.game())
    };
    options.game = options.game.or_else(|| found.iter().find_map(game_of));
    let (mut inputs, mut skipped) = (Vec::new(), Vec::new());
    for file in found {
        match Given::read(&file, &options, crate::faults::warn) {
            Ok(given) => inputs.push((file, given)),
            Err(error) if !is_sure && error.is::<Blamed>() => skipped.push(file),
            Err(error) => return Err(error),
        }
    }
    let Some((_, first)) = inputs.first() else {
        anyhow::bail!("{name} has no inputs: no file in it ends in .in, or reads as one");
    };
    terminal::warn_of_files("not read as inputs, and left out", &skipped);
    Ok((first.game(), inputs))
}

impl Set {
    /// Works out the answers, and warns of whatever suggests that the problem is another.
    pub fn new(
        folder: &Path,
        inputs: Vec<(PathBuf, Given)>,
        rules: &Rules,
    ) -> anyhow::Result<Self> {
        let (mut tests, mut outside, mut disputed) = (Vec::new(), Vec::new(), Vec::new());
        for (file, given) in inputs {
            let (input, warning) = given.tidy(rules)?;
            let expected = rules.answer(input.as_bytes())?;
            outside.extend(warning);
            // UTF-16 with CR LF takes up to four times the room.
            let room = 4 * expected.len() as u64 + 1000;
            let differs = |answer: &PathBuf| {
                let mut bytes = Vec::new();
                let read =
                    File::open(answer).and_then(|file| file.take(room).read_to_end(&mut bytes));
                let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
                read.is_ok() && !Comparison::Icpc.accepts(&expected, text.as_bytes())
            };
            disputed.extend(
                ANSWERS
                    .map(|ending| file.with_extension(ending))
                    .into_iter()
                    .find(differs),
            );
            let within = file
                .strip_prefix(folder)
                .ok()
                .filter(|within| *within != Path::new(""));
            let name = terminal::path(within.unwrap_or(&file));
            tests.push(Test {
                name,
                input,
                expected,
            });
        }
        const FLAGS: &str = "If the set is for a variant, give its flags";
        if let [first, rest @ ..] = &outside[..] {
            let more = match rest.len() {
                0 => String::new(),
                count => format!(" Likewise {}.", counted(count, "more input")),
            };
            terminal::warn(format_args!("{first}.{more} {FLAGS}."));
        }
        let differ =
            format!("with other answers than Kibitzer's, to which solutions are held. {FLAGS}");
        terminal::warn_of_files(&differ, &disputed);
        Ok(Self { tests })
    }
}
