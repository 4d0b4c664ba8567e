//! What `jenga analyze` finds, as JSON and for people.

use std::io::{self, Write};

use kibitzer::jenga::{
    Block, Blunder, Certificate, Collapse, Game, Joint, Move, Removal, Replay, Rules, Tower,
};
use serde::Serialize;

use super::proof;
use crate::draw::jenga::{self as draw, Marks};
use crate::draw::{BAD, FAINT, GOOD, HEADING, counted};

#[derive(Serialize)]
pub struct Report<'a> {
    standing: bool,
    win: Option<bool>,
    moves_left: Option<u32>,
    best_move: Option<Move>,
    moves: Vec<Choice>,
    tower: &'a Tower,
    width: u8,
    rules: Rules,
    weakest_joint: Joint,
    /// `None` only for a block let go too high to be part of a tower.
    certificate: Option<Certificate>,
    #[serde(flatten)]
    review: Option<Review<'a>>,
}

#[derive(Serialize)]
struct Choice {
    remove: Block,
    safe: bool,
    win: Option<bool>,
    moves_left: Option<u32>,
}

#[derive(Serialize)]
struct Review<'a> {
    played: u64,
    collapse: Option<&'a Collapse>,
    blunders: Option<Vec<Blunder>>,
}

impl<'a> Report<'a> {
    pub fn new(game: &'a Game, replay: Option<&Replay>) -> Self {
        let (tower, outlook) = (game.tower(), game.outlook());
        let choice = |removal: Removal| Choice {
            remove: removal.block,
            safe: removal.safe,
            win: removal.outlook.map(|outlook| outlook.wins),
            moves_left: removal.outlook.map(|outlook| outlook.moves_left),
        };
        Self {
            standing: game.is_standing(),
            win: outlook.map(|outlook| outlook.wins),
            moves_left: outlook.map(|outlook| outlook.moves_left),
            best_move: outlook.and_then(|_| game.best_move()),
            moves: game.removals().into_iter().map(choice).collect(),
            tower,
            width: tower.width(),
            rules: game.rules(),
            weakest_joint: game
                .collapse()
                .map_or_else(|| tower.weakest_joint(), |collapse| collapse.joint.clone()),
            certificate: Some(tower.certificate())
                .filter(|proof| proof.stands() == game.is_standing()),
            review: replay.map(|replay| Review {
                played: game.moves_played(),
                collapse: game.collapse(),
                blunders: replay.blunders(),
            }),
        }
    }

    pub fn show(&self, out: &mut impl Write, in_full: bool) -> io::Result<()> {
        let collapse = self.review.as_ref().and_then(|review| review.collapse);
        let mut marks = Marks {
            joint: Some(&self.weakest_joint),
            ..Marks::default()
        };
        if let Some(Certificate::Motion(motions)) = self
            .certificate
            .as_ref()
            .filter(|_| self.weakest_joint.holds())
        {
            marks.blocks.extend(motions.iter().map(proof::mark));
        }
        for level in self
            .moves
            .chunk_by(|a, b| a.remove.level() == b.remove.level())
        {
            marks
                .notes
                .insert(level[0].remove.level(), choices_note(level));
        }
        collapse.inspect(|collapse| marks.add_collapse(collapse));
        draw::tower(out, self.tower, &marks)?;

        let verdict = match collapse {
            Some(collapse) => format!("{BAD}{collapse}, on move {}.{BAD:#}", collapse.number),
            None if self.standing => format!("{GOOD}The tower stands.{GOOD:#}"),
            None => format!("{BAD}The tower falls.{BAD:#}"),
        };
        writeln!(out, "\n{verdict}")?;
        if !self.standing && self.weakest_joint.holds() {
            writeln!(
                out,
                "Every joint holds, but a part tips: ↓ marks a block that sinks, ↑ one that rises."
            )?;
        }
        writeln!(
            out,
            "The joint with the least margin is {}.",
            draw::joint_name(&self.weakest_joint)
        )?;
        draw::joint_facts(out, &self.weakest_joint)?;
        if self.standing {
            writeln!(out, "\n{}", self.prospects())?;
        }
        if let Some(review) = &self.review {
            review.show(out)?;
        }
        self.certificate.as_ref().map_or(Ok(()), |certificate| {
            proof::show(out, certificate, self.tower, in_full)
        })
    }

    fn prospects(&self) -> String {
        let mover = self
            .review
            .as_ref()
            .map_or("The player to move".to_owned(), |review| {
                format!("The {} player, to move,", player(review.played + 1))
            });
        let Some((wins, moves_left)) = self.win.zip(self.moves_left) else {
            let safe = self.moves.iter().filter(|choice| choice.safe).count();
            let removals = counted(self.moves.len(), "legal removal");
            return format!(
                "Perfect play is not solved at width {}. Safe: {safe} of {removals}.",
                self.width
            );
        };
        let Some(best) = self.best_move else {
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
}

impl Review<'_> {
    fn show(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(blunders) = &self.blunders else {
            return Ok(());
        };
        let scope = match Replay::MAX_MOVES {
            limit if self.played > limit as u64 => {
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
