//! The commands that build and run source files.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

use crate::child::{PYTHON, words};

/// In a command, `{source}` is the source file and `{program}` what is built from it.
#[derive(Clone, Default)]
pub struct Language {
    /// The ending that the copy of the source file gets.
    pub ending: String,
    /// They are tried in turn until one succeeds.
    pub builds: Vec<Vec<String>>,
    pub run: Vec<String>,
}

/// Endings; how to build; the values of `{standard}` there; how to run. Judges differ in their
/// standards, so a file fails to build only if it does under each.
const KNOWN: [(&[&str], &str, &[&str], &str); 5] = [
    (
        &["c"],
        "gcc -O2 -std={standard} -DONLINE_JUDGE -w -Wfatal-errors {source} -o {program} -lm -pthread",
        &["gnu17", "gnu2x", "gnu11"],
        "{program}",
    ),
    (
        &["cpp", "cc", "cxx", "c++", "C"],
        "g++ -O2 -std={standard} -DONLINE_JUDGE -w -Wfatal-errors {source} -o {program} -pthread",
        &["gnu++17", "gnu++11", "gnu++2b"],
        "{program}",
    ),
    (
        &["rs"],
        "rustc -O --edition={standard} --cfg ONLINE_JUDGE -Awarnings {source} -o {program}",
        &["2024", "2021"],
        "{program}",
    ),
    (
        &["java"],
        "javac -encoding UTF-8 -d . {source}",
        &[""],
        "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp . {program}",
    ),
    (
        &["py"],
        "python3 -m py_compile {source}",
        &[""],
        "python3 {source}",
    ),
];

fn for_this_system(word: &str) -> String {
    let word = match word {
        "python3" => PYTHON,
        // An old MinGW has no pthreads, and another compiler's DLLs may come first on the PATH.
        "-pthread" if cfg!(windows) => "-static",
        word => word,
    };
    word.to_owned()
}

/// A value of `--build` or `--run`.
#[derive(Clone)]
pub struct Override {
    ending: String,
    command: Vec<String>,
}

impl FromStr for Override {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (ending, command) = text.split_once('=').unwrap_or_default();
        let ending = ending.trim_start_matches('.').to_owned();
        let command = words::split(command).ok_or("a quote is not closed")?;
        let is_ending = !ending.is_empty() && !ending.contains([' ', '.', '/', '\\']);
        (is_ending && !command.is_empty())
            .then_some(Self { ending, command })
            .ok_or("expected a file's ending, = and a command, as in py=pypy3")
    }
}

fn mentions(command: &[String], name: &str) -> bool {
    command.iter().any(|word| word.contains(name))
}

/// By the ending that each gives its copy.
pub struct Languages(BTreeMap<String, Language>);

impl Languages {
    pub fn with(builds: &[Override], runs: &[Override]) -> anyhow::Result<Self> {
        let words = |command: &str| command.split(' ').map(for_this_system).collect();
        let known = KNOWN.map(|(endings, build, standards, run)| {
            let build = |standard: &&str| words(&build.replace("{standard}", standard));
            let language = Language {
                ending: endings[0].to_owned(),
                builds: standards.iter().map(build).collect(),
                run: words(run),
            };
            (language.ending.clone(), language)
        });
        let mut languages = Self(known.into());
        for Override { ending, command } in runs {
            let language = languages.entry(ending);
            language.run = command.clone();
            if !mentions(command, "{program}") {
                language.builds.clear();
                if !mentions(command, "{source}") {
                    language.run.push("{source}".to_owned());
                }
            }
        }
        for Override { ending, command } in builds {
            anyhow::ensure!(
                mentions(command, "{source}"),
                "the --build command for .{ending} must have {{source}} for the file, and may have \
                 {{program}} for what it builds"
            );
            languages.entry(ending).builds = vec![command.clone()];
        }
        Ok(languages)
    }

    fn entry(&mut self, ending: &str) -> &mut Language {
        let ending = usual(ending);
        self.0.entry(ending.clone()).or_insert(Language {
            ending,
            builds: Vec::new(),
            run: vec!["{program}".to_owned()],
        })
    }

    pub fn of(&self, file: &Path) -> Option<&Language> {
        self.0.get(&usual(file.extension()?.to_str()?))
    }
}

/// `cpp` for `cc` and `CPP`, say. A capital `C` is C++, as it is to gcc.
fn usual(ending: &str) -> String {
    let find = |ending: &str| {
        KNOWN
            .iter()
            .map(|known| known.0)
            .find(|all| all.contains(&ending))
    };
    let lower = ending.to_ascii_lowercase();
    find(ending)
        .or(find(&lower))
        .map_or(lower.clone(), |all| all[0].to_owned())
}
