//! An input from the user's own file.

use std::io::Read;
use std::path::Path;

use anyhow::Context;
use kibitzer::contest::{self, Game, Options, Parts};

use super::{Ending, Finding, Judge, Rules};
use crate::faults::Blamed;
use crate::terminal::{self, printable};
use crate::{faults, files};

const MAX_BYTES: u64 = 100_000_000;

pub struct Given {
    pub name: String,
    bytes: Vec<u8>,
    parts: Parts,
}

impl Given {
    pub fn read(
        path: &Path,
        options: &Options,
        mut warn: impl FnMut(Blamed),
    ) -> anyhow::Result<Self> {
        let files::Input { name, reader } = files::open(Some(path))?;
        let mut bytes = Vec::new();
        let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
        anyhow::ensure!(
            read.with_context(|| format!("cannot read {name}"))? as u64 <= MAX_BYTES,
            "{name} is past the limit of 100 MB for an input"
        );
        let warn = |fault| warn(faults::blame(&name, fault));
        let parts = Parts::read(&bytes, options, warn)
            .map_err(|error| faults::blame_contest(&name, error))?;
        Ok(Self { name, bytes, parts })
    }

    pub fn game(&self) -> Game {
        self.parts.game()
    }

    /// A program need not cope with a heading or with UTF-16, so it is judged on the cases in the
    /// statement's layout. With them comes a warning, if they are outside the problem.
    pub fn tidy(&self, rules: &Rules) -> anyhow::Result<(String, Option<String>)> {
        let faults = |input| contest::validate_variant(rules.game, &rules.variant, input);
        if faults(&self.bytes[..])?.is_empty() {
            return Ok((String::from_utf8(self.bytes.clone())?, None));
        }
        let tidy = self.parts.first(usize::MAX);
        let warning = faults(tidy.as_bytes())?.first().map(|fault| {
            let (name, cause) = (printable(&self.name), fault.cause());
            format!("{name} is outside the problem, so a right solution may fail on it: {cause}")
        });
        Ok((tidy, warning))
    }

    /// Warns too if the program fails only on the file as it is saved.
    pub fn test(&self, judge: &mut Judge) -> anyhow::Result<Option<Finding>> {
        let (tidy, warning) = self.tidy(judge.rules)?;
        warning.iter().for_each(terminal::warn);
        let finding = judge.test(&tidy)?;
        if finding.is_none() && tidy.as_bytes() != self.bytes && self.fails_as_saved(judge)? {
            terminal::warn(format_args!(
                "the program fails on {} as it is saved, but not on the same cases in the \
                 statement's layout; `kibitzer validate` shows how the two differ",
                printable(&self.name)
            ));
        }
        Ok(finding)
    }

    fn fails_as_saved(&self, judge: &mut Judge) -> anyhow::Result<bool> {
        let rules = judge.rules;
        let expected = rules.answer(&self.bytes)?;
        let run = judge.run(&self.bytes, &expected, rules.limits.time)?;
        Ok(run.ending != Ending::Finished || !rules.comparison.accepts(&expected, &run.stdout))
    }
}
