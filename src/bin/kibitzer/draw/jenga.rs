//! A tower from the front and from the side.

use std::collections::HashMap;
use std::io::{self, Write};

use anstyle::Style;
use kibitzer::jenga::{Action, Block, Collapse, Fraction, Joint, Replay, Tower};

use super::{BAD, FAINT, GOOD, HEADING, MARK, counted};

/// Characters to a block's width.
const CELL: usize = 3;
/// Taller towers have runs of like levels folded.
const TALL: u64 = 60;

/// What to show on a tower besides its blocks.
#[derive(Default)]
pub struct Marks<'a> {
    /// Drawn between its two levels.
    pub joint: Option<&'a Joint>,
    /// Blocks, there or not, whose end is drawn between other signs than `[` and `]`.
    pub blocks: HashMap<Block, (char, Style)>,
    /// Text to the right of a level.
    pub notes: HashMap<u64, String>,
}

/// The picture and the words for `solve --explain`, after the answer itself.
pub fn explain(out: &mut impl Write, replay: &Replay) -> io::Result<()> {
    let game = replay.game();
    let joint = game.collapse().map_or_else(
        || game.tower().weakest_joint(),
        |collapse| collapse.joint.clone(),
    );
    let mut marks = Marks {
        joint: Some(&joint),
        ..Marks::default()
    };
    if let Some(collapse) = game.collapse() {
        marks.add_collapse(collapse);
    }
    tower(out, game.tower(), &marks)?;
    writeln!(out)?;
    if game.is_standing() {
        let moves = counted(game.moves_played() as usize, "move");
        writeln!(
            out,
            "After {moves} the tower stands. The joint with the least margin is {}.",
            joint_name(&joint)
        )?;
    } else {
        writeln!(
            out,
            "On move {} the joint {} fails.",
            game.moves_played(),
            joint_name(&joint)
        )?;
    }
    joint_facts(out, &joint)
}

impl Marks<'_> {
    /// Points out the block whose removal or placing brought the tower down.
    pub fn add_collapse(&mut self, collapse: &Collapse) {
        let (sign, verb) = match collapse.after {
            Action::Removing => ('x', "takes"),
            Action::Placing => ('*', "places"),
        };
        self.blocks.insert(collapse.block, (sign, BAD));
        let note = format!(
            "{BAD}move {} {verb} {}{BAD:#}",
            collapse.number, collapse.block
        );
        self.notes.insert(collapse.block.level(), note);
    }
}

/// `between levels 3 and 4`.
pub fn joint_name(joint: &Joint) -> String {
    match joint.level {
        0 => "between the table and level 1".to_owned(),
        level => format!("between levels {level} and {}", level + 1),
    }
}

/// The centre of gravity, the support and the margin, in words.
pub fn joint_facts(out: &mut impl Write, joint: &Joint) -> io::Result<()> {
    let load = counted(joint.load, "block");
    writeln!(
        out,
        "  centre of gravity  {}, of the {load} above",
        joint.centre
    )?;
    let Some((support, margin)) = joint.support.zip(joint.margin.as_ref()) else {
        return writeln!(out, "  support            none: nothing is underneath");
    };
    let ([left, right], [front, back]) = (support.x, support.y);
    writeln!(
        out,
        "  support            x from {left} to {right}, y from {front} to {back}"
    )?;
    let place = match margin {
        _ if margin.is_negative() => "outside the support",
        _ if margin.is_zero() => "exactly on the edge, which holds",
        _ => "inside the support",
    };
    writeln!(out, "  margin             {margin}, {place}")
}

/// Draws the tower from the top down.
pub fn tower(out: &mut impl Write, tower: &Tower, marks: &Marks) -> io::Result<()> {
    let height = tower.height() as u64;
    let span = CELL * usize::from(tower.width());
    let floating = marks
        .blocks
        .keys()
        .map(|block| block.level())
        .find(|&level| level > height);
    let gutter = floating.unwrap_or(height).to_string().len().max(5);
    writeln!(
        out,
        "{HEADING}{:>gutter$}  {:span$}   side{HEADING:#}",
        "level", "front"
    )?;
    let mut above = [String::new(), String::new()];
    let mut folded = 0;
    for level in floating.into_iter().chain((1..=height).rev()) {
        let row = row(tower, level, marks);
        let joint = marks.joint.filter(|joint| joint.level == level - 1);
        let is_like_above = std::mem::replace(&mut above[level as usize % 2], row.clone()) == row;
        if height > TALL && is_like_above && level > 2 && joint.is_none() {
            folded += 1;
            continue;
        }
        if folded > 0 {
            let levels = counted(std::mem::take(&mut folded), "more level");
            writeln!(
                out,
                "{FAINT}{:>gutter$}  {levels}, repeating the two above{FAINT:#}",
                ":"
            )?;
        }
        writeln!(out, "{level:>gutter$}  {}", row.trim_end())?;
        if let Some(joint) = joint {
            for line in joint_rows(joint, span) {
                writeln!(out, "{:gutter$}  {line}", "")?;
            }
        }
    }
    Ok(())
}

/// A level shows its blocks' ends in one view and a long side in the other.
fn row(tower: &Tower, level: u64, marks: &Marks) -> String {
    let places = || (0..tower.width()).filter_map(|slot| Block::new(level, slot));
    let end = |block: Block| match marks.blocks.get(&block) {
        Some((sign, style)) => format!("{style}{sign}{}{sign}{style:#}", block.letter()),
        None if tower.contains(block) => format!("[{}]", block.letter()),
        None => format!("{FAINT} . {FAINT:#}"),
    };
    let ends: String = places().map(end).collect();
    let span = CELL * usize::from(tower.width());
    let is_there =
        |block| tower.contains(block) || marks.blocks.get(&block).is_some_and(|mark| mark.0 == '*');
    let side = if places().any(is_there) {
        format!("[{}]", "=".repeat(span - 2))
    } else {
        " ".repeat(span)
    };
    let (front, side) = if level % 2 == 1 {
        (ends, side)
    } else {
        (side, ends)
    };
    format!(
        "{front}   {side}   {}",
        marks.notes.get(&level).map_or("", String::as_str)
    )
}

/// An arrow at the centre of gravity over a bar as wide as the support, in both views.
fn joint_rows(joint: &Joint, span: usize) -> [String; 2] {
    let view = |centre: &Fraction, edges: Option<[u8; 2]>| {
        let [low, high] = edges
            .unwrap_or_default()
            .map(|edge| CELL * usize::from(edge));
        let holds = edges.is_some_and(|[low, high]| {
            (Fraction::from(i64::from(low))..=i64::from(high).into()).contains(centre)
        });
        let column = (centre.to_f64() * CELL as f64) as usize;
        // A centre on the far edge would round to the column just past it.
        let (column, style) = if holds {
            (column.clamp(low, high - 1), GOOD)
        } else {
            (column, BAD)
        };
        let arrow = format!(
            "{:column$}{style}v{style:#}{:2$}",
            "",
            "",
            span - 1 - column
        );
        [
            arrow,
            format!(
                "{:low$}{MARK}{}{MARK:#}{:3$}",
                "",
                "^".repeat(high - low),
                "",
                span - high
            ),
        ]
    };
    let [front_arrow, front_bar] = view(&joint.centre.x, joint.support.map(|support| support.x));
    let [side_arrow, side_bar] = view(&joint.centre.y, joint.support.map(|support| support.y));
    let support = if joint.support.is_some() {
        "support"
    } else {
        "no support"
    };
    [
        format!("{front_arrow}   {side_arrow}   centre of gravity"),
        format!("{front_bar}   {side_bar}   {support}"),
    ]
}
