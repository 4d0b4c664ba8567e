//! Finds the centre of gravity over each level, as the statement suggests. `weighs` is right.

pub const MISTAKES: &[&str] = &[
    "weighs-at-stale-centres",
    "weighs-levels-alike",
    "weighs-in-whole-numbers",
    "weighs-on-one-axis",
    "weighs-only-the-top",
    "weighs-against-block-centres",
    "weighs-with-a-quarter-to-spare",
    "weighs-no-empty-level",
    "weighs-the-top-on-itself",
];

type Level = [bool; 3];

pub fn solve(input: &str, mistake: &str) -> String {
    let mut levels = vec![[true; 3]; 18];
    // Each level's centre along both axes, as it was when last stored.
    let mut centres = vec![[1.5; 2]; 18];
    let actions = ["removing", "placing"].into_iter().cycle();
    for (block, action) in input.split_whitespace().skip(1).zip(actions) {
        let (level, slot) = block.split_at(block.len() - 1);
        let level = level.parse::<usize>().unwrap() - 1;
        levels.resize(levels.len().max(level + 1), [false; 3]);
        levels[level][usize::from(slot.as_bytes()[0] - b'A')] = action == "placing";
        let mut centre = [1.5; 2];
        centre[level % 2] = slots(levels[level]).sum::<f64>() / weight(levels[level]).max(1.0);
        if level == centres.len() || action == "placing" && mistake == "weighs-at-stale-centres" {
            centres.push(centre);
        } else {
            centres[level] = centre;
        }
        let bearing = levels.len() - usize::from(mistake != "weighs-the-top-on-itself");
        if !(0..bearing).all(|level| holds(&levels, &centres, level, mistake)) {
            return format!("The tower collapses after {action} {block}\n");
        }
    }
    "The tower never collapses\n".to_owned()
}

/// The centres of a level's blocks, across it.
fn slots(level: Level) -> impl Iterator<Item = f64> {
    let centres = [0.5, 1.5, 2.5].into_iter().zip(level);
    centres.filter(|slot| slot.1).map(|slot| slot.0)
}

fn weight(level: Level) -> f64 {
    slots(level).count() as f64
}

fn holds(levels: &[Level], centres: &[[f64; 2]], level: usize, mistake: &str) -> bool {
    let (Some(first), Some(last)) = (slots(levels[level]).next(), slots(levels[level]).last())
    else {
        return mistake == "weighs-no-empty-level";
    };
    let axis = level % 2;
    if mistake == "weighs-on-one-axis" && axis == 1 {
        return true;
    }
    let above = match mistake {
        "weighs-only-the-top" => levels.len() - 1..levels.len(),
        _ => level + 1..levels.len(),
    };
    let load = |up: usize| match mistake {
        "weighs-levels-alike" => 1.0,
        _ => weight(levels[up]),
    };
    let moment: f64 = above.clone().map(|up| load(up) * centres[up][axis]).sum();
    let mut centre = moment / above.map(load).sum::<f64>();
    let mut reach = 0.5;
    match mistake {
        "weighs-in-whole-numbers" => centre = centre.floor(),
        "weighs-against-block-centres" => reach = 0.0,
        "weighs-with-a-quarter-to-spare" => reach = 0.75,
        _ => {}
    }
    (first - reach..=last + reach).contains(&centre)
}
