//! A table as a picture: x to the right, y upward, and the losing positions in red.

use std::io::Write;

use kibitzer::wythoff::{LosingPairs, Rule, Table};

use super::canvas::{Canvas, LETTER};

// The palette: three plain colours, then the scale.
const INK: u8 = 1;
const LOSING: u8 = 2;
const PLAIN: [[u8; 3]; 3] = [[255, 255, 255], [30, 30, 30], [255, 40, 40]];
const SHADES: usize = 256 - PLAIN.len();

/// The plot's side, unless a little less gives each square a whole number of pixels.
const SIDE: usize = 1_024;
const LEFT: usize = 8 * LETTER;
const TOP: usize = 4 * LETTER;
const RIGHT: usize = 10 * LETTER;
const BOTTOM: usize = 5 * LETTER;
const TICK: usize = 6;
/// A losing position is drawn at least this wide, however small its square.
const MARKER: usize = 3;

struct HeatMap<'a> {
    table: &'a Table,
    canvas: Canvas,
    side: usize,
}

pub fn write(file: &mut dyn Write, table: &Table, rule: &Rule) -> anyhow::Result<()> {
    let size = table.size();
    let side = if size <= SIDE {
        SIDE / size * size
    } else {
        SIDE
    };
    let canvas = Canvas::new(LEFT + side + RIGHT, TOP + side + BOTTOM);
    let mut map = HeatMap {
        table,
        canvas,
        side,
    };
    map.values();
    for (x, y) in LosingPairs::new(rule, 2 * size as u64)?.filter(|&(_, y)| y < size as u64) {
        map.mark(x as usize, y as usize);
        map.mark(y as usize, x as usize);
    }
    map.axes();
    map.colour_bar();
    map.captions(rule);
    let scale = (0..SHADES).map(|shade| colorous::VIRIDIS.eval_rational(shade, SHADES).as_array());
    map.canvas
        .write_png(file, &PLAIN.into_iter().chain(scale).collect::<Vec<_>>())
}

/// The colour of `part / whole`.
fn shade(part: usize, whole: usize) -> u8 {
    (PLAIN.len() + part * (SHADES - 1) / whole.max(1)) as u8
}

/// Round numbers from 0 to `last`, at most six of them.
fn ticks(last: usize) -> impl Iterator<Item = usize> {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    (0..=last).step_by(steps.find(|step| last / step < 6).unwrap_or(1))
}

impl HeatMap<'_> {
    fn max(&self) -> usize {
        self.table.summary().max.into()
    }

    /// The distance in pixels from the origin's corner to the middle of a square.
    fn middle(&self, coordinate: usize) -> usize {
        (2 * coordinate + 1) * self.side / (2 * self.table.size())
    }

    /// Each pixel shows the square under its middle.
    fn values(&mut self) {
        let (side, size, max) = (self.side, self.table.size(), self.max());
        let square = |pixel: usize| (2 * pixel + 1) * size / (2 * side);
        for (right, up) in (0..side).flat_map(|right| (0..side).map(move |up| (right, up))) {
            let value = self
                .table
                .get(square(right), square(up))
                .unwrap_or_default();
            self.canvas.fill(
                [LEFT + right, TOP + side - 1 - up],
                [1, 1],
                shade(value.into(), max),
            );
        }
    }

    fn mark(&mut self, x: usize, y: usize) {
        let width = (self.side / self.table.size()).max(MARKER);
        let start = |coordinate| {
            self.middle(coordinate)
                .saturating_sub(width / 2)
                .min(self.side - width)
        };
        let corner = [LEFT + start(x), TOP + self.side - start(y) - width];
        self.canvas.fill(corner, [width, width], LOSING);
    }

    fn axes(&mut self) {
        let (side, floor) = (self.side, TOP + self.side);
        self.canvas.fill([LEFT - 1, TOP], [1, side + 1], INK);
        self.canvas.fill([LEFT, floor], [side, 1], INK);
        for coordinate in ticks(self.table.size() - 1) {
            let (label, along) = (coordinate.to_string(), self.middle(coordinate));
            let length = label.len() * LETTER;
            self.canvas.fill([LEFT + along, floor], [1, TICK], INK);
            self.canvas
                .text([LEFT + along - length / 2, floor + 2 * TICK], &label, INK);
            self.canvas
                .fill([LEFT - TICK, floor - 1 - along], [TICK, 1], INK);
            self.canvas.text(
                [LEFT - 2 * TICK - length, floor - along - LETTER / 2],
                &label,
                INK,
            );
        }
        self.canvas.text(
            [LEFT + (side - LETTER) / 2, floor + 5 * LETTER / 2],
            "x",
            INK,
        );
        self.canvas
            .text([LETTER / 2, TOP + (side - LETTER) / 2], "y", INK);
    }

    fn colour_bar(&mut self) {
        let (left, width) = (LEFT + self.side + 3 * LETTER / 2, 3 * LETTER / 2);
        let (last, max) = (self.side - 1, self.max());
        for up in 0..=last {
            self.canvas
                .fill([left, TOP + last - up], [width, 1], shade(up, last));
        }
        for value in ticks(max) {
            let top = TOP + last - value * last / max.max(1);
            self.canvas.fill([left + width, top], [TICK, 1], INK);
            self.canvas.text(
                [left + width + 2 * TICK, top - LETTER / 2],
                &value.to_string(),
                INK,
            );
        }
        self.canvas.text([left, TOP - 2 * LETTER], "G(x,y)", INK);
    }

    fn captions(&mut self, rule: &Rule) {
        let mut title = format!("Grundy values: {rule}");
        let room = (self.side + RIGHT) / LETTER - 1;
        if title.len() > room {
            title.replace_range(room - 3.., "...");
        }
        self.canvas.text([LEFT, LETTER / 2], &title, INK);
        let top = TOP - 7 * LETTER / 4;
        self.canvas
            .fill([LEFT, top], [LETTER - 2, LETTER - 2], LOSING);
        self.canvas
            .text([LEFT + 3 * LETTER / 2, top], "losing positions", INK);
    }
}
