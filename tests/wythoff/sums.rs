//! Outcomes and winning moves, in normal and misère play.

use std::collections::BTreeSet;

use kibitzer::wythoff::{
    Disc, Error, LosingPairs, Nimber, Position, Reach, Rule, Solver, Tabulator,
};
use proptest::prelude::*;

use crate::plain::{PlainRule, Search, Square, any_rule, disc, position};

fn small_sum() -> impl Strategy<Value = Vec<Square>> {
    let boards = |side: usize, count| prop::collection::vec((0..side, 0..side), count);
    prop_oneof![boards(20, 1), boards(7, 2), boards(4, 3), boards(3, 4)]
}

fn solver(rule: &str) -> Solver {
    Solver::new(rule.parse().unwrap())
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn normal_play_matches_a_search(plain in any_rule(), squares in small_sum()) {
        let (mut search, position) = (Search::new(&plain, false), position(&squares));
        let mut solver = Solver::new(plain.rule());
        prop_assert_eq!(solver.wins(&position), Ok(search.wins(&squares)));
        let analysis = solver.analyze(&position).unwrap();
        prop_assert_eq!(analysis.win, search.wins(&squares));
        prop_assert_eq!(&analysis.moves, &search.winning_moves(&squares));
        prop_assert_eq!(analysis.nim_sum.map(|sum| !sum.is_zero()), Some(analysis.win));
        prop_assert_eq!(solver.wins(&position), Ok(analysis.win));
        let first: Vec<_> = analysis.moves.into_iter().take(1).collect();
        prop_assert_eq!(solver.certify(&position).unwrap().moves, first);
    }

    #[test]
    fn misere_play_matches_a_search(plain in any_rule(), squares in small_sum()) {
        let mut search = Search::new(&plain, true);
        let analysis = Solver::new(plain.rule()).analyze_misere(&position(&squares)).unwrap();
        prop_assert_eq!(analysis.win, search.wins(&squares));
        prop_assert_eq!(analysis.moves, search.winning_moves(&squares));
    }
}

#[test]
fn the_tame_rules_are_tame_on_every_small_sum() {
    for plain in [0, 1, 2, 3].map(PlainRule::of) {
        let (mut search, mut solver) = (Search::new(&plain, true), Solver::new(plain.rule()));
        for number in 0..5_usize.pow(6) {
            let digit = |place| number / 5_usize.pow(place) % 5;
            let squares = [0, 2, 4].map(|place| (digit(place), digit(place + 1)));
            let analysis = solver.analyze_misere(&position(&squares)).unwrap();
            assert_eq!(analysis.win, search.wins(&squares), "{squares:?}");
            assert_eq!(
                analysis.moves,
                search.winning_moves(&squares),
                "{squares:?}"
            );
        }
    }
}

#[test]
fn a_lone_board_past_the_table_moves_to_the_listed_losing_pairs() {
    for rule in [
        "wythoff",
        "r-wythoff:2",
        "r-wythoff:3",
        "r-wythoff:100",
        "maharaja",
    ] {
        let mut solver = solver(rule);
        let pairs: Vec<_> = LosingPairs::new(solver.rule(), 150_000).unwrap().collect();
        let &(a, b) = pairs.iter().find(|&&(x, y)| x > 400 && y > 40_000).unwrap();
        for (x, y) in [
            (a, b),
            (b, a),
            (a + 1, b),
            (b + 7, a + 5),
            (a, a + b),
            (b, b),
            (b + 1, b),
            (b + 2, a + 1),
        ] {
            let from = Disc::new(x, y);
            let losing = pairs
                .iter()
                .flat_map(|&(x, y)| [Disc::new(x, y), Disc::new(y, x)]);
            let mut expected: Vec<Disc> = losing
                .filter(|to| solver.rule().allows(&from, to))
                .collect();
            expected.sort();
            expected.dedup();
            assert_eq!(solver.wins(&from.clone().into()), Ok(!expected.is_empty()));
            let analysis = solver.analyze(&from.into()).unwrap();
            assert_eq!(
                analysis.grundy == Some(vec![Nimber::from(0)]),
                expected.is_empty()
            );
            let found: Vec<Disc> = analysis.moves.into_iter().map(|found| found.to).collect();
            assert_eq!(found, expected, "{rule} at {x},{y}");
        }
    }
}

#[test]
fn fibonacci_pairs_are_judged_exactly() {
    // (F(2k) - 1, F(2k+1) - 1) and (F(2k+1), F(2k+2)) sit on either side of a rounding edge.
    let (mut solver, mut a, mut b) = (Solver::default(), 1_u128, 2_u128);
    let mut wins = |x: u128, y: u128| solver.wins(&format!("{x},{y}").parse().unwrap()).unwrap();
    while b < u128::MAX / 4 {
        assert!(!wins(a, b) && wins(a + 1, b + 1), "{a},{b}");
        assert!(!wins(b - 1, a + b - 1) && wins(b, a + b), "{a},{b}");
        (a, b) = (a + b, a + 2 * b);
    }
}

#[test]
fn the_longest_numbers_get_moves_that_win() {
    let (x, y) = ("7".repeat(100_000), "9".repeat(100_000));
    let sums = [
        ("wythoff", format!("{x},{y}")),
        ("wythoff", format!("{x},20 3,{y} 50,60")),
        ("nim", format!("{x},{y} 1,{x}")),
    ];
    for (rule, text) in sums {
        let (mut solver, position) = (solver(rule), text.parse::<Position>().unwrap());
        let analysis = solver.analyze(&position).unwrap();
        assert!(analysis.win && !analysis.moves.is_empty());
        assert!(solver.analyze_misere(&position).unwrap() == analysis);
        for winning in &analysis.moves {
            assert_eq!(
                solver.wins(&position.play(solver.rule(), winning).unwrap()),
                Ok(false)
            );
        }
    }
}

#[test]
fn a_huge_misere_board_moves_to_the_swapped_squares() {
    let targets = |text: &str| -> Vec<String> {
        let analysis = Solver::default()
            .analyze_misere(&text.parse().unwrap())
            .unwrap();
        analysis
            .moves
            .iter()
            .map(|found| found.to.to_string())
            .collect()
    };
    assert_eq!(targets("2,100000000000000000000000"), ["2,2"]);
    assert_eq!(
        targets("100000000000000000000000,100000000000000000000000"),
        ["2,2"]
    );
    assert_eq!(targets("1000000,0 0,1"), ["0,0"]);
}

#[test]
fn boards_out_of_reach_are_named() {
    for (rule, text, board, reach) in [
        ("wythoff", "1,1 100001,100001", 2, Reach::BothLarge),
        ("wythoff", "100001,9000 1,1", 1, Reach::PastRows),
        ("maharaja", "1,1 2,2 1,100001", 3, Reach::PastTable),
        ("maharaja", "1,100000000", 1, Reach::PastLosingPairs),
    ] {
        let (position, refusal) = (text.parse().unwrap(), Error::OutOfReach { board, reach });
        assert_eq!(solver(rule).wins(&position), Err(refusal.clone()));
        assert_eq!(solver(rule).analyze(&position), Err(refusal));
    }
    let large = "100,100 100,100".parse().unwrap();
    assert!(matches!(
        solver("maharaja").analyze_misere(&large),
        Err(Error::Limit { .. })
    ));
}

#[test]
fn only_legal_moves_are_played() {
    let position: Position = "5,5 2,9".parse().unwrap();
    let play = |text: &str| position.play(&Rule::WYTHOFF, &text.parse().unwrap());
    assert_eq!(play("2: 2,9 -> 0,7").unwrap().to_string(), "5,5 0,7");
    for illegal in [
        "0: 5,5 -> 0,0",
        "3: 5,5 -> 0,0",
        "2: 5,5 -> 0,0",
        "1: 5,5 -> 5,5",
        "1: 5,5 -> 6,5",
        "1: 5,5 -> 4,3",
    ] {
        assert!(
            matches!(play(illegal), Err(Error::IllegalMove(_))),
            "{illegal}"
        );
    }
}

#[test]
fn a_lone_misere_board_moves_to_the_listed_misere_losing_pairs() {
    for rule in [
        "r-wythoff:2",
        "r-wythoff:3",
        "r-wythoff:7",
        "r-wythoff:100",
        "maharaja",
    ] {
        let mut solver = solver(rule);
        let tabulator = Tabulator::new(solver.rule().clone()).misere(true);
        let pairs: Vec<_> = tabulator.pairs(0, 40_000).unwrap().collect();
        let near = pairs
            .iter()
            .filter(|pair| (18_000..18_300).contains(&pair.1))
            .take(4);
        let discs =
            near.flat_map(|&(a, b)| [(a, b), (b, a + 1), (b + 2, a + 1), (b, b), (b + 1, b)]);
        for from in discs.map(|(x, y)| Disc::new(x, y)) {
            let losing = pairs
                .iter()
                .flat_map(|&(x, y)| [Disc::new(x, y), Disc::new(y, x)]);
            let expected: BTreeSet<_> = losing
                .filter(|to| solver.rule().allows(&from, to))
                .collect();
            let analysis = solver.analyze_quickly(&from.clone().into(), true).unwrap();
            assert_eq!(analysis.win, !expected.is_empty());
            assert!(
                analysis
                    .moves
                    .into_iter()
                    .map(|found| found.to)
                    .eq(expected),
                "{rule} at {from}"
            );
        }
    }
}

#[test]
fn huge_misere_sums_of_values_0_and_1_are_played_out() {
    let mut solver = solver("r-wythoff:3");
    let huge: Position = format!("{},{}", "7".repeat(60), "9".repeat(61))
        .parse()
        .unwrap();
    let zero = solver.analyze(&huge).unwrap().moves.remove(0).to;
    let one = solver.analyze_misere(&huge).unwrap().moves.remove(0).to;
    let mut misere = |discs: &[&Disc]| {
        let position = Position::new(discs.iter().copied().cloned().collect()).unwrap();
        solver.analyze_misere(&position).unwrap()
    };
    assert!(!misere(&[&zero, &one]).win && !misere(&[&one, &one, &one]).win);
    for same in [&zero, &one] {
        let analysis = misere(&[same, same]);
        assert!(analysis.win && !analysis.moves.is_empty());
        assert!(
            analysis
                .moves
                .iter()
                .all(|found| !misere(&[same, &found.to]).win)
        );
    }
}

#[test]
fn sweeps_that_keep_only_lines_agree_with_the_table() {
    const SIZE: usize = 4_400;
    let table = Tabulator::default().table(SIZE, drop).unwrap();
    let value = |disc: &Disc| {
        disc.to_u64()
            .and_then(|(x, y)| table.get(x as usize, y as usize))
            .unwrap()
    };
    let mut solver = Solver::default();
    // The last round is answered from a stored table.
    for round in 0..5 {
        let squares = [
            (SIZE - 1 - round, 4_200),
            (31 + round, 4_000),
            (2_000, 64 * round),
            (5, 5),
        ];
        let analysis = solver.analyze(&position(&squares)).unwrap();
        let discs = squares.map(disc);
        let nim_sum = discs.iter().fold(0, |sum, disc| sum ^ value(disc));
        assert_eq!(analysis.nim_sum, Some(u64::from(nim_sum).into()));
        let winning = |from: &Disc| {
            let mut squares = Rule::WYTHOFF.moves(from).unwrap();
            squares.retain(|to| value(to) == value(from) ^ nim_sum);
            squares
        };
        assert!(
            analysis.win
                && analysis
                    .moves
                    .into_iter()
                    .map(|found| found.to)
                    .eq(discs.iter().flat_map(winning))
        );
    }
}
