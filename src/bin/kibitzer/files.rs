//! Opening input and writing output files.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::Context;

/// A file or standard input, with the name that messages call it.
pub struct Input {
    pub name: String,
    pub reader: Box<dyn Read + Send>,
}

/// Opens a file, or standard input for `-` or no path.
pub fn open(path: Option<&Path>) -> anyhow::Result<Input> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            crate::terminal::note(format_args!("Paste the input, then press {key}."));
        }
        return Ok(Input {
            name: "<stdin>".to_owned(),
            reader: Box::new(io::stdin()),
        });
    };
    let name = path.display().to_string();
    anyhow::ensure!(!path.is_dir(), "cannot read {name}: it is a directory");
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    Ok(Input {
        name,
        reader: Box::new(file),
    })
}

/// Writes a file whole or not at all: a neighbour is filled first, then takes the name.
pub fn write_whole(
    path: &Path,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let write = || {
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new()
            .prefix(".kibitzer-")
            .make_in(folder, |path| File::create_new(path))?;
        let mut out = BufWriter::with_capacity(1 << 18, draft.as_file_mut());
        fill(&mut out)?;
        out.flush()?;
        drop(out);
        draft.persist(path).map_err(|failure| failure.error)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
