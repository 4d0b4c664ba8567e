//! `kibitzer wythoff table`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use kibitzer::wythoff::{Rule, Summary, Table};

use super::{RuleArgs, heat_map, quote, size};
use crate::draw::{FAINT, MARK};
use crate::{files, terminal};

/// The largest table that is printed in full.
const MAX_PRINTED: usize = 32;
const BAR_STEPS: u64 = 1_000;

#[derive(clap::Args)]
pub struct Args {
    /// The number of rows, and of columns. Up to 32 are printed; more are summed up
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: String,
    /// Write the table to a .csv, a .npy or, as a heat map, a .png
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rule: RuleArgs,
}

enum Format {
    Csv,
    Npy,
    Png,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (size, rule) = (size("N", &args.size)?, args.rule.rule()?);
    let bar = terminal::progress(Some(BAR_STEPS)).with_message("computing");
    let progress = |share: f64| bar.set_position((share * BAR_STEPS as f64) as u64);
    let summary = if let Some(path) = &args.out {
        let format = Format::for_output(path)?;
        let table = Table::with_progress(&rule, size, progress)?;
        bar.set_message("writing");
        bar.set_position(0);
        bar.set_length(size as u64);
        files::write_whole(path, |file| format.write(file, &table, &rule, &bar))?;
        table.summary()
    } else if size <= MAX_PRINTED && !args.json {
        let table = Table::new(&rule, size)?;
        print(out, &table)?;
        table.summary()
    } else {
        Summary::new(&rule, size, progress)?
    };
    drop(bar);
    if args.json {
        return Ok(terminal::json_line(out, &summary)?);
    }
    let Summary { sum, max, .. } = summary;
    Ok(writeln!(
        out,
        "{rule}, 0 <= x, y < {size}: sum {sum}, max {max}"
    )?)
}

fn print(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let width = table.summary().max.to_string().len() + 1;
    write!(out, "{FAINT}x\\y")?;
    (0..table.size()).try_for_each(|y| write!(out, "{y:width$}"))?;
    writeln!(out, "{FAINT:#}")?;
    for x in 0..table.size() {
        write!(out, "{FAINT}{x:3}{FAINT:#}")?;
        table.row(x).try_for_each(|value| match value {
            0 => write!(out, "{MARK}{value:width$}{MARK:#}"),
            _ => write!(out, "{value:width$}"),
        })?;
        writeln!(out)?;
    }
    Ok(())
}

impl Format {
    /// Refuses a name that cannot work before any time goes into the table.
    fn for_output(path: &Path) -> anyhow::Result<Self> {
        let name = quote("--out", &path.to_string_lossy());
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match extension.to_str() {
            Some("csv") => Self::Csv,
            Some("npy") => Self::Npy,
            Some("png") => Self::Png,
            _ => anyhow::bail!("{name}: expected a name that ends in .csv, .npy or .png"),
        };
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        anyhow::ensure!(
            folder.is_none_or(Path::is_dir),
            "{name}: there is no such directory"
        );
        anyhow::ensure!(!path.is_dir(), "{name}: it is a directory");
        Ok(format)
    }

    fn write(
        &self,
        file: &mut dyn Write,
        table: &Table,
        rule: &Rule,
        bar: &ProgressBar,
    ) -> anyhow::Result<()> {
        let encode = match self {
            Self::Png => return heat_map::write(file, table, rule),
            Self::Csv => csv_line,
            Self::Npy => {
                file.write_all(&npy_header(table.size()))?;
                npy_row
            }
        };
        let mut bytes = Vec::new();
        table.try_for_each_row(|row| {
            bytes.clear();
            encode(row, &mut bytes);
            bar.inc(1);
            Ok(file.write_all(&bytes)?)
        })
    }
}

fn csv_line(row: &[u16], bytes: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for &value in row {
        bytes.extend_from_slice(digits.format(value).as_bytes());
        bytes.push(b',');
    }
    bytes.pop();
    bytes.push(b'\n');
}

fn npy_row(row: &[u16], bytes: &mut Vec<u8>) {
    bytes.extend(row.iter().flat_map(|value| value.to_le_bytes()));
}

/// Version 1.0 of the format: a magic string, a length, and a dictionary padded to 128 bytes.
fn npy_header(size: usize) -> Vec<u8> {
    const PADDED: usize = 117;
    let fields = format!("{{'descr': '<u2', 'fortran_order': False, 'shape': ({size}, {size}), }}");
    let length = (PADDED as u16 + 1).to_le_bytes();
    [
        b"\x93NUMPY\x01\x00".as_slice(),
        &length,
        format!("{fields:PADDED$}\n").as_bytes(),
    ]
    .concat()
}
