//! Wythoff's Grundy table as a whole process, beside a baseline.
//!
//! `cargo bench --bench table -- [BASELINE...]`, where the baseline takes N as its last argument
//! and prints `sum S max M`. It is left out at 30,000, where it would take minutes.
//! `KIBITZER_VECTORS` caps the level of every line that names none.

mod common;

use std::process::Command;

use common::{Timing, arguments, kibitzer, race};

/// N, and the sum and the largest of its table's values.
const TABLES: [(u32, u64, u32); 3] = [
    (1_000, 623_349_351, 1_521),
    (10_000, 624_819_939_111, 15_067),
    (30_000, 16_869_084_380_536, 45_518),
];
const LARGEST_RACED: u32 = 10_000;

fn main() {
    println!("vectors: {}", kibitzer::vectors().expect("a known level"));
    levels();
    let baseline = arguments();
    for (size, sum, max) in TABLES {
        let table = kibitzer(&["wythoff", "table", &size.to_string(), "--json"]);
        let (ours, comparison) = match baseline.split_first() {
            Some((program, options)) if size <= LARGEST_RACED => {
                let mut peer = Command::new(program);
                peer.args(options).arg(size.to_string());
                let [ours, theirs] = race([table, peer], 3);
                assert_eq!(theirs.output.trim(), format!("sum {sum} max {max}"));
                let ratio = theirs.median.div_duration_f64(ours.median);
                (
                    ours,
                    format!("   baseline {theirs}   {ratio:.1} times as fast"),
                )
            }
            _ => (alone(table, 3), String::new()),
        };
        assert_eq!(
            ours.output.trim(),
            format!(r#"{{"size":{size},"sum":{sum},"max":{max}}}"#)
        );
        let each = ours.median.as_secs_f64() * 1e9 / f64::from(size).powi(2);
        println!(
            "{:<42}{ours} {each:5.2} ns a square{comparison}",
            format!("table {size}")
        );
    }

    let json = |line: &str, key: &str| -> serde_json::Value {
        serde_json::from_str::<serde_json::Value>(line).expect("JSON")[key].take()
    };
    let sum = job("analyze 30000,29999 1,1 --json");
    assert_eq!(json(&sum, "nim_sum"), 23_788);
    for (ride, sum) in [
        ("1,2", 325_622_564_575_u64),
        ("99,100", 319_876_039_121),
        ("999,1000", 320_056_173_265),
    ] {
        let table = job(&format!("table 8000 --ride {ride} --json"));
        assert_eq!(json(&table, "sum"), sum);
    }
    let variant = job("table 5000 --rule maharaja --json");
    assert_eq!(json(&variant, "sum"), 78_005_791_764_u64);
    let row = job("row 200 --json");
    assert_eq!(json(&row, "period"), 49_152);
    // Last, since a child's peak memory starts at this process's size and this output is large.
    let pairs = job("losing --ride 1,2 --max-sum 10000000");
    let numbers = pairs
        .split_whitespace()
        .map(|word| word.parse::<u64>().expect("a number"));
    assert_eq!(numbers.sum::<u64>(), 11_541_685_709_674);
}

/// Races the levels of vectors that this processor has against the portable path.
fn levels() {
    const LEVELS: [&str; 4] = ["portable", "neon", "avx2", "avx512"];
    let widest = kibitzer::vectors().expect("a known level");
    let capped = |level| {
        let mut table = kibitzer(&["wythoff", "table", "20000", "--json"]);
        table.env("KIBITZER_VECTORS", level);
        table
    };
    let timings = race(LEVELS.map(capped), 5);
    for (level, timing) in LEVELS.into_iter().zip(&timings) {
        assert_eq!(
            timing.output.trim(),
            r#"{"size":20000,"sum":4996268498010,"max":29920}"#
        );
        if ["portable", widest].contains(&level) || (level, widest) == ("avx2", "avx512") {
            let ratio = timings[0].median.div_duration_f64(timing.median);
            println!(
                "{:<42}{timing} {ratio:5.2} times the portable path",
                format!("table 20000, {level}")
            );
        }
    }
}

fn alone(command: Command, rounds: usize) -> Timing {
    let [timing] = race([command], rounds);
    timing
}

/// Times one run of a `kibitzer wythoff` command, and returns what it printed.
fn job(line: &str) -> String {
    let words: Vec<&str> = ["wythoff"].into_iter().chain(line.split(' ')).collect();
    let timing = alone(kibitzer(&words), 1);
    println!("{:<42}{timing}", line.trim_end_matches(" --json"));
    timing.output
}
