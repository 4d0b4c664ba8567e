//! Labyrinth's planner beside a peer and its own `--json`, full searches on 7 x 7, and puzzles.
//!
//! ```sh
//! cargo bench --bench plan -- [BOARDS PEER]...
//! ```
//!
//! BOARDS is a file in the contest format whose name ends in `turns-N.in`, if all its boards take
//! N turns. PEER is a shell command that solves the same boards, or `-` for none. It is run once.

#[allow(dead_code)]
mod common;

use std::process::Command;
use std::time::{Duration, Instant};

use kibitzer::labyrinth::{Board, Boards, Direction, Maze, Planner, Turn, puzzle};

fn main() {
    for pair in common::arguments().chunks(2) {
        beside_peer(&pair[0], pair.get(1).filter(|peer| *peer != "-"));
    }
    full_searches();
    puzzles();
}

fn beside_peer(file: &str, peer: Option<&String>) {
    let plan = |flags: &[&str]| common::kibitzer(&[&["labyrinth", "plan", file], flags].concat());
    let [ours, json] = common::race([plan(&[]), plan(&["--json"])], 51);
    check_plans(file, &json.output);
    let drawn = ours.output.matches("the shortest plan takes").count();
    assert_eq!(drawn, json.output.lines().count());
    let ratio = ours.median.div_duration_f64(json.median);
    println!(
        "{file}\n  kibitzer {ours}\n  --json   {json}\n  drawing takes {ratio:.2} times as long"
    );
    if let Some(peer) = peer {
        let mut shell = Command::new("sh");
        shell.args(["-c", peer]);
        let [theirs] = common::race([shell], 1);
        let ratio = theirs.median.div_duration_f64(ours.median);
        println!("  peer     {theirs}\n  {ratio:.0} times the peer's speed");
    }
}

/// Every plan wins, in as many turns as the file's name says.
fn check_plans(file: &str, output: &str) {
    #[derive(serde::Deserialize)]
    struct Line {
        turns: Vec<Turn>,
    }
    let named = file
        .strip_suffix(".in")
        .and_then(|stem| stem.rsplit_once("turns-"));
    let length: Option<usize> = named.and_then(|(_, digits)| digits.parse().ok());
    let boards: Vec<_> = Boards::new(std::fs::File::open(file).expect("the file opens")).collect();
    assert_eq!(boards.len(), output.lines().count());
    for (board, line) in boards.into_iter().zip(output.lines()) {
        let Line { turns } = serde_json::from_str(line).expect("a plan");
        assert!(
            board
                .expect("a board")
                .replay(&turns)
                .expect("legal turns")
                .is_won()
        );
        assert!(length.is_none_or(|length| length == turns.len()));
    }
}

/// A five-turn puzzle with cards closed one side at a time until no plan of `turns` is left. It
/// only just fails, so the search has to be exhausted.
fn barely_unsolvable(turns: usize, seed: u64) -> Option<Board> {
    const SIDES: usize = 49 * 4;
    let planner = Planner::new().max_turns(turns).time_limit(None);
    let mut board = puzzle(5, 7, seed).expect("a puzzle");
    // 19 is prime to the number of sides, so each comes up once.
    for at in (0..SIDES).map(|step| step * 19 % SIDES) {
        let mut cards = board.maze().cards().to_vec();
        cards[at / 4] = cards[at / 4].with(Direction::ALL[at % 4], false);
        let maze = Maze::new(7, cards, board.maze().spare()).expect("49 cards");
        board = Board::new(maze, board.piece(), board.target()).expect("the same squares");
        if planner.plan(&board).turns.is_none() {
            return Some(board);
        }
    }
    None
}

fn full_searches() {
    for turns in [5, 6] {
        let boards: Vec<Board> = (0..)
            .filter_map(|seed| barely_unsolvable(turns, seed))
            .take(9)
            .collect();
        for (threads, label) in [(1, "one thread"), (0, "every core")] {
            let planner = Planner::new()
                .max_turns(turns)
                .time_limit(None)
                .threads(threads);
            let times = boards
                .iter()
                .map(|board| timed(|| assert_eq!(planner.plan(board).searched, turns)));
            println!(
                "full {turns}-turn search on 7 x 7, {label}: {}",
                summary(times)
            );
        }
    }
}

fn puzzles() {
    for (turns, side) in [(4, 7), (5, 7), (4, 13), (4, 31)] {
        let times = (0..9).map(|seed| timed(|| drop(puzzle(turns, side, seed).expect("a puzzle"))));
        println!("{turns}-turn puzzle on {side} x {side}: {}", summary(times));
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn summary(times: impl Iterator<Item = Duration>) -> String {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    format!(
        "median {median:.2?}, slowest {slowest:.2?} of {}",
        times.len()
    )
}
