//! A certificate, for people.

use std::io::{self, Write};

use kibitzer::jenga::{Certificate, Force, Motion, Tower};
use kibitzer::text::counted;

use crate::terminal::{FAINT, HEADING};

/// Longer lists wait for `--explain`.
const SHORT: usize = 20;

pub fn show(
    out: &mut impl Write,
    certificate: &Certificate,
    tower: &Tower,
    in_full: bool,
) -> io::Result<()> {
    let (count, noun, claim) = match certificate {
        Certificate::Forces(forces) => (
            forces.len(),
            "force",
            "that balance every block; a block weighs 1",
        ),
        Certificate::Motion(motions) => (
            motions.len(),
            "block",
            "can move so that the centre of gravity sinks",
        ),
    };
    let claim = if count == 1 {
        claim.replace("balance", "balances")
    } else {
        claim.to_owned()
    };
    writeln!(
        out,
        "\n{HEADING}Certificate:{HEADING:#} {} {claim}",
        counted(count, noun)
    )?;
    // At width 3 the joints already tell the whole story.
    if let Certificate::Forces(forces) = certificate
        && (in_full || tower.width() != 3)
    {
        loads(out, forces, tower.width())?;
    }
    match certificate {
        _ if count > SHORT && !in_full => {
            writeln!(out, "{FAINT}  --explain or --json lists them all{FAINT:#}")
        }
        Certificate::Forces(forces) => forces.iter().try_for_each(
            |Force {
                 block,
                 on,
                 force,
                 at,
                 ..
             }| {
                let on = on.map_or("the table".to_owned(), |on| on.to_string());
                writeln!(out, "  {block} presses on {on} with {force} at {at}")
            },
        ),
        Certificate::Motion(motions) => motions.iter().rev().try_for_each(|motion| {
            let Motion {
                block,
                rise,
                slope_x,
                slope_y,
                ..
            } = motion;
            let way = match rise.to_string().strip_prefix('-') {
                Some(speed) => format!("sinks at speed {speed}"),
                None if rise.is_zero() => "turns about its centre".to_owned(),
                None => format!("rises at speed {rise}"),
            };
            writeln!(
                out,
                "  {block} {way}, tilting by {slope_x} along x and {slope_y} along y"
            )
        }),
    }
}

/// The tower with each block drawn as the weight it passes down, rounded.
fn loads(out: &mut impl Write, forces: &[Force], width: u8) -> io::Result<()> {
    let letters = ('A'..)
        .take(width.into())
        .map(|letter| format!("{letter:>9}"));
    writeln!(
        out,
        "level{}   weight passed down",
        letters.collect::<String>()
    )?;
    for level in forces.chunk_by(|a, b| a.block.level() == b.block.level()) {
        write!(out, "{:>5}", level[0].block.level())?;
        for slot in 0..width {
            let pushes = level.iter().filter(|push| push.block.slot() == slot);
            match pushes
                .map(|push| push.force.to_f64())
                .reduce(|sum, force| sum + force)
            {
                Some(load) => write!(out, "{load:>9.2}")?,
                None => write!(out, "{:>9}", ".")?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
