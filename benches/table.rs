//! Wythoff's Grundy table as a whole process, beside a baseline.
//!
//! `cargo bench --bench table -- [--released KIBITZER] [BASELINE...]`, where the baseline takes N
//! as its last argument and prints `sum S max M`. It is left out at 30,000, where it would take
//! minutes. KIBITZER is an earlier build, which must give the same files and other rules' sums.
//! `KIBITZER_VECTORS` caps the level of every line that names none.

mod common;

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::Path;
use std::process::Command;

use common::{Timing, arguments, kibitzer, race};

/// N, and the sum and the largest of its table's values.
const TABLES: [(u32, u64, u32); 3] = [
    (1_000, 623_349_351, 1_521),
    (10_000, 624_819_939_111, 15_067),
    (30_000, 16_869_084_380_536, 45_518),
];
const LARGEST_RACED: u32 = 10_000;
/// Tables in files and under other rules, with their sums.
const JOBS: [(&str, u64); 12] = [
    ("10000", 624_819_939_111),
    ("10000 --out t.npy", 624_819_939_111),
    ("10000 --out t.csv", 624_819_939_111),
    ("10000 --rule maharaja", 625_126_437_640),
    ("8000 --leap 99,100", 319_937_711_742),
    ("8000 --rule r-wythoff:2", 428_303_235_122),
    ("8000 --rule r-wythoff:5", 481_224_885_494),
    ("8000 --rule r-wythoff:32", 506_912_301_866),
    ("8000 --rule r-wythoff:100", 510_317_160_870),
    ("8000 --ride 1,2", 325_622_564_575),
    ("8000 --ride 99,100", 319_876_039_121),
    ("8000 --ride 999,1000", 320_056_173_265),
];

fn main() {
    println!("vectors: {}", kibitzer::vectors().expect("a known level"));
    levels();
    let arguments = arguments();
    let (released, baseline) = match &arguments[..] {
        [flag, program, baseline @ ..] if flag == "--released" => (
            Some(fs::canonicalize(program).expect("a program")),
            baseline,
        ),
        baseline => (None, baseline),
    };
    for (line, sum) in JOBS {
        beside_released(line, sum, released.as_deref());
    }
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

/// Times a `table` command in turn with an earlier build's.
fn beside_released(line: &str, sum: u64, released: Option<&Path>) {
    const ROUNDS: usize = 9;
    let ours = Path::new(env!("CARGO_BIN_EXE_kibitzer"));
    let mut runs = Vec::from_iter(
        [ours]
            .into_iter()
            .chain(released)
            .map(|program| (program, Vec::new())),
    );
    let mut first_files = None;
    for _ in 0..ROUNDS {
        for (program, timings) in &mut runs {
            // A virtual machine may give idle memory back, and then take a second to fetch enough
            // for a file. So one is written, and removed, just before.
            if line.contains("--out") {
                in_empty_folder(program, line);
            }
            let (timing, folder) = in_empty_folder(program, line);
            assert!(
                timing.output.contains(&format!(r#""sum":{sum},"#)),
                "{line}"
            );
            let files = digest(folder.path());
            assert_eq!(*first_files.get_or_insert(files), files, "{line}");
            timings.push(timing);
        }
    }
    let medians = Vec::from_iter(runs.into_iter().map(|(_, mut timings)| {
        timings.sort_by_key(|timing| timing.median);
        timings.swap_remove(ROUNDS / 2)
    }));
    print!("{:<42}{}", format!("table {line}"), medians[0]);
    if let [ours, theirs] = &medians[..] {
        let ratio = theirs.median.div_duration_f64(ours.median);
        print!("   released {theirs}   {ratio:.1} times as fast");
    }
    println!();
}

fn in_empty_folder(program: &Path, line: &str) -> (Timing, tempfile::TempDir) {
    let (folder, mut table) = (
        tempfile::tempdir().expect("a folder"),
        Command::new(program),
    );
    table.args(["wythoff", "table", "--json"]);
    table.args(line.split(' ')).current_dir(&folder);
    (alone(table, 1), folder)
}

/// A hash of the files in a folder.
fn digest(folder: &Path) -> u64 {
    let (mut hasher, mut bytes) = (DefaultHasher::new(), vec![0; 1 << 16]);
    for entry in fs::read_dir(folder).expect("the folder exists") {
        let mut file = File::open(entry.expect("a file").path()).expect("a file");
        while let count @ 1.. = file.read(&mut bytes).expect("a readable file") {
            hasher.write(&bytes[..count]);
        }
    }
    hasher.finish()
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
