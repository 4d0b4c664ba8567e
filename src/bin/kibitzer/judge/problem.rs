//! Which problem some inputs are for: as the flags say, or else as their set's record does.

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use kibitzer::contest::{Game, Options, SetRecord, Variant};

use crate::arguments;
use crate::variant::VariantArgs;

#[derive(clap::Args)]
pub struct ProblemArgs {
    /// The game [default: the set's own, or worked out from the inputs]
    #[arg(long, value_parser = arguments::game_parser(), ignore_case = true)]
    game: Option<Game>,
    #[command(flatten)]
    variant: VariantArgs,
}

/// What is known before any input is read.
pub struct Told {
    pub game: Option<Game>,
    variant: Variant,
    pub time_limit: Option<Duration>,
}

impl ProblemArgs {
    /// `inputs` is a set's folder, or a folder or file in it.
    pub fn told(&self, inputs: Option<&Path>) -> anyhow::Result<Told> {
        let mut told = Told {
            game: self.game,
            variant: self.variant.unchecked()?,
            time_limit: None,
        };
        let record = inputs.map(record_of).transpose()?.flatten();
        if let Some(record) =
            record.filter(|record| self.game.is_none_or(|game| game == record.game))
        {
            let (flags, recorded) = (&mut told.variant, record.variant);
            flags.size = flags.size.or(recorded.size);
            flags.boards = flags.boards.or(recorded.boards);
            flags.max = flags.max.or(recorded.max);
            flags.rule = flags.rule.take().or(recorded.rule);
            (told.game, told.time_limit) = (Some(record.game), record.time_limit);
        }
        Ok(told)
    }
}

impl Told {
    /// How to read an input.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        (options.game, options.rule) = (self.game, self.variant.rule.clone());
        options
    }

    pub fn problem(&self, game: Game) -> anyhow::Result<(Game, Variant)> {
        self.variant.check(game)?;
        Ok((game, self.variant.clone()))
    }
}

fn record_of(inputs: &Path) -> anyhow::Result<Option<SetRecord>> {
    // Standard input is in no set, and a missing file is reported by its reader.
    let Ok(inputs) = inputs.canonicalize() else {
        return Ok(None);
    };
    for folder in inputs.ancestors().filter(|path| path.is_dir()) {
        let file = folder.join(SetRecord::FILE);
        if file.is_file() {
            let read = || anyhow::Ok(SetRecord::read(&std::fs::read(&file)?)?);
            return Ok(Some(
                read().with_context(|| format!("cannot read {}", file.display()))?,
            ));
        }
        if !["data", "data/sample", "data/secret"]
            .iter()
            .any(|part| folder.ends_with(part))
        {
            break;
        }
    }
    Ok(None)
}
