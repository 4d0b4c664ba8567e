//! What `jenga analyze` finds, for people.

use std::io::{self, Write};

use kibitzer::jenga::{Blunder, Certificate, Choice, Replay, Report, Review};

use super::proof;
use crate::draw::jenga::{self as draw, Marks};
use crate::draw::{BAD, FAINT, GOOD, HEADING, counted};

pub fn show(report: &Report, out: &mut impl Write, in_full: bool) -> io::Result<()> {
    let collapse = report
        .review
        .as_ref()
        .and_then(|review| review.collapse.as_ref());
    let mut marks = Marks {
        joint: Some(&report.weakest_joint),
        ..Marks::default()
    };
    if let Some(Certificate::Motion(motions)) = report
        .certificate
        .as_ref()
        .filter(|_| report.weakest_joint.holds())
    {
        marks.blocks.extend(motions.iter().map(proof::mark));
    }
    for level in report
        .moves
        .chunk_by(|a, b| a.remove.level() == b.remove.level())
    {
        marks
            .notes
            .insert(level[0].remove.level(), choices_note(level));
    }
    collapse.inspect(|collapse| marks.add_collapse(collapse));
    draw::tower(out, &report.tower, &marks)?;

    let verdict = match collapse {
        Some(collapse) => format!("{BAD}{collapse}, on move {}.{BAD:#}", collapse.number),
        None if report.standing => format!("{GOOD}The tower stands.{GOOD:#}"),
        None => format!("{BAD}The tower falls.{BAD:#}"),
    };
    writeln!(out, "\n{verdict}")?;
    if !report.standing && report.weakest_joint.holds() {
        writeln!(
            out,
            "Every joint holds, but a part tips: ↓ marks a block that sinks, ↑ one that rises."
        )?;
    }
    writeln!(
        out,
        "The joint with the least margin is {}.",
        draw::joint_name(&report.weakest_joint)
    )?;
    draw::joint_facts(out, &report.weakest_joint)?;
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

/// One level's removals, those that come to the same together: `A C lose in 31   B wins in 12`.
fn choices_note(level: &[Choice]) -> String {
    let fate = |choice: &Choice| (choice.safe, choice.win, choice.moves_left);
    let firsts = level
        .iter()
        .enumerate()
        .filter(|&(at, choice)| !level[..at].iter().any(|other| fate(other) == fate(choice)));
    let describe = |(_, first): (usize, &Choice)| {
        let alike = level.iter().filter(|choice| fate(choice) == fate(first));
        let letters: Vec<_> = alike
            .map(|choice| choice.remove.letter().to_string())
            .collect();
        let s = if letters.len() == 1 { "s" } else { "" };
        let (style, fate) = match fate(first) {
            (false, ..) => (BAD, format!("topple{s}")),
            (_, _, Some(1)) => (BAD, format!("topple{s} when placed")),
            (_, Some(true), Some(moves)) => (GOOD, format!("win{s} in {moves}")),
            (_, _, Some(moves)) => (FAINT, format!("lose{s} in {moves}")),
            (_, _, None) => (GOOD, "safe".to_owned()),
        };
        format!("{style}{} {fate}{style:#}", letters.join(" "))
    };
    firsts.map(describe).collect::<Vec<_>>().join("; ")
}
