//! One piece and one target: a puzzle, or a game of the contest.

use std::time::Duration;

use crate::labyrinth::{self, Board, Card, Maze, Planner, Push, Square, Turn, puzzle};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::super::playable::{Advice, Entry, Export, Level, Playable, Player, Status, Verdict};
use super::super::refusal::limited;
use super::super::{Result, counted, parse};
use super::picture::{Errand, Insertion, Picture, Played};
use super::search::{Detail, plan};
use super::{as_best, describe, label};
use crate::Stop;

const PLAN_TIME: Duration = Duration::from_millis(1500);
const PAR_TIME: Duration = Duration::from_millis(1000);
/// A move is judged only where a plan this short was there to be missed.
const DEEPEST_BLUNDER: usize = 4;

#[derive(Clone)]
pub struct Solo {
    start: Board,
    game: labyrinth::Solo,
    last: Option<Played>,
}

/// Why one move wins the contest's game, or how near it comes.
pub fn reason(board: &Board, winning: Option<&Turn>) -> String {
    let turn = winning.cloned().unwrap_or_else(|| board.closest_turn());
    let (push, end) = (push_of(board, &turn), turn.end().unwrap_or(board.piece()));
    let how = format!(
        "{} with the spare card as {}",
        describe(push),
        turn.card.glyph()
    );
    match winning {
        Some(_) => format!(
            "Push {how}. The target on {end} is then {} away.",
            counted(turn.path.len() - 1, "step")
        ),
        None => format!(
            "No push joins the piece to the target, however the spare card is turned. The piece gets nearest, to {end}, by pushing {how}."
        ),
    }
}

pub fn start_of(board: &Board) -> String {
    labyrinth::Solo::new(board.clone()).to_string()
}

fn push_of(board: &Board, turn: &Turn) -> Push {
    board
        .maze()
        .push_at(turn.insert)
        .expect("a legal turn has a push")
}

fn picture(board: &Board) -> Picture<'_> {
    Picture {
        maze: board.maze(),
        pieces: vec![board.piece()],
        homes: Vec::new(),
        treasures: Vec::new(),
        goal: Some(Errand {
            player: 0,
            kind: "target",
            id: None,
            square: board.target(),
        }),
    }
}

impl Solo {
    fn shortest(&self, max_turns: usize, stop: &Stop) -> Option<Vec<Turn>> {
        plan(self.game.board(), self.game.last_push(), max_turns, stop)?.turns
    }

    fn par(&self, stop: &Stop) -> Option<usize> {
        Some(
            plan(
                &self.start,
                None,
                Planner::DEFAULT_TURNS,
                &stop.within(PAR_TIME),
            )?
            .turns?
            .len(),
        )
    }
}

impl Playable for Solo {
    fn deal(request: &[u8], seed: u64) -> Result<String> {
        #[derive(Deserialize)]
        struct Choices {
            turns: Option<usize>,
            side: Option<usize>,
        }
        let Choices { turns, side } = parse(request)?;
        let turns = limited("the par", turns.unwrap_or(2), 1..=4)?;
        let side = limited("a puzzle's side", side.unwrap_or(7), 5..=9)?;
        Ok(start_of(&puzzle(turns, side, seed)?))
    }

    fn open(start: &str) -> Result<Self> {
        let game: labyrinth::Solo = start.parse()?;
        Ok(Self {
            start: game.board().clone(),
            game,
            last: None,
        })
    }

    fn edited(position: Value) -> Result<String> {
        #[derive(Deserialize)]
        struct Draft {
            side: usize,
            cards: Vec<Card>,
            spare: Card,
            piece: Square,
            target: Option<Square>,
        }
        let Draft {
            side,
            cards,
            spare,
            piece,
            target,
        } = serde_json::from_value(position)?;
        Ok(start_of(&Board::new(
            Maze::new(side, cards, spare)?,
            piece,
            target,
        )?))
    }

    fn play(&mut self, text: &str) -> Result<Entry> {
        let turn = self.game.play(&text.parse()?)?;
        let push = push_of(self.game.board(), &turn);
        self.last = Some(Played {
            push,
            path: turn.path.clone(),
            player: 0,
            found: None,
        });
        Ok(Entry {
            text: format!("{turn:#}"),
            label: label(&turn, push),
            player: 0,
            note: None,
        })
    }

    fn status(&self) -> Status {
        if !self.game.is_won() {
            return Status::ToMove(0);
        }
        Status::Over {
            winner: Some(0),
            text: format!(
                "The star is reached in {}.",
                counted(self.game.played(), "turn")
            ),
        }
    }

    fn players(&self) -> Vec<Player> {
        vec![Player {
            name: "Red",
            score: Some(format!("{} played", counted(self.game.played(), "turn"))),
        }]
    }

    fn position(&self, _: &[usize]) -> impl Serialize {
        picture(self.game.board()).position(
            |push| self.game.pushes().any(|each| each == push),
            self.last.as_ref(),
            &[],
        )
    }

    fn export(&self, _: &[usize]) -> Export {
        Export {
            text: format!("{}0 0 0 0\n", self.game.board()),
            command: Some("kibitzer solve"),
        }
    }

    fn advise(&self, _: &[usize], stop: &Stop) -> Advice {
        if self.game.is_won() {
            let par = self.par(stop);
            let summary = par.map_or_else(String::new, |par| match self.game.played() - par {
                0 => "That is par: no plan is shorter.".to_owned(),
                over => format!("That is {over} over the par of {par}."),
            });
            let verdict = par.map_or(Verdict::Unknown, |par| {
                Verdict::of(par == self.game.played())
            });
            return Advice {
                verdict,
                summary,
                detail: Detail {
                    par,
                    turn: None,
                    solved: None,
                }
                .json(stop),
                ..Advice::default()
            };
        }
        let found = plan(
            self.game.board(),
            self.game.last_push(),
            Planner::DEFAULT_TURNS,
            &stop.within(PLAN_TIME),
        );
        let searched = found.as_ref().map_or(0, |found| found.searched);
        let turns = found.and_then(|found| found.turns).unwrap_or_default();
        let shortest = Some(turns.len()).filter(|&length| length > 0);
        let par = if self.game.played() == 0 {
            shortest
        } else {
            self.par(stop)
        };
        let solved = shortest.map(|length| (self.game.board(), self.game.last_push(), length));
        Advice {
            verdict: if shortest.is_some() {
                Verdict::Win
            } else {
                Verdict::Unknown
            },
            summary: match shortest {
                Some(length) => format!(
                    "The shortest plan from here takes {}.",
                    counted(length, "turn")
                ),
                None => format!(
                    "No plan of up to {} exists. The search stopped there, so a longer one may.",
                    counted(searched, "turn")
                ),
            },
            best: turns
                .first()
                .map(|turn| as_best(turn, push_of(self.game.board(), turn))),
            plan: turns.iter().map(|turn| format!("{turn:#}")).collect(),
            detail: Detail {
                par,
                turn: turns.first(),
                solved,
            }
            .json(stop),
            ..Advice::default()
        }
    }

    fn is_blunder(&self, text: &str, stop: &Stop) -> bool {
        let mut after = self.clone();
        if after.play(text).is_err() || after.game.is_won() {
            return false;
        }
        match self
            .shortest(DEEPEST_BLUNDER, stop)
            .map(|turns| turns.len() - 1)
        {
            None => false,
            Some(0) => true,
            Some(rest) => plan(after.game.board(), after.game.last_push(), rest, stop)
                .is_some_and(|found| found.searched >= rest),
        }
    }

    fn choose(&self, _: Level, _: u64, stop: &Stop) -> Option<String> {
        Some(format!(
            "{:#}",
            self.shortest(Planner::DEFAULT_TURNS, stop)?.first()?
        ))
    }

    fn query(&self, route: &str, request: &[u8], _: &[usize]) -> Result<Value> {
        let insertion = Insertion::read(route, request)?;
        let shifted = self.game.pushed(insertion.insert, insertion.card)?;
        Ok(picture(&shifted).pushed(insertion, 0))
    }
}
