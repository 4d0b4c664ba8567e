//! A picture of the board: x to the right, y upward, shaded by value, with some squares in red.

use std::io::Write;

use super::canvas::{Canvas, LETTER};

// The palette: three plain colours, then the scale.
const INK: u8 = 1;
const MARKED: u8 = 2;
const PLAIN: [[u8; 3]; 3] = [[255, 255, 255], [30, 30, 30], [255, 40, 40]];
const SHADES: usize = 256 - PLAIN.len();

/// The plot's side, unless a little less gives each square a whole number of pixels.
const SIDE: usize = 1_024;
const LEFT: usize = 11 * LETTER;
const TOP: usize = 4 * LETTER;
const RIGHT: usize = 10 * LETTER;
const BOTTOM: usize = 5 * LETTER;
const TICK: usize = 6;
/// A marked square is drawn at least this wide, however small its square.
const MARKER: usize = 3;

/// The squares with `x, y < size`.
pub struct Plot {
    size: usize,
    canvas: Canvas,
    side: usize,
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

impl Plot {
    pub fn new(size: usize) -> Self {
        let side = if size <= SIDE {
            SIDE / size * size
        } else {
            SIDE
        };
        let canvas = Canvas::new(LEFT + side + RIGHT, TOP + side + BOTTOM);
        Self { size, canvas, side }
    }

    /// `marked` says what the red squares are.
    pub fn write(mut self, file: &mut dyn Write, title: &str, marked: &str) -> anyhow::Result<()> {
        self.axes();
        self.captions(title.to_owned(), marked);
        let scale =
            (0..SHADES).map(|shade| colorous::VIRIDIS.eval_rational(shade, SHADES).as_array());
        self.canvas
            .write_png(file, &PLAIN.into_iter().chain(scale).collect::<Vec<_>>())
    }

    /// The distance in pixels from the origin's corner to the middle of a square.
    fn middle(&self, coordinate: usize) -> usize {
        (2 * coordinate + 1) * self.side / (2 * self.size)
    }

    /// The square under the middle of each pixel, column by column.
    pub fn squares(&self) -> impl Iterator<Item = (usize, usize)> + Clone + use<> {
        let (side, size) = (self.side, self.size);
        let square = move |pixel: usize| (2 * pixel + 1) * size / (2 * side);
        (0..side * side).map(move |pixel| (square(pixel / side), square(pixel % side)))
    }

    /// Colours the pixels by the values of their [`squares`](Self::squares), 0 being red.
    pub fn shade(&mut self, values: &[u32], max: usize) {
        for (pixel, &value) in values.iter().enumerate() {
            let (right, up) = (pixel / self.side, pixel % self.side);
            let colour = if value == 0 {
                MARKED
            } else {
                shade(value as usize, max)
            };
            self.canvas
                .fill([LEFT + right, TOP + self.side - 1 - up], [1, 1], colour);
        }
        self.colour_bar(max);
    }

    pub fn mark_pair(&mut self, x: usize, y: usize) {
        self.mark(x, y);
        self.mark(y, x);
    }

    fn mark(&mut self, x: usize, y: usize) {
        let width = (self.side / self.size).max(MARKER);
        let start = |coordinate| {
            self.middle(coordinate)
                .saturating_sub(width / 2)
                .min(self.side - width)
        };
        let corner = [LEFT + start(x), TOP + self.side - start(y) - width];
        self.canvas.fill(corner, [width, width], MARKED);
    }

    fn axes(&mut self) {
        let (side, floor) = (self.side, TOP + self.side);
        self.canvas.fill([LEFT - 1, TOP], [1, side + 1], INK);
        self.canvas.fill([LEFT, floor], [side, 1], INK);
        for coordinate in ticks(self.size - 1) {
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
            .text([LETTER / 4, TOP + (side - LETTER) / 2], "y", INK);
    }

    fn colour_bar(&mut self, max: usize) {
        let (left, width) = (LEFT + self.side + 3 * LETTER / 2, 3 * LETTER / 2);
        let last = self.side - 1;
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

    fn captions(&mut self, mut title: String, marked: &str) {
        let room = (self.side + RIGHT) / LETTER - 1;
        if title.len() > room {
            title.replace_range(room - 3.., "...");
        }
        self.canvas.text([LEFT, LETTER / 2], &title, INK);
        let top = TOP - 7 * LETTER / 4;
        self.canvas
            .fill([LEFT, top], [LETTER - 2, LETTER - 2], MARKED);
        self.canvas.text([LEFT + 3 * LETTER / 2, top], marked, INK);
    }
}
