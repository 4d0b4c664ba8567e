//! Outcomes and winning moves, in normal and misère play.

use kibitzer::wythoff::{Disc, Error, LosingPairs, Nimber, Position, Reach, Rule, Solver};
use proptest::prelude::*;

use crate::plain::{PlainRule, Search, Square, any_rule, position};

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
    for plain in [PlainRule::of(0), PlainRule::of(1)] {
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
                analysis.grundy,
                expected.is_empty().then(|| vec![Nimber::from(0)])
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
        ("wythoff", "1,1 32768,32768", 2, Reach::BothLarge),
        ("wythoff", "32768,9000 1,1", 1, Reach::PastRows),
        ("maharaja", "1,1 2,2 1,32768", 3, Reach::PastTable),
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
