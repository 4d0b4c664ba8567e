//! A test set as a zip.

use std::io::{self, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::TestSet;
use crate::contest::Error;

impl TestSet {
    /// The set with its record as a zip, unless its files pass `max_bytes` together.
    ///
    /// A package is at the zip's root, where DOMjudge looks for it, and takes its short name from
    /// the zip's. Any other set is in a folder that is named for the game.
    pub fn zipped(&self, max_bytes: usize) -> Result<Vec<u8>, Error> {
        let folder = match self.format.is_package() {
            true => String::new(),
            false => format!("{}/", self.game),
        };
        let mut whole = self.clone();
        whole.files.push(self.record.clone());
        let files = whole.in_memory(max_bytes)?;
        let size = files.iter().map(|file| file.1.len() as u64).sum();
        crate::memory::check(size)?;
        let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
        for (path, bytes) in files {
            zip.start_file(format!("{folder}{path}"), SimpleFileOptions::default())
                .map_err(io::Error::from)?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish().map_err(io::Error::from)?.into_inner())
    }
}
