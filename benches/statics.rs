//! Jenga's exact statics beside microlp's inexact answer, then `jenga analyze` as a whole process.
//!
//! `cargo bench --bench statics`

#[allow(dead_code, reason = "each benchmark uses its own part")]
mod common;

use std::hint::black_box;
use std::time::{Duration, Instant};

use kibitzer::jenga::{Block, Tower};
use microlp::{ComparisonOp, LinearExpr, OptimizationDirection, Problem};

const ROUNDS: usize = 11;

/// The slowest towers of up to 100 blocks that a hill climb found, by width. Their joints have
/// little margin, so they are the ones that need linear programs.
const HARD: [(u8, &str); 4] = [
    (
        5,
        "BC/BC/C/ABD/AC/CD/AD/ACE/CE/ABDE/BD/BC/C/CD/BD/ABE/BC/AD/CDE/AD/CD/BCE/AC/BC/BCDE/BD/BCD/AC/BCD/ACD/AC/CE/BCD/BC/BC/BCD/CDE/CD/ABCD/CE/C/ABD/E",
    ),
    (
        7,
        "ABF/BCEG/BDF/ABCF/BDEG/BFG/CE/ABEG/CF/BCDEFG/ABEF/BCG/ADE/ABCDEG/ADEFG/ADFG/CDEG/BCD/ABDE/BCDG/ABDG/AEG/BEFG/ACE/ACDFG/ABDEF/B",
    ),
    (
        8,
        "EG/DEFG/DEF/DEG/ABE/ACDG/EFH/ABEF/CEFH/ABDEF/DFH/ACG/DEG/BCEF/ACDH/ABDEFG/DEFG/DFG/ABCG/BCE/ACDEF/AD/DF/ABE/DEFH/DE/ADG/DGH/BCD/D",
    ),
    (
        9,
        "ACH/DEFGI/ABCDFH/EFGH/CEFGHI/ABCEFGH/AE/CDEGI/ABEI/ACGHI/ACDH/CFG/DHI/CDEH/BG/DHI/AGH/BCEFH/DFGH/CDFG/CFGI/AGH/E/ABCEF/BCEF/D",
    ),
];

fn main() {
    println!(
        "{:34} {:>11} {:>11} {:>7}",
        "verdict and certificate", "kibitzer", "microlp", "ratio"
    );
    compare("the boxed tower, 54 blocks", &Tower::default());
    compare(
        "a full tower of width 9, 99 blocks",
        &Tower::full(11, 9).unwrap(),
    );
    for (width, text) in HARD {
        let tower = Tower::parse(text, width).unwrap();
        compare(
            &format!("hard, width {width}, {} blocks", tower.blocks().count()),
            &tower,
        );
    }

    println!("\njenga analyze --json, every removal marked, whole process");
    for levels in ["18", "1000", "10000"] {
        analyze(&format!("{levels} levels"), &["--levels", levels]);
    }
    analyze(
        "a full tower of width 9, 99 blocks",
        &["--levels", "11", "--width", "9"],
    );
    for (width, text) in HARD {
        let args = [
            "--house-rule",
            "--width",
            &width.to_string(),
            "--tower",
            text,
        ];
        analyze(&format!("hard, width {width}"), &args);
    }
}

fn compare(name: &str, tower: &Tower) {
    let certificate = tower.certificate();
    assert_eq!(certificate.check(tower), Ok(()));
    let rounds = (0..ROUNDS).map(|_| {
        let ours = time(|| {
            assert_eq!(
                black_box(tower).certificate().stands(),
                certificate.stands()
            )
        });
        let problem = balance(tower);
        (
            ours,
            time(|| assert_eq!(problem.solve().is_ok(), certificate.stands())),
        )
    });
    let (ours, theirs): (Vec<_>, Vec<_>) = rounds.unzip();
    let [ours, theirs] = [ours, theirs].map(|mut times| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64() * 1e3
    });
    println!(
        "{name:34} {ours:8.3} ms {theirs:8.3} ms {:7.1}",
        theirs / ours
    );
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn analyze(name: &str, args: &[&str]) {
    let [timing] = common::race(
        [common::kibitzer(
            &[&["jenga", "analyze", "--json"], args].concat(),
        )],
        3,
    );
    assert!(timing.output.starts_with(r#"{"standing":true"#));
    println!("{name:34} {:8.1} ms", timing.median.as_secs_f64() * 1e3);
}

/// The plain linear program: a force at each corner of each contact, three equations a block.
fn balance(tower: &Tower) -> Problem {
    let footprint = |block: Block| {
        let (short, long) = ([block.slot(), block.slot() + 1], [0, tower.width()]);
        if block.level() % 2 == 1 {
            [short, long]
        } else {
            [long, short]
        }
        .map(|edges| edges.map(f64::from))
    };
    let blocks: Vec<_> = tower.blocks().collect();
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let mut rows = vec![LinearExpr::empty(); 3 * blocks.len()];
    for (upper, &block) in blocks.iter().enumerate() {
        let beneath = (0..upper).filter(|&lower| blocks[lower].level() + 1 == block.level());
        for lower in beneath
            .map(Some)
            .chain((block.level() == 1).then_some(None))
        {
            let (over, under) = (footprint(block), footprint(blocks[lower.unwrap_or(upper)]));
            let [xs, ys] = [0, 1].map(|axis| {
                [
                    over[axis][0].max(under[axis][0]),
                    over[axis][1].min(under[axis][1]),
                ]
            });
            for (x, y) in xs.into_iter().flat_map(|x| ys.map(|y| (x, y))) {
                let force = problem.add_var(0.0, (0.0, f64::INFINITY));
                for (body, sign) in [(upper, 1.0)]
                    .into_iter()
                    .chain(lower.map(|lower| (lower, -1.0)))
                {
                    let [centre_x, centre_y] =
                        footprint(blocks[body]).map(|[low, high]| (low + high) / 2.0);
                    for (row, arm) in
                        rows[3 * body..]
                            .iter_mut()
                            .zip([1.0, x - centre_x, y - centre_y])
                    {
                        row.add(force, sign * arm);
                    }
                }
            }
        }
    }
    for (row, total) in rows.into_iter().zip([1.0, 0.0, 0.0].into_iter().cycle()) {
        problem.add_constraint(row, ComparisonOp::Eq, total);
    }
    problem
}
