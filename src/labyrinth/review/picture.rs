//! A review in text: the chances as a graph, how each seat played, and the turns that cost most.

use super::verdict::{Grade, Review, ReviewedTurn, Summary};
use super::wording::SEATS;
use super::{Chance, Reviewer};
use crate::picture::{Inks, Picture, Sheet};
use crate::text::counted;

/// The most columns in a graph.
const WIDTH: usize = 80;

impl Reviewer {
    /// This game's `review`, with a drawing of up to `most` of the turns that cost most.
    pub fn picture<'a>(&'a self, review: &'a Review, most: usize) -> Picture<'a> {
        Picture::new(move |sheet| {
            graph(sheet, review);
            writeln!(sheet);
            let outcome = self.outcome.as_ref();
            for (seat, summary) in review.seats.iter().enumerate() {
                write!(sheet, "{} (seat {}", SEATS[seat], seat + 1);
                if let Some(bot) = outcome.and_then(|outcome| outcome.bots.get(seat)?.as_ref()) {
                    write!(sheet, ", {}", bot.replace(char::is_control, " "));
                }
                write!(sheet, "): ");
                sum_up(sheet, summary);
                let mut forfeits = outcome.iter().flat_map(|outcome| &outcome.forfeits);
                if let Some(forfeit) = forfeits.find(|forfeit| forfeit.seat == seat) {
                    let cause = forfeit.cause.split(char::is_control).next();
                    writeln!(
                        sheet,
                        "{} forfeited: {}",
                        SEATS[seat],
                        cause.unwrap_or_default()
                    );
                }
            }
            for index in review.costliest(most) {
                self.draw_turn(sheet, index, &review.turns[index]);
            }
        })
    }

    fn draw_turn(&self, sheet: &mut Sheet, index: usize, turn: &ReviewedTurn) -> Option<()> {
        let (view, best) = (self.view(index)?, turn.best.as_ref()?);
        let (grade, loss) = (turn.grade?, turn.loss?.percent());
        let Inks { heading, end, .. } = sheet.inks;
        let article = if grade == Grade::Inaccuracy {
            "an"
        } else {
            "a"
        };
        write!(
            sheet,
            "\n{heading}Turn {}: {} played {:#}, {article} {grade} \
             that cost about {loss} points of chance.{end}\n\
             {}\n\nBetter was {best:#}. ",
            index + 1,
            SEATS[turn.seat],
            turn.played,
            turn.reason,
        );
        view.picture_of(best).ok()?.draw_on(sheet);
        Some(())
    }
}

/// A row of bars for each seat. A long game shows only some of its turns, the last among them.
fn graph(sheet: &mut Sheet, review: &Review) {
    let after = review.turns.iter().map(|turn| &turn.chances);
    let chances = Vec::from_iter([&review.start].into_iter().chain(after));
    let (last, columns) = (chances.len() - 1, chances.len().min(WIDTH));
    writeln!(
        sheet,
        "Estimated chance of winning, over {}:",
        counted(last, "turn")
    );
    for (seat, name) in SEATS.iter().enumerate().take(review.start.len()) {
        let bar = |column: usize| {
            let Chance(chance) = chances[column * last / (columns - 1).max(1)][seat];
            let height = usize::from(chance) * 8 / usize::from(Chance::CERTAIN.0 + 1);
            ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][height]
        };
        let bars = String::from_iter((0..columns).map(bar));
        writeln!(sheet, "{name:6} {bars} {}%", chances[last][seat].percent());
    }
}

fn sum_up(sheet: &mut Sheet, summary: &Summary) {
    if let Some(Chance(loss)) = summary.mean_loss {
        let counts = [
            (summary.blunders, "blunder", "blunders"),
            (summary.mistakes, "mistake", "mistakes"),
            (summary.inaccuracies, "inaccuracy", "inaccuracies"),
        ];
        let counts = counts.into_iter().filter(|count| count.0 > 0);
        let words = |(count, one, many)| format!("{count} {}", if count == 1 { one } else { many });
        match Vec::from_iter(counts.map(words)).join(", ") {
            none if none.is_empty() => write!(sheet, "no mistakes"),
            some => write!(sheet, "{some}"),
        }
        match (loss + 5) / 10 {
            0 => write!(sheet, ". "),
            tenths => write!(
                sheet,
                "; about {}.{} points lost a turn. ",
                tenths / 10,
                tenths % 10
            ),
        }
    }
    match summary.turns - summary.judged {
        _ if summary.turns == 0 => write!(sheet, "no turns."),
        0 => {}
        left => write!(
            sheet,
            "{} not judged, since the goal is not known.",
            counted(left, "turn")
        ),
    }
    sheet.end_line();
}
