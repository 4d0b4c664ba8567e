//! Wrong or ambiguous input is an error with its place and cause.

use std::io::{Read, repeat};

use kibitzer::contest::{Game, Options};
use proptest::prelude::*;

use crate::{explained, seeded, solved, solved_with};

#[track_caller]
fn refuses(input: impl AsRef<[u8]>, start: &str) {
    let error = solved(input).unwrap_err();
    assert!(error.starts_with(start), "{error}");
}

/// A sample with one line, counted from 1, changed.
fn edited(game: Game, number: usize, edit: impl Fn(&str) -> String) -> String {
    let lines = game.sample().lines().enumerate();
    lines.map(|(index, line)| if index + 1 == number { edit(line) } else { line.to_owned() } + "\n").collect()
}

#[test]
fn any_game() {
    refuses("", "1:1: the input is empty");
    refuses(" \n\n", "1:1: the input is empty");
    refuses(
        "0\n",
        "1:1: this could be input for wythoff or jenga; choose the game",
    );
    refuses("hello there\n", "1:1: this does not look like input for");
    let wide = "2\r\n1 2\r\n3 x\r\n".encode_utf16();
    refuses(
        wide.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        "3:3: a coordinate must be",
    );
    for &game in Game::ALL {
        let error = solved(format!("{0}Sample Input 2\n{0}", game.sample())).unwrap_err();
        assert!(error.contains("more"), "{game}: {error}");
    }
}

#[test]
fn data_is_never_taken_for_a_heading() {
    for &game in Game::ALL {
        for prefix in ["1. ", "# ", "// ", "[out] ", "input.txt:7:"] {
            let marked: String = game
                .sample()
                .lines()
                .map(|line| format!("{prefix}{line}\n"))
                .collect();
            let answer = solved(&marked);
            assert!(
                answer.is_err() || answer == solved(game.sample()),
                "{game}: {prefix}"
            );
            if game == Game::Labyrinth {
                assert!(
                    solved(marked.replace("0 0 0 0", "") + game.sample()).is_err(),
                    "{prefix}"
                );
            }
        }
    }
    assert!(solved("The input ends with 0 0 0 0").is_err());
    refuses(
        "1\n1A 19A then 1B 19B\n",
        "2:13: the number of moves is 1, yet more",
    );
    let short = edited(Game::Labyrinth, 1, |_| "1 7 7".to_owned());
    refuses(
        format!("Sample Input 2\n{short}"),
        "4:1: a game starts with four numbers",
    );
}

#[test]
fn labyrinth() {
    let with = |number, text: &'static str| edited(Game::Labyrinth, number, |_| text.to_owned());
    refuses(with(1, "1 1 8 7"), "1:5: row 8 is not on a 7 x 7 board");
    refuses(with(1, "0 0 7 7"), "1:1: row 0 is not on");
    refuses(with(1, "1 1 7 0"), "1:7: column 0 is not on");
    refuses(
        with(1, "1 1 7 x"),
        "1:7: a row or column must be a whole number",
    );
    refuses(
        with(1, "1 -1 7 7"),
        "1:3: a row or column cannot be negative",
    );
    refuses(with(1, "1 1 7"), "3:1: a game starts with four numbers");
    refuses(
        with(35, "x 1 7 7"),
        "35:1: game 2 must start with four numbers",
    );
    refuses(
        with(3, "... ... ... ... ... ..."),
        "3:21: a board's side must be odd",
    );
    refuses(
        with(8, ".O- -O- -O- -O- -O- -O-"),
        "8:21: this line has 6 of its row's 7 cards",
    );
    refuses(
        edited(Game::Labyrinth, 9, |line| format!("{line} ...")),
        "9:29: this line has too many cards",
    );
    refuses(with(32, "|O."), "32:1: the middle of a card must be");
    refuses(with(33, ""), "35:1: game 1 lacks its spare card");
    refuses(
        format!("1 1 1 1\n{}", "... ".repeat(33)),
        "2:125: this row is longer than the limit of 31",
    );
    refuses(
        &Game::Labyrinth.sample()[..101],
        "7:5: the input ends inside game 1, in row 2",
    );
}

#[test]
fn wythoff() {
    let shortened = |number| {
        edited(Game::Wythoff, number, |line| {
            line.splitn(3, ' ').nth(2).unwrap().to_owned()
        })
    };
    refuses(shortened(2), "2:1: 9 boards here, 10 on the other lines");
    refuses(shortened(3), "3:50: 9 boards here, 10 on the other lines");
    refuses("2\n1 2\n3 4 5\n", "3:5: this x has no y");
    refuses(
        "3\n1 2\n3 4\nanswer: W W\n",
        "1:1: 3 positions announced, 2 found",
    );
    refuses(
        "1\n1 2\n3 4\n",
        "3:1: 1 position announced, and more follow",
    );
    refuses(
        "2\n1 2\nx 4\n5 6\n",
        "3:1: a coordinate must be a whole number",
    );
    refuses("1\n1 −2\n", "2:3: a coordinate cannot be negative");
    refuses("1\n1.5 2\n", "2:1: a coordinate must be a whole number");
    for grouped in ["1,000 2,000", "1\u{202f}018 2\u{202f}018"] {
        assert!(
            solved(format!("1\n{grouped}\n"))
                .unwrap_err()
                .contains("could be thousands"),
            "{grouped}"
        );
    }
    for listed in ["1,200,3,400", "100,200"] {
        assert_eq!(solved(format!("1\n{listed}\n")).unwrap(), "W\n");
    }
    refuses(
        "1,000\n1 2\n",
        "1:1: write the number of positions with no mark",
    );
    refuses("1\n1,2,,7,9\n", "2:6: a number is missing");
    for damaged in [">5", "5>", "5*", "5\\"] {
        refuses(format!("1\n1 2 {damaged} 3\n"), "2:5: a coordinate must be");
    }
    refuses(
        "100000000000000\n1 2\n",
        "1:1: the number of positions is past the limit",
    );
    refuses("2 1 2 3 4", "1:9: the input ends inside position 1");
    refuses(
        "1\n1 2 4000000 5000000\n",
        "2:5: board 2: both coordinates are past",
    );
}

#[test]
fn endless_input_meets_a_limit() {
    for (start, byte) in [
        ("", 0),
        ("", b'7'),
        ("", b' '),
        ("", b'\n'),
        ("", b'`'),
        ("", 0xff),
        ("1\n1 2\n", b'x'),
        ("1\n1", b'*'),
    ] {
        let error =
            solved_with(&Options::default(), start.as_bytes().chain(repeat(byte))).unwrap_err();
        assert!(
            error.contains("limit") && error.len() < 200,
            "{byte}: {error}"
        );
    }
    refuses(format!("1\n1 2\n{}", "and so on ".repeat(4000)), "3:");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn damage_never_panics_or_leaks_control_characters(
        game in prop::sample::select(Game::ALL),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40_usize, prop::collection::vec(any::<u8>(), 0..3)), 1..4),
    ) {
        let mut input = game.sample().as_bytes().to_vec();
        for (at, removed, inserted) in edits {
            let at = at.index(input.len() + 1);
            input.splice(at..input.len().min(at + removed), inserted);
        }
        let error = solved(&input).err();
        prop_assert_eq!(&error, &explained(&input).err());
        prop_assert!(!error.unwrap_or_default().contains(char::is_control));
        // Whatever the strict reader accepts, the tolerant one does.
        let mut options = Options::default();
        options.game = Some(game);
        prop_assert!(!kibitzer::contest::validate_variant(game, &Default::default(), &input[..]).unwrap().is_empty() || solved_with(&options, &input[..]).is_ok());
    }
}
