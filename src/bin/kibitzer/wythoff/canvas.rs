//! A picture in a palette of up to 256 colours, with rectangles and text.

use std::io::Write;

use font8x8::legacy::BASIC_LEGACY;

/// Each dot of the 8 by 8 font is this many pixels wide.
const DOT: usize = 2;
pub const LETTER: usize = 8 * DOT;

/// Pixels count from the top left, and start in colour 0. What falls outside is dropped.
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: vec![0; width * height],
        }
    }

    pub fn fill(&mut self, [left, top]: [usize; 2], [width, height]: [usize; 2], colour: u8) {
        let columns = left.min(self.width)..(left + width).min(self.width);
        for row in self
            .pixels
            .chunks_exact_mut(self.width)
            .skip(top)
            .take(height)
        {
            row[columns.clone()].fill(colour);
        }
    }

    /// Writes ASCII text from its top left corner.
    pub fn text(&mut self, [left, top]: [usize; 2], text: &str, colour: u8) {
        for (index, letter) in text.bytes().enumerate() {
            for (row, dots) in BASIC_LEGACY[usize::from(letter & 0x7f)].iter().enumerate() {
                for column in (0..8).filter(|column| dots >> column & 1 == 1) {
                    let corner = [left + index * LETTER + column * DOT, top + row * DOT];
                    self.fill(corner, [DOT, DOT], colour);
                }
            }
        }
    }

    pub fn write_png(&self, file: &mut dyn Write, palette: &[[u8; 3]]) -> anyhow::Result<()> {
        let mut encoder = png::Encoder::new(file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.as_flattened());
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        Ok(writer.finish()?)
    }
}
