//! In legal play a tower falls exactly when a level keeps no block, or one side block alone.

pub const MISTAKES: [&str; 7] = [
    "only-side-a-falls",
    "empty-level-stands",
    "needs-the-middle",
    "needs-two-blocks",
    "skips-the-last-move",
    "plays-on",
    "fifty-levels",
];

/// These take a rare or a large input to show.
pub const SUBTLE_MISTAKES: &[&str] = &[
    "only-side-c-falls",
    "checks-only-after-a-middle",
    "checks-only-after-a-side",
    "odd-levels-only",
    "even-levels-only",
    "first-levels-only",
    "skips-level-1",
    "skips-level-18",
    "skips-level-19",
    "stops-at-level-48",
    "bottom-may-be-empty",
    "built-level-may-be-empty",
    "skips-the-highest-free-level",
    "forgets-placings",
    "reads-one-digit",
    "reads-98-moves",
    "needs-two-moves",
    "reports-the-placing",
    "lone-middle-falls-on-the-table",
    "side-c-stands-on-even-built-levels",
];

pub fn solve(input: &str, mistake: &str) -> String {
    let mut levels = vec![[false; 3]; if mistake == "fifty-levels" { 51 } else { 1000 }];
    levels[1..=18].fill([true; 3]);
    let mut moves: Vec<(&str, &str)> = input
        .lines()
        .skip(1)
        .map(|line| line.split_once(' ').unwrap())
        .collect();
    if mistake == "skips-the-last-move" {
        moves.pop();
    }
    match mistake {
        "reads-98-moves" => moves.truncate(98),
        "needs-two-moves" => assert!(moves.len() > 1),
        _ => {}
    }
    let place = |block: &str| {
        let (level, slot) = block.split_at(block.len() - 1);
        let level = if mistake == "reads-one-digit" {
            &level[..1]
        } else {
            level
        };
        (
            level.parse::<usize>().unwrap(),
            usize::from(slot.as_bytes()[0] - b'A'),
        )
    };
    let mut answer = "The tower never collapses\n".to_owned();
    for (played, (from, to)) in moves.into_iter().enumerate() {
        let (level, slot) = place(from);
        levels[level][slot] = false;
        let [a, b, c] = levels[level];
        let falls = match mistake {
            "only-side-a-falls" => !b && !c,
            "empty-level-stands" => !b && a != c,
            "needs-the-middle" => !b,
            "needs-two-blocks" => u8::from(a) + u8::from(b) + u8::from(c) < 2,
            "only-side-c-falls" => !b && !a,
            "lone-middle-falls-on-the-table" if level == 1 => {
                u8::from(a) + u8::from(b) + u8::from(c) < 2
            }
            _ => !(b || a && c),
        };
        let is_empty = !(a || b || c);
        let overlooked = match mistake {
            "checks-only-after-a-middle" => slot != 1,
            "checks-only-after-a-side" => slot == 1,
            "odd-levels-only" => level % 2 == 0,
            "even-levels-only" => level % 2 == 1,
            "first-levels-only" => level > 18,
            "skips-level-1" => level == 1,
            "skips-level-18" => level == 18,
            "skips-level-19" => level == 19,
            "stops-at-level-48" => level > 48,
            "bottom-may-be-empty" => level == 1 && is_empty,
            "built-level-may-be-empty" => level > 18 && is_empty,
            "skips-the-highest-free-level" => level == 17 + played / 3,
            "side-c-stands-on-even-built-levels" => c && level > 18 && level % 2 == 0,
            _ => false,
        };
        if falls && !overlooked {
            let block = if mistake == "reports-the-placing" {
                to
            } else {
                from
            };
            answer = format!("The tower collapses after removing {block}\n");
            if mistake != "plays-on" {
                break;
            }
        }
        let (level, slot) = place(to);
        levels[level][slot] = mistake != "forgets-placings";
    }
    answer
}
