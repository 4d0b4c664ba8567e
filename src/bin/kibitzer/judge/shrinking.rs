//! Makes a failing input simpler by running the program on one candidate after another.

use std::ops::ControlFlow;
use std::time::Duration;

use kibitzer::contest::{self, Parts};
use kibitzer::{Stop, memory};

use super::{Ending, Finding, Judge};

pub struct Shrunk {
    pub finding: Finding,
    pub shrinking: Shrinking,
    /// Failures of other sorts that were met on the way.
    pub others: Vec<Finding>,
}

/// Why shrinking ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shrinking {
    Done,
    OutOfTime,
    /// It never began.
    OutOfMemory,
    /// Given longer, the run that timed out ended in this time. A simpler one could pass by luck.
    NearTheLimit(Duration),
    Interrupted,
}

/// The time for the first so many games, positions or moves; `None` past the limit.
pub type Timing = (usize, Option<Duration>);

impl Judge<'_> {
    /// The simplest input found within `time` that fails in the same way.
    pub fn shrink(&mut self, finding: Finding, time: Duration) -> anyhow::Result<Shrunk> {
        let mut shrunk = Shrunk {
            finding,
            shrinking: Shrinking::Done,
            others: Vec::new(),
        };
        let (stop, run) = (self.rules.stop.within(time), &shrunk.finding.run);
        let outcome = if !fits_in_memory(&shrunk.finding.input) {
            Ok(Shrinking::OutOfMemory)
        } else if run.ending == Ending::TimedOut {
            self.shrink_time_out(&mut shrunk, time)
        } else {
            // A simpler input that takes far longer has met some other fault.
            let patience = self.patience(run.time);
            self.search(&mut shrunk, patience, &stop, |_| true)
        };
        shrunk.shrinking = match outcome {
            _ if self.rules.stop.is_due() => Shrinking::Interrupted,
            outcome => outcome?,
        };
        Ok(shrunk)
    }

    /// A result must outlast the limit by half, so that it times out again wherever it is tried.
    /// Waiting so long for each candidate is slow, and a program that is stuck needs none of it.
    fn shrink_time_out(
        &mut self,
        shrunk: &mut Shrunk,
        time: Duration,
    ) -> anyhow::Result<Shrinking> {
        let (stop, margin) = (self.rules.stop.within(time), self.rules.limits.time * 3 / 2);
        let original = shrunk.finding.clone();
        let patience = self.patience(self.usage.quickest());
        // A run that ends only just in time shows a slow program, not a stuck one.
        let is_prompt = |judge: &Self| judge.usage.latest() < patience / 2;
        let hasty = self.search(shrunk, patience, &stop.within(time / 2), is_prompt);
        let guess = std::mem::replace(&mut shrunk.finding, original);
        let hasty = hasty?;
        if guess.input != shrunk.finding.input
            && let Some(sure) = self.test_within(&guess.input, &guess.expected, margin)?
            && sure.is_like(&guess)
        {
            shrunk.finding = sure;
            if hasty == Shrinking::Done {
                return Ok(hasty);
            }
        } else if !stop.is_due() {
            let Finding {
                input, expected, ..
            } = &shrunk.finding;
            let run = self.run(input.as_bytes(), expected, margin)?;
            if run.ending != Ending::TimedOut {
                return Ok(Shrinking::NearTheLimit(run.time));
            }
        }
        self.search(shrunk, margin, &stop, |_| true)
    }

    /// How long to wait for a run that should take about `usual`.
    fn patience(&self, usual: Duration) -> Duration {
        let limit = self.rules.limits.time;
        (4 * usual).clamp(limit / 10, limit)
    }

    /// Gives each candidate `time`. After one that does not fail, it goes on if `is_worthwhile`.
    fn search(
        &mut self,
        shrunk: &mut Shrunk,
        time: Duration,
        stop: &Stop,
        is_worthwhile: impl Fn(&Self) -> bool,
    ) -> anyhow::Result<Shrinking> {
        let (rules, input) = (self.rules, shrunk.finding.input.clone());
        let mut end = Ok(Shrinking::Done);
        contest::shrink_variant(rules.game, &rules.variant, &input, stop, |candidate| {
            let expected = rules.answer(candidate.as_bytes());
            match expected.and_then(|expected| self.test_within(candidate, &expected, time)) {
                Ok(Some(finding)) if finding.is_like(&shrunk.finding) => {
                    shrunk.finding = finding;
                    return ControlFlow::Continue(true);
                }
                Ok(Some(finding)) if finding.run.ending != Ending::TimedOut => {
                    shrunk.others.retain(|other| !other.is_like(&finding));
                    shrunk.others.push(finding);
                }
                Ok(_) => {}
                Err(error) => end = Err(error),
            }
            if end.is_ok() && !is_worthwhile(self) {
                end = Ok(Shrinking::OutOfTime);
            }
            match end {
                Ok(Shrinking::Done) => ControlFlow::Continue(false),
                _ => ControlFlow::Break(()),
            }
        });
        end.map(|end| {
            if stop.is_due() {
                Shrinking::OutOfTime
            } else {
                end
            }
        })
    }

    /// For an input that took too long, the times for ever more of it.
    pub fn timings(&mut self, finding: &Finding) -> anyhow::Result<Vec<Timing>> {
        if finding.run.ending != Ending::TimedOut || !fits_in_memory(&finding.input) {
            return Ok(Vec::new());
        }
        let options = self.rules.variant.options(self.rules.game);
        let parts = Parts::read(finding.input.as_bytes(), &options, drop)?;
        let all = parts.count();
        let mut sizes = vec![1, all / 8, all / 4, all / 2];
        sizes.retain(|size| (1..all).contains(size));
        sizes.dedup();
        let mut timings = Vec::new();
        for size in sizes {
            let time = self.rules.limits.time;
            let run = match self.run(parts.first(size).as_bytes(), &finding.expected, time) {
                // The failure is still worth saving.
                Err(_) if self.rules.stop.is_due() => break,
                run => run?,
            };
            timings.push((size, (run.ending != Ending::TimedOut).then_some(run.time)));
            if run.ending == Ending::TimedOut {
                break;
            }
        }
        timings.push((all, None));
        Ok(timings)
    }
}

/// Timing and shrinking keep several copies of the text, and Jenga's keeps some of its moves.
fn fits_in_memory(input: &str) -> bool {
    memory::check(8 * input.len() as u64 + 128 * input.lines().count() as u64).is_ok()
}
