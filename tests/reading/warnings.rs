//! One reading is answered quietly, two draw a warning, and none is an error with the true cause.

use kibitzer::Stop;
use kibitzer::contest::{Game, Options};
use kibitzer::labyrinth::Boards;
use kibitzer::wythoff::Position;

use crate::{placed, read, read_with};

const FALLS: &str = "The tower collapses after removing 1B";
const STANDS: &str = "The tower never collapses";

#[test]
fn one_reading_is_quiet() {
    for (input, answer) in [
        ("3 5\n6 9\n10 6\n", "L W L"),
        ("3 5", "L"),
        ("0 0\n4 4\n", "L W"),
        ("x1,y1,x2,y2\n4,39,39,4\n4,39,3,5\n", "L W"),
        ("Sample Input\n3 5\n4 4\nSample Output\nL W\n", "L W"),
        ("Sample Input 2\n3 5\n4 4\n", "L W"),
        ("2\n3.0,5.0\n4.0,4.0\n", "L W"),
        ("2.00\n3.000 5.000\n0.000 4.000\n", "L W"),
        ("1.000000e+01 6.000000e+00\n", "L"),
        ("1E+00 2.0E+00\n1.618E+03 2.618E+03", "L L"),
        ("2\n3 5\n4 4\n...\n", "L W"),
        ("2,,,\n3,5,,\n4,4,,\n", "L W"),
        ("2\n- 3 5\n– 4 4\n", "L W"),
        ("Points\n10\nInput\n2\n3 5\n4 4\n", "L W"),
        ("10\n\n2\n3 5\n4 4\n", "L W"),
        ("Problem 2\nSample Input 1\n1\n3 5\nOutput 1\nL\n", "L"),
        ("2026-12-25\n1\n3 5\n", "L"),
        ("1\n1,200,3,400\n", "W"),
        ("1\n100,200\n", "W"),
        ("1\n3,5;4,7\n", "L"),
        ("2\n1,618;2,618\n3,5;4,7\n", "W L"),
        ("2\n(3, 5) (4, 7)\n[4,4] [0,0]\n", "L W"),
        ("[[3, 5],\n [4, 4]]\n", "L W"),
        ("\"3\",\"5\"\n\"4\",\"4\"\n", "L W"),
        ("```\n1\n3 5```\nthat's it :)", "L"),
        ("1 2\n2 1\n3 5\n", "L L L"),
        ("2\n- 1A 19A\n- 1B 19B\n", FALLS),
        ("Points\n10\nSample Input\n1\n6B 19B\n", STANDS),
        ("10\n16M\n1\n6B 19B\nTime: 2s Memory: 16M", STANDS),
        ("1\n0 0 0 0\n", "L"),
    ] {
        assert_eq!(read(input), Ok((format!("{answer}\n"), vec![])), "{input}");
    }
}

#[test]
fn a_sample_with_no_count_or_behind_bullets_keeps_its_answer() {
    let (_, lines) = Game::Wythoff.sample().split_once('\n').unwrap();
    let (answer, _) = read(Game::Wythoff.sample()).unwrap();
    // Long enough for the fast reader, and to start with what could be a count.
    let long = vec![answer.trim_end(); 50].join(" ") + "\n";
    assert_eq!(read(&lines.repeat(50)), Ok((long, vec![])));
    for game in Game::ALL {
        let sample = game.sample();
        let bulleted: String = sample.lines().map(|line| format!("- {line}\n")).collect();
        assert_eq!(read(&bulleted), read(sample), "{game}");
        assert_eq!(
            read(&format!("10\nInput\n{sample}")),
            read(sample),
            "{game}"
        );
    }
}

#[test]
fn two_readings_warn_unless_strict() {
    let mut strict = Options::default();
    strict.strict = true;
    let short_of_one = format!("1{}", " 0".repeat(19));
    let ten_lines = format!("1 0\n{}", "3 5\n".repeat(10));
    for (input, answer, place, readings) in [
        ("1\n1A 19A # first\n1B 19B\n", STANDS, "3:1", "a move"),
        ("1\n1A 19A\nMove 2: 1B 19B\n", STANDS, "3:9", "a move"),
        ("1\n1A 19A\nthen 1B goes to 19B.", STANDS, "3:6", "a move"),
        ("first 1B-19B\n1\n1A 19A\n", STANDS, "1:7", "a move"),
        ("1\n1A 19A\n<then 1B 19B>", STANDS, "3:7", "a move"),
        ("1\n1A 19A\ntake 1B\nput 19B", STANDS, "3:6", "a move"),
        ("1\n1 2\nx: 3\ny: 4\n", "L", "3:4", "a position"),
        ("1\n1,618.0;2,618.0", "W", "2:1", "one number 1618"),
        ("\"1,618\",\"2,618\",3,5", "W", "1:2", "one number 1618"),
        ("1\n1 2\nand\n3 4\n", "L", "4:1", "a position"),
        ("1\n1 2\nx=3, y=4\n", "L", "3:1", "a position"),
        ("2\n1\n3 5\n", "L", "1:1", "could be the count"),
        ("1\n1,0;2,0\n", "W", "2:1", "a decimal comma"),
        ("1\n1,618;2,618\n", "W", "2:1", "one number 1618"),
        ("1\n1,100 1,780\n", "W", "2:1", "one number 1100"),
        ("1\n\"1,618\",\"2,618\"", "W", "2:2", "one number 1618"),
        ("1\n1\u{202f}100\t1\u{202f}780", "W", "2:1", "number 1100"),
        ("1\n1 100;1 780\n", "W", "2:1", "one number 1100"),
        ("1\n3.000 5.000\n", "L", "2:1", "as 3, but it could be 3000"),
        ("1\n1\t\t2\t3\t\t5\n", "L", "2:4", "an empty cell"),
        ("1\n<td>3<td><td>5", "L", "2:14", "an empty cell"),
        ("1\n(6 16\n", "W", "2:1", "a mistyped digit"),
        ("1\n6 1)\n", "W", "2:4", "a mistyped digit"),
        ("1\n*6 16\n", "W", "2:1", "a mistyped digit"),
        ("2\n\"6 16\n\"3 5\n", "W L", "2:1", "a mistyped digit"),
        ("1\n(5A 19A\n", STANDS, "2:1", "a mistyped digit"),
        ("N = 3\n3 5\n4 4\n", "L W", "1:5", "the count or part of"),
        ("6 l0\n3 5\n", "L", "1:1", "the count or part of"),
        ("3 5\nx 4\n", "L", "2:3", "the count or part of"),
        ("3 5\n0 0\n", "L L", "2:1", "could mark the end"),
        ("0,1\n3,5\n", "W L", "1:1", "names of the columns"),
        (&short_of_one, "W", "1:1", "lack a number"),
        (&ten_lines, "W L L L L L L L L L L", "1:1", "be the count"),
    ] {
        let (said, warnings) = read(input).expect(input);
        assert_eq!(said.trim_end(), answer, "{input}");
        assert!(
            matches!(&warnings[..], [only] if only.starts_with(place) && only.contains(readings)),
            "{input}: {warnings:?}"
        );
        assert_eq!(read_with(&strict, input).as_ref(), Err(&warnings[0]));
    }
}

#[test]
fn numbered_lines_are_refused_as_that() {
    for (game, mark) in Game::ALL
        .iter()
        .flat_map(|game| [". ", ") ", ": ", "\t", ","].map(|mark| (game, mark)))
    {
        let numbered = |text: &str, first: u32| -> String {
            let lines = text.lines().zip(first..);
            lines
                .map(|(line, number)| format!("{number}{mark}{line}\n"))
                .collect()
        };
        let mut inputs = vec![(numbered(game.sample(), 1), 1)];
        if *game != Game::Labyrinth {
            let (count, cases) = game.sample().split_once('\n').unwrap();
            inputs.push((format!("{count}\n{}", numbered(cases, 1)), 2));
            inputs.push((format!("heading\n{}", numbered(cases, 0)), 2));
        }
        for (input, line) in inputs {
            let error = read(&input).unwrap_err();
            let expected = format!("{line}:1: the lines are numbered");
            assert!(error.starts_with(&expected), "{game} {mark:?}: {error}");
        }
    }
    // These 21 numbers would also pass for a count and ten boards.
    let seven: String = (1..=7).map(|line| format!("{line} 3 5\n")).collect();
    assert!(read(&seven).unwrap_err().contains("numbered"));
}

#[test]
fn a_fault_is_blamed_on_its_own_line() {
    let mistyped = Game::Wythoff.sample().replacen("14", "l4", 1);
    for (input, start) in [
        (&mistyped[..], "1:1: the number of positions must be"),
        ("Input\nl\n1A 19A\n", "2:1: the number of moves must be"),
        ("1O\n3 5\n", "1:1: the number of positions must be"),
        ("input: 3\n3 5\n4 4\n", "1:8: 3 positions announced, 2"),
        ("3 5\n4 4 1 1\n6 9\n", "2:5: 2 boards here, 1 on the"),
        ("3 5\n4 4 # second\n6 9\n", "2:5: a coordinate must be"),
        ("3 5\nx 4\n6 9\n", "3:1: these numbers are cut off"),
        ("1\n1.66E+08 5\n", "2:1: a coordinate must be a whole"),
        ("1\n3.5 5.0\n", "2:1: a coordinate must be a whole"),
        ("x,y,x,y\n,3,3,4\n1,2,3,4", "2:6: this x has no y"),
        ("1 618;2 618\n3;5\n", "1:3: this could be thousands"),
        ("1\n-3 5\n", "2:1: a coordinate cannot be negative"),
        ("1 1 7 7\n\n..x ... ...\n", "3:1: the top of a card"),
    ] {
        let error = read(input).unwrap_err();
        assert!(error.starts_with(start), "{input}: {error}");
    }
}

#[test]
fn every_reader_keeps_its_warnings() {
    let input = format!("# -O- -O- -O-\n{}", Game::Labyrinth.sample());
    let mut boards = Boards::new(input.as_bytes());
    assert_eq!(boards.by_ref().map(Result::unwrap).count(), 2);
    assert!(placed(&boards.warnings()[0]).starts_with("1:3: this is skipped"));

    for (text, discs, warnings) in [
        ("(3, 5) (4, 7)", "3,5 4,7", 0),
        ("3\n5\n4\n7\n", "3,5 4,7", 0),
        ("1,618\n2,618\n", "1,618 2,618", 1),
        ("(6 16", "6,16", 1),
    ] {
        let (position, warned) = Position::read(text.as_bytes()).unwrap();
        assert_eq!((&position.to_string()[..], warned.len()), (discs, warnings));
    }
    assert!(Position::read(&b"3 5 4"[..]).is_err());
}

#[test]
fn a_stop_ends_the_job() {
    let mut options = Options::default();
    options.stop = Stop::new();
    options.stop.request();
    let error = read_with(&options, Game::Labyrinth.sample()).unwrap_err();
    assert!(error.contains("stopped"), "{error}");
}
