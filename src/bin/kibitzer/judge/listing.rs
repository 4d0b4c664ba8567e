//! Shows a program's input or output, cut down to what matters.

use std::io::{self, Write};
use std::ops::Range;

use kibitzer::text::counted;

use crate::terminal::{FAINT, HEADING, printable};

const WIDTH: usize = 160;

/// Lists the lines of `bytes` that are in one of the `shown` ranges, which count from 0.
pub fn section(
    out: &mut impl Write,
    title: &str,
    bytes: &[u8],
    shown: &[Range<usize>],
) -> io::Result<()> {
    writeln!(out, "\n{HEADING}{title}:{HEADING:#}")?;
    if bytes.is_empty() {
        return writeln!(out, "  {FAINT}(nothing){FAINT:#}");
    }
    let mut hidden = 0;
    for (index, line) in String::from_utf8_lossy(bytes).lines().enumerate() {
        if shown.iter().any(|range| range.contains(&index)) {
            gap(out, std::mem::take(&mut hidden))?;
            writeln!(out, "{}", format!("  {}", cut(line)).trim_end())?;
        } else {
            hidden += 1;
        }
    }
    gap(out, hidden)
}

fn gap(out: &mut impl Write, lines: usize) -> io::Result<()> {
    match lines {
        0 => Ok(()),
        _ => writeln!(out, "  {FAINT}and {} more{FAINT:#}", counted(lines, "line")),
    }
}

/// A line that fits the screen and steers no terminal.
fn cut(line: &str) -> String {
    let shown: String = line.chars().take(WIDTH).collect();
    let more = if shown.len() < line.len() { "…" } else { "" };
    let visible = shown
        .replace('\t', " ")
        .replace('\u{feff}', "<byte-order mark>");
    printable(&visible) + more
}
