//! `kibitzer labyrinth bot`.

use std::io::{self, BufRead, Read, Write};

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use kibitzer::labyrinth::bots::{self, protocol::Responder};

/// Some fifty times the longest `turn` message.
const MAX_LINE: usize = 1 << 20;

#[derive(clap::Args)]
#[command(
    after_help = "It reads one JSON object a line, and answers each turn with a move.\n\n\
    Example:\n  kibitzer labyrinth match strong \"cmd:kibitzer labyrinth bot master\""
)]
pub struct Args {
    /// The bot
    #[arg(value_parser = PossibleValuesParser::new(bots::ALL_NAMES))]
    name: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut responder =
        Responder::new(|seed| bots::named(&args.name, seed).expect("the name was checked"));
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let mut line = Vec::new();
    for number in 1_u64.. {
        line.clear();
        let mut rest = input.by_ref().take(MAX_LINE as u64 + 1);
        if rest
            .read_until(b'\n', &mut line)
            .context("cannot read <stdin>")?
            == 0
        {
            break;
        }
        anyhow::ensure!(
            line.len() <= MAX_LINE,
            "<stdin>:{number}: the line is past the limit of 1 MiB"
        );
        let reply = responder.answer(line.trim_ascii_end());
        if let Some(reply) = reply.with_context(|| format!("<stdin>:{number}"))? {
            writeln!(out, "{reply}")?;
            out.flush()?;
        }
    }
    Ok(())
}
