//! The flags that say how programs are built and judged.

use std::time::Duration;

use kibitzer::Stop;
use kibitzer::contest::{Comparison, Game, Variant};

use super::compare::comparison_parser;
use super::language::{Languages, Override};
use super::stack::STACK;
use super::usage::MIB;
use super::{Limits, Rules};
use crate::{arguments, child};

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct JudgeArgs {
    /// Wall time that a program has for each input [default: 2, or a package's own]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time_limit: Option<Duration>,
    /// Make it a finding if a program's peak memory is past this
    #[arg(long, value_name = "MIB", value_parser = arguments::up_to(1_000_000_u64))]
    memory_limit: Option<u64>,
    /// Whose rule decides that two outputs agree
    #[arg(long, value_name = "RULE", default_value = "words", value_parser = comparison_parser(), ignore_case = true)]
    compare: Comparison,
    /// The same as --compare exact
    #[arg(long, conflicts_with = "compare")]
    exact: bool,
    /// How to build source files that end in .EXT, such as cpp='clang++ -O2 {source} -o {program}'
    #[arg(long, value_name = "EXT=COMMAND")]
    build: Vec<Override>,
    /// How to run them, such as py=pypy3 or js='node {source}'
    #[arg(long, value_name = "EXT=COMMAND")]
    run: Vec<Override>,
}

impl JudgeArgs {
    pub fn languages(&self) -> anyhow::Result<Languages> {
        Languages::with(&self.build, &self.run)
    }

    /// `time_limit` is the set's own, if it has one.
    pub fn rules(
        &self,
        (game, variant): (Game, Variant),
        time_limit: Option<Duration>,
        stop: &Stop,
    ) -> Rules {
        let memory = self.memory_limit.map(|limit| limit * MIB);
        let mut limits = Limits::of_time(
            self.time_limit
                .or(time_limit)
                .unwrap_or(Duration::from_secs(2)),
        );
        limits.memory = memory;
        limits.stack = child::set_limits_as_judges_do(STACK.max(memory.unwrap_or(0)));
        Rules {
            game,
            variant,
            comparison: if self.exact {
                Comparison::Exact
            } else {
                self.compare
            },
            limits,
            stop: stop.clone(),
        }
    }
}
