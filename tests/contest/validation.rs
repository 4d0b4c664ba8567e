//! The strict reader.

use kibitzer::contest::{Game, validate_variant};

use crate::generated;

fn faults(game: Game, input: &str) -> Vec<String> {
    let faults = validate_variant(game, &Default::default(), input.as_bytes()).unwrap();
    faults
        .iter()
        .map(|fault| format!("{}:{}: {}", fault.line(), fault.column(), fault.cause()))
        .collect()
}

#[test]
fn no_untidiness_passes_in_any_game() {
    for &game in Game::ALL {
        let sample = game.sample();
        for (input, cause) in [
            (String::new(), "the input ends"),
            (sample.replace('\n', "\r\n"), "carriage return"),
            (format!("\u{feff}{sample}"), "byte-order mark"),
            (sample.trim_end().to_owned(), "must end with a line feed"),
            (format!("{sample}\n"), "a blank line follows"),
            (format!(" {sample}"), "must not start with blank"),
            (format!("0{sample}"), "leading zero"),
            (format!("+{sample}"), "no sign"),
            (sample.replacen('\n', " \n", 1), "must not end with blank"),
            (sample.replacen(' ', "  ", 1), "one space"),
            (sample.replacen(' ', "\t", 1), "one space"),
            (sample.replacen(' ', "\u{a0}", 1), "not ASCII"),
            ("7".repeat(5000), "limit of 1,000"),
        ] {
            let found = faults(game, &input);
            assert!(
                found.len() == 1 && found[0].contains(cause),
                "{game}, {cause}: {found:?}"
            );
        }
    }
}

#[test]
fn labyrinth_layout_and_ranges() {
    let sample = Game::Labyrinth.sample();
    let check = |input: &str| faults(Game::Labyrinth, input);
    assert_eq!(
        check(
            &sample
                .replace("\n\n1 1", "\n1 1")
                .replace("\n\n0 0", "\n0 0")
        ),
        [""; 0]
    );
    assert_eq!(
        check(
            &sample
                .replacen("1 1 7 7\n\n", "1 8 0 7\n", 1)
                .replacen("-O-", "-o-", 1)
        ),
        [
            "1:3: a row or column must be from 1 to 7",
            "1:5: a row or column must be from 1 to 7",
            "2:1: a blank line must come before this one",
            "3:1: the middle of a card must be the letter O with `.` or `-` on each side",
        ]
    );
    assert!(check(&sample.replace("0 0 0 0\n", ""))[0].contains("ends where"));
}

#[test]
fn wythoff_ranges_and_the_cap_on_faults() {
    let check = |input: &str| faults(Game::Wythoff, input);
    assert_eq!(
        check(&Game::Wythoff.sample().replace("100", "101")),
        ["10:34: a coordinate must be from 0 to 100"]
    );
    assert_eq!(
        check("1\n1 2\n"),
        ["2:1: expected 20 coordinates, found 2 words"]
    );
    assert_eq!(
        check(&generated(Game::Wythoff, 1, None, None).replace(' ', "  ")).len(),
        50
    );
}
