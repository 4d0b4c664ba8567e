//! A bot in another program, which is started afresh for each game.
//!
//! Each deal is played from every seat, so a program that lived on could remember the hands.

use std::ffi::OsString;
use std::time::Duration;

use kibitzer::Stop;
use kibitzer::labyrinth::Turn;
use kibitzer::labyrinth::bots::{Bot, protocol};
use kibitzer::labyrinth::boxed::View;

use super::log::Log;
use crate::child::{self, Dialogue, Farewell, Silence};

/// Far more than a reply needs.
const MAX_REPLY: usize = 1 << 16;
/// Added to the first turn's time, for the program to start.
const START_TIME: Duration = Duration::from_secs(1);
/// How long a program has to end once its input has.
const END_TIME: Duration = Duration::from_secs(1);
/// The same after a forfeit, when all that is wanted is its last words.
const LAST_WORDS_TIME: Duration = Duration::from_millis(100);
/// How many lines of standard error go with a forfeit.
const LAST_LINES: usize = 12;

pub struct Outside {
    /// `None` once it has failed, or its game is over.
    program: Option<Dialogue>,
    /// The seed, until the `start` message has taken it.
    seed: Option<u64>,
    turn_time: Duration,
    last_reply: Vec<u8>,
    fault: Option<String>,
    stop: Stop,
    log: Log,
}

impl Outside {
    /// `stop` cuts short any wait for a move.
    pub fn new(seed: u64, turn_time: Duration, stop: Stop, log: Log) -> Self {
        Self {
            program: None,
            seed: Some(seed),
            turn_time,
            last_reply: Vec::new(),
            fault: None,
            stop,
            log,
        }
    }

    /// Starts the program. If that fails, the bot forfeits for it.
    pub fn start(&mut self, command: &[OsString]) -> anyhow::Result<()> {
        let log = self.log.clone();
        let started = Dialogue::start(command, MAX_REPLY, move |bytes| log.add_errors(bytes));
        self.program = Some(started.inspect_err(|error| self.forfeit(format!("{error:#}")))?);
        Ok(())
    }

    fn forfeit(&mut self, fault: String) {
        let cause = fault.lines().next().unwrap_or_default();
        self.log.add('#', format!("forfeit: {cause}").as_bytes());
        self.fault = Some(fault);
    }

    fn say(&self, program: &mut Dialogue, line: &str) {
        self.log.add('>', line.as_bytes());
        program.send(line);
    }

    fn hear(&self, program: &mut Dialogue, within: Duration) -> Result<Vec<u8>, Silence> {
        let line = program.receive(within, &self.stop);
        line.inspect(|line| self.log.add('<', line))
    }

    /// Sends `start` unless that has been done, and tells whether it had to.
    fn open(&mut self, program: &mut Dialogue, view: &View<'_>) -> bool {
        let seed = self.seed.take();
        let start = seed.map(|seed| protocol::start_timed(view, seed, Some(self.turn_time)));
        start.inspect(|start| self.say(program, start)).is_some()
    }

    fn ask(&mut self, program: &mut Dialogue, view: &View<'_>) -> Result<Turn, Failure> {
        let mut time = self.turn_time;
        if self.open(program, view) {
            time += START_TIME;
        } else if let Ok(_) | Err(Silence::TooLong) = self.hear(program, Duration::ZERO) {
            return Err(Failure::Said(
                "it wrote more than one line for a turn".to_owned(),
            ));
        }
        self.say(program, &protocol::turn(view));
        let line = self.hear(program, time).map_err(Failure::Silent)?;
        // A second copy of a reply may come too late for the check above.
        let hint = match !line.is_empty() && line == self.last_reply {
            true => "; that was also its last reply, so it may have written it twice",
            false => "",
        };
        self.last_reply = line;
        protocol::read_move(view.table(), &self.last_reply)
            .map_err(|cause| Failure::Said(format!("{cause}{hint}")))
    }

    fn explain(&self, failure: Failure, program: Dialogue) -> String {
        let grace = match failure {
            Failure::Silent(Silence::Closed) => END_TIME,
            Failure::Silent(_) => Duration::ZERO,
            Failure::Said(_) => LAST_WORDS_TIME,
        };
        let Farewell { status, stderr } = program.finish(grace);
        let ended = |status| format!("it ended without a move ({})", child::describe(status));
        let cause = match (failure, status) {
            (Failure::Said(cause), _) => cause,
            // A process that it started may be holding its output open.
            (Failure::Silent(Silence::TimedOut), Some(status)) if !status.success() => {
                ended(status)
            }
            (Failure::Silent(Silence::TimedOut), _) => format!(
                "it gave no move in the time of {} s (a reply needs a line end and a flush)",
                self.turn_time.as_secs_f64()
            ),
            (Failure::Silent(Silence::TooLong), _) => {
                format!("it wrote a line past the limit of {} KiB", MAX_REPLY >> 10)
            }
            (Failure::Silent(Silence::Closed), Some(status)) => ended(status),
            (Failure::Silent(Silence::Closed), None) => "it closed its output".to_owned(),
        };
        let stderr = String::from_utf8_lossy(&stderr);
        let lines: Vec<&str> = stderr.trim_end().lines().collect();
        match &lines[lines.len().saturating_sub(LAST_LINES)..] {
            [] => cause,
            last => format!("{cause}\nIts standard error ends:\n  {}", last.join("\n  ")),
        }
    }
}

enum Failure {
    Silent(Silence),
    Said(String),
}

impl Bot for Outside {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let mut program = self.program.take()?;
        match self.ask(&mut program, view) {
            Ok(turn) => {
                self.program = Some(program);
                Some(turn)
            }
            Err(_) if self.stop.is_due() => {
                self.program = Some(program);
                None
            }
            Err(failure) => {
                self.forfeit(self.explain(failure, program));
                None
            }
        }
    }

    fn fault(&mut self) -> Option<String> {
        self.fault.take()
    }

    fn game_over(&mut self, view: &View<'_>, winner: Option<usize>) {
        if let Some(mut program) = self.program.take() {
            self.open(&mut program, view);
            self.say(&mut program, &protocol::end(view, winner));
            program.finish(END_TIME);
        }
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        if let Some(program) = self.program.take() {
            program.finish(Duration::ZERO);
            self.log.add('#', b"the match ended before this game did");
        }
        self.log.write();
    }
}
