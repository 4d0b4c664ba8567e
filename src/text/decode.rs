//! From the encodings that editors and shells write to UTF-8.

use std::io::{self, Read};

const WIDE_CHUNK: usize = 1 << 14;

enum Encoding {
    /// UTF-8 or a one-byte code page, which [`character_at`] tells apart as it goes.
    Narrow,
    Utf16(encoding_rs::Decoder),
    Utf32(fn([u8; 4]) -> u32),
}

/// A reader that passes narrow text through and turns UTF-16 and UTF-32 into UTF-8.
pub(crate) struct Decoded<R> {
    reader: R,
    encoding: Option<Encoding>,
    /// Bytes that were read and not yet decoded.
    raw: Vec<u8>,
    /// Decoded bytes that were not yet handed on.
    ready: io::Cursor<Vec<u8>>,
    ended: bool,
    /// A failure to read, which is repeated so that no reader can mistake it for the end.
    failure: Option<String>,
}

impl<R: Read> Decoded<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader,
            encoding: None,
            raw: Vec::new(),
            ready: io::Cursor::default(),
            ended: false,
            failure: None,
        }
    }

    fn read_raw(&mut self, wanted: usize) -> io::Result<()> {
        let got = self
            .reader
            .by_ref()
            .take(wanted as u64)
            .read_to_end(&mut self.raw)?;
        self.ended = got < wanted;
        Ok(())
    }

    /// Goes by the byte-order mark, or else by where the first characters have their zero bytes.
    fn sniff(&mut self) -> io::Result<()> {
        self.read_raw(4)?;
        let utf16 = |order: &'static encoding_rs::Encoding| {
            Encoding::Utf16(order.new_decoder_with_bom_removal())
        };
        let (encoding, mark) = match self.raw[..] {
            [0xff, 0xfe, 0, 0] => (Encoding::Utf32(u32::from_le_bytes), 4),
            [0, 0, 0xfe, 0xff] => (Encoding::Utf32(u32::from_be_bytes), 4),
            [1..=255, 0, 0, 0] => (Encoding::Utf32(u32::from_le_bytes), 0),
            [0, 0, 0, 1..=255] => (Encoding::Utf32(u32::from_be_bytes), 0),
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => (utf16(encoding_rs::UTF_16LE), 0),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => (utf16(encoding_rs::UTF_16BE), 0),
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Narrow, 3),
            _ => (Encoding::Narrow, 0),
        };
        self.raw.drain(..mark);
        self.encoding = Some(encoding);
        Ok(())
    }

    fn decode_raw(&mut self) {
        let decoded = match &mut self.encoding {
            Some(Encoding::Utf16(decoder)) => {
                let mut text = String::with_capacity(self.raw.len() * 2 + 8);
                let _ = decoder.decode_to_string(&self.raw, &mut text, self.ended);
                text.into_bytes()
            }
            Some(Encoding::Utf32(order)) => {
                let character = |unit: &[u8]| char::from_u32(order(unit.try_into().ok()?));
                let text = self
                    .raw
                    .chunks(4)
                    .map(|unit| character(unit).unwrap_or('\u{fffd}'));
                text.collect::<String>().into_bytes()
            }
            _ => self.raw.clone(),
        };
        self.raw.clear();
        self.ready = io::Cursor::new(decoded);
    }

    fn read_decoded(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            let handed = self.ready.read(into)?;
            if handed > 0 || self.ended || into.is_empty() {
                return Ok(handed);
            }
            match self.encoding {
                None => self.sniff()?,
                Some(Encoding::Narrow) => {
                    let got = self.reader.read(into)?;
                    self.ended = got == 0;
                    return Ok(got);
                }
                Some(_) => self.read_raw(WIDE_CHUNK)?,
            }
            self.decode_raw();
        }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some(failure) = &self.failure {
                return Err(io::Error::other(failure.clone()));
            }
            match self.read_decoded(into) {
                Ok(got) => return Ok(got),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => self.failure = Some(error.to_string()),
            }
        }
    }
}

/// The first character of `bytes` and its length. A byte that is not UTF-8 is Windows-1252.
pub(super) fn character_at(bytes: &[u8]) -> (char, usize) {
    if bytes[0].is_ascii() {
        return (bytes[0].into(), 1);
    }
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next();
    if let Some(character) = chunk.and_then(|chunk| chunk.valid().chars().next()) {
        return (character, character.len_utf8());
    }
    // The code pages of Windows consoles put the no-break space here.
    if bytes[0] == 0xff {
        return ('\u{a0}', 1);
    }
    let (text, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes[..1]);
    (text.chars().next().unwrap_or('\u{fffd}'), 1)
}

/// All of `bytes` as [`character_at`] reads them.
pub(super) fn to_text(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    while !bytes.is_empty() {
        let (character, length) = character_at(bytes);
        text.push(character);
        bytes = &bytes[length..];
    }
    text
}
