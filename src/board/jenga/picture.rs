//! A tower, its joints and its removals as the page draws them.

use crate::jenga::{Block, Fraction, Game, Joint, Removal, Tower};
use serde_json::{Value, json};

use super::super::playable::Verdict;
use super::super::{Result, counted};
use super::{WIDTH, moves_of, saved};

/// Which slots have a block, from the bottom up.
pub type Levels = Vec<[bool; WIDTH as usize]>;

pub fn levels_of(tower: &Tower) -> Levels {
    let mut levels = vec![[false; WIDTH as usize]; tower.height()];
    for block in tower.blocks() {
        levels[block.level() as usize - 1][usize::from(block.slot())] = true;
    }
    levels
}

pub fn tower_of(levels: &Levels) -> Result<Tower> {
    let write = |slots: &[bool; WIDTH as usize]| {
        let letters: String = ('A'..)
            .zip(slots)
            .filter_map(|(letter, &present)| present.then_some(letter))
            .collect();
        if letters.is_empty() {
            "-".to_owned()
        } else {
            letters
        }
    };
    Ok(levels
        .iter()
        .map(write)
        .collect::<Vec<_>>()
        .join("/")
        .parse()?)
}

pub fn block_json(block: Block) -> Value {
    json!({ "name": block, "level": block.level(), "slot": block.slot() })
}

pub fn describe(joint: &Joint) -> String {
    let base = match joint.level {
        0 => "the table".to_owned(),
        level => format!("level {level}"),
    };
    let load = format!("{} above {base}", counted(joint.load, "block"));
    let place = match &joint.margin {
        None => return format!("Nothing holds up the {load}."),
        Some(margin) if margin.is_zero() => {
            "exactly on the edge of the support, so the tower still stands".to_owned()
        }
        Some(margin) => {
            let side = if joint.holds() { "inside" } else { "outside" };
            format!(
                "{} block widths {side} the support",
                margin.to_string().trim_start_matches('-')
            )
        }
    };
    format!("The centre of gravity of the {load} is {place}.")
}

pub fn joint_json(joint: &Joint) -> Value {
    json!({
        "level": joint.level,
        "centre": [joint.centre.x.to_f64(), joint.centre.y.to_f64()],
        "support": joint.support,
        "holds": joint.holds(),
        "on_edge": joint.margin.as_ref().is_some_and(Fraction::is_zero),
        "text": describe(joint),
    })
}

pub fn removal_json(game: &Game, removal: &Removal, levels: &Levels) -> Option<Value> {
    let Removal {
        block,
        safe,
        outlook,
        ..
    } = *removal;
    let mut rest = levels.clone();
    rest[block.level() as usize - 1][usize::from(block.slot())] = false;
    let verdict = outlook.map_or(Verdict::Unknown, |outlook| Verdict::of(outlook.wins));
    let places = moves_of(game, block).map(
        |(next, safe)| json!({ "block": block_json(next.to), "move": saved(next), "safe": safe }),
    );
    Some(json!({
        "block": block_json(block),
        "verdict": if safe { verdict } else { Verdict::Topple },
        "distance": outlook.map(|outlook| outlook.moves_left),
        "joint": joint_json(&tower_of(&rest).ok()?.weakest_joint()),
        "places": places.collect::<Value>(),
    }))
}
