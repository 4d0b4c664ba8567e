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
    let place = |block: &str| {
        let (level, slot) = block.split_at(block.len() - 1);
        (
            level.parse::<usize>().unwrap(),
            usize::from(slot.as_bytes()[0] - b'A'),
        )
    };
    let mut answer = "The tower never collapses\n".to_owned();
    for (from, to) in moves {
        let (level, slot) = place(from);
        levels[level][slot] = false;
        let [a, b, c] = levels[level];
        let falls = match mistake {
            "only-side-a-falls" => !b && !c,
            "empty-level-stands" => !b && a != c,
            "needs-the-middle" => !b,
            "needs-two-blocks" => u8::from(a) + u8::from(b) + u8::from(c) < 2,
            _ => !(b || a && c),
        };
        if falls {
            answer = format!("The tower collapses after removing {from}\n");
            if mistake != "plays-on" {
                break;
            }
        }
        let (level, slot) = place(to);
        levels[level][slot] = true;
    }
    answer
}
