//! Altered problems: valid, balanced, rightly answered, or refused.

use std::collections::{BTreeSet, HashMap};

use kibitzer::contest::{self, Game, JudgeFormat, Recipe, TestSet};
use kibitzer::labyrinth::Boards;
use kibitzer::wythoff::{Disc, Rule};

use crate::{Test, contestant, default_set};

fn wythoff(boards: usize, max: u64, rule: &str) -> Recipe {
    let mut recipe = Recipe::new(Game::Wythoff, 4);
    (recipe.variant.boards, recipe.variant.max) = (Some(boards), Some(max));
    recipe.variant.rule = Some(rule.parse().unwrap());
    recipe
}

fn labyrinth(size: usize) -> Recipe {
    let mut recipe = Recipe::new(Game::Labyrinth, 4);
    recipe.variant.size = Some(size);
    recipe
}

/// The default set, checked to be valid and, in its mixes, evenly split.
fn balanced_set(recipe: &Recipe) -> Vec<Test> {
    let set = default_set(recipe);
    for Test {
        name,
        input,
        answer,
    } in &set
    {
        let faults = contest::validate_variant(recipe.game, &recipe.variant, input.as_bytes());
        assert_eq!(faults.unwrap(), [], "{name} of {recipe:?}");
        if ["sample", "mixed", "corners", "every-square"].contains(&name.as_str()) {
            let [wins, losses] =
                [['W', 'Y'], ['L', 'B']].map(|marks| answer.matches(marks).count());
            assert!(wins > 0 && wins == losses, "{name} of {recipe:?}");
        }
    }
    set
}

fn positions(input: &str) -> impl Iterator<Item = Vec<u64>> {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    input.lines().skip(1).map(numbers)
}

#[test]
fn small_wythoff_variants_agree_with_the_definition() {
    let rules = [
        "wythoff",
        "nim",
        "maharaja",
        "r-wythoff:3",
        "nim+ride:1,2",
        "none+leap:1,1",
        "none+ride:0,1+leap:2,3",
    ];
    for (rule, (boards, max)) in rules.iter().flat_map(|rule| {
        [(1, 1), (2, 1), (3, 1), (1, 20), (2, 5), (11, 20), (100, 3)].map(|shape| (rule, shape))
    }) {
        let moves: Rule = rule.parse().unwrap();
        let mut values = HashMap::new();
        for disc in (0..=max).flat_map(|x| (0..=max).map(move |y| Disc::new(x, y))) {
            let seen: BTreeSet<u32> = moves
                .moves(&disc)
                .unwrap()
                .iter()
                .map(|to| values[to])
                .collect();
            values.insert(disc, (0..).find(|value| !seen.contains(value)).unwrap());
        }
        for test in balanced_set(&wythoff(boards, max, rule)) {
            let answer = |numbers: Vec<u64>| {
                let each = numbers
                    .chunks(2)
                    .map(|disc| values[&Disc::new(disc[0], disc[1])]);
                if each.fold(0, |sum, value| sum ^ value) == 0 {
                    "L"
                } else {
                    "W"
                }
            };
            let answers: Vec<&str> = positions(&test.input).map(answer).collect();
            assert_eq!(
                answers.join(" ") + "\n",
                test.answer,
                "{rule} {boards} {max}"
            );
        }
    }
}

#[test]
fn one_board_to_100_000_passes_the_greedy_method_and_fails_a_rounded_ratio() {
    // Each losing pair takes the least unused number, and a gap one more than the last.
    let mut partner = vec![None; 300_000];
    let mut gaps = 0..;
    for low in 0..=100_000 {
        if partner[low].is_none() {
            let high = low + gaps.next().unwrap();
            (partner[low], partner[high]) = (Some(high as u64), Some(low as u64));
        }
    }
    let set = balanced_set(&wythoff(1, 100_000, "wythoff"));
    let passes = |is_lost: &dyn Fn(u64, u64) -> bool| {
        set.iter().all(|test| {
            let answers = positions(&test.input)
                .map(|disc| if is_lost(disc[0], disc[1]) { "L" } else { "W" });
            answers.eq(test.answer.split_whitespace())
        })
    };
    assert!(passes(&|x, y| partner[x as usize] == Some(y)));
    assert!(!passes(
        &|x, y| x.min(y) == (x.abs_diff(y) as f32 * 1.618_034) as u64
    ));
    assert!(!passes(
        &|x, y| x.min(y) == (x.abs_diff(y) as f64 * 1.618_034) as u64
    ));
    assert!(!passes(&|x, y| x <= y && partner[x as usize] == Some(y)));
}

#[test]
fn large_wythoff_variants_are_balanced() {
    const HUGE: u64 = 1_000_000_000_000_000_000;
    for (boards, max, rule) in [
        (1, HUGE, "wythoff"),
        (1, HUGE, "r-wythoff:100"),
        (30, HUGE, "nim"),
        (1, 10_001, "maharaja"),
        (3, 300, "wythoff"),
    ] {
        balanced_set(&wythoff(boards, max, rule));
    }
}

#[test]
fn labyrinth_has_every_kind_at_every_size() {
    for size in [3, 5] {
        for test in balanced_set(&labyrinth(size)) {
            assert_eq!(contestant::solve("labyrinth", "", &test.input), test.answer);
        }
    }
    for size in [9, 31] {
        let mut recipe = labyrinth(size);
        // One round of the mix.
        recipe.count = Some(16);
        let mut input = Vec::new();
        contest::generate(&recipe, &mut input).unwrap();
        let faults = contest::validate_variant(recipe.game, &recipe.variant, &input[..]);
        assert_eq!(faults.unwrap(), []);
        assert_ne!(
            contest::validate_variant(recipe.game, &Default::default(), &input[..]).unwrap(),
            []
        );
        let turns = Boards::new(&input[..]).filter_map(|board| board.unwrap().winning_turn());
        let walks: Vec<usize> = turns.map(|turn| turn.path.len()).collect();
        assert_eq!((walks.len(), walks.iter().max()), (8, Some(&(size * size))));
    }
}

#[test]
fn a_package_carries_its_variant() {
    for (recipe, in_statement, in_programs) in [
        (
            labyrinth(9),
            ["$9 \\times 9$", "from $1$ to $9$"],
            "SIDE = 9",
        ),
        (
            wythoff(3, 250, "wythoff"),
            ["$3$ boards", "\\le 250$"],
            "MAX = 250",
        ),
    ] {
        let set = TestSet::plan(&recipe, JudgeFormat::Package, Some(2)).unwrap();
        let mut checked = 0;
        for (path, bytes) in set.in_memory(1 << 20).unwrap() {
            let text = String::from_utf8(bytes).unwrap();
            match path.rsplit('.').next().unwrap() {
                "tex" => assert!(
                    in_statement.iter().all(|part| text.contains(part)) && !text.contains('@')
                ),
                "py" | "cpp" => assert!(text.contains(in_programs), "{path}"),
                _ => continue,
            }
            checked += 1;
        }
        assert_eq!(checked, 4);
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let with = |mut recipe: Recipe, change: fn(&mut Recipe)| {
        change(&mut recipe);
        recipe
    };
    for (recipe, cause) in [
        (labyrinth(8), "must be odd"),
        (labyrinth(263), "limit of 31"),
        (
            with(labyrinth(9), |it| it.game = Game::Jenga),
            "not for jenga",
        ),
        (
            with(wythoff(1, 9, "nim"), |it| it.game = Game::Labyrinth),
            "not for labyrinth",
        ),
        (wythoff(2, 9, "none+leap:10,10"), "too few wins"),
        (wythoff(1, 10_001, "none+leap:1,2"), "without the rook"),
        (wythoff(0, 9, "wythoff"), "limit of 100"),
        (wythoff(1, 0, "wythoff"), "from 1"),
        (wythoff(1, u64::MAX, "wythoff"), "limit of 10^18"),
        (wythoff(2, 10_001, "wythoff"), "limit of 10,000"),
        (wythoff(1, 100_001, "maharaja"), "limit of 100,000"),
        (
            with(wythoff(1, 9, "wythoff"), |it| {
                it.kind = Some("equal".into())
            }),
            "no positions of that kind",
        ),
    ] {
        let error = TestSet::plan(&recipe, JudgeFormat::Oj, None).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    for (recipe, cause) in [
        (wythoff(10, 100, "maharaja"), "own rule"),
        (wythoff(2, 1_001, "wythoff"), "1,000"),
        (
            with(Recipe::new(Game::Jenga, 1), |it| {
                it.kind = Some("on-the-edge".into())
            }),
            "validator rejects",
        ),
    ] {
        let error = TestSet::plan(&recipe, JudgeFormat::Package, None).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
