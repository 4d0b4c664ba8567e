//! `kibitzer labyrinth match`.

mod entrant;
mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Context;
use kibitzer::Stop;
use kibitzer::labyrinth::bots::{self, Bot, Entry, Match, Record, Tally};
use kibitzer::labyrinth::boxed::Rules;
use kibitzer::text::counted;

use super::log::Folder;
use super::outside::Outside;
use crate::{arguments, files, signals, terminal};
use entrant::{Entrant, Player};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kibitzer labyrinth match strong greedy --games 400 --seed 1\n  \
    kibitzer labyrinth match greedy \"mine=cmd:python3 examples/bot.py\" --record games.jsonl\n  \
    kibitzer labyrinth match new=cmd:./new old=cmd:./old --until-decided"
)]
pub struct Args {
    /// Two to four of random, greedy, strong, master and "cmd:COMMAND LINE"; one may repeat, and
    /// NAME= gives one a short name
    #[arg(value_name = "[NAME=]BOT", required = true, value_parser = entrant::read)]
    bots: Vec<Entrant>,
    /// How many games to play; each deal is played once in every order of the seats [default: 100,
    /// or as many as --until-decided takes]
    #[arg(long, value_name = "N", value_parser = arguments::up_to(Match::MAX_GAMES))]
    games: Option<usize>,
    /// Stop once one of two bots is shown better, or they are shown close
    #[arg(long)]
    until_decided: bool,
    /// How near counts as close; half the margin takes four times the games
    #[arg(long, value_name = "ELO", requires = "until_decided", default_value_t = Match::MARGIN, value_parser = arguments::up_to(Match::MAX_MARGIN))]
    margin: u32,
    /// The same seed gives the same games [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play the children's game: all of one's treasures at once, and no return home
    #[arg(long)]
    children: bool,
    /// A cmd: bot forfeits the game if a move takes longer; its first has a second more
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = arguments::seconds)]
    turn_time: Duration,
    /// Write every game to this file, one a line, for the board to open; - is standard output, and
    /// the result then goes to standard error
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write each game's messages and standard error to this folder, a file for each cmd: bot
    #[arg(long, value_name = "DIR")]
    log: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Use at most this many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = arguments::up_to(256_usize))]
    threads: Option<usize>,
}

struct Arena<'a> {
    args: &'a Args,
    names: Vec<&'a str>,
    seed: u64,
    logs: Option<Arc<Folder>>,
    stop: &'a Stop,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (caught, seed) = (signals::catch(), arguments::seed_or_fresh(args.seed));
    let is_built_in = |bot: &Entrant| matches!(bot.player, Player::BuiltIn(_));
    if args.log.is_some() && args.bots.iter().all(is_built_in) {
        terminal::warn("--log has nothing to keep, since only a cmd: bot is sent messages");
    }
    let logs = args.log.as_deref().map(|path| Folder::create(path, seed));
    let arena = Arena {
        args,
        names: args.bots.iter().map(|bot| bot.name.as_str()).collect(),
        seed,
        logs: logs.transpose()?,
        stop: caught.stop(),
    };
    let (tally, recorded) = match &args.record {
        None => (arena.play(|_| {})?, Ok(())),
        Some(_) if arena.records_to_stdout() => arena.play_into(&mut io::stdout())?,
        Some(path) => arena.play_into_file(path)?,
    };
    let shown = arena.show(&tally);
    recorded?;
    arena.logs.map_or(Ok(()), |logs| logs.finish())?;
    shown.context("cannot write <stdout>")?;
    Ok(ExitCode::from(if tally.interrupted { 130 } else { 0 }))
}

/// A tally, and how the writing of its record went. A failure there does not cost the tally.
type Recorded = (Tally, anyhow::Result<()>);

impl Arena<'_> {
    fn records_to_stdout(&self) -> bool {
        self.args.record.as_deref() == Some(Path::new("-"))
    }

    fn play_into_file(&self, path: &Path) -> anyhow::Result<Recorded> {
        let mut played = None;
        let written = files::write_whole(path, |file| {
            let (tally, written) = match self.play_into(file) {
                Ok((tally, written)) => (played.insert(Ok(tally)), written),
                Err(error) => (played.insert(Err(error)), Ok(())),
            };
            // An older record is not to be replaced by an empty one.
            anyhow::ensure!(matches!(tally, Ok(Tally { games: 1.., .. })), "no game");
            written
        });
        match played.transpose()? {
            Some(tally) if tally.games == 0 => Ok((tally, Ok(()))),
            Some(tally) => Ok((tally, written)),
            None => Err(written.expect_err("the file was not opened")),
        }
    }

    fn play_into(&self, file: &mut (dyn Write + Send)) -> anyhow::Result<Recorded> {
        let mut written = Ok(());
        let tally = self.play(|record| {
            if written.is_err() {
                return;
            }
            written = writeln!(file, "{}", record.to_json(&self.names));
            match &written {
                Ok(()) => {}
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.stop.request(),
                Err(error) => terminal::warn(format!("the match goes on unrecorded: {error}")),
            }
        })?;
        Ok((tally, written.map_err(Into::into)))
    }

    fn play(&self, mut keep: impl FnMut(&Record) + Send) -> anyhow::Result<Tally> {
        let (args, failure) = (self.args, OnceLock::new());
        let has_started = Vec::from_iter(args.bots.iter().map(|_| AtomicBool::new(false)));
        let bot = |entry: Entry| -> Box<dyn Bot> {
            let Entrant { name, player } = &args.bots[entry.entrant];
            let command = match player {
                Player::BuiltIn(name) => {
                    return bots::named(name, entry.seed).expect("the names were checked");
                }
                Player::Program(command) => command,
            };
            let log = self.logs.as_ref().map(|logs| logs.begin(entry, name));
            let (stop, log) = (self.stop.clone(), log.unwrap_or_default());
            let mut outside = Outside::new(entry.seed, args.turn_time, stop, log);
            match outside.start(command) {
                Ok(()) => has_started[entry.entrant].store(true, Relaxed),
                Err(_) if has_started[entry.entrant].load(Relaxed) => {}
                // A command that has never run is a slip of the user's, and no result for the bot.
                Err(error) => {
                    let _ = failure.set(error);
                    self.stop.request();
                }
            }
            Box::new(outside)
        };
        let games = args.games.or((!args.until_decided).then_some(100));
        let bar = terminal::progress(games.map(|games| games as u64)).with_message("playing");
        let mut details = vec![String::new(); args.bots.len()];
        let mut wins = vec![0; args.bots.len()];
        let each = |record: &Record| {
            if let Some(entrant) = record.winning_entrant() {
                wins[entrant] += 1;
            }
            bar.set_message(format!("playing, wins {wins:?}"));
            bar.inc(1);
            if self.records_to_stdout() || !record.forfeits.is_empty() {
                bar.suspend(|| {
                    report::forfeits(record, &self.names, &mut details);
                    keep(record);
                });
            } else {
                keep(record);
            }
        };
        let rules = match args.children {
            true => Rules::Children,
            false => Rules::Standard,
        };
        let tally = Match::new(args.bots.len())
            .games(games.unwrap_or(Match::MAX_GAMES))
            .until_decided(args.until_decided.then_some(args.margin))
            .rules(rules)
            .seed(self.seed)
            .threads(args.threads.unwrap_or(0))
            .stop(self.stop.clone())
            .play_until_stopped(bot, each);
        failure.into_inner().map_or_else(|| Ok(tally?), Err)
    }

    /// Prints the tally on standard output, or on standard error if that is taken or fails.
    fn show(&self, tally: &Tally) -> io::Result<()> {
        let mut text = Vec::new();
        match self.args.json {
            true => report::json(&mut text, &self.names, self.seed, tally)?,
            false => report::text(&mut text, &self.names, self.args.margin, tally)?,
        }
        if tally.interrupted {
            terminal::note(format!(
                "interrupted after {}",
                counted(tally.games, "game")
            ));
        }
        let aside = || terminal::note(String::from_utf8_lossy(&text).trim_end());
        let mut shown = Ok(());
        if self.records_to_stdout() {
            aside();
        } else {
            shown = terminal::print(&text).inspect_err(|_| aside());
        }
        tally.unevenness().inspect(|doubt| terminal::warn(doubt));
        shown
    }
}
