//! One piece and one target: a puzzle, or a game of the contest.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::marks::Detail;
use super::picture::{Errand, Insertion, Picture, Standing, last_json};
use super::{editing, wording};
use crate::Stop;
use crate::board::playable::{Advice, Entry, Export, Level, Playable, Player, Status, Verdict};
use crate::board::refusal::limited;
use crate::board::{Result, counted, parse};
use crate::labyrinth::advice::lone_planner;
use crate::labyrinth::{self, Board, Plan, Planner, Turn, puzzle};

const PLAN_TIME: Duration = Duration::from_millis(1500);
const PAR_TIME: Duration = Duration::from_millis(1000);
const ENGINE_TIME: Duration = Duration::from_millis(1000);
/// A move is judged only where a plan this short was there to be missed.
const DEEPEST_BLUNDER: usize = 4;

#[derive(Clone)]
pub struct Solo {
    start: labyrinth::Solo,
    game: labyrinth::Solo,
    last: Option<Turn>,
}

fn plan(game: &labyrinth::Solo, max_turns: usize, stop: &Stop) -> Plan {
    lone_planner(game.last_push(), max_turns, stop).plan(game.board())
}

fn picture(board: &Board) -> Picture<'_> {
    Picture {
        maze: board.maze(),
        pieces: vec![board.piece()],
        homes: Vec::new(),
        treasures: Vec::new(),
        goals: vec![Errand {
            player: 0,
            kind: "target",
            id: None,
            square: board.target(),
        }],
    }
}

impl Solo {
    fn par(&self, stop: &Stop) -> Option<usize> {
        let found = plan(&self.start, Planner::DEFAULT_TURNS, &stop.within(PAR_TIME));
        found.turns.map(|turns| turns.len())
    }
}

impl Playable for Solo {
    const CHOICES: &[&str] = &["kind", "turns", "side"];
    const DRAFT: &[&str] = &["kind", "piece", "target"];

    fn deal(request: &[u8], seed: u64) -> Result<String> {
        #[derive(Deserialize)]
        struct Choices {
            turns: Option<usize>,
            side: Option<usize>,
        }
        let Choices { turns, side } = parse(request)?;
        let turns = limited("the par", turns.unwrap_or(2), 1..=4)?;
        let side = limited("a puzzle's side", side.unwrap_or(7), 5..=9)?;
        Ok(labyrinth::Solo::new(puzzle(turns, side, seed)?).to_string())
    }

    fn open(start: &str) -> Result<Self> {
        let game: labyrinth::Solo = start.parse()?;
        Ok(Self {
            start: game.clone(),
            game,
            last: None,
        })
    }

    fn edited(position: Value) -> Result<String> {
        editing::solo_start(position)
    }

    fn play(&mut self, text: &str) -> Result<Entry> {
        let turn = self.last.insert(self.game.play(&text.parse()?)?);
        Ok(wording::entry(self.game.board().maze(), turn, 0, false))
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
        let board = self.game.board();
        let standing = Standing {
            last_push: self.game.last_push().map(|push| push.entry()),
            last: self
                .last
                .as_ref()
                .map(|turn| last_json(board.maze(), turn, 0, None)),
            ..Standing::default()
        };
        picture(board).position(self.game.pushes(), &standing)
    }

    fn export(&self, _: &[usize]) -> Export {
        // The contest format suits `solve` too, but has no place for a last push.
        wording::export(match self.game.last_push() {
            None => format!("{}0 0 0 0\n", self.game.board()),
            Some(_) => format!("{}\n", self.game),
        })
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
                    ..Detail::default()
                }
                .json(stop),
                ..Advice::default()
            };
        }
        let Plan { turns, searched } =
            plan(&self.game, Planner::DEFAULT_TURNS, &stop.within(PLAN_TIME));
        let (board, turns) = (self.game.board(), turns.unwrap_or_default());
        let shortest = Some(turns.len()).filter(|&length| length > 0);
        let par = if self.game.played() == 0 {
            shortest
        } else {
            self.par(stop)
        };
        let solved =
            shortest.map(|length| (std::slice::from_ref(board), self.game.last_push(), length));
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
            best: turns.first().map(|turn| wording::best(board.maze(), turn)),
            plan: turns.iter().map(|turn| format!("{turn:#}")).collect(),
            detail: Detail {
                par,
                turn: turns.first(),
                solved,
                ..Detail::default()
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
        match plan(&self.game, DEEPEST_BLUNDER, stop)
            .turns
            .map(|turns| turns.len() - 1)
        {
            None => false,
            Some(0) => true,
            Some(rest) => plan(&after.game, rest, stop).searched >= rest,
        }
    }

    fn choose(&self, _: Level, _: u64, stop: &Stop) -> Option<String> {
        let found = plan(
            &self.game,
            Planner::DEFAULT_TURNS,
            &stop.within(ENGINE_TIME),
        );
        let first = found.turns.and_then(|turns| turns.into_iter().next());
        let turn =
            first.unwrap_or_else(|| self.game.board().closest_turn_after(self.game.last_push()));
        Some(format!("{turn:#}"))
    }

    fn query(&self, route: &str, request: &[u8], _: &[usize]) -> Result<Value> {
        let insertion = Insertion::read(route, request)?;
        let shifted = self.game.pushed(insertion.insert, insertion.card)?;
        Ok(picture(&shifted).pushed(insertion, 0))
    }
}
