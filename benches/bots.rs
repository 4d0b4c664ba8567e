//! The ladder of the bots, their time a turn, and what the protocol adds to a turn.
//!
//! `cargo bench --bench bots -- GAMES` plays that many games a rung, 100 by default, and half as
//! many where there are more than two players. Each count is rounded up to whole deals.

#[allow(dead_code, reason = "each benchmark uses a part")]
mod common;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use kibitzer::labyrinth::Turn;
use kibitzer::labyrinth::bots::{self, Bot, Match, Random, Strong};
use kibitzer::labyrinth::boxed::{Rules, View};

/// No weight of any bot was chosen on this seed.
const SEED: u64 = 2026;

/// The first bot of each rung is the one that is measured.
const LADDER: [(&[&str], Rules); 10] = [
    (&["greedy", "random"], Rules::Standard),
    (&["strong", "greedy"], Rules::Standard),
    (&["master", "greedy"], Rules::Standard),
    (&["strong", "noisy"], Rules::Standard),
    (&["master", "noisy"], Rules::Standard),
    (&["master", "strong"], Rules::Standard),
    (&["master", "strong"], Rules::Children),
    (&["master", "strong", "strong"], Rules::Standard),
    (&["master", "strong", "strong", "strong"], Rules::Standard),
    (&["master", "strong", "strong", "strong"], Rules::Children),
];

#[derive(Default)]
struct Clock {
    turns: AtomicU64,
    nanoseconds: AtomicU64,
}

struct Timed(Box<dyn Bot>, Arc<Clock>);

impl Bot for Timed {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let start = Instant::now();
        let turn = self.0.turn(view);
        self.1
            .nanoseconds
            .fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
        self.1.turns.fetch_add(1, Relaxed);
        turn
    }
}

/// `strong`, with every fifth turn played at random: a rival who misleads without meaning to.
struct Noisy(Strong, Random);

impl Bot for Noisy {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        match view.history().len() / 2 % 5 {
            4 => self.1.turn(view),
            _ => self.0.turn(view),
        }
    }
}

fn rung(names: &[&str], rules: Rules, games: usize) {
    let clock = Arc::new(Clock::default());
    let bot = |entrant: usize, seed| -> Box<dyn Bot> {
        let bot = match names[entrant] {
            "noisy" => Box::new(Noisy(Strong::new(seed), Random::new(seed))),
            name => bots::named(name, seed).expect("a built-in bot"),
        };
        match entrant {
            0 => Box::new(Timed(bot, Arc::clone(&clock))),
            _ => bot,
        }
    };
    // A bot thinks on one thread, so on a quiet machine a turn's wall time is its processor time.
    let series = Match::new(names.len()).rules(rules).seed(SEED);
    let games = games.next_multiple_of(series.games_per_deal());
    let tally = series
        .games(games)
        .play_through(bot, |_| {})
        .expect("the match is valid");
    assert!(tally.forfeits.iter().all(|&games| games == 0));
    let [low, high] = tally.intervals()[0].map(|end| 100.0 * end);
    let [turns, time] = [&clock.turns, &clock.nanoseconds].map(|count| count.load(Relaxed) as f64);
    println!(
        "{:28} {:8} {:4} of {games:4}, {:2} drawn  {low:5.1}% to {high:5.1}%  Elo {:>5}  {:6.2} ms a turn",
        names.join(" "),
        format!("{rules:?}"),
        tally.wins[0],
        tally.draws,
        tally
            .elo()
            .map_or("-".to_owned(), |elo| format!("{:+.0}", elo.difference)),
        time / turns / 1e6,
    );
}

/// The same games with both bots in the process, and with both in programs of their own.
fn protocol_cost(name: &str, games: &str) {
    let outside = format!(
        "cmd:'{}' labyrinth bot {name}",
        env!("CARGO_BIN_EXE_kibitzer")
    );
    let commands = [name, &outside].map(|bot| {
        let options = "--seed 1 --threads 1 --json".split(' ');
        let mut command = common::kibitzer(&["labyrinth", "match", bot, bot]);
        command.args(options).args(["--games", games]);
        command
    });
    let [inside, outside] = common::race(commands, 3);
    let turns = |output: &str| {
        let result: serde_json::Value = output.parse().expect("one JSON object");
        result["turns"].as_f64().expect("a count")
    };
    assert_eq!(turns(&inside.output), turns(&outside.output));
    let extra = outside.median.saturating_sub(inside.median).as_secs_f64() / turns(&inside.output);
    println!(
        "The protocol adds {:.3} ms a turn, with both its ends, to {games} games of {name} ({} turns).",
        extra * 1e3,
        turns(&inside.output)
    );
}

fn main() {
    let games = common::arguments()
        .first()
        .map_or(100, |games| games.parse().expect("a number of games"));
    // Both programs start afresh for each game, which counts for most in short ones.
    protocol_cost("random", "2");
    protocol_cost("greedy", "40");
    for (names, rules) in LADDER {
        rung(
            names,
            rules,
            if names.len() == 2 {
                games
            } else {
                usize::div_ceil(games, 2)
            },
        );
    }
}
