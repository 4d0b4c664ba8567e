//! Where in a failing input the program goes wrong.

use std::ops::Range;

use kibitzer::contest::{self, Case, Game, Reason};

use super::{Difference, Finding, Rules, Verdict};

/// An input of up to this many lines is shown whole. Every legal Jenga game that stands is.
const WHOLE: usize = 100;

pub struct Place {
    /// Of the first case whose answer is wrong or missing, or else of the last. From 0.
    pub index: usize,
    /// That case, unless the game's reason has nothing to do with the failure.
    pub reason: Option<Case>,
}

impl Place {
    pub fn find(rules: &Rules, finding: &Finding) -> Self {
        let is_gap = |mark| mark == '\n' || mark == ' ' && rules.game == Game::Wythoff;
        let expected = String::from_utf8_lossy(&finding.expected);
        let mut answers = expected.trim_ascii().split(is_gap);
        let output = String::from_utf8_lossy(&finding.run.stdout);
        let mut actual = output.split_ascii_whitespace();
        let mut is_next = |word| {
            actual
                .next()
                .is_some_and(|got| got.eq_ignore_ascii_case(word))
        };
        let count = answers.clone().count();
        let index = answers
            .position(|answer| !answer.split_ascii_whitespace().all(&mut is_next))
            .unwrap_or(count - 1);

        let mut reason = None;
        // A crash loses the output that was buffered, so among several cases its place is unknown.
        if finding.verdict() == Verdict::Crash && count == 1 && !finding.fails_only_at_exit()
            || finding.difference == Some(Difference::Answer)
        {
            let mut options = rules.variant.options(rules.game);
            options.case = Some(index as u64 + 1);
            // The report stands without a reason, as for an input of no cases.
            let _ = contest::explain(finding.input.as_bytes(), &options, drop, |case| {
                reason = Some(case);
                Ok(())
            });
        }
        Self { index, reason }
    }

    /// The lines to show, from 0. Of a long input: its start, its end, and the fault.
    pub fn input_lines(&self, game: Game, finding: &Finding) -> Vec<Range<usize>> {
        // A list of the lines could take more memory than the input does.
        let lines = finding.input.lines();
        let count = lines.clone().count();
        let start = 0..if count > WHOLE { 5 } else { WHOLE };
        let up_to = |line: usize| line.saturating_sub(5)..line + 1;
        let mut shown = vec![start, up_to(count)];
        let numbers_of = |is_wanted: &dyn Fn(&str) -> bool, skipped, most| -> Vec<usize> {
            let wanted = lines
                .clone()
                .enumerate()
                .filter(|(_, line)| is_wanted(line));
            wanted.skip(skipped).take(most).map(|line| line.0).collect()
        };
        match game {
            Game::Jenga => {
                if let Some(Reason::Jenga(replay)) = self.reason.as_ref().map(|case| &case.reason) {
                    shown.push(up_to(replay.game().moves_played() as usize));
                }
                // The block that the program blames, if it names one.
                let output = String::from_utf8_lossy(&finding.run.stdout);
                let block = output.split_ascii_whitespace().next_back();
                let moves_it = |line: &str| {
                    line.split_ascii_whitespace()
                        .any(|word| Some(word) == block)
                };
                shown.extend(numbers_of(&moves_it, 0, 8).into_iter().map(up_to));
            }
            Game::Labyrinth => {
                let is_header = |line: &str| line.starts_with(|first: char| first.is_ascii_digit());
                if let [from, to] = numbers_of(&is_header, self.index, 2)[..] {
                    shown.push(from..to);
                }
            }
            _ => shown.push(up_to(self.index + 1)),
        }
        shown
    }
}
