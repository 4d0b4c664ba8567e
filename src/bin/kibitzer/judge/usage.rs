//! The most time and memory that a program took, beside what its statement allows.

use std::io::{self, Write};
use std::time::Duration;

use kibitzer::contest::Game;

use super::Finding;
use super::program::{Ending, Run};
use crate::terminal::MARK;

pub const MIB: u64 = 1 << 20;

#[derive(Default)]
pub struct Usage {
    pub slowest: Duration,
    quickest: Option<Duration>,
    latest: Duration,
    was_cut_short: bool,
    pub peak_memory: Option<u64>,
}

/// Time and memory. The other two statements give no limits.
fn statement_limits(game: Game) -> Option<(Duration, u64)> {
    (game == Game::Jenga).then_some((Duration::from_secs(2), 16 * MIB))
}

impl Usage {
    pub fn record(&mut self, run: &Run) {
        self.slowest = self.slowest.max(run.time);
        self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
        self.latest = run.time;
        self.peak_memory = self.peak_memory.max(run.peak_memory);
    }

    /// Counts a time-out, now that it is known to be real.
    pub fn mind(&mut self, finding: Option<&Finding>) {
        if let Some(Finding { run, .. }) =
            finding.filter(|finding| finding.run.ending == Ending::TimedOut)
        {
            self.slowest = self.slowest.max(run.time);
            self.was_cut_short = true;
            self.peak_memory = self.peak_memory.max(run.peak_memory);
        }
    }

    /// Of the runs that ended by themselves.
    pub fn quickest(&self) -> Duration {
        self.quickest.unwrap_or_default()
    }

    pub fn latest(&self) -> Duration {
        self.latest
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
                "{MARK}Too much memory for the judge{MARK:#}: that is past the statement's memory limit of {} MiB.",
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
