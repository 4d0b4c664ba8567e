//! Somebody's answers against the right ones.

use kibitzer::contest::{self, Checked, Game, Options};

use crate::{placed, read, read_with};

const THREE: &str = "3\n3 5\n4 4\n6 10\n";

fn checked(input: &str, answers: impl AsRef<[u8]>) -> Checked {
    let options = Options::default();
    contest::check(input.as_bytes(), answers.as_ref(), &options, drop).unwrap()
}

/// Each difference as `case expected got`.
fn differences(input: &str, answers: &str) -> Vec<String> {
    let text = |answer: Option<String>| answer.unwrap_or("-".to_owned());
    let wrong = checked(input, answers).wrong.into_iter();
    wrong
        .map(|each| format!("{} {} / {}", each.case, text(each.expected), text(each.got)))
        .collect()
}

#[test]
fn right_answers_pass_quietly_as_people_save_them() {
    for game in Game::ALL {
        let (right, _) = read(game.sample()).unwrap();
        let wide = format!("\u{feff}{right}");
        for saved in [
            right.clone().into_bytes(),
            right.trim_end().into(),
            right.replace('\n', "\r\n\r\n").into(),
            right.replace('\n', " ").into(),
            right.replace(' ', "\u{a0}").into(),
            format!("answer:\n{right}").into(),
            format!("answer: {right}").into(),
            format!("Sample Output 1\n```\n{right}```\n").into(),
            right
                .lines()
                .flat_map(|line| format!("\"{line}\"\n").into_bytes())
                .collect(),
            wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            wide.into(),
        ] {
            let checked = checked(game.sample(), &saved);
            assert!(
                checked.wrong.is_empty() && checked.warnings.is_empty() && checked.reason.is_none(),
                "{}: {checked:?}",
                String::from_utf8_lossy(&saved)
            );
        }
    }
    for saved in [
        "L\nW\nL\n",
        "L,W,L",
        "['L', 'W', 'L']",
        "LWL",
        "| L | W | L |",
    ] {
        assert_eq!(differences(THREE, saved), [""; 0], "{saved}");
    }
}

#[test]
fn what_a_judge_may_not_forgive_draws_a_warning() {
    for (saved, warning) in [
        ("l w l", "1:1: letter case"),
        ("Case #1: L\nCase #2: W\nCase #3: L\n", "1:1: this label"),
        ("1,L\n2,W\n3,L\n", "1:1: this label"),
        ("L W L\ndone in 3 ms\n", "2:1: this line is skipped"),
    ] {
        let checked = checked(THREE, saved);
        let warnings: Vec<String> = checked.warnings.iter().map(placed).collect();
        assert!(
            checked.wrong.is_empty() && warnings.len() == 1 && warnings[0].starts_with(warning),
            "{saved}: {checked:?}"
        );
    }
}

#[test]
fn each_wrong_missing_or_surplus_answer_is_named() {
    let (labyrinth, jenga) = (Game::Labyrinth.sample(), Game::Jenga.sample());
    for (input, answers, expected) in [
        (THREE, "W W W", &["1 L / W", "3 L / W"][..]),
        (THREE, "L W", &["3 L / -"]),
        (THREE, "Output\nL", &["2 W / -", "3 L / -"]),
        (THREE, "", &["1 L / -", "2 W / -", "3 L / -"]),
        (THREE, "L W L W", &["4 - / W"]),
        (THREE, "L None L", &["2 W / None"]),
        (THREE, "L\nNone\nL", &["2 W / None"]),
        (THREE, "0 1 0", &["1 L / 0", "2 W / 1", "3 L / 0"]),
        (
            THREE,
            "L \x1b[2J L",
            &["2 W / \u{fffd}", "3 L / 2J", "4 - / L"],
        ),
        (
            labyrinth,
            "Bad luck! Bad luck!",
            &["1 You can win in one move. / Bad luck!"],
        ),
        (
            labyrinth,
            "You can win in one move.\nBad luck\n",
            &["2 Bad luck! / Bad luck"],
        ),
        (
            labyrinth,
            "You can win.\nBad luck!\n",
            &["1 You can win in one move. / You can win."],
        ),
        (
            jenga,
            "the tower collapses after removing 17b",
            &["1 The tower collapses after removing 17A / The tower collapses after removing 17B"],
        ),
        ("0 0 0 0", "Bad luck!", &["1 - / Bad luck!"]),
    ] {
        assert_eq!(differences(input, answers), expected, "{answers}");
    }
    let reason = checked(THREE, "L L W").reason.unwrap();
    assert_eq!((reason.number, reason.reason.answer()), (2, "W".to_owned()));
}

#[test]
fn too_many_answers_are_refused() {
    let answers = "L".repeat(50_000) + "\n";
    let answers = answers.repeat(21);
    let refusal = contest::check(
        THREE.as_bytes(),
        answers.as_bytes(),
        &Options::default(),
        drop,
    );
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("limit of 1,000,000")
    );
}

#[test]
fn one_case_is_picked_and_the_others_are_read_but_not_solved() {
    let case = |number, input| {
        let mut options = Options::default();
        options.case = Some(number);
        read_with(&options, input).map(|(answer, _)| answer)
    };
    assert_eq!(case(2, Game::Labyrinth.sample()).unwrap(), "Bad luck!\n");
    assert_eq!(case(2, "2\n1 2 4000000 5000000\n3 5 0 1").unwrap(), "W\n");
    assert!(case(1, "3\n3 5\n4 4\n").unwrap_err().contains("2 found"));
    assert_eq!(
        case(2, Game::Jenga.sample()).unwrap_err(),
        "there is no case 2: the input has 1"
    );
}

#[test]
fn a_rule_holds_in_a_long_input_too() {
    let mut options = Options::default();
    options.rule = Some("nim".parse().unwrap());
    let input = format!("200\n{}", "4 4\n3 5\n".repeat(100));
    let (answer, _) = read_with(&options, &input).unwrap();
    assert_eq!(answer.trim_end(), ["L W"; 100].join(" "));
}

#[test]
fn large_sums_that_share_a_sweep_keep_their_answers_and_places() {
    let lines = ["1 2 0 1", "2000 2100 2100 2000", "2001 2100 0 1", "3 5 1 2"];
    let alone = lines.map(|line| read(line).unwrap().0.trim_end().to_owned());
    assert_eq!(alone, ["W", "L", "W", "L"]);
    assert_eq!(read(&lines.join("\n")).unwrap().0, "W L W L\n");
    let error = read("2000 2100 0 1\n1 2 4000000 5000000\n1 2 3 4").unwrap_err();
    assert!(error.starts_with("2:5: board 2"), "{error}");
}
