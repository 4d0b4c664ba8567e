//! Tables, losing positions and rows.

use kibitzer::wythoff::{
    Disc, Error, LosingPairs, Row, Rule, Sequence, Solver, Tabulator, WideTable,
};
use proptest::prelude::*;

use crate::plain::{PlainRule, any_rule, disc, long_rows};

fn rows_of(table: &WideTable) -> Vec<Vec<u32>> {
    let mut rows = Vec::new();
    let collect = |row: &[u32]| {
        rows.push(row.to_vec());
        Ok::<(), ()>(())
    };
    table.try_for_each_row(collect).unwrap();
    rows
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn tables_and_losing_pairs_match_the_definition(plain in any_rule(), size in 1..140_usize) {
        let (rule, expected) = (plain.rule(), plain.table(size, size, false));
        let table = Tabulator::new(rule.clone()).table(size, drop).unwrap();
        prop_assert_eq!(&rows_of(&table), &expected);
        prop_assert_eq!(&table.row(size / 2).collect::<Vec<_>>(), &expected[size / 2]);

        let (first, mut copied) = (size / 3, vec![0; size / 2 * size]);
        table.copy_rows(first, &mut copied, |value| value).unwrap();
        prop_assert_eq!(copied, expected[first..first + size / 2].concat());

        let summary = Tabulator::new(rule.clone()).summary(size, |_| {}).unwrap();
        prop_assert_eq!(summary, table.summary());
        prop_assert_eq!(summary.sum, expected.iter().flatten().map(|&value| u64::from(value)).sum::<u64>());
        prop_assert_eq!(Some(&summary.max), expected.iter().flatten().max());

        let squares = (0..size).flat_map(|x| (x..size - x).map(move |y| (x, y)));
        let losing = squares.filter(|&(x, y)| expected[x][y] == 0).map(|(x, y)| (x as u64, y as u64));
        let pairs = LosingPairs::new(&rule, size as u64 - 1).unwrap();
        prop_assert_eq!(pairs.collect::<Vec<_>>(), losing.collect::<Vec<_>>());
    }

    #[test]
    fn every_view_of_either_play_matches_the_definition(
        plain in any_rule(), misere: bool, size in 1..110_usize, x in 0..130_usize, value in 0..9_u32
    ) {
        let expected = plain.table(size.max(x + 1), size, misere);
        let tabulator = Tabulator::new(plain.rule()).misere(misere);
        let table = tabulator.table(size, |_| {}).unwrap();
        prop_assert_eq!(&(0..size).map(|x| table.row(x).collect()).collect::<Vec<Vec<_>>>(), &expected[..size]);
        prop_assert_eq!(tabulator.summary(size, |_| {}), Ok(table.summary()));
        prop_assert_eq!(&tabulator.sequence(Sequence::Row(x), size, |_| {}).unwrap(), &expected[x]);
        let diagonal = (0..size).map(|n| expected[n][n]).collect();
        prop_assert_eq!(tabulator.sequence(Sequence::Diagonal, size, |_| {}), Ok(diagonal));

        let squares = (0..size).flat_map(|x| (x..size - x).map(move |y| (x, y)));
        let wanted = squares.filter(|&(x, y)| expected[x][y] == value).map(|(x, y)| (x as u64, y as u64));
        let pairs = tabulator.pairs(value.into(), size as u64 - 1).unwrap();
        prop_assert_eq!(pairs.in_memory(), Ok(wanted.map(<[u64; 2]>::from).collect()));
    }

    #[test]
    fn legal_moves_match_the_definition(plain in any_rule(), x in 0..25_usize, y in 0..25_usize) {
        let (rule, from) = (plain.rule(), disc((x, y)));
        let expected: Vec<Disc> = plain.moves((x, y)).into_iter().map(disc).collect();
        prop_assert_eq!(&rule.moves(&from).unwrap(), &expected);
        let squares = (0..27).flat_map(|x| (0..27).map(move |y| Disc::new(x, y)));
        prop_assert_eq!(squares.filter(|to| rule.allows(&from, to)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn threaded_tables_hold_the_mex_of_their_moves() {
    for rule in [
        "wythoff",
        "nim",
        "maharaja",
        "r-wythoff:70",
        "wythoff+ride:1,2+ride:90,7",
        "wythoff+ride:99,100+ride:999,1000+ride:1,150",
        "r-wythoff:2+ride:99,100+ride:999,1000",
        "none+ride:0,70+ride:99,100+ride:2,3+leap:0,65+leap:1000,3",
    ] {
        let rule: Rule = rule.parse().unwrap();
        let table = Tabulator::new(rule.clone()).table(1_100, drop).unwrap();
        let value = |square: &Disc| {
            square
                .to_u64()
                .and_then(|(x, y)| table.get(x as usize, y as usize))
        };
        for from in
            (1..60).map(|index| Disc::new(index * 389 % 1_100, 1_099 - index * index % 1_100))
        {
            let mut seen = vec![false; 2_200];
            rule.moves(&from)
                .unwrap()
                .iter()
                .for_each(|to| seen[value(to).unwrap() as usize] = true);
            let mex = seen.iter().position(|seen| !seen).unwrap();
            assert_eq!(value(&from), Some(mex as u32), "{rule} at {from}");
        }
    }
}

#[test]
fn files_and_arrays_hold_every_value_on_any_number_of_threads() {
    for (size, threads) in [(1, 0), (32, 0), (65, 0), (1_001, 1), (1_001, 0)] {
        let table = Tabulator::default()
            .threads(threads)
            .table(size, drop)
            .unwrap();
        let values = Vec::from_iter((0..size).flat_map(|x| table.row(x)));
        let (mut csv, mut npy, mut shares) = (Vec::new(), Vec::new(), Vec::new());
        table
            .write_csv(&mut csv, |share| shares.push(share))
            .unwrap();
        let line = |row: &[u32]| Vec::from_iter(row.iter().map(u32::to_string)).join(",") + "\n";
        assert!(
            csv == String::from_iter(values.chunks(size).map(line)).into_bytes(),
            "{size}"
        );
        assert!(
            shares.is_sorted() && shares.last() == Some(&1.0),
            "{shares:?}"
        );

        table.write_npy(&mut npy, drop).unwrap();
        let bytes = values
            .iter()
            .flat_map(|&value| (value as u16).to_le_bytes());
        assert!(npy[128..].iter().copied().eq(bytes), "{size}");
        let mut copied = vec![0; size * size];
        table.copy_rows(0, &mut copied, |value| value).unwrap();
        assert!(copied == values, "{size}");

        assert!(table.copy_rows(1, &mut copied, |value| value).is_err());
        assert!(table.write_csv(&mut &mut csv[..size * size], drop).is_err());
    }
}

#[test]
fn a_solver_grows_its_table_in_either_direction() {
    for plain in [
        PlainRule::of(1),
        PlainRule {
            rook: true,
            r: 2,
            rides: vec![(1, 3)],
            leaps: vec![(5, 1)],
        },
    ] {
        let table = Tabulator::new(plain.rule()).table(1_500, drop).unwrap();
        let mut solver = Solver::new(plain.rule());
        for (x, y) in [
            (0, 1),
            (128, 3),
            (2, 900),
            (200, 129),
            (1_499, 191),
            (700, 700),
            (5, 5),
        ] {
            let expected = u64::from(table.get(x, y).unwrap());
            assert_eq!(solver.grundy(&disc((x, y))), Ok(expected.into()), "{x},{y}");
        }
    }
}

#[test]
fn progress_rises_to_one() {
    let mut shares = Vec::new();
    Tabulator::default()
        .summary(600, |share| shares.push(share))
        .unwrap();
    assert!(
        shares.len() > 2 && shares.is_sorted() && shares[0] < 1.0,
        "{shares:?}"
    );
    assert_eq!(shares.last(), Some(&1.0));
}

#[test]
fn row_periods_hold_and_are_the_least() {
    const WIDTH: usize = 12_000;
    for (x, values) in long_rows(30, WIDTH).iter().enumerate() {
        let Row {
            preperiod, period, ..
        } = Row::new(x).unwrap();
        let repeats = |from: usize, period: usize| {
            (from..WIDTH - period).all(|y| values[y + period] == values[y] + period)
        };
        assert!(
            preperiod + 2 * period < WIDTH && repeats(preperiod, period),
            "row {x}"
        );
        assert!(preperiod == 0 || !repeats(preperiod - 1, period), "row {x}");
        assert!(
            !(1..period).any(|shorter| repeats(preperiod, shorter)),
            "row {x}"
        );
    }
}

#[test]
fn boards_past_the_table_have_the_values_and_moves_of_long_rows() {
    let rows = long_rows(13, 70_000);
    let mut solver = Solver::default();
    for (x, y, heap) in [
        (0, 32_768, 9),
        (3, 40_001, 33_000),
        (12, 69_999, 69_990),
        (7, 65_540, 65_538),
        (12, 50_000, 3),
    ] {
        let value = rows[x][y];
        let column = (0..x).map(|row| (row, y));
        let squares = column
            .chain((1..=x).map(|k| (x - k, y - k)))
            .chain((0..y).map(|column| (x, column)));
        let mut expected: Vec<Disc> = squares
            .filter(|&(x, y)| rows[x][y] == heap)
            .map(|(x, y)| disc((y, x)))
            .collect();
        expected.sort();

        let analysis = solver
            .analyze(&crate::plain::position(&[(y, x), (0, heap)]))
            .unwrap();
        assert_eq!(analysis.nim_sum, Some(((value ^ heap) as u64).into()));
        let found = analysis
            .moves
            .into_iter()
            .filter(|found| found.board == 1)
            .map(|found| found.to);
        assert_eq!(found.collect::<Vec<_>>(), expected, "{x},{y}");
    }
}

#[test]
fn sizes_past_their_limits_are_refused() {
    let table = |size| Tabulator::default().table(size, drop).err();
    assert!(matches!(table(0), Some(Error::Expected(_))));
    for size in [WideTable::MAX_SIZE + 1, usize::MAX] {
        assert!(matches!(table(size), Some(Error::Limit { .. })));
    }
    assert!(matches!(Row::new(Row::MAX + 1), Err(Error::Limit { .. })));
    assert!(matches!(
        LosingPairs::new(&Rule::WYTHOFF, u64::MAX),
        Err(Error::Limit { .. })
    ));
    let long_ride = "wythoff+ride:999,1000".parse().unwrap();
    assert!(matches!(
        LosingPairs::new(&long_ride, LosingPairs::MAX_SUM),
        Err(Error::Limit { .. })
    ));
}

#[test]
fn values_past_16_bits_are_whole() {
    // Misère play takes the table's way even under Wythoff's rule, and differs only near 0,0.
    let (rows, count) = (long_rows(4, 70_000), 70_000);
    let wythoff = Tabulator::default().misere(true);
    let found = wythoff.sequence(Sequence::Row(3), count, |_| {}).unwrap();
    assert!(
        found
            .iter()
            .map(|&value| value as usize)
            .eq(rows[3].iter().copied())
    );
    for (rule, value) in [
        ("nim", (|y| y ^ 1) as fn(u32) -> u32),
        ("none+ride:0,1+leap:900,900", |y| y ^ 1),
        ("r-wythoff:2", |y| y),
    ] {
        let x = value(0) as usize;
        let found = Tabulator::new(rule.parse().unwrap()).sequence(Sequence::Row(x), count, |_| {});
        assert!(
            found.unwrap().into_iter().eq((0..count as u32).map(value)),
            "{rule}"
        );
    }
}

#[test]
fn a_job_that_would_not_fit_is_refused_with_its_need() {
    let cramped = Tabulator::default().memory(|| 100 << 20);
    let refusal = |error| match error {
        Some(Error::OutOfMemory { mebibytes }) => mebibytes,
        other => panic!("{other:?}"),
    };
    let never = |_| panic!("it started");
    assert!((596..620).contains(&refusal(cramped.summary(WideTable::MAX_SIZE, never).err())));
    assert!((14_900..15_000).contains(&refusal(cramped.table(WideTable::MAX_SIZE, never).err())));
    assert!(refusal(cramped.pairs(3, 50_000_000).err()) > 400);
    let sum = "99999,100000 1,1".parse().unwrap();
    assert!(refusal(Solver::default().memory(|| 100 << 20).wins(&sum).err()) > 590);
}

#[test]
fn periods_under_other_rules_hold_and_are_the_least() {
    const COUNT: usize = 12_000;
    for (rule, misere) in [
        ("wythoff", true),
        ("nim", false),
        ("maharaja", false),
        ("r-wythoff:3", true),
        ("nim+ride:1,7", false),
    ] {
        let tabulator = Tabulator::new(rule.parse().unwrap()).misere(misere);
        for x in [0, 1, 2, 5] {
            let Row {
                preperiod, period, ..
            } = tabulator.period(x).unwrap().expect(rule);
            let values = tabulator.sequence(Sequence::Row(x), COUNT, |_| {}).unwrap();
            let repeats = |from: usize, period: usize| {
                (from..COUNT - period).all(|y| values[y + period] == values[y] + period as u32)
            };
            assert!(
                preperiod + 2 * period < COUNT && repeats(preperiod, period),
                "{rule}, row {x}"
            );
            assert!(
                preperiod == 0 || !repeats(preperiod - 1, period),
                "{rule}, row {x}"
            );
            assert!(
                !(1..period).any(|shorter| repeats(preperiod, shorter)),
                "{rule}, row {x}"
            );
        }
    }
}
