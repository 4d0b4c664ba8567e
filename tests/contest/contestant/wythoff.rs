//! Grundy values straight from their definition.

pub const MISTAKES: [&str; 7] = [
    "counts-won-boards",
    "adds-values",
    "no-diagonal",
    "table-of-100",
    "seven-bits",
    "drops-duplicates",
    "nine-boards",
];

/// These take a rare or a large input to show.
pub const SUBTLE_MISTAKES: &[&str] = &[
    "six-bits",
    "lowest-bit-only",
    "skips-the-first-board",
    "ors-values",
    "stops-at-the-origin",
    "origin-wins-a-lost-game",
    "keeps-the-last-total",
    "pairs-the-wrong-numbers",
    "clamps-to-99",
    "keys-collide",
    "one-wrong-square",
    "wrong-far-corner",
    "mex-stops-at-101",
    "mex-stops-at-127",
    "diagonal-stops-short",
    "rook-stops-short",
    "only-the-main-diagonal",
    "moves-of-up-to-99",
    "king-moves",
    "reads-1000-positions",
];

pub fn solve(input: &str, mistake: &str) -> String {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let mut positions: Vec<Vec<usize>> = input.lines().skip(1).map(numbers).collect();
    if mistake == "reads-1000-positions" {
        positions.truncate(1000);
    }
    let needed = positions
        .iter()
        .flatten()
        .max()
        .map_or(0, |largest| largest + 1);
    let table = table(
        if mistake == "table-of-100" {
            needed.min(100)
        } else {
            needed
        },
        mistake,
    );
    let mut last_total = 0;
    let answer = |position: &Vec<usize>| {
        let boards = position.len() / 2;
        let disc = |board: usize| match mistake {
            "pairs-the-wrong-numbers" => [position[board], position[boards + board]],
            _ => [position[2 * board], position[2 * board + 1]],
        };
        let mut discs: Vec<[usize; 2]> = (0..boards).map(disc).collect();
        match mistake {
            "nine-boards" => discs.truncate(9),
            "skips-the-first-board" => discs[0] = [0, 0],
            "stops-at-the-origin" => {
                discs = discs
                    .into_iter()
                    .take_while(|&disc| disc != [0, 0])
                    .collect()
            }
            "drops-duplicates" => {
                discs.sort();
                discs.dedup();
            }
            _ => {}
        }
        let values = discs.iter().map(|&[x, y]| match (mistake, x, y) {
            ("clamps-to-99", ..) => table[x.min(99)][y.min(99)],
            // A memo with the key 100 x + y.
            ("keys-collide", ..100, 100) => table[x + 1][0],
            ("one-wrong-square", 83, 41) | ("wrong-far-corner", 100, 100) => table[x][y] + 1,
            _ => table[x][y],
        });
        let total = match mistake {
            "counts-won-boards" => values.filter(|&value| value != 0).count() % 2,
            "adds-values" => values.sum(),
            "seven-bits" => values.fold(0, |sum, value| sum ^ value) & 127,
            "six-bits" => values.fold(0, |sum, value| sum ^ value) & 63,
            "lowest-bit-only" => values.sum::<usize>() % 2,
            "ors-values" => values.fold(0, |sum, value| sum | value),
            "origin-wins-a-lost-game" if position.iter().all(|&number| number == 0) => 1,
            "keeps-the-last-total" => values.fold(last_total, |sum, value| sum ^ value),
            _ => values.fold(0, |sum, value| sum ^ value),
        };
        last_total = total;
        if total == 0 { "L" } else { "W" }
    };
    positions.iter().map(answer).collect::<Vec<_>>().join(" ") + "\n"
}

fn table(size: usize, mistake: &str) -> Vec<Vec<usize>> {
    let mut table = vec![vec![0; size]; size];
    for (x, y) in (0..size).flat_map(|x| (0..size).map(move |y| (x, y))) {
        let mut seen = vec![false; 3 * size];
        for (a, b) in [(1, 0), (0, 1), (1, 1)] {
            let is_diagonal = a == b;
            let room = if is_diagonal { x.min(y) } else { a * x + b * y };
            let longest = match mistake {
                "no-diagonal" if is_diagonal => 0,
                "only-the-main-diagonal" if is_diagonal && x != y => 0,
                "diagonal-stops-short" if is_diagonal => room.saturating_sub(1),
                "rook-stops-short" if !is_diagonal => room.saturating_sub(1),
                "moves-of-up-to-99" => room.min(99),
                "king-moves" => room.min(1),
                _ => room,
            };
            (1..=longest).for_each(|k| seen[table[x - k * a][y - k * b]] = true);
        }
        let mex = seen.iter().position(|&seen| !seen).unwrap();
        table[x][y] = match mistake {
            "mex-stops-at-101" => mex.min(101),
            "mex-stops-at-127" => mex.min(127),
            _ => mex,
        };
    }
    table
}
