//! Input as people bring it gives the same answer as a clean file.

use std::io::Read;

use kibitzer::contest::{Game, Options};

use crate::{generated, solved, solved_with};

type Named<T> = (&'static str, fn(&str) -> T);

const FORMS: &[Named<String>] = &[
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("doubled CR", |text| text.replace('\n', "\r\r\n")),
    ("line separators", |text| text.replace('\n', "\u{2028}")),
    ("no final newline", |text| text.trim_end().to_owned()),
    ("one line", |text| text.replace('\n', " ")),
    ("one line after the first", |text| {
        text.replace('\n', " ").replacen(' ', "\n", 1)
    }),
    ("no blank lines", |text| text.replace("\n\n", "\n")),
    ("double spaced", |text| {
        text.replace('\n', " \n\n  ").replace(' ', "  ")
    }),
    ("tabs", |text| text.replace(' ', "\t")),
    ("odd spaces", |text| {
        text.replace(' ', "\u{a0}\u{200b}\u{3000}")
    }),
    ("commas", |text| text.replace(' ', ",")),
    ("commas and spaces", |text| text.replace(' ', ", ")),
    ("semicolons", |text| text.replace(' ', ";")),
    ("lower case", str::to_lowercase),
    ("word processor", |text| {
        text.replace("...", "…").replace('-', "–")
    }),
    ("full width", |text| {
        text.chars()
            .map(|c| {
                if c > ' ' {
                    char::from_u32(c as u32 + 0xfee0).unwrap()
                } else {
                    c
                }
            })
            .collect()
    }),
    ("no terminator", |text| text.replace("\n0 0 0 0\n", "\n")),
    ("Ctrl-Z", |text| format!("{text}\u{1a}")),
    ("heading", |text| format!("Sample Input 1\n\n{text}")),
    ("heading numbered 0", |text| {
        format!("Sample Input 0\nCopy\n{text}")
    }),
    ("heading on one line", |text| {
        format!("Sample Input 2 {}", text.replace('\n', " "))
    }),
    ("label", |text| format!("input:{text}")),
    ("other script", |text| {
        format!("예제 입력 1 복사\n{text}예제 출력 1\n")
    }),
    ("fence", |text| format!("```text\n{text}```\n")),
    ("inline code", |text| format!("`{}`", text.trim_end())),
    ("chat", |text| {
        format!(
            "[10:32] Sam: why does test 3 fail? I got 2 wrong\n~~~\n{text}~~~\nthanks, 1 more try\n"
        )
    }),
    ("dated", |text| {
        format!("2026-12-25\n# Problem 2\n---\n{text}")
    }),
    ("quoted", |text| {
        text.lines().map(|line| format!("> {line}\n")).collect()
    }),
    ("bullets", |text| {
        text.lines().map(|line| format!("• {line}\\\n")).collect()
    }),
    ("PowerShell escapes", |text| {
        format!("ï»¿{}", text.replace('\n', "`r`n"))
    }),
    ("HTML", |text| {
        format!(
            "<pre class=\"a 1\">{}</pre>",
            text.replace('\n', "<br>").replace(' ', "&nbsp;")
        )
    }),
    ("string literal", |text| format!("{text:?}")),
    ("with its answer", |text| {
        format!(
            "{text}\nOutput for Sample Input 1\n{}",
            solved(text).unwrap()
        )
    }),
];

const ENCODINGS: &[Named<Vec<u8>>] = &[
    ("UTF-8", |text| text.into()),
    ("UTF-16LE", |text| {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }),
    ("UTF-16BE", |text| {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    }),
    ("UTF-32LE", |text| {
        text.chars()
            .flat_map(|c| u32::from(c).to_le_bytes())
            .collect()
    }),
    ("UTF-32BE", |text| {
        text.chars()
            .flat_map(|c| u32::from(c).to_be_bytes())
            .collect()
    }),
];

fn inputs() -> impl Iterator<Item = (Game, String)> {
    Game::ALL.iter().flat_map(|&game| {
        [
            (game, game.sample().to_owned()),
            (game, generated(game, 1, None, None)),
        ]
    })
}

#[test]
fn the_samples_give_the_statements_answers() {
    let answers = Game::ALL.iter().map(|game| solved(game.sample()).unwrap());
    let expected = [
        "You can win in one move.\nBad luck!\n",
        "L L W L L W W L W W L W W L\n",
        "The tower collapses after removing 17A\n",
    ];
    assert_eq!(answers.collect::<Vec<_>>(), expected);
}

#[test]
fn pasted_forms() {
    for (game, input) in inputs() {
        let expected = solved(&input);
        let mut named = Options::default();
        named.game = Some(game);
        for (name, form) in FORMS {
            assert_eq!(solved(form(&input)), expected, "{game}: {name}");
            assert_eq!(
                solved_with(&named, form(&input).as_bytes()),
                expected,
                "{game}, named: {name}"
            );
        }
    }
}

#[test]
fn encodings_with_and_without_a_mark() {
    for (game, input) in inputs() {
        let expected = solved(&input);
        let typed = input
            .replace('-', "–")
            .replace("...", "…")
            .replace(' ', "\u{a0}");
        for (name, encode) in ENCODINGS {
            for text in [&input, &typed, &format!("\u{feff}{typed}")] {
                assert_eq!(solved(encode(text)), expected, "{game}: {name}");
            }
        }
        let windows_1252 = encoding_rs::WINDOWS_1252.encode(&typed).0;
        assert_eq!(solved(windows_1252), expected, "{game}: Windows-1252");
    }
}

#[test]
fn cards_that_lost_their_spaces() {
    let sample = Game::Labyrinth.sample();
    let joined: String = sample.lines().map(|line| if line.len() > 7 { line.replace(' ', "") } else { line.to_owned() } + "\n").collect();
    assert_eq!(solved(joined), solved(sample));
}

/// Gives a few bytes a call, then fails if told to.
struct Trickle<'a>(&'a [u8], Option<std::io::ErrorKind>);

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
        let length = into.len().min(1 + self.0.len() % 5);
        match self.1.take_if(|_| self.0.is_empty()) {
            Some(kind) => Err(kind.into()),
            None => self.0.read(&mut into[..length]),
        }
    }
}

#[test]
fn a_slow_stream_reads_the_same_and_a_failing_one_is_an_error() {
    for (game, input) in inputs() {
        for bytes in [input.as_bytes(), &ENCODINGS[1].1(&input)] {
            assert_eq!(
                solved_with(&Options::default(), Trickle(bytes, None)),
                solved(&input),
                "{game}"
            );
            let failing = Trickle(bytes, Some(std::io::ErrorKind::ConnectionReset));
            assert!(
                solved_with(&Options::default(), failing)
                    .unwrap_err()
                    .contains("cannot read on"),
                "{game}"
            );
        }
    }
}

#[test]
fn inputs_with_no_cases() {
    assert_eq!(solved("0 0 0 0\n").unwrap(), "");
    for (game, answer) in [
        (Game::Wythoff, "\n"),
        (Game::Jenga, "The tower never collapses\n"),
    ] {
        let mut options = Options::default();
        options.game = Some(game);
        assert_eq!(solved_with(&options, &b"0\n"[..]).unwrap(), answer);
    }
    assert_eq!(solved("1\n0 0 0 0\n").unwrap(), "L\n");
}
