//! Verdicts and reports, on programs that are a line of shell around `kibitzer solve`.

use std::fs;
use std::path::Path;

use kibitzer::contest::Game;
use tempfile::TempDir;

use crate::common::KIBITZER;
use crate::{generated, run_in};

/// The status, the report and the warnings. In `script`, `solve` is a right solution.
fn stress_in(folder: &Path, flags: &str, script: &str) -> (i32, String, String) {
    let script = format!("solve() {{ \"$0\" solve \"$@\"; }}; {script}");
    let mut arguments = vec!["stress", "--seed", "1"];
    arguments.extend(flags.split(' '));
    if !flags.contains("--time-limit") {
        arguments.extend(["--time-limit", "60"]);
    }
    arguments.extend(["--", "sh", "-c", &script, &KIBITZER]);
    run_in(folder, &arguments, "")
}

fn stress(flags: &str, script: &str) -> (i32, String, String) {
    stress_in(TempDir::new().unwrap().path(), flags, script)
}

/// Likewise from the file `mine`, and with the input that is left.
fn stress_from(
    input: impl AsRef<[u8]>,
    flags: &str,
    script: &str,
) -> (i32, String, String, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mine"), input).unwrap();
    let flags = format!("--input mine {flags}");
    let (status, report, warnings) = stress_in(folder.path(), flags.trim_end(), script);
    let failing = fs::read_to_string(folder.path().join("failing.in")).unwrap_or_default();
    (status, report, warnings, failing)
}

fn peak_mebibytes(report: &str) -> f64 {
    let (_, rest) = report.split_once("Peak memory: ").unwrap();
    rest.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_program_that_opens_dev_stdin_has_read_its_input() {
    let (status, report, _) = stress("--game jenga", "cat /dev/stdin");
    assert!(status == 1 && !report.contains("never read"), "{report}");
}

#[test]
fn each_comparison_has_its_judges_rule() {
    for (change, accepted_by) in [
        ("cat", "words oj icpc exact"),
        ("tr ' ' '\\n'", "words icpc"),
        ("tr -d '\\n'", "words icpc"),
        ("tr WL wl", "icpc"),
        ("awk '{ printf \"%s\\r\\n\", $0 }'", "words oj icpc"),
        ("tr ' ' '\\v'", "icpc"),
        ("tr -d ' '", ""),
    ] {
        for rule in ["words", "oj", "icpc", "exact"] {
            let flags = format!("--game wythoff --runs 2 --shrink-time 0.001 --compare {rule}");
            let (status, report, _) = stress(&flags, &format!("solve | {change}"));
            let expected = i32::from(!accepted_by.contains(rule));
            assert_eq!(status, expected, "{change} under {rule}: {report}");
        }
    }
}

#[test]
fn the_default_names_a_difference_of_layout_or_case() {
    let (status, _, warnings) = stress("--game wythoff --runs 3", "solve | tr ' ' '\\n'");
    assert_eq!((status, warnings.lines().count()), (0, 1));
    assert!(
        warnings.contains("layout") && warnings.contains("--compare oj"),
        "{warnings}"
    );
    assert!(
        warnings.contains(r#"after "L": expected " L W L L", got "\nL\nW\nL\nL""#),
        "{warnings}"
    );
    let (status, report, _) = stress("--game wythoff", "solve | tr WL wl");
    assert!(
        status == 1 && report.contains("only the letter case"),
        "{report}"
    );
    assert_eq!(stress("--game wythoff --runs 3", "solve").2, "");
}

#[test]
fn memory_is_reported_and_can_be_a_finding() {
    let greedy = "dd if=/dev/zero of=/dev/null bs=67108864 count=1 2>/dev/null; solve";
    let (status, report, _) = stress("--game jenga --runs 2", greedy);
    assert!(
        status == 0 && report.contains("statement's memory limit of 16 MiB"),
        "{report}"
    );
    assert!((64.0..80.0).contains(&peak_mebibytes(&report)), "{report}");
    let (status, report, _) = stress("--game wythoff --runs 2", greedy);
    assert!(status == 0 && !report.contains("statement"), "{report}");
    let (status, report, _) = stress("--game jenga --memory-limit 50", greedy);
    assert!(
        status == 1 && report.starts_with("Memory limit exceeded"),
        "{report}"
    );
    assert_eq!(
        stress("--game jenga --runs 2 --memory-limit 100", greedy).0,
        0
    );
}

#[test]
fn the_peak_is_not_inherited() {
    // `stress` holds the first run's 16 MB of output while it starts the next.
    let (_, report, _) = stress("--game jenga", "head -c 16000000 /dev/zero");
    assert!(peak_mebibytes(&report) < 8.0, "{report}");
}

#[test]
fn a_slow_run_is_held_against_the_statement() {
    let (status, report, _) = stress("--game jenga --runs 1", "sleep 2.1; solve");
    assert!(
        status == 0 && report.contains("statement's time limit of 2 s"),
        "{report}"
    );
}

#[test]
fn a_time_out_shows_times_and_no_reason() {
    let script = "read count; [ $count -lt 50 ] || sleep 60";
    let flags = "--game wythoff --count 80 --time-limit 2 --shrink-time 0.001";
    let (status, report, _) = stress(flags, script);
    assert!(status == 1 && !report.contains("Case "), "{report}");
    let (_, table) = report.split_once("Time by size").unwrap();
    let rows = table.lines().skip(1);
    let rows: Vec<_> = rows
        .map(|row| (row.split_whitespace().next().unwrap(), row.contains("over")))
        .collect();
    let expected = [
        ("1", false),
        ("10", false),
        ("20", false),
        ("40", false),
        ("80", true),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_given_input_is_shrunk_however_it_was_saved() {
    let never = "cat >/dev/null; echo The tower never collapses";
    let clean = generated(Game::Jenga, 1, Some("new-level"), Some(40));
    let pasted = format!("\u{feff}My input\r\n{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<u8> = pasted.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (status, report, _, failing) = stress_from(&clean, "", never);
    assert!(
        status == 1 && report.starts_with("Wrong answer on mine."),
        "{report}"
    );
    assert_eq!(failing.lines().count(), 3);
    assert_eq!(stress_from(&utf16, "", never).3, failing);

    let (status, report, warnings, failing) = stress_from(&utf16, "", "solve");
    assert!(
        status == 0 && report.starts_with("Passed mine."),
        "{report}"
    );
    assert_eq!(warnings + &failing, "");
    let (status, _, warnings, _) = stress_from(
        &pasted,
        "",
        "grep -v My >cases && [ $(wc -l <cases) = 41 ] && ! grep -q \"$(printf '\\r')\" cases && solve cases",
    );
    assert!(
        status == 0 && warnings.contains("as it is saved"),
        "{warnings}"
    );
}

#[test]
fn a_given_input_that_is_wrong_is_named() {
    let (status, _, errors, _) = stress_from("1\n1A 19X\n", "--game jenga", "solve");
    assert!(status == 2 && errors.contains("mine:2:4"), "{errors}");
    let (status, _, warnings, failing) = stress_from("2\n1 1\n3000 5000\n", "", "solve | tr W L");
    assert!(
        status == 1 && warnings.contains("outside the problem"),
        "{warnings}"
    );
    assert_eq!(failing, "1\n0 1\n");
}

#[test]
fn a_long_listing_shows_where_it_goes_wrong() {
    let listed = |input: &str, script: &str| {
        let (_, report, ..) = stress_from(input, "--shrink-time 0.000000001", script);
        assert!(report.lines().count() < 200, "{report}");
        report
    };
    let game = generated(Game::Jenga, 1, Some("new-level"), Some(500));
    let moves: Vec<&str> = game.lines().collect();
    let answer = crate::solved(&game).unwrap();
    let fatal = answer.split_whitespace().last().unwrap().to_owned() + " ";
    let fatal = moves.iter().find(|line| line.starts_with(&fatal)).unwrap();
    let blamed = moves[300].split(' ').next().unwrap();
    let report = listed(
        &game,
        &format!("echo The tower collapses after removing {blamed}"),
    );
    for line in [fatal, moves[300], moves[500]] {
        assert!(
            report.contains(&format!("\n  {line}\n")),
            "{line}: {report}"
        );
    }

    let positions = generated(Game::Wythoff, 1, None, Some(300));
    let report = listed(&positions, "solve | sed 's/[WL]/x/150'");
    assert!(report.contains(positions.lines().nth(150).unwrap()) && report.contains("Case 150"));
    let report = listed(
        &generated(Game::Labyrinth, 1, None, Some(30)),
        "solve | sed 20s/./x/",
    );
    assert!(
        report.contains("Case 20") && report.matches("\n  x").count() == 1,
        "{report}"
    );
}

#[test]
fn variants_shape_the_inputs_and_the_answers() {
    let one_board = "cat >in; awk 'NR > 1 && NF != 2 { exit 1 }' in && solve in";
    assert_eq!(
        stress(
            "--game wythoff --boards 1 --max 100000 --runs 20",
            one_board
        )
        .0,
        0
    );
    let flags = "--game wythoff --boards 3 --max 20 --rule nim --runs 20";
    assert_eq!(stress(flags, "solve --rule nim").0, 0);
    assert_eq!(stress(flags, "solve").0, 1);
    let nine_wide = "cat >in; grep -q '^.\\{35\\}$' in && solve in";
    assert_eq!(stress("--game labyrinth --size 9 --runs 6", nine_wide).0, 0);
    assert_eq!(stress("--game jenga --size 9", "solve").0, 2);
}

#[test]
fn a_looser_rule_warns_of_what_our_packages_reject() {
    let flags = "--game jenga --runs 2 --compare icpc";
    let (status, _, warnings) = stress(flags, "solve | tr a-z A-Z");
    assert!(
        status == 0 && warnings.contains("case_sensitive"),
        "{warnings}"
    );
}

#[test]
fn a_shrunk_time_out_is_well_past_the_limit() {
    // Two positions are only just too slow, and one is not.
    let script = "read count; case $count in 1) ;; 2) sleep 1.1;; *) sleep 600;; esac; echo";
    let input = "4\n1 1\n1 1\n1 1\n1 1\n";
    let flags = "--boards 1 --time-limit 1 --shrink-time 4";
    let (_, report, _, failing) = stress_from(input, flags, script);
    assert!(report.starts_with("Time limit"), "{report}");
    assert!(failing.lines().count() > 3, "{failing}");
}

#[test]
fn a_finding_that_cannot_be_saved_is_shown_whole() {
    let script = "mkdir -p failing.in; echo The tower never collapses";
    let (status, report, errors) = stress("--game jenga", script);
    assert!(
        report.starts_with("Wrong answer") && report.contains("Input:\n2\n"),
        "{report}"
    );
    assert!(status == 2 && errors.contains("cannot write"), "{errors}");
}

#[test]
fn a_maze_is_drawn_before_it_is_listed() {
    let (_, report, _) = stress("--game labyrinth --shrink-time 0.001", "echo Bad luck!");
    assert!(report.find("Case 1").unwrap() < report.find("Input (").unwrap());
}
