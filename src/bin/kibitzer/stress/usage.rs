//! The most time and memory that a program took, beside what its statement allows.

use std::io::{self, Write};
use std::time::Duration;

use kibitzer::contest::Game;

use super::program::{Ending, Run};
use crate::terminal::MARK;

pub const MIB: u64 = 1 << 20;

#[derive(Default)]
pub struct Usage {
    slowest: Duration,
    was_cut_short: bool,
    peak_memory: Option<u64>,
}

/// Time and memory. The other two statements give no limits.
fn statement_limits(game: Game) -> Option<(Duration, u64)> {
    (game == Game::Jenga).then_some((Duration::from_secs(2), 16 * MIB))
}

impl Usage {
    pub fn record(&mut self, run: &Run) {
        self.slowest = self.slowest.max(run.time);
        self.was_cut_short |= run.ending == Ending::TimedOut;
        self.peak_memory = self.peak_memory.max(run.peak_memory);
    }

    pub fn show(&self, out: &mut impl Write, game: Game) -> io::Result<()> {
        writeln!(
            out,
            "Slowest run: {}{}. Peak memory: {}.",
            if self.was_cut_short { "at least " } else { "" },
            seconds(self.slowest),
            self.peak_memory
                .map_or("not measured on this system".to_owned(), mebibytes)
        )?;
        let Some((time, memory)) = statement_limits(game) else {
            return Ok(());
        };
        if self.slowest > time {
            writeln!(
                out,
                "{MARK}Too slow for the judge{MARK:#}: that is past the statement's time limit of {} s.",
                time.as_secs()
            )?;
        }
        if self.peak_memory > Some(memory) {
            writeln!(
                out,
                "{MARK}Too much memory for the judge{MARK:#}: that is past the statement's memory limit of {0} MiB. \
                 --memory-limit {0} tests for it.",
                memory / MIB
            )?;
        }
        Ok(())
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

/// Rounded up, so that a figure past a limit never reads as the limit.
pub fn mebibytes(bytes: u64) -> String {
    let tenths = (bytes * 10).div_ceil(MIB);
    format!("{}.{} MiB", tenths / 10, tenths % 10)
}
