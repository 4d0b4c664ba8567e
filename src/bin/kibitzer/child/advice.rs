//! What to tell someone whose command cannot start.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use super::program_file::looks_like_a_program;
use super::words;

/// Windows has a `python3` only if Python came from its store.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// For the extensions of source files: how to compile `FILE` if it needs that, and the command.
const LANGUAGES: [(&[&str], Option<&str>, &str); 15] = [
    (&["py"], None, "python3 FILE"),
    (&["js", "mjs", "cjs"], None, "node FILE"),
    (&["ts"], None, "npx tsx FILE"),
    (&["rb"], None, "ruby FILE"),
    (&["pl"], None, "perl FILE"),
    (&["php"], None, "php FILE"),
    (&["lua"], None, "lua FILE"),
    (&["sh"], None, "bash FILE"),
    (&["java"], Some("javac -d . FILE"), "java STEM"),
    (
        &["c"],
        Some("gcc -O2 -DONLINE_JUDGE -o STEM FILE -lm"),
        "./STEM",
    ),
    (
        &["cpp", "cc", "cxx"],
        Some("g++ -O2 -DONLINE_JUDGE -o STEM FILE"),
        "./STEM",
    ),
    (&["rs"], Some("rustc -O FILE"), "./STEM"),
    (&["go"], Some("go build -o STEM FILE"), "./STEM"),
    (&["hs"], Some("ghc -O2 -o STEM FILE"), "./STEM"),
    (
        &["kt"],
        Some("kotlinc FILE -include-runtime -d STEM.jar"),
        "java -jar STEM.jar",
    ),
];

/// Fails for a source file that names no interpreter, which the system would hand to a shell.
pub fn refuse_source(name: &OsStr) -> io::Result<()> {
    let path = Path::new(name);
    match how_to_run(path).is_some() && path.is_file() && !looks_like_a_program(path) {
        true => Err(io::Error::other("it is a source file")),
        false => Ok(()),
    }
}

pub fn cannot_start(name: &OsStr, cause: &io::Error) -> anyhow::Error {
    let (path, text) = (Path::new(name), name.to_string_lossy());
    let with_suffix = format!("{text}{}", std::env::consts::EXE_SUFFIX);
    let advice = if name == "python3" && name != PYTHON {
        Some(format!("here it is usually called {PYTHON}"))
    } else if !path.is_file() && !Path::new(&with_suffix).is_file() {
        text.contains(' ')
            .then(|| "there is no shell, so give each word as its own argument".to_owned())
    } else if let Some(advice) = how_to_run(path) {
        Some(advice)
    } else if path.is_file() && !looks_like_a_program(path) {
        let advice = "it is no program, and its ending names no language";
        Some(format!(
            "{advice}; rename it, or put its interpreter in front"
        ))
    } else if !text.contains(std::path::is_separator) {
        Some("for the file in this folder, put ./ or its interpreter in front".to_owned())
    } else {
        (cfg!(unix) && cause.kind() == io::ErrorKind::PermissionDenied)
            .then(|| "put its interpreter in front, or mark it with chmod +x".to_owned())
    };
    match advice {
        Some(advice) => anyhow::anyhow!("cannot start {text}: {cause}; {advice}"),
        None => anyhow::anyhow!("cannot start {text}: {cause}"),
    }
}

fn how_to_run(source: &Path) -> Option<String> {
    let extension = source.extension()?.to_str()?.to_ascii_lowercase();
    let (_, compile, run) = LANGUAGES
        .iter()
        .find(|(extensions, ..)| extensions.contains(&extension.as_str()))?;
    let quoted = |name: &OsStr| words::quote(name.to_str()?);
    let (file, stem) = (quoted(source.as_os_str())?, quoted(source.file_stem()?)?);
    let filled = |template: &str| {
        let template = template.replace("python3", PYTHON);
        let parts = template
            .split("FILE")
            .map(|part| part.replace("STEM", &stem));
        parts.collect::<Vec<_>>().join(&file)
    };
    let first = compile.map_or(String::new(), |compile| {
        format!("compile it with `{}`, then ", filled(compile))
    });
    Some(format!("{first}give `{}` as the command", filled(run)))
}
