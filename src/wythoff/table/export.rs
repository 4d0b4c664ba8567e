//! A whole table as an array or a file, made on several threads.

use std::io::{self, Write};

use bytemuck::{Pod, cast_slice};

use super::band::LANES;
use super::store::Store;
use super::stored::WideTable;
use crate::parallel::{in_turn, share_out};
use crate::wythoff::Error;

/// Writing is serial, so more threads than this only wait, each with its buffers.
const MAX_WRITERS: usize = 4;

impl WideTable {
    /// Fills `values` with whole rows, from the row `first` on.
    ///
    /// ```
    /// let table = kibitzer::wythoff::Tabulator::default().table(3, |_| {})?;
    /// let mut values = [0_u16; 6];
    /// table.copy_rows(1, &mut values, |value| value as u16)?;
    /// assert_eq!(values, [1, 2, 0, 2, 0, 1]);
    /// # Ok::<(), kibitzer::wythoff::Error>(())
    /// ```
    pub fn copy_rows<T: Send>(
        &self,
        first: usize,
        values: &mut [T],
        convert: impl Fn(u32) -> T + Sync,
    ) -> Result<(), Error> {
        let (size, count) = (self.size(), values.len() / self.size().max(1));
        if count * size != values.len() || first.saturating_add(count) > size {
            return Err(Error::Expected("whole rows within the table"));
        }
        // One run of rows for each thread, so that they do not meet on the pages of a new array.
        let threads = self.threads.min(count.div_ceil(LANES)).max(1);
        let run = count.div_ceil(threads).next_multiple_of(LANES).max(1);
        let runs = (first..)
            .step_by(run)
            .zip(values.chunks_mut(run * size.max(1)));
        share_out(threads, runs, |(first, mut values)| {
            for rows in Store::by_band(first..first + values.len() / size) {
                let band = values.split_off_mut(..rows.len() * size);
                self.store.gather(rows, band.expect("whole rows"), &convert);
            }
        });
        Ok(())
    }

    /// Writes an array for `numpy.load`: of `uint16` up to [`MAX_U16_SIZE`](Self::MAX_U16_SIZE),
    /// and then of `uint32`. `progress` is told the share written, from 0 to 1.
    pub fn write_npy(
        &self,
        out: &mut (dyn Write + Send),
        mut progress: impl FnMut(f64),
    ) -> io::Result<()> {
        let is_wide = self.size() > Self::MAX_U16_SIZE;
        out.write_all(&npy_header(self.size(), if is_wide { 4 } else { 2 }))?;
        match is_wide {
            true => self.write_numbers(out, u32::to_le, &mut progress),
            false => self.write_numbers(out, |value| (value as u16).to_le(), &mut progress),
        }
    }

    /// Writes a line for each row, with commas between its values. `progress` is as above.
    pub fn write_csv(
        &self,
        out: &mut (dyn Write + Send),
        mut progress: impl FnMut(f64),
    ) -> io::Result<()> {
        self.write_text(out, &mut progress)
    }

    fn write_numbers<T: Pod + Default>(
        &self,
        out: &mut (dyn Write + Send),
        convert: impl Fn(u32) -> T + Sync,
        progress: &mut dyn FnMut(f64),
    ) -> io::Result<()> {
        let gather = |band, values: &mut Vec<T>| self.gather_band(band, values, &convert);
        self.write_bands(out, gather, |values| cast_slice(values), progress)
    }

    fn write_text(
        &self,
        out: &mut (dyn Write + Send),
        progress: &mut dyn FnMut(f64),
    ) -> io::Result<()> {
        let cells = Vec::from_iter((0..=self.summary.max).map(Cell::of));
        let longest = cells[cells.len() - 1].length();
        let spell = |band, text: &mut Text| {
            self.gather_band(band, &mut text.values, |value| value);
            let room = text.values.len() * longest + Cell::ROOM;
            text.bytes.resize(room, 0);
            text.length = 0;
            for row in text.values.chunks_exact(self.size()) {
                text.length += csv_line(row, &cells, &mut text.bytes[text.length..]);
            }
        };
        self.write_bands(out, spell, |text| &text.bytes[..text.length], progress)
    }

    /// Has each band made in a buffer, and writes the `bytes` of that.
    fn write_bands<Buffer: Default>(
        &self,
        out: &mut (dyn Write + Send),
        make: impl Fn(usize, &mut Buffer) + Sync,
        bytes: fn(&Buffer) -> &[u8],
        progress: &mut dyn FnMut(f64),
    ) -> io::Result<()> {
        let (threads, bands) = (self.threads.min(MAX_WRITERS), self.size().div_ceil(LANES));
        let write = |buffer: &Buffer| out.write_all(bytes(buffer));
        in_turn(threads, bands, make, write, progress)
    }

    fn gather_band<T: Copy + Default>(
        &self,
        band: usize,
        values: &mut Vec<T>,
        convert: impl Fn(u32) -> T,
    ) {
        let rows = band * LANES..self.size().min((band + 1) * LANES);
        values.resize(rows.len() * self.size(), T::default());
        self.store.gather(rows, values, convert);
    }
}

/// A band's values, and their lines in `bytes[..length]`.
#[derive(Default)]
struct Text {
    values: Vec<u32>,
    bytes: Vec<u8>,
    length: usize,
}

/// A value's digits, of which there are at most six, and a comma. The last byte counts them.
#[derive(Clone, Copy)]
struct Cell(u64);

impl Cell {
    /// Cells are copied whole, and this many at a time.
    const GROUP: usize = 8;
    const ROOM: usize = 8 * Self::GROUP;

    fn of(value: u32) -> Self {
        let (mut bytes, mut digits) = ([b','; 8], itoa::Buffer::new());
        let digits = digits.format(value).as_bytes();
        bytes[..digits.len()].copy_from_slice(digits);
        bytes[7] = digits.len() as u8 + 1;
        Self(u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    fn length(self) -> usize {
        (self.0 >> 56) as usize % 8
    }

    /// Writes some cells, and perhaps spoils the bytes after them. Gives their length.
    #[inline(always)]
    fn write<const COUNT: usize>(cells: [Self; COUNT], bytes: &mut [u8]) -> usize {
        let (bytes, mut length) = (&mut bytes[..Self::ROOM], 0);
        for cell in cells {
            bytes[length..][..8].copy_from_slice(&cell.0.to_le_bytes());
            length += cell.length();
        }
        length
    }
}

/// Spells a row at the start of `bytes`, and gives its length.
fn csv_line(row: &[u32], cells: &[Cell], bytes: &mut [u8]) -> usize {
    let ((groups, rest), mut length) = (row.as_chunks::<{ Cell::GROUP }>(), 0);
    for values in groups {
        let mut group = [Cell(0); Cell::GROUP];
        for (cell, &value) in group.iter_mut().zip(values) {
            *cell = cells[value as usize];
        }
        length += Cell::write(group, &mut bytes[length..]);
    }
    for &value in rest {
        length += Cell::write([cells[value as usize]], &mut bytes[length..]);
    }
    bytes[length - 1] = b'\n';
    length
}

/// Version 1.0 of the format: a magic string, a length, and a dictionary padded to 128 bytes.
fn npy_header(size: usize, value_bytes: usize) -> Vec<u8> {
    const PADDED: usize = 117;
    let fields = format!(
        "{{'descr': '<u{value_bytes}', 'fortran_order': False, 'shape': ({size}, {size}), }}"
    );
    let length = (PADDED as u16 + 1).to_le_bytes();
    [
        b"\x93NUMPY\x01\x00".as_slice(),
        &length,
        format!("{fields:PADDED$}\n").as_bytes(),
    ]
    .concat()
}
