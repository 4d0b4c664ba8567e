//! `match --log`: a file for each game of each program, with all that passed.
//!
//! ```text
//! # a remark of the match's    > sent to the bot    < its output    ! its standard error
//! ```

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use kibitzer::labyrinth::bots::Entry;

use crate::{files, terminal};

/// How much standard error one log takes. The match's own limits bound the rest.
const MAX_ERRORS: usize = 4 << 20;

pub struct Folder {
    path: PathBuf,
    seed: u64,
    /// The first log that could not be written. The match goes on without.
    failure: Mutex<Option<anyhow::Error>>,
}

impl Folder {
    pub fn create(path: &Path, seed: u64) -> anyhow::Result<Arc<Self>> {
        anyhow::ensure!(
            path != Path::new("-"),
            "--log takes a folder, and - is none"
        );
        fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))?;
        let (path, failure) = (path.to_owned(), Mutex::default());
        Ok(Arc::new(Self {
            path,
            seed,
            failure,
        }))
    }

    pub fn begin(self: &Arc<Self>, entry: Entry, name: &str) -> Log {
        let (game, bot, seat, seed) = (entry.game + 1, entry.entrant + 1, entry.seat, self.seed);
        let log = Log(Some(Arc::new(Mutex::new(Draft {
            folder: Arc::clone(self),
            // A bot's name could be anything, so only its number is in the file's.
            name: format!("game-{game:04}-bot-{bot}.log"),
            text: String::new(),
            partial_line: Vec::new(),
            room: MAX_ERRORS,
        }))));
        let heading = format!("game {game} of seed {seed}: bot {bot} ({name}) in seat {seat}");
        log.add('#', heading.as_bytes());
        log
    }

    pub fn finish(&self) -> anyhow::Result<()> {
        lock(&self.failure).take().map_or(Ok(()), Err)
    }
}

/// Clones share one file. The default keeps nothing.
#[derive(Clone, Default)]
pub struct Log(Option<Arc<Mutex<Draft>>>);

struct Draft {
    folder: Arc<Folder>,
    name: String,
    text: String,
    /// Of standard error, which comes in any pieces.
    partial_line: Vec<u8>,
    room: usize,
}

impl Log {
    pub fn add(&self, mark: char, line: &[u8]) {
        if let Some(draft) = &self.0 {
            lock(draft).add(mark, line);
        }
    }

    pub fn add_errors(&self, bytes: &[u8]) {
        let Some(mut draft) = self.0.as_deref().map(lock).filter(|draft| draft.room > 0) else {
            return;
        };
        let kept = &bytes[..bytes.len().min(draft.room)];
        for piece in kept.split_inclusive(|&byte| byte == b'\n') {
            draft.partial_line.extend(piece);
            if piece.ends_with(b"\n") {
                draft.end_line();
            }
        }
        draft.room -= kept.len();
        if draft.room == 0 {
            draft.end_line();
            draft.add('#', b"standard error past the limit of 4 MiB is left out");
        }
    }

    pub fn write(&self) {
        let Some(mut draft) = self.0.as_deref().map(lock) else {
            return;
        };
        draft.end_line();
        let path = draft.folder.path.join(&draft.name);
        let fill =
            |file: &mut (dyn std::io::Write + Send)| Ok(file.write_all(draft.text.as_bytes())?);
        if let Err(error) = files::write_whole(&path, fill) {
            lock(&draft.folder.failure).get_or_insert(error);
        }
    }
}

impl Draft {
    fn add(&mut self, mark: char, line: &[u8]) {
        let line = String::from_utf8_lossy(line).replace('\t', "    ");
        let line = terminal::printable(line.trim_end_matches(['\r', '\n']));
        for line in line.split('\n') {
            self.text += &format!("{mark} {line}\n");
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.partial_line);
        if !line.is_empty() {
            self.add('!', &line);
        }
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
