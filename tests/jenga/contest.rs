use std::collections::BTreeSet;
use std::ops::ControlFlow;

use kibitzer::Stop;
use kibitzer::contest::{self, Options, Recipe};
use kibitzer::jenga::{Game, Replay};

const JENGA: contest::Game = contest::Game::Jenga;
const NEVER: &str = "The tower never collapses";

fn read(input: &str) -> Result<Replay, kibitzer::text::Error> {
    Replay::read(input.as_bytes(), Game::default())
}

fn generated(kind: Option<&str>, seed: u64, count: Option<u64>) -> Result<String, contest::Error> {
    let mut recipe = Recipe::new(JENGA, seed);
    (recipe.kind, recipe.count) = (kind.map(str::to_owned), count);
    let mut input = Vec::new();
    contest::generate(&recipe, &mut input)?;
    Ok(String::from_utf8(input).unwrap())
}

/// A referee for clean input that goes through the contacts one by one.
fn plain_answer(input: &str) -> String {
    // A block's extent in x and y, in half widths.
    let extent = |&(level, slot): &(i64, i64)| {
        let (short, long) = ([2 * slot, 2 * slot + 2], [0, 6]);
        if level % 2 == 1 {
            [short, long]
        } else {
            [long, short]
        }
    };
    let stands = |blocks: &BTreeSet<(i64, i64)>| {
        (1..blocks.last().unwrap().0).all(|level| {
            let on = |level| blocks.range((level, 0)..(level + 1, 0)).map(extent);
            let above: Vec<_> = blocks.range((level + 1, 0)..).map(extent).collect();
            (0..2).all(|axis| {
                let contacts = on(level).flat_map(|a| {
                    on(level + 1)
                        .map(move |b| [a[axis][0].max(b[axis][0]), a[axis][1].min(b[axis][1])])
                });
                let edges: Vec<_> = contacts
                    .flatten()
                    .map(|edge| 2 * edge * above.len() as i64)
                    .collect();
                let moment: i64 = above
                    .iter()
                    .map(|block| block[axis][0] + block[axis][1])
                    .sum();
                edges.iter().any(|&edge| edge <= moment) && edges.iter().any(|&edge| edge >= moment)
            })
        })
    };
    let mut blocks: BTreeSet<_> = (1..=18)
        .flat_map(|level| (0..3).map(move |slot| (level, slot)))
        .collect();
    for (word, action) in input
        .split_whitespace()
        .skip(1)
        .zip(["removing", "placing"].iter().cycle())
    {
        let (level, letter) = word.split_at(word.len() - 1);
        let block = (
            level.parse().unwrap(),
            i64::from(letter.as_bytes()[0] - b'A'),
        );
        assert!(
            if *action == "placing" {
                blocks.insert(block)
            } else {
                blocks.remove(&block)
            },
            "{word}"
        );
        if !stands(&blocks) {
            return format!("The tower collapses after {action} {word}");
        }
    }
    NEVER.to_owned()
}

#[test]
fn every_kind_is_what_it_says_and_the_plain_referee_agrees() {
    for kind in JENGA.kinds() {
        let counts = [1, 2, 3, 8, 90, 98, 99, 150].map(Some);
        for (seed, count) in (0..).zip([None; 8].into_iter().chain(counts)) {
            let Ok(input) = generated(Some(kind.name), seed, count) else {
                assert!(
                    count.is_some_and(|count| !(8..=90).contains(&count)),
                    "{} {count:?}",
                    kind.name
                );
                continue;
            };
            let moves = input.lines().count() as u64 - 1;
            assert_eq!(count.unwrap_or(moves), moves);
            assert_eq!(
                contest::validate_variant(JENGA, &Default::default(), input.as_bytes())
                    .unwrap()
                    .is_empty(),
                kind.valid,
                "{input}"
            );
            let replay = read(&input).unwrap();
            assert_eq!(replay.answer(), plain_answer(&input), "{input}");

            let (game, tower) = (replay.game(), replay.game().tower());
            let fall = game.collapse().map(|collapse| {
                let level = collapse.block.level();
                (
                    collapse.number,
                    level,
                    tower
                        .to_string()
                        .split('/')
                        .nth(level as usize - 1)
                        .map(str::to_owned),
                    collapse.block.letter(),
                )
            });
            let as_named = match (kind.name, fall) {
                ("standing" | "long" | "rule-breaking", None) => true,
                ("tallest", None) => count.is_some() || tower.height() == 51,
                ("on-the-edge", None) => tower.weakest_joint().margin.unwrap().is_zero(),
                ("side-of-two-sides", Some((.., letter))) => letter != 'B',
                ("middle-of-pair", Some((_, _, Some(rest), 'B'))) => rest != "-",
                ("empty-level", Some((_, _, Some(rest), _))) => rest == "-",
                ("bottom-level", Some((_, level, ..))) => level == 1,
                ("new-level", Some((_, level, ..))) => level > 18,
                ("last-move", Some((number, ..))) => number == moves,
                ("longest-collapse", Some((number, ..))) => number == count.unwrap_or(99),
                ("rule-breaking-removal", _) => replay.answer().contains("removing"),
                ("rule-breaking-placing", _) => replay.answer().contains("placing"),
                _ => false,
            };
            assert!(as_named, "{}\n{input}", kind.name);
        }
    }
}

#[test]
fn the_mix_is_balanced_and_meets_any_count() {
    let standing = (0..200).filter(|&seed| {
        read(&generated(None, seed, None).unwrap())
            .unwrap()
            .answer()
            == NEVER
    });
    assert!((80..=120).contains(&standing.count()));
    for count in [1, 2, 98, 99, 100, 1000] {
        let input = generated(None, count, Some(count)).unwrap();
        assert_eq!(input.lines().count() as u64, count + 1);
        assert_eq!(
            contest::validate_variant(JENGA, &Default::default(), input.as_bytes()).unwrap(),
            []
        );
    }
    assert!(generated(None, 0, Some(0)).is_err());
    assert!(generated(Some("standing"), 0, Some(99)).is_err());
}

#[test]
fn shrinking_reaches_the_fewest_moves() {
    let shrunk = |kind, seed, fails: fn(&Replay) -> bool| {
        let input = generated(Some(kind), seed, None).unwrap();
        contest::shrink_variant(JENGA, &Default::default(), &input, &Stop::new(), |input| {
            ControlFlow::Continue(fails(&read(input).unwrap()))
        })
    };
    for seed in 0..5 {
        let emptied = shrunk("empty-level", seed, |replay| {
            replay.game().tower().to_string().contains('-')
        });
        assert!(
            emptied.starts_with("3\n1") && emptied.ends_with("\n1B 19C\n"),
            "{emptied}"
        );
        let fallen = shrunk("new-level", seed, |replay| !replay.game().is_standing());
        assert!(fallen.lines().count() <= 4, "{fallen}");
        let high = shrunk("new-level", seed, |replay| {
            replay
                .game()
                .collapse()
                .is_some_and(|collapse| collapse.block.level() > 18)
        });
        assert!(high.lines().count() <= 10, "{high}");
        assert!(
            shrunk("tallest", seed, |replay| replay.game().tower().height()
                > 20)
            .starts_with("7\n")
        );
    }
}

#[test]
fn faults_have_their_place() {
    for (input, place, cause) in [
        ("2\n5A 19A\n5A 19B\n", (3, 1), "no block at 5A"),
        ("1\n5A 18B\n", (2, 4), "already a block at 18B"),
        ("1\n5A 19D\n", (2, 4), "A to C"),
        ("1\n0A 19A\n", (2, 1), "no level 0"),
        ("1\n5A 99999999999999999999A\n", (2, 4), "limit"),
        ("1\n5A 19\n", (2, 4), "such as 17A"),
        ("3\n5A\n6A 19B\n7A 19C\n", (2, 1), "where it goes"),
        ("1\n5A\n", (2, 1), "where it goes"),
        ("2\n5A 19A\n", (1, 1), "ends after 1"),
        ("1\n5A 19A\n6A 19B\n", (3, 1), "more follow"),
        ("5A 19A\n6A 19B\n", (1, 1), "number of moves"),
        ("3\n5B 19A\n5C 19B\n5? 19C\n", (4, 1), "such as 17A"),
    ] {
        let error = read(input).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{input}");
        assert!(error.cause().contains(cause), "{error}");
        assert!(
            !contest::validate_variant(JENGA, &Default::default(), input.as_bytes())
                .unwrap()
                .is_empty(),
            "{input}"
        );
    }
}

#[test]
fn wrapping_and_lost_line_breaks_change_nothing() {
    for input in [
        "Sample Input 1 2 5b, 19a 5c 19b Sample Output 1 The tower collapses after removing 5C",
        "```\n2\n5B\n19A\n5C\n19B\n```\n",
        "3\n5B 19A\n5C 19B\n5C 1A\n",
    ] {
        let mut answer = Vec::new();
        contest::solve(
            input.as_bytes(),
            &mut answer,
            &Options::default(),
            |warning| panic!("{warning}"),
        )
        .unwrap();
        assert_eq!(
            answer, b"The tower collapses after removing 5C\n",
            "{input}"
        );
    }
    assert_eq!(read("0\n").unwrap().answer(), NEVER);
}

#[test]
fn broken_rules_warn_within_bounds_or_are_refused() {
    let input = format!("30000\n{}", "5A 5A\n".repeat(30_000));
    let replay = read(&input).unwrap();
    assert_eq!(
        (replay.moves().len(), replay.warnings().len()),
        (Replay::MAX_MOVES, 21)
    );
    assert_eq!(
        replay.warnings()[20].cause(),
        "this move and 29979 more also break the rules"
    );

    let mut options = Options::default();
    options.strict = true;
    let refusal = contest::solve(input.as_bytes(), Vec::new(), &options, drop).unwrap_err();
    assert!(
        refusal
            .to_string()
            .starts_with("line 2, column 4: placing 5A breaks the rule")
    );

    let sky = read("1 5A 18446744073709551615B").unwrap();
    assert_eq!(sky.game().collapse().unwrap().joint.support, None);
}

#[test]
fn a_review_finds_the_moves_that_give_a_win_away() {
    let mut found = 0;
    for seed in 0..10 {
        let replay = read(&generated(Some("last-move"), seed, None).unwrap()).unwrap();
        let mut blunders = replay.blunders().unwrap().into_iter().peekable();
        let mut game = Game::default();
        for (number, &played) in (1..).zip(replay.moves()) {
            let removals = game.removals();
            let wins = |block| {
                removals
                    .iter()
                    .any(|removal| removal.block == block && removal.outlook.unwrap().wins)
            };
            let blunder = blunders.next_if(|blunder| blunder.number == number);
            assert_eq!(
                blunder.is_some(),
                game.outlook().unwrap().wins && !wins(played.from)
            );
            assert!(blunder.is_none_or(|blunder| wins(blunder.better.from)));
            found += usize::from(blunder.is_some());
            game.play(played).unwrap();
        }
    }
    assert!(found > 10);
}

#[test]
#[ignore = "needs ../shared/cases"]
fn the_outside_cases_hold() {
    let folder = crate::outside::cases("solve").read_dir().unwrap();
    for path in folder.map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_string_lossy();
        if name.starts_with("jenga") && name.ends_with(".in") {
            let replay =
                Replay::read(std::fs::File::open(&path).unwrap(), Game::default()).unwrap();
            assert_eq!(
                replay.answer() + "\n",
                std::fs::read_to_string(path.with_extension("out")).unwrap(),
                "{name}"
            );
        }
    }
}
