//! How far failing inputs shrink, and in how many runs.

use std::ops::ControlFlow;

use kibitzer::contest::{self, Game, JudgeFormat, Recipe, TestSet, Variant};

use crate::{contestant, generated, solved};

/// The input that is left, and the runs that it took.
fn shrunk(
    game: Game,
    variant: &Variant,
    input: &str,
    fails: impl Fn(&str) -> bool,
) -> (String, u32) {
    assert!(fails(input));
    let mut runs = 0;
    let input =
        contest::shrink_variant(game, variant, input, &kibitzer::Stop::new(), |candidate| {
            let faults = contest::validate_variant(game, variant, candidate.as_bytes());
            assert_eq!(faults.unwrap(), []);
            runs += 1;
            ControlFlow::Continue(fails(candidate))
        });
    assert!(fails(&input));
    (input, runs)
}

#[test]
fn faults_in_weighing_shrink_to_six_moves() {
    let mistakes = contestant::every_mistake("jenga");
    for seed in 1..=2 {
        let set = TestSet::plan(&Recipe::new(Game::Jenga, seed), JudgeFormat::Oj, None).unwrap();
        let files = set.in_memory(1 << 20).unwrap().into_iter();
        let inputs: Vec<String> = files
            .filter(|(path, _)| path.ends_with(".in"))
            .map(|(_, input)| String::from_utf8(input).unwrap())
            .collect();
        for mistake in mistakes.iter().filter(|name| name.starts_with("weighs")) {
            let fails = |input: &str| {
                let answer =
                    std::panic::catch_unwind(|| contestant::solve("jenga", mistake, input));
                answer.ok() != solved(input).ok()
            };
            let longest = inputs
                .iter()
                .filter(|input| fails(input))
                .max_by_key(|input| input.len());
            let (input, runs) = shrunk(Game::Jenga, &Variant::default(), longest.unwrap(), fails);
            let is_short = input.lines().count() <= 1 + 6;
            assert!(is_short && runs < 1000, "{mistake}, {runs} runs:\n{input}");
        }
    }
}

#[test]
fn a_fault_on_a_high_level_keeps_just_the_moves_that_reach_it() {
    // Level 25 can be taken from once 26 is complete, which takes 24 moves.
    let fails = |input: &str| input.lines().any(|line| line.starts_with("25"));
    let input = generated(Game::Jenga, 1, Some("tallest"), None);
    let (input, _) = shrunk(Game::Jenga, &Variant::default(), &input, fails);
    assert_eq!(input.lines().next(), Some("25"));
}

fn variant_input(game: Game, variant: &Variant) -> String {
    let (mut recipe, mut input) = (Recipe::new(game, 1), Vec::new());
    recipe.variant = variant.clone();
    contest::generate(&recipe, &mut input).unwrap();
    String::from_utf8(input).unwrap()
}

#[test]
fn a_lone_board_shrinks_along_the_losing_squares() {
    let mut variant = Variant::default();
    (variant.boards, variant.max) = (Some(1), Some(100_000));
    // A program whose list of losing squares ends at 1000.
    let fails = |input: &str| {
        let answers = solved(input).unwrap();
        let mut cases = input.lines().skip(1).zip(answers.split_whitespace());
        cases.any(|(line, answer)| {
            answer == "L" && line.split(' ').any(|at| at.parse::<u64>().unwrap() > 1000)
        })
    };
    let input = variant_input(Game::Wythoff, &variant);
    let (input, runs) = shrunk(Game::Wythoff, &variant, &input, fails);
    assert!(
        ["1\n619 1002\n", "1\n1002 619\n"].contains(&input.as_str()),
        "{input}"
    );
    assert!(runs < 500, "{runs}");
}

#[test]
fn a_larger_maze_shrinks_and_keeps_its_size() {
    let mut variant = Variant::default();
    variant.size = Some(11);
    let input = variant_input(Game::Labyrinth, &variant);
    let wins = |input: &str| solved(input).unwrap().contains("win");
    let (input, _) = shrunk(Game::Labyrinth, &variant, &input, wins);
    assert_eq!(input.matches('O').count(), 11 * 11 + 1);
    assert!(input.matches(['-', '|']).count() <= 4, "{input}");
}
