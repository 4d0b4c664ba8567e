//! Wythoff's contest format beyond the statement's ranges, and the generator's promises.

use kibitzer::contest::{Game, Reason};
use proptest::prelude::*;

use crate::{contestant, explained, generated, seeded, solved};

proptest! {
    #![proptest_config(seeded(40))]

    /// Coordinates on both sides of 128, where the fast reader hands over.
    #[test]
    fn any_number_of_boards(lines in (1..14_usize).prop_flat_map(|boards| {
        let coordinate = prop_oneof![60 => 0..3_u32, 30 => 0..128_u32, 1 => 128..200_u32];
        prop::collection::vec(prop::collection::vec(coordinate, 2 * boards), 1..200)
    })) {
        let line = |numbers: &Vec<u32>| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let input = format!("{}\n{}", lines.len(), lines.iter().map(line).collect::<String>());
        prop_assert_eq!(solved(&input).unwrap(), contestant::solve("wythoff", "", &input));
    }
}

#[test]
fn a_single_board_is_exact_at_any_size() {
    assert_eq!(
        solved("2\n165580140 267914295\n165580141 267914296\n").unwrap(),
        "L W\n"
    );
    let huge = "9".repeat(100_000);
    assert_eq!(solved(format!("1\n{huge} {huge}\n")).unwrap(), "W\n");
    assert!(
        solved(format!("1\n{huge}9 1\n"))
            .unwrap_err()
            .contains("limit of 100,000")
    );
}

#[test]
fn kinds_are_what_they_say() {
    type Property = fn(&[(u64, u64)], &[u64], u64) -> bool;
    let check = |kind: &str, holds: Property| {
        for case in explained(generated(Game::Wythoff, 5, Some(kind), Some(50))).unwrap() {
            let Reason::Wythoff(position, analysis) = case.reason else {
                panic!("another game")
            };
            let discs: Vec<_> = position
                .discs()
                .iter()
                .map(|disc| disc.to_u64().unwrap())
                .collect();
            let values: Vec<_> = analysis
                .grundy
                .unwrap()
                .iter()
                .map(|value| value.to_u64().unwrap())
                .collect();
            assert!(
                holds(&discs, &values, analysis.nim_sum.unwrap().to_u64().unwrap()),
                "{kind}: {position}"
            );
        }
    };
    check("loss", |_, _, sum| sum == 0);
    check("near-loss", |_, _, sum| sum != 0);
    check("one-bit", |_, _, sum| sum.is_power_of_two());
    check("hidden-loss", |_, values, sum| {
        sum == 0 && !values.contains(&0)
    });
    check("edges", |discs, _, _| {
        discs.iter().all(|&(x, y)| x % 100 == 0 || y % 100 == 0)
    });
    check("equal", |discs, _, _| {
        (1..10).any(|board| discs[..board].contains(&discs[board]))
    });
}
