//! `kibitzer labyrinth advise`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use kibitzer::Stop;
use kibitzer::labyrinth::{Advice, Position, bots};

use super::source::Moment;
use crate::terminal::{self, HEADING};

#[derive(clap::Args)]
#[command(after_help = "\
A position has the rules, the cards, the treasures, the players, the seat to move and the last push.
A ? is unknown. Here seat 1 stands on row 6, column 3, and seeks the treasure on row 4, column 7.

Example:
  echo 'v1 standard 63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a ? 63::@47?/35 1 16' |
    kibitzer labyrinth advise")]
pub struct Args {
    /// A boxed position, a link from the board or a saved game [default: standard input]
    file: Option<PathBuf>,
    /// Whose advice to take
    #[arg(long, value_name = "NAME", default_value = "master", value_parser = PossibleValuesParser::new(bots::ALL_NAMES))]
    bot: String,
    #[command(flatten)]
    moment: Moment,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    case: u64,
    bot: &'a str,
    #[serde(rename = "move")]
    text: String,
    #[serde(flatten)]
    advice: &'a Advice,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = terminal::stdout();
    let cases = args.moment.for_each(args.file.as_deref(), |case, position| {
        let Position::Boxed(game) = position else {
            anyhow::bail!("this is one piece and one target, not a boxed position; `kibitzer labyrinth plan` solves it");
        };
        let view = game.view();
        let mut bot = bots::named(&args.bot, 0).context("there is no such bot")?;
        let advice = &Advice::new(&view, &mut *bot, &Stop::new())?;
        let text = format!("{:#}", advice.turn);
        if args.json {
            terminal::json_line(&mut out, &Line { case, bot: &args.bot, text, advice })?;
        } else {
            let picture = view.picture_of(&advice.turn)?.coloured(true);
            let gap = if case > 1 { "\n" } else { "" };
            writeln!(out, "{gap}{HEADING}Seat {} plays {text}.{HEADING:#} {}\n", view.seat() + 1, advice.reason)?;
            write!(out, "{picture}")?;
        }
        Ok(out.flush()?)
    })?;
    anyhow::ensure!(cases > 0, "the input has no position");
    Ok(())
}
