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
        let bytes = std::io::Cursor::new(written(size, "g.png"));
        let mut reader = png::Decoder::new(bytes).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        let palette = reader.info().palette.as_ref().unwrap();
        let is_red = |&&pixel: &&u8| palette[3 * usize::from(pixel)..][..3] == [255, 40, 40];
        assert!(pixels.iter().filter(is_red).count() > 2_000, "{size}");
    }
}

#[test]
fn bad_requests_get_a_short_reason_and_status_2() {
    let long = "9".repeat(100_001) + ",1";
    let refusals: [(&[&str], &str); 13] = [
        (&["analyze", "1,2", "3"], "board 2"),
        (&["analyze", "1,\x1b[31m"], "expected X,Y"),
        (&["analyze", &long], "limit of 100000 digits"),
        (
            &["analyze", "1,2", "40000,50000"],
            "no fast method is known",
        ),
        (
            &["analyze", "99,99", "99,99", "--misere", "--leap", "1,2"],
            "not known to be tame",
        ),
        (&["analyze", "1,2", "--ride", "0,0"], "0,0"),
        (&["table", "3", "--rule", "queen"], "r-wythoff:R"),
        (&["table", "100000000000000000000000"], "limit of 32768"),
        (&["table", "-3"], "from 0 up"),
        (&["table", "30000", "--out", "g.txt"], ".csv, .npy or .png"),
        (
            &["table", "30000", "--out", "absent/g.csv"],
            "no such directory",
        ),
        (&["losing", "--max-sum", "100000001"], "limit of 100000000"),
        (&["row", "100000"], "limit of"),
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
