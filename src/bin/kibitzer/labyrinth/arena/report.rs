//! What a match tells: its forfeits as they come, and its tally.

use std::io::{self, Write};

use kibitzer::labyrinth::bots::{Decision, Elo, Record, Tally};
use kibitzer::text::counted;

use crate::terminal::{self, HEADING};

/// Gives each cause, and its further lines unless they are what `details` has for that entrant.
pub fn forfeits(record: &Record, names: &[&str], details: &mut [String]) {
    for forfeit in &record.forfeits {
        let (entrant, game) = (record.entrants[forfeit.seat], record.number + 1);
        let (mut cause, detail) = forfeit
            .cause
            .split_once('\n')
            .unwrap_or((&forfeit.cause, ""));
        if details[entrant] != detail {
            (cause, details[entrant]) = (&forfeit.cause, detail.to_owned());
        }
        let (number, name) = (entrant + 1, names[entrant]);
        let message = format!("bot {number} ({name}) forfeits game {game}: {cause}");
        terminal::warn(terminal::printable(&message.replace('\t', "    ")));
    }
}

pub fn json(out: &mut impl Write, bots: &[&str], seed: u64, tally: &Tally) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a, T> {
        #[serde(flatten)]
        summary: T,
        bots: &'a [&'a str],
        seed: u64,
    }
    let summary = tally.summary();
    terminal::json_line(
        out,
        &Line {
            summary,
            bots,
            seed,
        },
    )
}

pub fn text(out: &mut impl Write, names: &[&str], margin: u32, tally: &Tally) -> io::Result<()> {
    if tally.games == 0 {
        return writeln!(out, "0 games");
    }
    let on_one_line = |name: &&str| terminal::printable(name).replace('\n', " ");
    let names = Vec::from_iter(names.iter().map(on_one_line));
    table(out, &names, tally)?;
    writeln!(
        out,
        "{}, {}, {:.1} turns a game",
        counted(tally.games, "game"),
        counted(tally.draws, "draw"),
        tally.turns as f64 / tally.games as f64
    )?;
    elo(out, &names, tally)?;
    let better = |entrant: usize| {
        format!(
            "Decided: {} (bot {}) is better",
            names[entrant],
            entrant + 1
        )
    };
    let verdict = match tally.decision {
        None => return Ok(()),
        Some(Decision::FirstBetter) => better(0),
        Some(Decision::SecondBetter) => better(1),
        Some(Decision::Close) => format!("Decided: they are close, within {margin} Elo"),
        Some(Decision::Undecided) => {
            return writeln!(
                out,
                "Undecided: the match ended before the test could decide"
            );
        }
    };
    writeln!(out, "{verdict}, by a test that errs up to 5% of the time")
}

fn table(out: &mut impl Write, names: &[String], tally: &Tally) -> io::Result<()> {
    let width = names
        .iter()
        .map(|name| name.chars().count())
        .fold(7, usize::max);
    writeln!(
        out,
        "{HEADING}{:width$}    wins   share   95% interval{HEADING:#}",
        "bot"
    )?;
    for (entrant, interval) in tally.intervals().into_iter().enumerate() {
        let (name, wins) = (&names[entrant], tally.wins[entrant]);
        let share = 100.0 * wins as f64 / tally.games as f64;
        let [low, high] = interval.map(|end| 100.0 * end);
        write!(
            out,
            "{name:width$} {wins:>7}  {share:>5.1}%   {low:.1}% to {high:.1}%"
        )?;
        match tally.forfeits[entrant] {
            0 => writeln!(out)?,
            forfeits => writeln!(out, "   {}", counted(forfeits, "forfeit"))?,
        }
    }
    Ok(())
}

fn elo(out: &mut impl Write, names: &[String], tally: &Tally) -> io::Result<()> {
    let figure = |elo: Elo| {
        let points = |points: f64| format!("{points:+.0}").replace("inf", "∞");
        let [low, high] = elo.interval.map(points);
        format!("{} (95% interval {low} to {high})", points(elo.difference))
    };
    let (Some(elo), [first, second]) = (tally.elo(), names) else {
        return Ok(());
    };
    write!(out, "Elo of {first} against {second}: {}", figure(elo))?;
    match tally.forfeits.iter().sum() {
        0 => return writeln!(out),
        forfeits => writeln!(out, ", counting {}", counted(forfeits, "forfeit"))?,
    }
    for (entrant, name) in names.iter().enumerate() {
        let forfeited = tally.forfeits[entrant];
        let lost = counted(tally.wins[1 - entrant] - forfeited, "game");
        writeln!(
            out,
            "  {name} lost {lost} in play, and {forfeited} by forfeit"
        )?;
    }
    match tally.elo_without_forfeits() {
        Some(elo) => writeln!(out, "  without the forfeits: {}", figure(elo)),
        None => writeln!(
            out,
            "  no game was played out, so this says nothing of their play"
        ),
    }
}
