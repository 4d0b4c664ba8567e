//! `kibitzer wythoff`, run as a user would.

use std::process::Output;

use crate::common::{kibitzer, output};

fn run(args: &[&str], input: &str) -> Output {
    output(kibitzer(&["wythoff"]).args(args), input)
}

#[test]
fn a_position_may_be_written_as_in_the_contest() {
    assert_eq!(answer("analyze 4 39 3 5"), answer("analyze 4,39 3,5"));
}

fn answer(line: &str) -> String {
    let output = run(&line.split(' ').collect::<Vec<_>>(), "");
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{line}: {output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn written(size: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    assert!(
        run(&["table", size, "--out", path.to_str().unwrap()], "")
            .status
            .success()
    );
    std::fs::read(path).unwrap()
}

#[test]
fn json_has_the_promised_keys() {
    let moves = r#"[{"board":1,"from":[4,39],"to":[4,7]}]"#;
    assert_eq!(
        answer("analyze 4,39 3,5 --json"),
        format!("{{\"win\":true,\"grundy\":[34,0],\"nim_sum\":34,\"moves\":{moves}}}\n")
    );
    assert_eq!(
        answer("table 3 --json"),
        "{\"size\":3,\"sum\":9,\"max\":2}\n"
    );
    assert!(answer("row 3 --json").starts_with(r#"{"row":3,"preperiod":8,"period":6,"#));
}

#[test]
fn rules_reach_every_command() {
    assert_eq!(
        answer("losing --max-sum 9 --leap 2,1"),
        "0 0\n1 3\n2 6\n4 5\n"
    );
    assert_eq!(answer("table 9 --rule nim --ride 1,1"), answer("table 9"));
    assert!(answer("analyze 1,3 --rule maharaja").contains("loses"));
    assert!(answer("analyze 2,2 --misere").contains("loses"));
}

#[test]
fn discs_may_be_spaced_bracketed_or_piped() {
    let expected = answer("analyze 4,39 3,5");
    assert_eq!(answer("analyze 4, 39 (3,5)"), expected);
    assert_eq!(
        run(&["analyze", "-"], "(4, 39)\r\n3,5\r\n").stdout,
        expected.as_bytes()
    );
}

#[test]
fn tables_are_written_by_extension() {
    assert_eq!(written("3", "g.CSV"), b"0,1,2\n1,2,0\n2,0,1\n");
    let npy = written("2", "g.npy");
    assert!(npy.starts_with(
        b"\x93NUMPY\x01\x00\x76\x00{'descr': '<u2', 'fortran_order': False, 'shape': (2, 2), }"
    ));
    assert_eq!(npy[127..], [b'\n', 0, 0, 1, 0, 1, 0, 2, 0]);
    for size in ["1", "40", "1100"] {
        assert!(red_pixels(written(size, "g.png")) > 2_000, "{size}");
    }
}

#[test]
fn losing_positions_are_plotted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("losing.png");
    let line = format!("losing --max-sum 31 --out {}", path.display());
    assert_eq!(answer(&line), "wythoff, x + y <= 31: 8 pairs of value 0\n");
    // 15 squares of 32 pixels a side, and the key.
    assert_eq!(
        red_pixels(std::fs::read(path).unwrap()),
        15 * 32 * 32 + 14 * 14
    );
}

fn red_pixels(png: Vec<u8>) -> usize {
    let bytes = std::io::Cursor::new(png);
    let mut reader = png::Decoder::new(bytes).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let palette = reader.info().palette.as_ref().unwrap();
    let is_red = |&&pixel: &&u8| palette[3 * usize::from(pixel)..][..3] == [255, 40, 40];
    pixels.iter().filter(is_red).count()
}

#[test]
fn bad_requests_get_a_short_reason_and_status_2() {
    // Windows allows no argument so long.
    #[cfg(unix)]
    let long = "9".repeat(100_001) + ",1";
    let refusals: [(&[&str], &str); _] = [
        (&["analyze", "1,2", "3"], "board 2"),
        (&["analyze", "1,\x1b[31m"], "expected X,Y"),
        #[cfg(unix)]
        (&["analyze", &long], "limit of 100000 digits"),
        (
            &["analyze", "1,2", "400000,500000"],
            "no fast method is known",
        ),
        (
            &["analyze", "99,99", "99,99", "--misere", "--leap", "1,2"],
            "not known to be tame",
        ),
        (&["analyze", "1,2", "--ride", "0,0"], "0,0"),
        (&["table", "3", "--rule", "queen"], "r-wythoff:R"),
        (&["table", "100000000000000000000000"], "limit of 100001"),
        (&["table", "-3"], "from 0 up"),
        (&["table", "30000", "--out", "g.txt"], ".csv, .npy or .png"),
        (
            &["table", "30000", "--out", "absent/g.csv"],
            "no such directory",
        ),
        (&["losing", "--max-sum", "100000001"], "limit of 100000000"),
        (&["row", "100000"], "limit of"),
        (&["table", "0"], "from 1 up"),
        (&["sequence", "column:3", "--count", "5"], "`row:X`"),
        (
            &["sequence", "diagonal", "--count", "100002"],
            "limit of 100001",
        ),
        (
            &["sequence", "row:100001", "--count", "1"],
            "limit of 100000",
        ),
        (
            &["losing", "--max-sum", "9", "--out", "g.csv"],
            "ends in .png",
        ),
        (
            &["losing", "--max-sum", "100000000", "--value", "50"],
            "limit of 2048",
        ),
    ];
    for (args, reason) in refusals {
        let output = run(args, "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(2), 0),
            "{message}"
        );
        assert!(
            message.contains(reason) && message.len() < 400 && !message.contains('\x1b'),
            "{message}"
        );
    }
}

#[test]
fn sequences_are_b_files() {
    assert_eq!(
        answer("sequence diagonal --count 4"),
        "0 0\n1 2\n2 1\n3 6\n"
    );
    assert_eq!(answer("sequence row:1 --count 3"), "0 1\n1 2\n2 0\n");
    assert_eq!(
        answer("sequence row:100000 --count 2 --rule nim"),
        "0 100000\n1 100001\n"
    );
    assert_eq!(answer("sequence diagonal --count 0"), "");
    assert!(answer("row 3 --count 7").ends_with("Values: 3 4 5 6 2 0 1 ...\n"));
    assert_eq!(
        answer("row 1 --count 4 --rule none --leap 0,1 --json"),
        "{\"row\":1,\"preperiod\":null,\"period\":null,\"same_state\":null,\"values\":[1,0,1,0]}\n"
    );
}

#[test]
fn misere_play_and_other_values_are_listed() {
    assert_eq!(answer("losing --max-sum 8 --misere"), "0 1\n2 2\n3 5\n");
    assert_eq!(answer("losing --max-sum 9 --value 1"), "0 1\n2 2\n3 6\n");
    assert_eq!(
        answer("losing --max-sum 3 --json"),
        "{\"rule\":\"wythoff\",\"misere\":false,\"value\":0,\"max_sum\":3,\"pairs\":[[0,0],[1,2]]}\n"
    );
    assert!(answer("table 3 --misere").contains("  0 1 0 2\n"));
    assert_eq!(
        answer("table 9 --rule none --ride 1,1 --ride 1,0"),
        answer("table 9")
    );
}

#[test]
fn a_large_lone_board_has_its_verdict_before_its_value() {
    let text = answer("analyze 4200,4200");
    assert!(text.starts_with("The player to move wins"), "{text}");
    assert!(text.lines().last().unwrap().contains("nim-sum"), "{text}");
    assert!(answer("analyze 4200,4200 --json").contains("\"grundy\":["));
}

#[test]
fn numbers_that_floats_would_round_also_come_as_strings() {
    let json = |line: &str| serde_json::from_str::<serde_json::Value>(&answer(line)).unwrap();
    let lone = json("analyze 100000000000000000,300000000000000000 --json");
    let to = ["100000000000000000", "161803398874989485"];
    assert!(
        lone["moves"]
            .as_array()
            .unwrap()
            .iter()
            .any(|found| found["to_exact"] == serde_json::json!(to))
    );
    assert_eq!(lone["moves"][0]["from_exact"][1], "300000000000000000");
    let sum = json("analyze 0,9007199254740993 0,2 --json");
    assert_eq!(
        sum["grundy_exact"],
        serde_json::json!(["9007199254740993", "2"])
    );
    assert_eq!(sum["nim_sum_exact"], "9007199254740995");
    assert!(sum["moves"][0].get("to_exact").is_none());
    assert!(!answer("analyze 0,9007199254740991 0,2 --json").contains("exact"));
}

#[test]
fn the_level_of_vectors_can_be_capped() {
    let capped = |level| {
        output(
            kibitzer(&["wythoff", "table", "1000"]).env("KIBITZER_VECTORS", level),
            "",
        )
    };
    for level in ["portable", "avx2", "avx512", "neon"] {
        assert!(
            capped(level).stdout.ends_with(b"sum 623349351, max 1521\n"),
            "{level}"
        );
    }
    assert_eq!(capped("sse9").status.code(), Some(2));
}
