//! Finding and opening input, and writing output files.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use walkdir::{DirEntry, WalkDir};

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

/// A file itself, or those in a folder and below it, by name. Hidden ones are passed over.
pub fn under(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    const MAX_ENTRIES: usize = 100_000;
    let name = path.display();
    path.metadata()
        .with_context(|| format!("cannot read {name}"))?;
    let is_seen = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    let mut files = Vec::new();
    for (count, entry) in entries.filter_entry(is_seen).enumerate() {
        anyhow::ensure!(
            count <= MAX_ENTRIES,
            "{name} is past the limit of 100,000 files"
        );
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => {
                crate::terminal::warn(crate::terminal::printable(&format!("left out: {error}")))
            }
        }
    }
    Ok(files)
}

/// Fails now, and not after a long job, if `file` cannot be written or is one that the job reads.
pub fn check_output<'a>(
    file: &Path,
    read: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    let name = file.display();
    anyhow::ensure!(!file.is_dir(), "cannot write {name}: it is a directory");
    if let Ok(real) = file.canonicalize() {
        let is_read = read
            .into_iter()
            .any(|other| other.canonicalize().is_ok_and(|other| other == real));
        anyhow::ensure!(
            !is_read,
            "{name} is among the files to read, so it is not replaced"
        );
        return Ok(());
    }
    create_folder_of(file)?;
    let folder = Path::new(".").join(file.parent().unwrap_or(Path::new("")));
    tempfile::tempfile_in(folder)
        .map(drop)
        .with_context(|| format!("cannot write {name}"))
}

/// A temporary folder, which goes when this is dropped or a signal ends the command.
pub struct Scratch {
    folder: tempfile::TempDir,
    _tidy: signals::Guard,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = tempfile::TempDir::with_prefix("kibitzer-")?;
        let path = folder.path().to_owned();
        let _tidy = signals::on_exit(|| drop(fs::remove_dir_all(path)));
        Ok(Self { folder, _tidy })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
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
        let renamed = draft.persist(&target).map_err(|failure| failure.error);
        match cfg!(windows) {
            true => renamed.context("close it if another program has it open")?,
            false => renamed?,
        };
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
