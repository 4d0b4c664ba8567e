//! What `jenga analyze` finds, for people.

use std::io::{self, Write};

use kibitzer::jenga::{Blunder, Replay, Report, Review};
use kibitzer::text::counted;

use super::proof;
use crate::terminal::{BAD, GOOD, HEADING};

pub fn show(report: &Report, out: &mut impl Write, in_full: bool) -> io::Result<()> {
    write!(out, "{}", report.picture().coloured(true))?;
    if report.standing {
        writeln!(out, "\n{}", prospects(report))?;
    }
    if let Some(review) = &report.review {
        show_review(review, out)?;
    }
    report.certificate.as_ref().map_or(Ok(()), |certificate| {
        proof::show(out, certificate, &report.tower, in_full)
    })
}

fn prospects(report: &Report) -> String {
    let mover = report
        .review
        .as_ref()
        .map_or("The player to move".to_owned(), |review| {
            format!("The {} player, to move,", player(review.played + 1))
        });
    let Some((wins, moves_left)) = report.win.zip(report.moves_left) else {
        let safe = report.moves.iter().filter(|choice| choice.safe).count();
        let removals = counted(report.moves.len(), "legal removal");
        return format!(
            "Perfect play is not solved at width {}. Safe: {safe} of {removals}.",
            report.width
        );
    };
    let Some(best) = report.best_move else {
        return format!("{mover} {BAD}loses{BAD:#}: the rules allow no block to be taken.");
    };
    let (style, result, advice) = if wins {
        (GOOD, "wins", "The quickest win")
    } else {
        (BAD, "loses", "The longest defence")
    };
    let verdict = format!("{mover} {style}{result}{style:#}");
    match moves_left {
        1 => format!("{verdict}: every move topples the tower."),
        _ => format!(
            "{verdict} in {moves_left} moves, counting both players' and the one that topples.\n\
                 {advice} takes {} and puts it at {}.",
            best.from, best.to
        ),
    }
}

fn show_review(review: &Review, out: &mut impl Write) -> io::Result<()> {
    let Some(blunders) = &review.blunders else {
        return Ok(());
    };
    let scope = match Replay::MAX_MOVES {
        limit if review.played > limit as u64 => {
            format!(" among the first {limit}, the limit of a review")
        }
        _ => String::new(),
    };
    if blunders.is_empty() {
        return writeln!(out, "\nNo legal move threw away a win{scope}.");
    }
    writeln!(
        out,
        "\n{HEADING}Moves that threw away a win{scope}{HEADING:#}"
    )?;
    blunders.iter().try_for_each(
        |Blunder {
             number,
             played,
             better,
             ..
         }| {
            writeln!(
                out,
                "  move {number}: the {} player took {}; {} wins",
                player(*number),
                played.from,
                better.from
            )
        },
    )
}

/// Who makes the move of this number.
const fn player(number: u64) -> &'static str {
    if number % 2 == 1 { "first" } else { "second" }
}
