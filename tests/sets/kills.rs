//! What a default set holds, and that it fails every wrong solution.

use std::panic::catch_unwind;

use kibitzer::contest::{self, Game, JudgeFormat, Recipe, TestSet};

use crate::{Test, contestant, default_set};

fn passes(game: Game, mistake: &str, test: &Test) -> bool {
    catch_unwind(|| contestant::solve(game.name(), mistake, &test.input))
        .is_ok_and(|answer| answer == test.answer)
}

fn fails_every_wrong_solution(game: Game, right: &[&str]) {
    let mistakes = contestant::every_mistake(game.name());
    assert!(mistakes.len() >= 10);
    // The input that failed a solution on one seed is tried first on the next, to save time.
    let mut first_try = vec![0; mistakes.len()];
    for seed in 1..=20 {
        let set = default_set(&Recipe::new(game, seed));
        for (mistake, first) in mistakes.iter().zip(&mut first_try) {
            let mut order = (*first..set.len()).chain(0..*first);
            let failed = order.find(|&index| !passes(game, mistake, &set[index]));
            *first = failed.unwrap_or_else(|| panic!("{mistake} passes on seed {seed}"));
        }
        for test in set.iter().filter(|_| seed <= 2 || game == Game::Jenga) {
            assert_eq!(
                contest::validate_variant(game, &Default::default(), test.input.as_bytes())
                    .unwrap(),
                []
            );
            let all_pass = right.iter().all(|method| passes(game, method, test));
            assert!(all_pass, "{} on seed {seed}", test.name);
        }
    }
}

#[test]
fn labyrinth_sets_fail_every_wrong_solution() {
    fails_every_wrong_solution(Game::Labyrinth, &[""]);
}

#[test]
fn wythoff_sets_fail_every_wrong_solution() {
    fails_every_wrong_solution(Game::Wythoff, &[""]);
}

#[test]
fn jenga_sets_fail_every_wrong_solution() {
    fails_every_wrong_solution(Game::Jenga, &["", "weighs"]);
}

#[test]
fn a_default_set_has_the_sample_and_every_valid_kind() {
    for &game in Game::ALL {
        let set = default_set(&Recipe::new(game, 1));
        assert_eq!(set[0].input, game.sample());
        for kind in game.kinds() {
            let is_there = set.iter().any(|test| test.name == kind.name);
            assert_eq!(is_there, kind.valid, "{}", kind.name);
        }
    }
}

#[test]
fn jenga_levels_fall_as_their_inputs_are_named() {
    let set = default_set(&Recipe::new(Game::Jenga, 3));
    let named = set.iter().filter_map(|test| {
        let (level, order) = test.name.strip_prefix("level-")?.split_once("-loses-")?;
        Some((
            test,
            format!("{level}{}", order[order.len() - 1..].to_uppercase()),
        ))
    });
    assert_eq!(named.clone().count(), 15);
    for (test, block) in named {
        assert_eq!(
            test.answer,
            format!("The tower collapses after removing {block}\n")
        );
    }
}

#[test]
fn every_wythoff_square_is_in_a_loss() {
    let set = default_set(&Recipe::new(Game::Wythoff, 1));
    let test = set.iter().find(|test| test.name == "every-square").unwrap();
    let mut squares = std::collections::BTreeSet::new();
    for (line, answer) in test
        .input
        .lines()
        .skip(1)
        .zip(test.answer.split_whitespace())
    {
        let words: Vec<&str> = line.split(' ').filter(|_| answer == "L").collect();
        squares.extend(words.chunks(2).map(|disc| (disc[0], disc[1])));
    }
    assert_eq!(squares.len(), 101 * 101);
}

#[test]
fn a_smaller_set_names_all_that_it_lacks_and_a_larger_one_repeats_nothing() {
    for &game in Game::ALL {
        let recipe = Recipe::new(game, 1);
        let plan = |inputs| TestSet::plan(&recipe, JudgeFormat::Oj, Some(inputs)).unwrap();
        let full: Vec<String> = default_set(&recipe)
            .into_iter()
            .map(|test| test.name)
            .collect();
        let lacking = full[3..].join(", ");
        let note = format!("a full set has {} inputs; left out: {lacking}", full.len());
        assert_eq!(plan(3).notes(), [note]);
        let larger = plan(full.len() + 5);
        assert_eq!(larger.notes(), [""; 0]);
        let files = larger.in_memory(1 << 22).unwrap().into_iter().step_by(2);
        let inputs: std::collections::BTreeSet<_> = files.map(|file| file.1).collect();
        assert_eq!(inputs.len(), full.len() + 5);
        assert!(
            larger
                .in_memory(100)
                .unwrap_err()
                .to_string()
                .contains("limit of 100 bytes")
        );
    }
}

/// `verifyproblem` runs the wrong solutions. This shows, with Rust alone, that each has its mistake.
#[test]
fn a_package_has_wrong_solutions_that_differ_from_its_right_one() {
    let mut recipes: Vec<Recipe> = Game::ALL.iter().map(|&game| Recipe::new(game, 1)).collect();
    recipes.push(Recipe::new(Game::Wythoff, 1));
    recipes[3].variant.boards = Some(1);
    for recipe in recipes {
        let set = TestSet::plan(&recipe, JudgeFormat::Package, None).unwrap();
        assert_eq!(set.notes(), [""; 0]);
        let files = set.in_memory(1 << 22).unwrap();
        let code_in = |folder: &str| -> Vec<String> {
            let found =
                (files.iter()).filter(|file| file.0.contains(folder) && file.0.ends_with(".py"));
            let texts = found.map(|file| String::from_utf8_lossy(&file.1));
            texts
                .map(|text| text.split_once("\"\"\"\n\n").unwrap().1.to_owned())
                .collect()
        };
        let (right, wrong) = (code_in("accepted"), code_in("wrong_answer"));
        assert!(wrong.len() >= 2 && !wrong.contains(&right[0]), "{recipe:?}");
    }
}
