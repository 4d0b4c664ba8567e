//! A tower from the front and from the side.

use std::collections::HashMap;
use std::mem;

use crate::jenga::level::oriented;
use crate::jenga::{Action, Block, Collapse, Fraction, Joint, Motion, Tower};
use crate::picture::{Inks, Sheet};
use crate::text::counted;

/// Characters to a block's width.
const CELL: usize = 3;
/// Taller towers have runs of like levels folded.
const TALL: u64 = 60;

pub struct Elevation<'a> {
    tower: &'a Tower,
    /// Drawn between its two levels.
    joint: &'a Joint,
    inks: &'a Inks,
    /// Blocks, there or not, whose end is drawn in an ink and between other signs than `[` and `]`.
    signs: HashMap<Block, (char, &'a str)>,
    /// Text to the right of a level.
    notes: HashMap<u64, String>,
}

impl<'a> Elevation<'a> {
    pub fn new(tower: &'a Tower, joint: &'a Joint, inks: &'a Inks) -> Self {
        Self {
            tower,
            joint,
            inks,
            signs: HashMap::new(),
            notes: HashMap::new(),
        }
    }

    pub fn note(&mut self, level: u64, text: String) {
        self.notes.insert(level, text);
    }

    /// Points out the block whose removal or placing brought the tower down.
    pub fn mark_collapse(
        &mut self,
        &Collapse {
            number,
            after,
            block,
            ..
        }: &Collapse,
    ) {
        let Inks { bad, end, .. } = self.inks;
        let (sign, verb) = match after {
            Action::Removing => ('x', "takes"),
            Action::Placing => ('*', "places"),
        };
        self.signs.insert(block, (sign, bad));
        self.note(
            block.level(),
            format!("{bad}move {number} {verb} {block}{end}"),
        );
    }

    pub fn mark_motion(&mut self, motion: &Motion) {
        let sign = match &motion.rise {
            rise if rise.is_negative() => ('↓', self.inks.bad),
            rise if rise.is_zero() => ('~', self.inks.mark),
            _ => ('↑', self.inks.mark),
        };
        self.signs.insert(motion.block, sign);
    }

    /// The characters across one view.
    fn span(&self) -> usize {
        CELL * usize::from(self.tower.width())
    }

    /// Draws the tower from the top down.
    pub fn draw(&self, sheet: &mut Sheet) {
        let (height, span) = (self.tower.height() as u64, self.span());
        let mut marked = self.signs.keys().map(|block| block.level());
        let floating = marked.find(|&level| level > height);
        let gutter = floating.unwrap_or(height).to_string().len().max(5);
        let heading = format!("{:>gutter$}  {:span$}   side", "level", "front");
        sheet.paint(self.inks.heading, &heading);
        writeln!(sheet);
        let (mut above, mut folded) = ([String::new(), String::new()], 0);
        for level in floating.into_iter().chain((1..=height).rev()) {
            let (row, is_on_joint) = (self.row(level), self.joint.level == level - 1);
            let is_like_above = mem::replace(&mut above[level as usize % 2], row.clone()) == row;
            if height > TALL && is_like_above && level > 2 && !is_on_joint {
                folded += 1;
                continue;
            }
            if folded > 0 {
                let levels = counted(mem::take(&mut folded), "more level");
                let fold = format!("{:>gutter$}  {levels}, repeating the two above", ":");
                sheet.paint(self.inks.faint, &fold);
                writeln!(sheet);
            }
            writeln!(sheet, "{level:>gutter$}  {}", row.trim_end());
            if is_on_joint {
                let Joint {
                    centre, support, ..
                } = self.joint;
                let front = self.balance(&centre.x, support.map(|support| support.x));
                let side = self.balance(&centre.y, support.map(|support| support.y));
                let labels = [
                    "centre of gravity",
                    support.map_or("no support", |_| "support"),
                ];
                for ((front, side), label) in front.iter().zip(side).zip(labels) {
                    writeln!(sheet, "{:gutter$}  {front}   {side}   {label}", "");
                }
            }
        }
    }

    /// A level shows its blocks' ends in one view and a long side in the other.
    fn row(&self, level: u64) -> String {
        let Inks { faint, end, .. } = self.inks;
        let places = || (0..self.tower.width()).filter_map(|slot| Block::new(level, slot));
        let ends = places().map(|block| match self.signs.get(&block) {
            Some((sign, ink)) => format!("{ink}{sign}{}{sign}{end}", block.letter()),
            None if self.tower.contains(block) => format!("[{}]", block.letter()),
            None => format!("{faint} . {end}"),
        });
        let is_placed = |block| matches!(self.signs.get(&block), Some(('*', _)));
        let length = match places().any(|block| self.tower.contains(block) || is_placed(block)) {
            true => format!("[{}]", "=".repeat(self.span() - 2)),
            false => " ".repeat(self.span()),
        };
        let [front, side] = oriented((level % 2) as usize, ends.collect(), length);
        let note = self.notes.get(&level).map_or("", String::as_str);
        format!("{front}   {side}   {note}")
    }

    /// In one view, an arrow at the centre of gravity, and under it a bar as wide as the support.
    fn balance(&self, centre: &Fraction, edges: Option<[u8; 2]>) -> [String; 2] {
        let [low, high] = (edges.unwrap_or_default()).map(|edge| CELL * usize::from(edge));
        let holds = edges.is_some_and(|[low, high]| {
            (Fraction::from(i64::from(low))..=i64::from(high).into()).contains(centre)
        });
        let column = (centre.to_f64() * CELL as f64) as usize;
        // A centre on the far edge would round to the column just past it.
        let (column, ink) = match holds {
            true => (column.clamp(low, high - 1), self.inks.good),
            false => (column, self.inks.bad),
        };
        let stroke = |from: usize, ink: &str, signs: &str| {
            let (end, rest) = (self.inks.end, self.span() - from - signs.len());
            format!("{:from$}{ink}{signs}{end}{:rest$}", "", "")
        };
        let bar = "^".repeat(high - low);
        [stroke(column, ink, "v"), stroke(low, self.inks.mark, &bar)]
    }
}
