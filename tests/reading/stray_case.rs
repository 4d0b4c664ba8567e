//! A whole extra case or move, anywhere in a wrapped input, never vanishes in silence.

use kibitzer::contest::{self, Game, Options, Reason};
use kibitzer::labyrinth::Boards;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const PROSE: &[&str] = &[
    "",
    "Sample Input",
    "Sample Input 1",
    "Points\n10\nInput",
    "```",
    "# Problem 2",
    "input:",
    "Sample Output 1\nL W",
    "why is this wrong?",
    "and",
    "...",
    "<pre>",
    "x,y",
    "Move 2:",
];
const PREFIXES: &[&str] = &[
    "", "", "", "# ", "#", "//", "- ", "> ", "then ", "Case 2: ", "case 2 ", "2. ", "<", "<b ",
    "(", "[x] ",
];
const SUFFIXES: &[&str] = &[
    "",
    "",
    "",
    ".",
    "!",
    " # last",
    ">",
    ")",
    " too",
    " and 1 more",
];

/// The lines of a small input, and one more case for it.
fn input_and_case() -> impl Strategy<Value = (Game, Vec<String>, String)> {
    let lines = |text: &str| text.lines().map(str::to_owned).collect::<Vec<_>>();
    let wythoff = (select(&[1_usize, 2, 10][..]), 2..5_usize, any::<bool>()).prop_flat_map(
        move |(boards, cases, has_count)| {
            let row = prop::collection::vec(0..12_u8, 2 * boards);
            prop::collection::vec(row, cases).prop_map(move |rows| {
                let line = |row: &Vec<u8>| row.iter().map(|n| format!("{n} ")).collect::<String>();
                let mut rows: Vec<String> =
                    rows.iter().map(|row| line(row).trim().into()).collect();
                let extra = rows.pop().unwrap();
                rows.splice(..0, has_count.then(|| rows.len().to_string()));
                (Game::Wythoff, rows, extra)
            })
        },
    );
    let jenga = select(&["1\n6B 19B", "2\n6B 19B\n7B 19A"][..])
        .prop_map(move |game| (Game::Jenga, lines(game), "1A 19C".to_owned()));
    let board = Boards::new(Game::Labyrinth.sample().as_bytes()).next();
    let board = board.unwrap().unwrap().to_string();
    let labyrinth = (any::<bool>(), any::<bool>()).prop_map(move |(is_ended, is_glued)| {
        // One entry for the game, so that the extra one lands beside it more often than inside.
        let mut input = vec![board.clone()];
        input.extend(is_ended.then(|| "0 0 0 0".to_owned()));
        let (numbers, cards) = board.split_once('\n').unwrap();
        let cards = cards.replace(' ', if is_glued { "" } else { " " });
        (Game::Labyrinth, input, format!("{numbers}\n{cards}"))
    });
    prop_oneof![3 => wythoff, 2 => jenga, 1 => labyrinth]
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() })]

    #[test]
    fn it_is_read_or_reported(
        (game, data, extra) in input_and_case(),
        [before, after] in [prop::collection::vec(select(PROSE), 0..3), prop::collection::vec(select(PROSE), 0..3)],
        (prefix, suffix) in (select(PREFIXES), select(SUFFIXES)),
        (at, joint, is_named) in (any::<Index>(), select(&["\n", "\n", " "][..]), any::<bool>()),
    ) {
        let parts_in = |text: &str| {
            let (mut options, mut parts, mut is_reported) = (Options::default(), 0, false);
            options.game = is_named.then_some(game);
            let read = contest::explain(text.as_bytes(), &options, |_| is_reported = true, |case| {
                parts += match case.reason {
                    Reason::Jenga(replay) => replay.moves().len(),
                    Reason::Wythoff(position, _) => position.discs().len(),
                    _ => 1,
                };
                Ok(())
            });
            (read.is_ok() && !is_reported).then_some(parts)
        };
        let extra_parts = if game == Game::Wythoff { extra.split(' ').count() / 2 } else { 1 };
        let own_parts = match game {
            Game::Labyrinth => 1,
            Game::Jenga => data.len() - 1,
            _ => data.iter().filter(|line| line.contains(' ')).count() * extra_parts,
        };
        let mut lines: Vec<&str> = [before, data.iter().map(String::as_str).collect(), after].concat();
        let dressed: Vec<String> = extra.trim_end().lines().map(|line| format!("{prefix}{line}{suffix}")).collect();
        let rest = lines.split_off(at.index(lines.len() + 1));
        let text = format!("{}{joint}{}\n{}", lines.join("\n"), dressed.join("\n"), rest.join("\n"));
        if let Some(parts) = parts_in(&text) {
            prop_assert!(parts >= own_parts + extra_parts, "{}", text);
        }
    }
}
