//! `kibitzer labyrinth match`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use kibitzer::Stop;
use kibitzer::labyrinth::bots::{self, Bot, Elo, Match, Record, Tally};
use kibitzer::labyrinth::boxed::Rules;
use kibitzer::text::counted;

use super::outside::Outside;
use crate::terminal::HEADING;
use crate::{arguments, files, terminal};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kibitzer labyrinth match strong greedy --games 400 --seed 1\n  \
    kibitzer labyrinth match greedy \"cmd:python3 examples/bot.py\" --record games.jsonl"
)]
pub struct Args {
    /// Two to four of random, greedy, strong, master and "cmd:COMMAND LINE"; one may repeat
    #[arg(value_name = "BOT", required = true, value_parser = read_entrant)]
    bots: Vec<Entrant>,
    /// How many games to play; each deal is played once for each rotation of the seats
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = arguments::up_to(Match::MAX_GAMES))]
    games: usize,
    /// The same seed gives the same games [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play the children's game: all of one's treasures at once, and no return home
    #[arg(long)]
    children: bool,
    /// A cmd: bot forfeits the game if a move takes longer; its first has a second more
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = arguments::seconds)]
    turn_time: Duration,
    /// Write every game to this file, one a line, for the board to open
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Use at most this many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = arguments::up_to(256_usize))]
    threads: Option<usize>,
}

#[derive(Clone)]
struct Entrant {
    name: String,
    /// `None` for a built-in bot.
    command: Option<Vec<OsString>>,
}

fn read_entrant(text: &str) -> Result<Entrant, String> {
    let command = match text.strip_prefix("cmd:").map(shlex::split) {
        None if bots::ALL_NAMES.contains(&text) => None,
        None => {
            let names = bots::ALL_NAMES.join(", ");
            return Err(format!(
                "expected {names}, or a program in quotes, such as \"cmd:python3 bot.py\""
            ));
        }
        Some(None) => return Err("the command line has an unclosed quote, or ends in \\".into()),
        Some(Some(words)) if words.is_empty() => return Err("expected a command after cmd:".into()),
        Some(Some(words)) => Some(words.into_iter().map(OsString::from).collect()),
    };
    let name = text.to_owned();
    Ok(Entrant { name, command })
}

#[derive(serde::Serialize)]
struct Line<'a, T> {
    #[serde(flatten)]
    summary: T,
    bots: &'a [&'a str],
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let seed = arguments::seed_or_fresh(args.seed);
    let names: Vec<&str> = args.bots.iter().map(|bot| bot.name.as_str()).collect();
    let tally = match &args.record {
        None => play(args, &names, seed, None)?,
        Some(path) => {
            // A failure of the match is kept apart, since it is no failure to write.
            let mut played = None;
            let written = files::write_whole(path, |file| {
                let result = played.insert(play(args, &names, seed, Some(file)));
                anyhow::ensure!(result.is_ok(), "the match has no result");
                Ok(())
            });
            let tally = played.transpose()?;
            written?;
            tally.expect("the file was filled")
        }
    };
    let mut out = terminal::stdout();
    if args.json {
        let (summary, bots) = (tally.summary(), &names[..]);
        terminal::json_line(
            &mut out,
            &Line {
                summary,
                bots,
                seed,
            },
        )?;
    } else {
        show(&mut out, &names, &tally)?;
    }
    Ok(out.flush()?)
}

fn play(
    args: &Args,
    names: &[&str],
    seed: u64,
    mut file: Option<&mut (dyn Write + Send)>,
) -> anyhow::Result<Tally> {
    let (stop, failure) = (Stop::new(), OnceLock::new());
    let give_up = |error: anyhow::Error| {
        let _ = failure.set(error);
        stop.request();
    };
    let has_started: Vec<AtomicBool> = names.iter().map(|_| AtomicBool::new(false)).collect();
    let bot = |entrant: usize, seed| -> Box<dyn Bot> {
        let Some(command) = &args.bots[entrant].command else {
            return bots::named(names[entrant], seed).expect("the names were checked");
        };
        let started = Outside::start(command, seed, args.turn_time);
        has_started[entrant].fetch_or(started.is_ok(), Relaxed);
        Box::new(started.unwrap_or_else(|error| {
            let failed = Outside::failed(format!("{error:#}"));
            // A command that has never run is a slip of the user's, and no result for the bot.
            if !has_started[entrant].load(Relaxed) {
                give_up(error);
            }
            failed
        }))
    };
    let bar = terminal::progress(Some(args.games as u64)).with_message("playing");
    let mut details = vec![String::new(); names.len()];
    let each = |record: &Record| {
        bar.inc(1);
        if !record.forfeits.is_empty() {
            bar.suspend(|| report_forfeits(record, names, &mut details));
        }
        if let Some((file, path)) = file.as_mut().zip(args.record.as_ref())
            && let Err(error) = writeln!(file, "{}", record.to_json(names))
        {
            give_up(anyhow::Error::new(error).context(format!("cannot write {}", path.display())));
        }
    };
    let rules = if args.children {
        Rules::Children
    } else {
        Rules::Standard
    };
    let series = Match::new(names.len())
        .games(args.games)
        .rules(rules)
        .seed(seed);
    let series = series.threads(args.threads.unwrap_or(0)).stop(stop.clone());
    let tally = series.play_through(bot, each);
    failure.into_inner().map_or_else(|| Ok(tally?), Err)
}

/// Gives each cause, and its further lines unless they are what `details` has for that entrant.
fn report_forfeits(record: &Record, names: &[&str], details: &mut [String]) {
    for forfeit in &record.forfeits {
        let (entrant, game) = (record.entrants[forfeit.seat], record.number + 1);
        let (mut cause, detail) = forfeit
            .cause
            .split_once('\n')
            .unwrap_or((&forfeit.cause, ""));
        if details[entrant] != detail {
            (cause, details[entrant]) = (&forfeit.cause, detail.to_owned());
        }
        let (number, name) = (entrant + 1, names[entrant]);
        let message = format!("bot {number} ({name}) forfeits game {game}: {cause}");
        terminal::warn(terminal::printable(&message.replace('\t', "    ")));
    }
}

fn show(out: &mut impl Write, names: &[&str], tally: &Tally) -> io::Result<()> {
    let names: Vec<String> = names.iter().map(|name| terminal::printable(name)).collect();
    let width = names
        .iter()
        .map(|name| name.chars().count())
        .fold(7, usize::max);
    writeln!(
        out,
        "{HEADING}{:width$}    wins   share   95% interval{HEADING:#}",
        "bot"
    )?;
    for (entrant, interval) in tally.intervals().into_iter().enumerate() {
        let (name, wins) = (&names[entrant], tally.wins[entrant]);
        let share = 100.0 * wins as f64 / tally.games as f64;
        let [low, high] = interval.map(|end| 100.0 * end);
        write!(
            out,
            "{name:width$} {wins:>7}  {share:>5.1}%   {low:.1}% to {high:.1}%"
        )?;
        match tally.forfeits[entrant] {
            0 => writeln!(out)?,
            forfeits => writeln!(out, "   {}", counted(forfeits, "forfeit"))?,
        }
    }
    writeln!(
        out,
        "{}, {}, {:.1} turns a game",
        counted(tally.games, "game"),
        counted(tally.draws, "draw"),
        tally.turns as f64 / tally.games as f64
    )?;
    if let Some(Elo {
        difference,
        interval,
        ..
    }) = tally.elo()
    {
        let points = |points: f64| format!("{points:+.0}").replace("inf", "∞");
        let ([first, second], [low, high]) = ([&names[0], &names[1]], interval.map(points));
        let difference = points(difference);
        writeln!(
            out,
            "Elo of {first} against {second}: {difference} (95% interval {low} to {high})"
        )?;
    }
    Ok(())
}
