//! `kibitzer labyrinth match`.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use kibitzer::labyrinth::bots::{self, Bot, Match, Tally};
use kibitzer::labyrinth::boxed::Rules;

use crate::draw::{HEADING, counted};
use crate::{arguments, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kibitzer labyrinth match strong greedy --games 400 --seed 1")]
pub struct Args {
    /// Two to four bots; a name may repeat
    #[arg(value_name = "BOT", required = true, value_parser = PossibleValuesParser::new(bots::NAMES))]
    bots: Vec<String>,
    /// How many games to play; each deal is played once for each rotation of the seats
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = arguments::up_to(Match::MAX_GAMES))]
    games: usize,
    /// The same seed gives the same games [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play the children's game: all of one's treasures at once, and no return home
    #[arg(long)]
    children: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Use at most this many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = arguments::up_to(256_usize))]
    threads: Option<usize>,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    tally: &'a Tally,
    intervals: Vec<[f64; 2]>,
    bots: &'a [String],
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let seed = arguments::seed_or_fresh(args.seed);
    let series = Match::new(args.bots.len())
        .games(args.games)
        .rules(if args.children {
            Rules::Children
        } else {
            Rules::Standard
        })
        .seed(seed)
        .threads(args.threads.unwrap_or(0));
    let bot = |entrant: usize, seed| -> Box<dyn Bot> {
        bots::named(&args.bots[entrant], seed).expect("the names were checked")
    };
    let bar = terminal::progress(Some(args.games as u64)).with_message("playing");
    let tally = &series.play(bot, |games| bar.set_position(games as u64))?;
    drop(bar);

    let mut out = terminal::stdout();
    if args.json {
        let (intervals, bots) = (tally.intervals(), &args.bots);
        terminal::json_line(
            &mut out,
            &Line {
                tally,
                intervals,
                bots,
                seed,
            },
        )?;
    } else {
        show(&mut out, &args.bots, tally)?;
    }
    Ok(out.flush()?)
}

fn show(out: &mut impl Write, names: &[String], tally: &Tally) -> io::Result<()> {
    writeln!(
        out,
        "{HEADING}bot        wins   share   95% interval{HEADING:#}"
    )?;
    for ((name, &wins), interval) in names.iter().zip(&tally.wins).zip(tally.intervals()) {
        let share = 100.0 * wins as f64 / tally.games as f64;
        let [low, high] = interval.map(|end| 100.0 * end);
        writeln!(
            out,
            "{name:<7} {wins:>7}  {share:>5.1}%   {low:.1}% to {high:.1}%"
        )?;
    }
    writeln!(
        out,
        "{}, {}, {:.1} turns a game",
        counted(tally.games, "game"),
        counted(tally.draws, "draw"),
        tally.turns as f64 / tally.games as f64
    )
}
