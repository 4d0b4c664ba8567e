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

pub fn solve(input: &str, mistake: &str) -> String {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let positions: Vec<Vec<usize>> = input.lines().skip(1).map(numbers).collect();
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
    let answer = |position: &Vec<usize>| {
        let mut discs: Vec<&[usize]> = position.chunks(2).collect();
        match mistake {
            "nine-boards" => discs.truncate(9),
            "drops-duplicates" => {
                discs.sort();
                discs.dedup();
            }
            _ => {}
        }
        let values = discs.iter().map(|disc| table[disc[0]][disc[1]]);
        let total = match mistake {
            "counts-won-boards" => values.filter(|&value| value != 0).count() % 2,
            "adds-values" => values.sum(),
            "seven-bits" => values.fold(0, |sum, value| sum ^ value) & 127,
            _ => values.fold(0, |sum, value| sum ^ value),
        };
        if total == 0 { "L" } else { "W" }
    };
    positions.iter().map(answer).collect::<Vec<_>>().join(" ") + "\n"
}

fn table(size: usize, mistake: &str) -> Vec<Vec<usize>> {
    let mut table = vec![vec![0; size]; size];
    for (x, y) in (0..size).flat_map(|x| (0..size).map(move |y| (x, y))) {
        let mut seen = vec![false; 3 * size];
        (0..x).for_each(|lower| seen[table[lower][y]] = true);
        (0..y).for_each(|lower| seen[table[x][lower]] = true);
        if mistake != "no-diagonal" {
            (1..=x.min(y)).for_each(|step| seen[table[x - step][y - step]] = true);
        }
        table[x][y] = seen.iter().position(|&seen| !seen).unwrap();
    }
    table
}
