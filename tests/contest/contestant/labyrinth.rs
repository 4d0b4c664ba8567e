//! Tries all pushes and rotations on a grid of cards.

pub const MISTAKES: [&str; 8] = [
    "never-rotates",
    "two-rotations",
    "piece-never-wraps",
    "target-wraps",
    "push-is-optional",
    "looks-at-one-card",
    "target-stays-put",
    "pushes-one-way",
];

/// North, east, south, west.
type Card = [bool; 4];
type Square = (i32, i32);
const STEPS: [Square; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn solve(input: &str, mistake: &str) -> String {
    let mut lines = input.lines().filter(|line| !line.is_empty());
    let mut output = String::new();
    loop {
        let header: Vec<i32> = lines
            .next()
            .unwrap()
            .split(' ')
            .map(|word| word.parse().unwrap())
            .collect();
        if header[0] == 0 {
            return output;
        }
        let mut grid = vec![read_row(&mut lines)];
        while grid.len() < grid[0].len() {
            grid.push(read_row(&mut lines));
        }
        let spare = read_row(&mut lines)[0];
        let (piece, target) = (
            (header[0] - 1, header[1] - 1),
            (header[2] - 1, header[3] - 1),
        );
        output += if wins(&grid, spare, piece, target, mistake) {
            "You can win in one move.\n"
        } else {
            "Bad luck!\n"
        };
    }
}

fn read_row<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Vec<Card> {
    let [top, middle, bottom] = [(); 3].map(|()| lines.next().unwrap().as_bytes());
    let card = |at: usize| {
        [top[at + 1], middle[at + 2], bottom[at + 1], middle[at]].map(|byte| byte != b'.')
    };
    (0..top.len()).step_by(4).map(card).collect()
}

fn wins(grid: &[Vec<Card>], spare: Card, piece: Square, target: Square, mistake: &str) -> bool {
    let last = grid.len() as i32 - 1;
    let rotations = match mistake {
        "never-rotates" => 1,
        "two-rotations" => 2,
        _ => 4,
    };
    if mistake == "push-is-optional" && walks(grid, piece, target, mistake) {
        return true;
    }
    for line in (1..last).step_by(2) {
        let entries = [(last, line), (line, 0), (0, line), (line, last)];
        for (entry, step) in entries.into_iter().zip(STEPS) {
            if mistake == "pushes-one-way" && step.0 + step.1 < 0 {
                continue;
            }
            let squares: Vec<Square> = (0..=last)
                .map(|k| (entry.0 + k * step.0, entry.1 + k * step.1))
                .collect();
            let carried =
                |square: Square| match squares.iter().position(|&on_line| on_line == square) {
                    Some(k) => squares.get(k + 1).copied(),
                    None => Some(square),
                };
            let piece = carried(piece).or((mistake != "piece-never-wraps").then_some(entry));
            let target = match mistake {
                _ if target == (-1, -1) => Some(entry),
                "target-stays-put" => Some(target),
                "target-wraps" => carried(target).or(Some(entry)),
                _ => carried(target),
            };
            for turns in 0..rotations {
                let mut card = spare;
                card.rotate_right(turns);
                let mut shifted = grid.to_vec();
                for &(row, column) in &squares {
                    std::mem::swap(&mut card, &mut shifted[row as usize][column as usize]);
                }
                if piece
                    .zip(target)
                    .is_some_and(|(piece, target)| walks(&shifted, piece, target, mistake))
                {
                    return true;
                }
            }
        }
    }
    false
}

fn walks(grid: &[Vec<Card>], piece: Square, target: Square, mistake: &str) -> bool {
    let card = |(row, column): Square| grid.get(row as usize)?.get(column as usize).copied();
    let mut seen = vec![piece];
    let mut stack = vec![piece];
    while let Some(square) = stack.pop() {
        for (side, step) in STEPS.into_iter().enumerate() {
            let next = (square.0 + step.0, square.1 + step.1);
            let enters = card(next)
                .is_some_and(|card| card[(side + 2) % 4] || mistake == "looks-at-one-card");
            if card(square).unwrap()[side] && enters && !seen.contains(&next) {
                seen.push(next);
                stack.push(next);
            }
        }
    }
    seen.contains(&target)
}
