//! A command line that is given as one text, as in `cmd:python3 bot.py`.

/// Its words as a POSIX shell splits them, or `None` for an open quote. On Windows a backslash is
/// part of a path, and escapes nothing.
pub fn split(line: &str) -> Option<Vec<String>> {
    if !cfg!(windows) {
        return shlex::split(line);
    }
    // No argument can hold a zero, so that stands in for the backslash.
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// A file's name as one word for this system's shells.
pub fn quote(name: &str) -> Option<String> {
    if !cfg!(windows) {
        return Some(shlex::try_quote(name).ok()?.into_owned());
    }
    let is_plain = |mark: char| mark.is_alphanumeric() || r"\/:._-".contains(mark);
    Some(match name.chars().all(is_plain) {
        true => name.to_owned(),
        false => format!("\"{name}\""),
    })
}
