//! The strict reader: lines, words and numbers exactly as a statement lays them out.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::{Range, RangeInclusive};

use crate::text::{Error, counted};

/// Checking stops after this many faults.
const MAX_FAULTS: usize = 50;

/// A line without its line feed. It holds only ASCII, so a byte is a column.
pub(super) struct Line {
    pub number: u64,
    pub text: String,
}

/// The bytes of a [`Line`] that hold one word.
pub(super) type Field = Range<usize>;

impl Line {
    pub fn whole(&self) -> Field {
        0..self.text.len()
    }
}

/// Hands out lines and collects faults.
pub(super) struct Checker<'a> {
    reader: BufReader<&'a mut dyn Read>,
    /// The limit on a line's length, in whole thousands. No statement allows a line near the default.
    pub max_line: usize,
    lines: u64,
    seen_return: bool,
    stopped: bool,
    faults: Vec<Error>,
    failure: Option<io::Error>,
}

impl<'a> Checker<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self {
            reader: BufReader::new(input),
            max_line: 1000,
            lines: 0,
            seen_return: false,
            stopped: false,
            faults: Vec::new(),
            failure: None,
        }
    }

    /// The faults. `is_whole` says that the check got to where the input should end.
    pub fn finish(mut self, is_whole: bool) -> io::Result<Vec<Error>> {
        if is_whole && let Some(line) = self.next_line() {
            let cause = if line.text.is_empty() {
                "a blank line follows the end of the input"
            } else {
                "the input should have ended before this line"
            };
            self.fault(&line, line.whole(), cause);
        }
        self.failure.map_or(Ok(self.faults), Err)
    }

    pub fn fault(&mut self, line: &Line, at: Field, cause: impl Into<String>) {
        let (before, after) = (&line.text[..at.start], &line.text[at.end..]);
        let error = Error::new(line.number, at.start as u64 + 1, cause);
        self.record(error.showing(before, &line.text[at], after));
    }

    fn record(&mut self, fault: Error) {
        if !self.stopped {
            self.faults.push(fault);
            self.stopped = self.faults.len() == MAX_FAULTS;
        }
    }

    /// Ends the check with a fault that leaves nothing more to say.
    fn give_up(&mut self, line: u64, column: usize, cause: String) -> Option<Line> {
        self.record(Error::new(line, column as u64, cause));
        self.stopped = true;
        None
    }

    /// The next line, which should hold `what`. Its absence is a fault.
    pub fn line(&mut self, what: impl std::fmt::Display) -> Option<Line> {
        self.next_line().or_else(|| {
            let cause = format!("the input ends where {what} should follow");
            self.give_up(self.lines.max(1), 1, cause)
        })
    }

    /// The next line, with faults of encoding and line ends reported and mended.
    fn next_line(&mut self) -> Option<Line> {
        let number = self.lines + 1;
        let mut bytes = Vec::new();
        let mut reader = self.reader.by_ref().take(self.max_line as u64 + 1);
        match reader.read_until(b'\n', &mut bytes) {
            _ if self.stopped => return None,
            Ok(0) => return None,
            Ok(_) => self.lines = number,
            Err(error) => {
                (self.stopped, self.failure) = (true, Some(error));
                return None;
            }
        }
        let is_ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
        if bytes.len() > self.max_line {
            let thousands = self.max_line / 1000;
            let cause = format!("this line is longer than the limit of {thousands},000 characters");
            return self.give_up(number, self.max_line + 1, cause);
        }
        if number == 1 && bytes.starts_with(b"\xef\xbb\xbf") {
            self.record(Error::new(1, 1, "the file starts with a byte-order mark"));
            bytes.drain(..3);
        }
        if let Some(at) = bytes.iter().position(|&byte| byte == 0 || !byte.is_ascii()) {
            let cause = format!("byte 0x{:02X} is not ASCII text", bytes[at]);
            return self.give_up(number, at + 1, cause);
        }
        let has_return = bytes.pop_if(|byte| *byte == b'\r').is_some();
        let line = Line {
            number,
            text: bytes.into_iter().map(char::from).collect(),
        };
        let end = line.text.len();
        if has_return && !std::mem::replace(&mut self.seen_return, true) {
            let cause =
                "lines must end with a line feed alone; this is the first with a carriage return";
            self.fault(&line, end..end, cause);
        }
        if !is_ended {
            self.fault(&line, end..end, "the last line must end with a line feed");
        }
        Some(line)
    }

    /// The words of a line, if it has `count` of them. They must be parted by single spaces.
    pub fn fields(&mut self, line: &Line, count: usize, what: &str) -> Option<Vec<Field>> {
        let is_blank = |c: char| c.is_ascii_whitespace();
        let mut fields = Vec::new();
        let mut start = 0;
        for word in line.text.split(is_blank) {
            fields.extend((!word.is_empty()).then_some(start..start + word.len()));
            start += word.len() + 1;
        }
        if fields.len() != count {
            let cause = format!("expected {what}, found {}", counted(fields.len(), "word"));
            self.fault(line, line.whole(), cause);
            return None;
        }
        // The gap before each word, and the one after the last.
        let (mut from, end) = (0, line.text.len());
        for (index, next) in fields.iter().chain([&(end..end)]).enumerate() {
            let (expected, cause) = match index {
                0 => ("", "a line must not start with blank space"),
                _ if index == count => ("", "a line must not end with blank space"),
                _ => (" ", "words must be parted by one space"),
            };
            if line.text[from..next.start] != *expected {
                self.fault(line, from..next.start, cause);
                break;
            }
            from = next.end;
        }
        Some(fields)
    }

    /// A number in `range`, in digits with no sign and no leading zero.
    pub fn integer(
        &mut self,
        line: &Line,
        at: Field,
        range: RangeInclusive<u64>,
        what: &str,
    ) -> Option<u64> {
        let text = &line.text[at.clone()];
        let is_plain = text.bytes().all(|byte| byte.is_ascii_digit())
            && (text == "0" || !text.starts_with('0'));
        let cause = match text.parse() {
            Ok(value) if is_plain && range.contains(&value) => return Some(value),
            _ if is_plain => format!("{what} must be from {} to {}", range.start(), range.end()),
            _ => format!("{what} must be in digits, with no sign and no leading zero"),
        };
        self.fault(line, at, cause);
        None
    }

    /// The line that opens an input with the number of its `things`.
    pub fn count(&mut self, things: &str) -> Option<u64> {
        let what = format!("the number of {things}");
        let line = self.line(&what)?;
        let fields = self.fields(&line, 1, &what)?;
        self.integer(&line, fields[0].clone(), 0..=1_000_000_000, &what)
    }
}
