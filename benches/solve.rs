//! Times `kibitzer solve` as a whole process beside `wc -l`, and checks its answers.
//!
//! `cargo bench --bench solve -- [--released KIBITZER] [--scale N] [PEER...]`. PEER is a solution
//! of the Labyrinth problem that reads standard input. `--scale` multiplies the size of the inputs.
//! KIBITZER is an earlier build, which is raced on Wythoff input with other separators.

mod common;

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Seek, Write};
use std::path::Path;
use std::process::Command;

use common::{Timing, arguments, kibitzer, race};
use kibitzer::contest::{Game, Recipe, generate};
use kibitzer::labyrinth::Boards;
use kibitzer::wythoff::{Positions, Solver};

const ROUNDS: usize = 21;

fn main() {
    let arguments = arguments();
    let (released, arguments) = match &arguments[..] {
        [flag, program, others @ ..] if flag == "--released" => (Some(program.as_str()), others),
        all => (None, all),
    };
    let (scale, peer) = match arguments {
        [flag, scale, peer @ ..] if flag == "--scale" => {
            (scale.parse().expect("a whole number"), peer)
        }
        peer => (1, peer),
    };
    for &game in Game::ALL {
        let sample = format!("{}/samples/{game}.txt", env!("CARGO_MANIFEST_DIR"));
        let [timing] = race([kibitzer(&["solve", &sample])], 5 * ROUNDS);
        println!("{:<28}{timing}", format!("{game} sample"));
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("input.txt");
    separators(&path, released);
    for (game, kind, count) in [
        (Game::Labyrinth, None, 300_000),
        (Game::Labyrinth, Some("boxed"), 300_000),
        (Game::Wythoff, None, 3_000_000),
    ] {
        let mut recipe = Recipe::new(game, 1);
        (recipe.count, recipe.kind) = (Some(count * scale), kind.map(str::to_owned));
        let file = File::create(&path).expect("a temporary file");
        generate(&recipe, &file).expect("room for the input");
        // Writing back to disk would otherwise compete with the timed runs.
        file.sync_all().expect("room for the input");
        let megabytes = file.metadata().expect("the file exists").len() / 1_000_000;
        println!(
            "\n{game}, {}: {} cases, {megabytes} MB",
            kind.unwrap_or("default mix"),
            count * scale
        );
        compare(
            game,
            &path,
            if game == Game::Labyrinth { peer } else { &[] },
        );
    }
}

/// Times Wythoff input as spreadsheets and people part it. The last takes the general reader.
fn separators(path: &Path, released: Option<&str>) {
    let (mut recipe, file) = (
        Recipe::new(Game::Wythoff, 1),
        path.to_str().expect("a printable path"),
    );
    recipe.count = Some(300_000);
    let mut spaced = tempfile::tempfile().expect("a temporary file");
    generate(&recipe, &spaced).expect("room for the input");
    println!("\nwythoff, default mix: 300000 cases");
    for separator in ["\t", ",", ", "] {
        // Line by line, since a child's peak memory starts at this process's size.
        let mut out = BufWriter::new(File::create(path).expect("a temporary file"));
        spaced.rewind().expect("a file");
        for line in BufReader::new(&spaced).lines() {
            writeln!(out, "{}", line.expect("text").replace(' ', separator)).expect("room");
        }
        out.flush().expect("room for the input");
        let (ours, name) = (
            kibitzer(&["solve", file]),
            format!("parted by {separator:?}"),
        );
        let expected = general_answers(Game::Wythoff, path);
        let Some(program) = released else {
            let [ours] = race([ours], ROUNDS);
            assert!(ours.output == expected, "{name}");
            println!("{name:<28}{ours}");
            continue;
        };
        let mut theirs = Command::new(program);
        theirs.args(["solve", file]);
        let [ours, theirs] = race([ours, theirs], ROUNDS);
        assert!(
            ours.output == expected && theirs.output == expected,
            "{name}"
        );
        let ratio = theirs.median.div_duration_f64(ours.median);
        println!("{name:<28}{ours}   released {theirs}   {ratio:.1} times as fast");
    }
}

fn compare(game: Game, path: &Path, peer: &[String]) {
    let file = path.to_str().expect("a printable path");
    let mut count_lines = Command::new("wc");
    count_lines.args(["-l", file]);
    let commands = [
        count_lines,
        kibitzer(&["solve", file]),
        kibitzer(&["solve", file, "--threads", "1"]),
    ];
    let [floor, all_cores, one_core] = race(commands, ROUNDS);
    let show = |name: &str, timing: &Timing| {
        println!(
            "{name:<28}{timing} {:7.2} x wc -l",
            timing.median.as_secs_f64() / floor.median.as_secs_f64()
        );
    };
    show("wc -l", &floor);
    let expected = general_answers(game, path);
    for (name, timing) in [
        ("kibitzer solve", all_cores),
        ("kibitzer solve --threads 1", one_core),
    ] {
        assert!(
            timing.output == expected,
            "{name} disagrees with the general reader"
        );
        show(name, &timing);
    }
    if let [program, arguments @ ..] = peer {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(File::open(path).expect("the file exists"));
        let [timing] = race([command], 1);
        assert!(timing.output == expected, "the peer disagrees");
        show(
            "peer",
            &Timing {
                peak_mib: None,
                ..timing
            },
        );
    }
}

/// The answers without the fast readers.
fn general_answers(game: Game, path: &Path) -> String {
    let file = File::open(path).expect("the file exists");
    if game == Game::Labyrinth {
        let answer = |win| {
            if win {
                "You can win in one move.\n"
            } else {
                "Bad luck!\n"
            }
        };
        return Boards::new(file)
            .map(|board| answer(board.expect("valid input").wins()))
            .collect();
    }
    let mut solver = Solver::default();
    let wins = Positions::new(file).map(|position| {
        solver
            .wins(&position.expect("valid input"))
            .expect("a small position")
    });
    let mut answers: String = wins.map(|win| if win { "W " } else { "L " }).collect();
    answers.pop();
    answers + "\n"
}
