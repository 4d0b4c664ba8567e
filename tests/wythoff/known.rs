//! Published figures, and the outside cases.

use kibitzer::wythoff::{LosingPairs, Row, Rule, Tabulator};

/// The lines of numbers in an outside file.
fn outside(name: &str) -> Vec<Vec<usize>> {
    let path = crate::outside::cases("wythoff").join(name);
    let numbers = |line: &str| {
        line.split_whitespace()
            .map(|word| word.parse().ok())
            .collect()
    };
    let lines: Vec<_> = std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .filter_map(numbers)
        .collect();
    assert!(lines.len() > 20, "{name} is all but empty");
    lines
}

#[test]
fn table_sums() {
    for (size, sum) in [(101, 639_716), (1_000, 623_349_351)] {
        assert_eq!(Tabulator::default().summary(size, drop).unwrap().sum, sum);
    }
}

#[test]
fn maharaja_nim() {
    let pairs = LosingPairs::new(&"maharaja".parse().unwrap(), 25).unwrap();
    assert_eq!(
        pairs.collect::<Vec<_>>(),
        [(0, 0), (1, 3), (2, 6), (4, 5), (7, 10), (8, 13), (9, 16)]
    );
}

#[test]
fn project_euler_665() {
    let rule = "wythoff+ride:1,2".parse().unwrap();
    for (max_sum, total) in [
        (10, 21),
        (100, 1_164),
        (1_000, 117_002),
        (10_000_000, 11_541_685_709_674),
    ] {
        assert_eq!(
            LosingPairs::new(&rule, max_sum)
                .unwrap()
                .map(|(x, y)| x + y)
                .sum::<u64>(),
            total
        );
    }
}

#[test]
#[ignore = "needs ../shared/cases"]
fn oeis_tables() {
    let (antidiagonals, diagonal) = (outside("b004481.txt"), outside("b047708.txt"));
    let table = Tabulator::default().table(5_001, drop).unwrap();
    let squares = (0..).flat_map(|sum| (0..=sum).map(move |x| (x, sum - x)));
    for (line, (x, y)) in antidiagonals.iter().zip(squares) {
        assert_eq!(table.get(x, y), Some(line[1] as u32), "{x},{y}");
    }
    for line in diagonal {
        assert_eq!(
            table.get(line[0], line[0]),
            Some(line[1] as u32),
            "{line:?}"
        );
    }
}

#[test]
#[ignore = "needs ../shared/cases"]
fn oeis_losing_pairs() {
    let uppers = outside("b001950.txt");
    let pairs: Vec<_> = LosingPairs::new(&Rule::WYTHOFF, 100_000).unwrap().collect();
    uppers
        .iter()
        .for_each(|line| assert_eq!(pairs[line[0]].1, line[1] as u64));
}

#[test]
#[ignore = "needs ../shared/cases"]
fn observed_row_periods() {
    for line in outside("row-periods.tsv") {
        let Row {
            row,
            preperiod,
            period,
            ..
        } = Row::new(line[0]).unwrap();
        assert_eq!([row, preperiod, period], line[..]);
    }
}
