//! How many turns each move takes to the goal, as far as the time allows.

use std::time::Duration;

use std::collections::BTreeMap;

use crate::labyrinth::{Board, Card, Plan, Planner, Push, Square, Turn};
use serde::Serialize;
use serde_json::{Value, json};

use super::super::playable::Verdict;
use crate::Stop;

const MARKS_TIME: Duration = Duration::from_millis(600);
/// A slower move's own distance is looked for only where it costs next to nothing.
const DEEPEST_SLOWER: usize = 3;

/// A search on one thread, so that a core stays free for other requests. `None` without time.
pub fn plan(board: &Board, previous: Option<Push>, max_turns: usize, stop: &Stop) -> Option<Plan> {
    let planner = Planner::new()
        .after(previous)
        .max_turns(max_turns)
        .threads(1);
    (!stop.is_due()).then(|| planner.stop(stop.clone()).plan(board))
}

#[derive(Clone, Copy, Serialize)]
struct Mark {
    verdict: Verdict,
    distance: Option<usize>,
}

/// One push with one rotation, and the marks of the walks that follow it.
struct Opening {
    push: Push,
    card: Card,
    shifted: Board,
    walks: Vec<(Square, Option<Mark>)>,
}

impl Opening {
    /// The turns to the goal by way of `end`: `Some(None)` for more than `most`, and `None` if
    /// the time runs out.
    fn distance(&self, end: Square, most: usize, stop: &Stop) -> Option<Option<usize>> {
        let board = Board::new(self.shifted.maze().clone(), end, self.shifted.target()).ok()?;
        if board.is_won() || most == 1 {
            return Some(board.is_won().then_some(1));
        }
        let Plan {
            turns, searched, ..
        } = plan(&board, Some(self.push), most - 1, stop)?;
        (turns.is_some() || searched + 1 >= most).then(|| turns.map(|turns| turns.len() + 1))
    }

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
fn judge(board: &Board, previous: Option<Push>, shortest: usize, stop: &Stop) -> Vec<Opening> {
    let maze = board.maze();
    let insertions = maze
        .pushes()
        .flat_map(|push| maze.spare().rotations().map(move |card| (push, card)));
    let opened = insertions.filter_map(|(push, card)| {
        let shifted = board.pushed(push.entry(), card, previous).ok()?;
        let walks = shifted
            .maze()
            .reach(shifted.piece())
            .into_iter()
            .map(|end| (end, None))
            .collect();
        Some(Opening {
            push,
            card,
            shifted,
            walks,
        })
    });
    let mut openings: Vec<Opening> = opened.collect();
    for most in shortest..=shortest.max(DEEPEST_SLOWER) {
        for opening in &mut openings {
            for at in 0..opening.walks.len() {
                let (end, known) = opening.walks[at];
                if known.is_some_and(|mark| mark.distance.is_some()) {
                    continue;
                }
                let Some(distance) = opening.distance(end, most, stop) else {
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
pub struct Detail<'a> {
    pub par: Option<usize>,
    pub turn: Option<&'a Turn>,
    /// The board, the push that led to it and its shortest plan's length, where that is known.
    pub solved: Option<(&'a Board, Option<Push>, usize)>,
}

impl Detail<'_> {
    pub fn json(self, stop: &Stop) -> Value {
        let stop = stop.within(MARKS_TIME);
        let judged = self
            .solved
            .map(|(board, previous, shortest)| judge(board, previous, shortest, &stop));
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
        json!({ "par": self.par, "turn": self.turn, "moves": moves, "pushes": pushes })
    }
}
