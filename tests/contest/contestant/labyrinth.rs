//! Tries all pushes and rotations on a grid of cards.

use std::collections::VecDeque;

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

/// These take a rare or a large input to show.
pub const SUBTLE_MISTAKES: &[&str] = &[
    "three-rotations",
    "mirrors-the-spare",
    "spare-is-a-cross",
    "dead-end-spare-is-blank",
    "inserts-the-fallen-card",
    "skips-one-push",
    "pushes-odd-lines-too",
    "pushes-only-near-lines",
    "piece-stays-put",
    "piece-stays-at-the-exit",
    "piece-wraps-only-in-rows",
    "one-push-never-wraps",
    "one-push-wraps-the-target",
    "target-stays-at-the-exit",
    "stops-when-the-target-falls",
    "never-restores-the-board",
    "swaps-rows-and-columns",
    "swaps-piece-and-target",
    "looks-at-the-far-card",
    "trusts-the-way-north",
    "walks-40-steps",
    "walks-47-steps",
    "never-walks-north",
    "must-take-a-step",
    "walks-round-the-rim",
    "walks-a-flat-array",
    "reads-100-games",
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
        if header[0] == 0 || mistake == "reads-100-games" && output.lines().count() == 100 {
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
        let (piece, target) = match mistake {
            "swaps-rows-and-columns" => ((piece.1, piece.0), (target.1, target.0)),
            "swaps-piece-and-target" => (target, piece),
            _ => (piece, target),
        };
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
        "three-rotations" => 3,
        _ => 4,
    };
    if mistake == "push-is-optional" && walks(grid, piece, target, mistake) {
        return true;
    }
    let mut grid = grid.to_vec();
    let lines = (0..=last).filter(|line| line % 2 == 1 || mistake == "pushes-odd-lines-too");
    for line in lines {
        let entries = [(last, line), (line, 0), (0, line), (line, last)];
        for (entry, step) in entries.into_iter().zip(STEPS) {
            let is_odd_one_out = entry == (last - 1, last);
            let is_near =
                |(row, column): Square| (if step.0 == 0 { row } else { column } - line).abs() <= 1;
            let is_skipped = match mistake {
                "pushes-one-way" => step.0 + step.1 < 0,
                "skips-one-push" => is_odd_one_out,
                "pushes-only-near-lines" => !is_near(piece) && !is_near(target),
                _ => false,
            };
            if is_skipped {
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
            let piece = match mistake {
                "piece-never-wraps" => carried(piece),
                "piece-wraps-only-in-rows" if step.1 == 0 => carried(piece),
                "one-push-never-wraps" if is_odd_one_out => carried(piece),
                "piece-stays-put" => Some(piece),
                "piece-stays-at-the-exit" => carried(piece).or(Some(piece)),
                _ => carried(piece).or(Some(entry)),
            };
            let target = match mistake {
                _ if target == (-1, -1) => Some(entry),
                "target-stays-put" => Some(target),
                "target-wraps" => carried(target).or(Some(entry)),
                "one-push-wraps-the-target" if is_odd_one_out => carried(target).or(Some(entry)),
                "target-stays-at-the-exit" => carried(target).or(Some(target)),
                "stops-when-the-target-falls" if carried(target).is_none() => return false,
                _ => carried(target),
            };
            let exit = squares[last as usize];
            let spare = match mistake {
                "spare-is-a-cross" => [true; 4],
                "dead-end-spare-is-blank" if spare.iter().filter(|&&open| open).count() == 1 => {
                    [false; 4]
                }
                "inserts-the-fallen-card" => grid[exit.0 as usize][exit.1 as usize],
                _ => spare,
            };
            for turns in 0..rotations {
                let mut card = spare;
                if mistake == "mirrors-the-spare" {
                    card.swap(0, turns & 2);
                    card.swap(1, turns % 2 * 2 + 1);
                } else {
                    card.rotate_right(turns);
                }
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
                if mistake == "never-restores-the-board" && turns == 3 {
                    grid = shifted;
                }
            }
        }
    }
    false
}

fn walks(grid: &[Vec<Card>], piece: Square, target: Square, mistake: &str) -> bool {
    let size = grid.len() as i32;
    let card = |(row, column): Square| grid.get(row as usize)?.get(column as usize).copied();
    let most_steps = match mistake {
        "walks-40-steps" => 40,
        "walks-47-steps" => 47,
        _ => usize::MAX,
    };
    let mut seen = vec![false; grid.len().pow(2)];
    let mut waiting = VecDeque::from([(piece, 0)]);
    while let Some((square, steps)) = waiting.pop_front().filter(|next| next.1 <= most_steps) {
        if square == target && (steps > 0 || mistake != "must-take-a-step") {
            return true;
        }
        if std::mem::replace(&mut seen[(square.0 * size + square.1) as usize], true) {
            continue;
        }
        for (side, step) in STEPS.into_iter().enumerate() {
            let (row, column) = (square.0 + step.0, square.1 + step.1);
            let next = match mistake {
                "walks-round-the-rim" => (row.rem_euclid(size), column.rem_euclid(size)),
                "walks-a-flat-array" => (row + column.div_euclid(size), column.rem_euclid(size)),
                _ => (row, column),
            };
            let Some(far) = card(next) else { continue };
            let (leaves, enters) = (card(square).unwrap()[side], far[(side + 2) % 4]);
            let passes = match mistake {
                "looks-at-one-card" => leaves,
                "looks-at-the-far-card" => enters,
                "trusts-the-way-north" if side == 0 => leaves,
                "never-walks-north" if side == 0 => false,
                _ => leaves && enters,
            };
            if passes {
                waiting.push_back((next, steps + 1));
            }
        }
    }
    false
}
