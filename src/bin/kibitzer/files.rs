//! Opening input and writing output files.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::signals;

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

/// Makes the folders that a file is to be in.
pub fn create_folder_of(file: &Path) -> anyhow::Result<()> {
    let folder = file.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// Writes a file whole or not at all: a neighbour is filled first, then takes the name. A link is
/// followed, and a file keeps its permissions. A pipe or a device is simply written to.
pub fn write_whole(
    path: &Path,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let fill_file = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 18, file);
        fill(&mut out)?;
        anyhow::Ok(out.flush()?)
    };
    let write = || {
        let old = match path.metadata() {
            Ok(old) if !old.is_file() => return fill_file(&File::create(path)?),
            Ok(old) => Some(old),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        let target = link_target(path);
        let folder = target.parent().unwrap_or(Path::new(""));
        let mut _tidy = None;
        let draft = tempfile::Builder::new().prefix(".kibitzer-").make_in(
            Path::new(".").join(folder),
            |name| {
                let owned = name.to_owned();
                _tidy = Some(signals::on_exit(|| drop(fs::remove_file(owned))));
                File::create_new(name)
            },
        )?;
        if let Some(old) = old {
            // Before the first byte, so that a private file's contents are never open to others.
            draft.as_file().set_permissions(old.permissions())?;
        }
        fill_file(draft.as_file())?;
        draft.persist(&target).map_err(|failure| failure.error)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Where a chain of symbolic links ends. Unlike with `canonicalize`, nothing need be there yet.
fn link_target(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain
        .take(64)
        .last()
        .expect("the chain starts with the path")
}
