//! The user's own input, from `--input`.

use std::io::Read;
use std::path::Path;

use annotate_snippets::Level;
use anyhow::Context;
use kibitzer::contest::{self, Game, Options, Parts};

use super::judge::{Finding, Judge};
use super::program::Ending;
use crate::terminal::{self, printable};
use crate::{faults, files};

const MAX_BYTES: u64 = 100_000_000;

pub struct Given {
    pub name: String,
    bytes: Vec<u8>,
    parts: Parts,
}

impl Given {
    pub fn read(path: &Path, options: &Options) -> anyhow::Result<Self> {
        let files::Input { name, reader } = files::open(Some(path))?;
        let mut bytes = Vec::new();
        let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
        anyhow::ensure!(
            read.with_context(|| format!("cannot read {name}"))? as u64 <= MAX_BYTES,
            "{name} is past the limit of 100 MB for stress"
        );
        let warn = |fault| faults::show_fault(Level::WARNING, &faults::blame(&name, fault));
        let parts = Parts::read(&bytes, options, warn)
            .map_err(|error| faults::blame_contest(&name, error))?;
        Ok(Self { name, bytes, parts })
    }

    pub fn game(&self) -> Game {
        self.parts.game()
    }

    /// A program need not cope with a heading or with UTF-16, so it is judged on the cases in the
    /// statement's layout, unless the file has that layout already.
    pub fn test(&self, judge: &mut Judge) -> anyhow::Result<Option<Finding>> {
        let faults = |input| contest::validate_variant(judge.game, &judge.variant, input);
        if faults(&self.bytes[..])?.is_empty() {
            return judge.test(String::from_utf8(self.bytes.clone())?);
        }
        let (name, tidy) = (printable(&self.name), self.parts.first(usize::MAX));
        if let Some(fault) = faults(tidy.as_bytes())?.first() {
            terminal::warn(format_args!(
                "{name} is outside the problem, so a right solution may fail on it: {}",
                fault.cause()
            ));
        }
        let is_as_saved = tidy.as_bytes() == self.bytes;
        let finding = judge.test(tidy)?;
        if finding.is_none() && !is_as_saved && self.fails_as_saved(judge)? {
            terminal::warn(format_args!(
                "the program fails on {name} as it is saved, but not on the same cases in the \
                 statement's layout; `kibitzer validate` shows how the two differ"
            ));
        }
        Ok(finding)
    }

    fn fails_as_saved(&self, judge: &Judge) -> anyhow::Result<bool> {
        let run = judge.program.run(&self.bytes)?;
        let expected = judge.answer(&self.bytes)?;
        Ok(run.ending != Ending::Finished || !judge.comparison.accepts(&expected, &run.stdout))
    }
}
