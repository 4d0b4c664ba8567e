//! Why a tower stands or falls, in text: the tower with its marks, then its critical joint.

mod elevation;

use super::{Certificate, Choice, Joint, Replay, Report};
use crate::picture::{Inks, Picture, Sheet};
use crate::text::counted;
use elevation::Elevation;

impl Report {
    /// The tower from the front and from the side, with what comes of each removal, and then why
    /// it stands or falls.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(|sheet| self.draw(sheet))
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (inks, joint) = (sheet.inks, &self.weakest_joint);
        let Inks { good, bad, end, .. } = inks;
        let collapse = (self.review.as_ref()).and_then(|review| review.collapse.as_ref());
        let mut elevation = Elevation::new(&self.tower, joint, inks);
        if let Some(Certificate::Motion(motions)) = &self.certificate
            && joint.holds()
        {
            motions
                .iter()
                .for_each(|motion| elevation.mark_motion(motion));
        }
        let level = |choice: &Choice| choice.remove.level();
        for choices in self.moves.chunk_by(|a, b| level(a) == level(b)) {
            elevation.note(level(&choices[0]), choices_note(choices, inks));
        }
        collapse.inspect(|collapse| elevation.mark_collapse(collapse));
        elevation.draw(sheet);

        match collapse {
            Some(fall) => writeln!(sheet, "\n{bad}{fall}, on move {}.{end}", fall.number),
            None if self.standing => writeln!(sheet, "\n{good}The tower stands.{end}"),
            None => writeln!(sheet, "\n{bad}The tower falls.{end}"),
        }
        if !self.standing && joint.holds() {
            writeln!(
                sheet,
                "Every joint holds, but a part tips: ↓ marks a block that sinks, ↑ one that rises."
            );
        }
        weakest(sheet, joint);
    }
}

impl Replay {
    /// The reason for a contest's answer.
    pub(crate) fn draw_reason(&self, sheet: &mut Sheet) {
        let game = self.game();
        let (joint, played) = (&game.critical_joint(), game.moves_played());
        let mut elevation = Elevation::new(game.tower(), joint, sheet.inks);
        game.collapse()
            .inspect(|fall| elevation.mark_collapse(fall));
        elevation.draw(sheet);
        if game.is_standing() {
            let moves = counted(played as usize, "move");
            write!(sheet, "\nAfter {moves} the tower stands. ");
            weakest(sheet, joint);
        } else {
            writeln!(sheet, "\nOn move {played} the joint {} fails.", name(joint));
            facts(sheet, joint);
        }
    }
}

fn weakest(sheet: &mut Sheet, joint: &Joint) {
    writeln!(sheet, "The joint with the least margin is {}.", name(joint));
    facts(sheet, joint);
}

fn name(joint: &Joint) -> String {
    match joint.level {
        0 => "between the table and level 1".to_owned(),
        level => format!("between levels {level} and {}", level + 1),
    }
}

/// The centre of gravity, the support and the margin, in words.
fn facts(sheet: &mut Sheet, joint: &Joint) {
    let (centre, load) = (&joint.centre, counted(joint.load, "block"));
    writeln!(sheet, "  centre of gravity  {centre}, of the {load} above");
    write!(sheet, "  support            ");
    let Some((support, margin)) = joint.support.zip(joint.margin.as_ref()) else {
        return writeln!(sheet, "none: nothing is underneath");
    };
    let ([left, right], [front, back]) = (support.x, support.y);
    writeln!(sheet, "x from {left} to {right}, y from {front} to {back}");
    let place = match margin {
        _ if margin.is_negative() => "outside the support",
        _ if margin.is_zero() => "exactly on the edge, which holds",
        _ => "inside the support",
    };
    writeln!(sheet, "  margin             {margin}, {place}");
}

/// One level's removals, those that come to the same together: `A C lose in 31; B wins in 12`.
fn choices_note(level: &[Choice], inks: &Inks) -> String {
    let mut groups: Vec<(_, Vec<String>)> = Vec::new();
    for choice in level {
        let fate = (choice.safe, choice.win, choice.moves_left);
        let letter = choice.remove.letter().to_string();
        match groups.iter_mut().find(|(shared, _)| *shared == fate) {
            Some((_, letters)) => letters.push(letter),
            None => groups.push((fate, vec![letter])),
        }
    }
    let notes = groups.into_iter().map(|(fate, letters)| {
        let s = if letters.len() == 1 { "s" } else { "" };
        let (ink, fate) = match fate {
            (false, ..) => (inks.bad, format!("topple{s}")),
            (_, _, Some(1)) => (inks.bad, format!("topple{s} when placed")),
            (_, Some(true), Some(moves)) => (inks.good, format!("win{s} in {moves}")),
            (_, _, Some(moves)) => (inks.faint, format!("lose{s} in {moves}")),
            (_, _, None) => (inks.good, "safe".to_owned()),
        };
        format!("{ink}{} {fate}{}", letters.join(" "), inks.end)
    });
    notes.collect::<Vec<_>>().join("; ")
}
