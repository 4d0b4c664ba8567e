//! The boxed game. A start is `boxed/PLAYERS/SEED`.

use crate::labyrinth::Board;
use crate::labyrinth::bots::{Bot, Greedy, Random, Strong};
use crate::labyrinth::boxed::{Game, Goal, Rules, Table, Treasure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::super::playable::{Advice, Entry, Export, Level, Playable, Player, Status, Verdict};
use super::super::{Refusal, Result, counted, parse};
use super::picture::{Errand, Insertion, Picture, Played, Prize};
use super::search::{Detail, plan};
use super::{Solo, as_best, label};
use crate::Stop;

const NAMES: [&str; 4] = ["Red", "Blue", "Green", "Violet"];
/// The others push too, so a longer plan would mean little.
const DEEPEST_PLAN: usize = 3;

#[derive(Clone)]
pub struct Boxed {
    game: Game,
    last: Option<Played>,
}

impl Boxed {
    /// The one goal that may be shown: the mover's, or else that of the only open seat.
    fn open_goal(&self, hidden: &[usize]) -> Option<(usize, Goal)> {
        let table = self.game.table();
        let open: Vec<usize> = (0..table.players().len())
            .filter(|seat| !hidden.contains(seat))
            .collect();
        let seat = match open[..] {
            [only] => only,
            _ => open.into_iter().find(|&seat| seat == table.to_move())?,
        };
        Some((seat, *self.game.view_of(seat)?.goals().first()?))
    }

    /// The mover's piece and goal, alone in the maze.
    fn errand(&self) -> Option<Board> {
        let view = self.game.view();
        Some(view.board(*view.goals().first()?))
    }

    fn picture<'a>(&self, table: &'a Table, hidden: &[usize]) -> Picture<'a> {
        let players = table.players();
        let is_found =
            |treasure: &Treasure| players.iter().any(|player| player.found.contains(treasure));
        let lying = Treasure::all().filter(|treasure| !is_found(treasure));
        let goal = self.open_goal(hidden).map(|(player, goal)| match goal {
            Goal::Treasure(treasure) => Errand {
                player,
                kind: "treasure",
                id: Some(treasure.index()),
                square: table.place(treasure),
            },
            Goal::Home => Errand {
                player,
                kind: "home",
                id: None,
                square: Some(players[player].home),
            },
        });
        Picture {
            maze: table.maze(),
            pieces: players.iter().map(|player| player.piece).collect(),
            homes: players.iter().map(|player| player.home).collect(),
            treasures: lying
                .map(|treasure| Prize {
                    id: treasure.index(),
                    square: table.place(treasure),
                })
                .collect(),
            goal,
        }
    }
}

impl Playable for Boxed {
    const HAS_SECRETS: bool = true;

    fn deal(request: &[u8], seed: u64) -> Result<String> {
        #[derive(Deserialize)]
        struct Choices {
            kind: Option<String>,
            players: Option<usize>,
        }
        let Choices { kind, players } = parse(request)?;
        match kind.as_deref() {
            None | Some("boxed") => Ok(format!("boxed/{}/{seed}", players.unwrap_or(2))),
            Some(_) => Err(Refusal::bad("the kind must be boxed or puzzle")),
        }
    }

    fn open(start: &str) -> Result<Self> {
        let read = || {
            let (players, seed) = start.strip_prefix("boxed/")?.split_once('/')?;
            Some((players.parse().ok()?, seed.parse().ok()?))
        };
        let (players, seed) =
            read().ok_or_else(|| Refusal::bad("expected boxed/PLAYERS/SEED, such as boxed/2/7"))?;
        Ok(Self {
            game: Game::new(players, Rules::default(), seed)?,
            last: None,
        })
    }

    fn edited(position: Value) -> Result<String> {
        Solo::edited(position)
    }

    fn play(&mut self, text: &str) -> Result<Entry> {
        let turn = text.parse()?;
        let player = self.game.table().to_move();
        let found = self.game.play(&turn)?.map(Treasure::index);
        let push = self
            .game
            .table()
            .last_push()
            .expect("a turn was just played");
        let turn = &self
            .game
            .view()
            .history()
            .last()
            .expect("a turn was just played")
            .turn;
        self.last = Some(Played {
            push,
            path: turn.path.clone(),
            player,
            found,
        });
        Ok(Entry {
            text: format!("{turn:#}"),
            label: label(turn, push),
            player,
            note: found.map(|_| "finds a treasure".to_owned()),
        })
    }

    fn status(&self) -> Status {
        match self.game.table().winner() {
            None => Status::ToMove(self.game.table().to_move()),
            Some(seat) => Status::Over {
                winner: Some(seat),
                text: format!("{} is home with every treasure.", NAMES[seat]),
            },
        }
    }

    fn players(&self) -> Vec<Player> {
        let seats = self.game.table().players().iter().zip(NAMES);
        let describe = |found: usize, remaining: usize| {
            Some(format!("{found} of {} found", found + remaining))
        };
        seats
            .map(|(player, name)| Player {
                name,
                score: describe(player.found.len(), player.remaining),
            })
            .collect()
    }

    fn position(&self, hidden: &[usize]) -> impl Serialize {
        let table = self.game.table();
        let hauls = table
            .players()
            .iter()
            .map(|player| player.found.iter().map(|each| each.index()).collect());
        let allowed = |push| table.pushes().any(|each| each == push);
        self.picture(table, hidden).position(
            allowed,
            self.last.as_ref(),
            &hauls.collect::<Vec<_>>(),
        )
    }

    fn export(&self, hidden: &[usize]) -> Export {
        let open = self
            .open_goal(hidden)
            .and_then(|(seat, goal)| Some(self.game.view_of(seat)?.board(goal)));
        let board = open.unwrap_or_else(|| self.game.view().board(Goal::Home));
        Export {
            text: format!("{board}0 0 0 0\n"),
            command: Some("kibitzer labyrinth plan"),
        }
    }

    fn advise(&self, hidden: &[usize], stop: &Stop) -> Advice {
        let table = self.game.table();
        let is_open = table.winner().is_none() && !hidden.contains(&table.to_move());
        let Some(board) = self.errand().filter(|_| is_open) else {
            return Advice {
                detail: Detail {
                    par: None,
                    turn: None,
                    solved: None,
                }
                .json(stop),
                ..Advice::default()
            };
        };
        let found = plan(&board, table.last_push(), DEEPEST_PLAN, stop);
        let shortest = found.and_then(|found| found.turns).map(|turns| turns.len());
        let turn = Strong::new(0).turn(&self.game.view());
        let solved = shortest.map(|length| (&board, table.last_push(), length));
        Advice {
            verdict: if shortest == Some(1) {
                Verdict::Win
            } else {
                Verdict::Unknown
            },
            summary: match shortest {
                Some(1) => "The goal can be reached this turn.".to_owned(),
                Some(length) => format!(
                    "The goal is {} away, if nobody gets in the way.",
                    counted(length, "turn")
                ),
                None => "The goal is some way off.".to_owned(),
            },
            best: turn
                .as_ref()
                .and_then(|turn| Some(as_best(turn, table.maze().push_at(turn.insert)?))),
            detail: Detail {
                par: None,
                turn: turn.as_ref(),
                solved,
            }
            .json(stop),
            ..Advice::default()
        }
    }

    /// Passing over a goal that one turn reaches.
    fn is_blunder(&self, text: &str, stop: &Stop) -> bool {
        let judge = || {
            let (board, previous) = (self.errand()?, self.game.table().last_push());
            let missed = !board.play(&text.parse().ok()?, previous).ok()?.is_won();
            Some(missed && plan(&board, previous, 1, stop)?.turns.is_some())
        };
        judge().unwrap_or(false)
    }

    fn choose(&self, level: Level, seed: u64, _: &Stop) -> Option<String> {
        let view = self.game.view();
        // A bot that only wanders never finishes, so the easy one is greedy half the time.
        let turn = match level {
            Level::Easy if seed.is_multiple_of(2) => Random::new(seed).turn(&view),
            Level::Easy | Level::Medium => Greedy::new(seed).turn(&view),
            Level::Strong => Strong::new(seed).turn(&view),
        };
        Some(format!("{:#}", turn?))
    }

    fn query(&self, route: &str, request: &[u8], hidden: &[usize]) -> Result<Value> {
        let insertion = Insertion::read(route, request)?;
        let table = self.game.table().pushed(insertion.insert, insertion.card)?;
        Ok(self
            .picture(&table, hidden)
            .pushed(insertion, table.to_move()))
    }
}
