//! How many turns each move takes to the goal, as far as the time allows.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use crate::Stop;
use crate::board::playable::Verdict;
use crate::labyrinth::advice::turns_by_way_of;
use crate::labyrinth::{Board, Card, Push, Square, Turn};

const MARKS_TIME: Duration = Duration::from_millis(600);
/// A slower move's own distance is looked for only where it costs next to nothing.
const DEEPEST_SLOWER: usize = 3;

#[derive(Clone, Copy, Serialize)]
struct Mark {
    verdict: Verdict,
    distance: Option<usize>,
}

/// One push with one rotation, and the marks of the walks that follow it.
struct Opening {
    push: Push,
    card: Card,
    /// A board for each goal.
    shifted: Vec<Board>,
    walks: Vec<(Square, Option<Mark>)>,
}

impl Opening {
    /// The best of its walks, if that is known.
    fn mark(&self) -> Option<Mark> {
        let marks = self.walks.iter().filter_map(|(_, mark)| *mark);
        let best = marks
            .clone()
            .min_by_key(|mark| mark.distance.unwrap_or(usize::MAX))?;
        (best.verdict == Verdict::Win || marks.count() == self.walks.len()).then_some(best)
    }
}

/// Marks each move as on a plan of `shortest` turns or not.
fn judge(boards: &[Board], previous: Option<Push>, shortest: usize, stop: &Stop) -> Vec<Opening> {
    let maze = boards[0].maze();
    let insertions = maze
        .pushes()
        .filter(|push| !push.undoes(previous))
        .flat_map(|push| maze.spare().rotations().map(move |card| (push, card)));
    let opened = insertions.map(|(push, card)| {
        let shifted: Vec<Board> = boards
            .iter()
            .map(|board| board.shifted(push, card))
            .collect();
        let reach = shifted[0].maze().reach(shifted[0].piece());
        let walks = reach.into_iter().map(|end| (end, None)).collect();
        Opening {
            push,
            card,
            shifted,
            walks,
        }
    });
    let mut openings: Vec<Opening> = opened.collect();
    for most in shortest..=shortest.max(DEEPEST_SLOWER) {
        for opening in &mut openings {
            for at in 0..opening.walks.len() {
                let (end, known) = opening.walks[at];
                if known.is_some_and(|mark| mark.distance.is_some()) {
                    continue;
                }
                let Some(distance) =
                    turns_by_way_of(&opening.shifted, opening.push, end, most, stop)
                else {
                    return openings;
                };
                opening.walks[at].1 = Some(Mark {
                    verdict: Verdict::of(distance == Some(shortest)),
                    distance,
                });
            }
        }
    }
    openings
}

/// The Labyrinth's own part of the advice.
#[derive(Default)]
pub struct Detail<'a> {
    pub par: Option<usize>,
    pub turn: Option<&'a Turn>,
    pub reason: Option<&'a str>,
    pub slower: bool,
    /// A board for each goal, the last push and the shortest plan's length, where that is known.
    pub solved: Option<(&'a [Board], Option<Push>, usize)>,
}

impl Detail<'_> {
    pub fn json(self, stop: &Stop) -> Value {
        let stop = stop.within(MARKS_TIME);
        let judged = self
            .solved
            .map(|(boards, previous, shortest)| judge(boards, previous, shortest, &stop));
        let (mut moves, mut pushes) = (BTreeMap::new(), Vec::new());
        for opening in judged.iter().flatten() {
            let (insert, card) = (opening.push.entry(), opening.card);
            let marked = opening.walks.iter().filter_map(|&(end, mark)| {
                Some((
                    Turn {
                        insert,
                        card,
                        path: vec![end],
                    }
                    .to_string(),
                    mark?,
                ))
            });
            moves.extend(marked);
            pushes.extend(opening.mark().map(|Mark { verdict, distance }| {
                json!({ "insert": insert, "card": card, "verdict": verdict, "distance": distance })
            }));
        }
        json!({ "par": self.par, "turn": self.turn, "reason": self.reason, "slower": self.slower, "moves": moves, "pushes": pushes })
    }
}
