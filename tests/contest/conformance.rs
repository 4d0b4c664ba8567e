//! What must hold for every game: generate, validate, read, solve, shrink.

use std::ops::ControlFlow;

use kibitzer::Stop;
use kibitzer::contest::{self, Game, Options, Recipe};
use proptest::prelude::*;

use crate::{contestant, explained, generated, seeded, solved, solved_with};

#[test]
fn every_kind_of_every_game_conforms() {
    for &game in Game::ALL {
        assert_eq!(game.name().parse::<Game>().unwrap(), game);
        assert_eq!(
            contest::validate_variant(game, &Default::default(), game.sample().as_bytes()).unwrap(),
            []
        );
        let kinds = game
            .kinds()
            .into_iter()
            .map(|kind| (Some(kind.name), kind.valid));
        for ((kind, valid), seed) in kinds
            .chain([(None, true)])
            .flat_map(|kind| [(kind, 1), (kind, 2)])
        {
            let context = format!("{game} {kind:?} seed {seed}");
            let input = generated(game, seed, kind, None);
            assert_eq!(input, generated(game, seed, kind, None), "{context}");
            assert_eq!(
                contest::validate_variant(game, &Default::default(), input.as_bytes())
                    .unwrap()
                    .is_empty(),
                valid,
                "{context}"
            );

            let answer = solved(&input).unwrap();
            let cases = explained(&input).unwrap();
            assert!(
                cases.iter().all(|case| case.reason.game() == game),
                "{context}"
            );
            assert_eq!(
                words(&answer),
                words(&answers(&input).unwrap()),
                "{context}"
            );
            if valid {
                assert_eq!(
                    answer,
                    contestant::solve(game.name(), "", &input),
                    "{context}"
                );
            }
        }
    }
}

#[test]
fn shrinking_keeps_the_failure_and_validity() {
    for &game in Game::ALL {
        let input = generated(game, 3, None, None);
        let wanted = explained(&input).unwrap().pop().unwrap().reason.answer();
        let gives_it = |input: &str| {
            explained(input)
                .unwrap()
                .iter()
                .any(|case| case.reason.answer() == wanted)
        };
        let shrunk = contest::shrink_variant(
            game,
            &Default::default(),
            &input,
            &Stop::new(),
            |candidate| {
                assert_eq!(
                    contest::validate_variant(game, &Default::default(), candidate.as_bytes())
                        .unwrap(),
                    []
                );
                ControlFlow::Continue(gives_it(candidate))
            },
        );
        assert!(
            gives_it(&shrunk) && shrunk.len() < input.len(),
            "{game}:\n{shrunk}"
        );
        assert_eq!(explained(&shrunk).unwrap().len(), 1);
        assert_eq!(
            contest::shrink_variant(game, &Default::default(), &input, &Stop::new(), |_| {
                ControlFlow::Break(())
            }),
            input
        );
    }
}

#[test]
fn a_collapse_on_a_new_level_shrinks_in_few_runs() {
    for seed in 1..=5 {
        let input = generated(Game::Jenga, seed, Some("new-level"), Some(60));
        let mut runs = 0;
        let shrunk = contest::shrink_variant(
            Game::Jenga,
            &Default::default(),
            &input,
            &Stop::new(),
            |candidate| {
                runs += 1;
                ControlFlow::Continue(solved(candidate).unwrap().contains("after removing"))
            },
        );
        assert!(
            runs < 100 && shrunk.lines().count() <= 4,
            "{runs} runs:\n{shrunk}"
        );
    }
}

#[test]
fn default_mixes_have_balanced_answers() {
    for (game, loss) in [
        (Game::Labyrinth, "Bad"),
        (Game::Wythoff, "L"),
        (Game::Jenga, "never"),
    ] {
        let cases: Vec<_> = (0..)
            .flat_map(|seed| explained(generated(game, seed, None, None)).unwrap())
            .take(300)
            .collect();
        let losses = cases
            .iter()
            .filter(|case| case.reason.answer().contains(loss))
            .count();
        assert!((120..=180).contains(&losses), "{game}: {losses} of 300");
    }
}

/// Coaches publish seeds, so these must not differ between platforms, or change by accident.
#[test]
fn seeds_give_the_same_bytes_everywhere() {
    let fnv = |text: String| {
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    let hashes = Game::ALL.iter().map(|&game| {
        fnv((1..=5)
            .map(|seed| generated(game, seed, None, None))
            .collect())
    });
    assert_eq!(
        hashes.collect::<Vec<_>>(),
        [
            16951688415016195472,
            11075142307768674012,
            3312446975897626785
        ]
    );
}

#[test]
fn impossible_recipes_write_nothing() {
    for &game in Game::ALL {
        for (kind, count, cause) in [
            (Some("nonsense"), None, "a kind of"),
            (None, Some(u64::MAX), "limit"),
        ] {
            let mut recipe = Recipe::new(game, 1);
            (recipe.kind, recipe.count) = (kind.map(str::to_owned), count);
            let mut output = Vec::new();
            let error = contest::generate(&recipe, &mut output).unwrap_err();
            assert!(
                error.to_string().contains(cause) && output.is_empty(),
                "{game}: {error}"
            );
        }
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn answers(input: impl AsRef<[u8]>) -> Result<String, String> {
    Ok(explained(input)?
        .iter()
        .map(|case| case.reason.answer() + " ")
        .collect())
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Inputs of several chunks, damaged anywhere: the same answers, or the same error.
    #[test]
    fn fast_and_general_readers_agree(
        (game, count) in prop::sample::select(vec![(Game::Labyrinth, 1500), (Game::Wythoff, 15_000)]),
        crlf: bool,
        separator in prop::sample::select(vec![" ", "\t", ","]),
        threads in 1..5_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..2_usize, "[ \t,\n\r.|O0-9-]?"), 0..3),
    ) {
        let kind = if game == Game::Labyrinth { "all-shapes" } else { "edges" };
        let mut input = generated(game, 7, Some(kind), Some(count));
        if game == Game::Wythoff {
            input = input.replace(' ', separator);
        }
        if crlf {
            input = input.replace('\n', "\r\n");
        }
        for (at, removed, inserted) in edits {
            let at = at.index(input.len());
            input.replace_range(at..at + removed, &inserted);
        }
        let mut options = Options::default();
        options.threads = threads;
        let fast = solved_with(&options, input.as_bytes());
        prop_assert_eq!(fast.map(|text| words(&text).concat()), answers(&input).map(|text| words(&text).concat()));
    }
}
