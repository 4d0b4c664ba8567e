//! The boxed game, dealt from a seed or entered from a real table.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::editing;
use super::marks::Detail;
use super::picture::{Errand, Insertion, Picture, Prize, Standing, last_json};
use super::wording::{self, NAMES};
use crate::board::playable::{Advice, Entry, Export, Level, Playable, Player, Status, Verdict};
use crate::board::{Refusal, Result, counted, parse};
use crate::labyrinth::advice::lone_planner;
use crate::labyrinth::bots::{Bot, Greedy, Master, Random, Strong};
use crate::labyrinth::boxed::{CORNERS, Game, Goal, Step, Table, Treasure};
use crate::labyrinth::review::Reviewer;
use crate::labyrinth::{self, NoGoal};
use crate::{SavedGame, Stop};

#[derive(Clone)]
pub struct Boxed {
    game: Game,
    /// At a real table, whose advice is wanted: the seat whose goal was last known.
    you: Option<usize>,
}

fn goals_of(game: &Game, seat: usize) -> Vec<Goal> {
    game.view_of(seat)
        .map_or_else(Vec::new, |view| view.goals().to_vec())
}

impl Boxed {
    /// The one seat whose goals may be shown.
    fn shown(&self, hidden: &[usize]) -> Option<usize> {
        let table = self.game.table();
        let open: Vec<usize> = (0..table.players().len())
            .filter(|seat| !hidden.contains(seat))
            .collect();
        let seat = match open[..] {
            [only] => only,
            _ if self.game.view().boards() == Err(NoGoal::Unknown(table.to_move())) => self.you?,
            _ => table.to_move(),
        };
        open.contains(&seat).then_some(seat)
    }

    /// All that an answer may be made from.
    fn seen(&self, hidden: &[usize]) -> Game {
        match hidden {
            [] => self.game.clone(),
            _ => self.game.seen_by(self.shown(hidden)),
        }
    }

    fn picture<'a>(&self, table: &'a Table, hidden: &[usize]) -> Picture<'a> {
        let players = table.players();
        let prize = |treasure: Treasure| {
            let square = table.known_place(treasure)?;
            (!table.is_found(treasure)).then_some(Prize {
                id: treasure.index(),
                square,
            })
        };
        let errand = |player: usize, goal| {
            let (kind, id, square) = match goal {
                Goal::Treasure(treasure) => {
                    ("treasure", Some(treasure.index()), table.place(treasure))
                }
                Goal::Home => ("home", None, Some(players[player].home)),
            };
            Errand {
                player,
                kind,
                id,
                square,
            }
        };
        let goals = self.shown(hidden).into_iter().flat_map(|seat| {
            goals_of(&self.game, seat)
                .into_iter()
                .map(move |goal| errand(seat, goal))
        });
        Picture {
            maze: table.maze(),
            pieces: players.iter().map(|player| player.piece).collect(),
            homes: players.iter().map(|player| player.home).collect(),
            treasures: Treasure::all().filter_map(prize).collect(),
            goals: goals.collect(),
        }
    }

    /// What the page must ask for at a real table.
    fn real(&self) -> Value {
        let is_playing = self.game.table().winner().is_none();
        let needs_goal = self
            .you
            .is_none_or(|seat| goals_of(&self.game, seat).is_empty());
        json!({
            "you": self.you,
            "needs_goal": is_playing && needs_goal,
            "may_find": self.game.may_find().filter(|_| is_playing),
        })
    }
}

impl Playable for Boxed {
    const CHOICES: &[&str] = &["kind", "players", "rules"];
    const DRAFT: &[&str] = &["kind", "base", "turn"];
    const HAS_SECRETS: bool = true;

    fn deal(request: &[u8], seed: u64) -> Result<String> {
        #[derive(Deserialize)]
        struct Choices {
            kind: Option<String>,
            players: Option<usize>,
            rules: Option<String>,
        }
        let Choices {
            kind,
            players,
            rules,
        } = parse(request)?;
        if kind.is_some_and(|kind| kind != "boxed") {
            return Err(Refusal::bad("the kind must be boxed or puzzle"));
        }
        let rules = editing::read_rules(rules)?.unwrap_or_default();
        Ok(rules.deal(players.unwrap_or(2), seed))
    }

    fn open(start: &str) -> Result<Self> {
        let game: Game = start.parse()?;
        let (first, seats) = (game.table().to_move(), game.table().players().len());
        let with_goals = (first..first + seats)
            .map(|seat| seat % seats)
            .filter(|&seat| !goals_of(&game, seat).is_empty());
        // Everyone can see who is heading home, so that says less about whose table this is.
        let you = with_goals.min_by_key(|&seat| goals_of(&game, seat) == [Goal::Home]);
        Ok(Self { game, you })
    }

    fn edited(position: Value) -> Result<String> {
        editing::boxed_start(position)
    }

    fn play(&mut self, text: &str) -> Result<Entry> {
        let step: Step = text.parse()?;
        self.game.record(&step)?;
        let last = self.game.view().history().last();
        let (player, label) = match (&step, last) {
            (Step::Turn(_), Some(last)) => {
                let (maze, player) = (last.before.maze(), last.before.to_move());
                return Ok(wording::entry(
                    maze,
                    &last.turn,
                    player,
                    last.found.is_some(),
                ));
            }
            (Step::Goals(seat, _), _) => (*self.you.insert(*seat), "names a goal"),
            (Step::FoundEarlier(seat), _) => (*seat, "had found one"),
            (Step::Home(seat), _) => {
                self.you.get_or_insert(*seat);
                (*seat, "heads home")
            }
            (_, last) => (
                last.map_or(0, |last| last.before.to_move()),
                "finds a treasure",
            ),
        };
        Ok(Entry {
            text: step.to_string(),
            label: label.to_owned(),
            player,
            note: None,
        })
    }

    fn status(&self) -> Status {
        let table = self.game.table();
        let Some(seat) = table.winner() else {
            return Status::ToMove(table.to_move());
        };
        let how = match table.rules().ends_at_home() {
            true => "is home with",
            false => "has found",
        };
        Status::Over {
            winner: Some(seat),
            text: format!("{} {how} every treasure.", NAMES[seat]),
        }
    }

    fn players(&self) -> Vec<Player> {
        let table = self.game.table();
        let score = |remaining| {
            Some(format!(
                "{} of {} found",
                table.share() - remaining,
                table.share()
            ))
        };
        let seats = table.players().iter().zip(NAMES);
        seats
            .map(|(player, name)| Player {
                name,
                score: score(player.remaining),
            })
            .collect()
    }

    fn position(&self, hidden: &[usize]) -> impl Serialize {
        let seen = self.seen(hidden);
        let (table, last) = (seen.table(), self.game.view().history().last());
        let players = table.players().iter();
        let standing = Standing {
            last_push: table.last_push().map(|push| push.entry()),
            last: last.map(|last| {
                last_json(
                    table.maze(),
                    &last.turn,
                    last.before.to_move(),
                    last.found.map(Treasure::index),
                )
            }),
            rules: Some(table.rules().name()),
            found: players
                .clone()
                .map(|player| player.found.iter().map(|each| each.index()).collect())
                .collect(),
            share: Some(table.share()),
            face_up: Vec::from_iter((0..players.len()).map(|seat| {
                let hand = self.game.view().face_up(seat)?;
                Some(hand.into_iter().map(Treasure::index).collect())
            })),
            remaining: players.map(|player| player.remaining).collect(),
            loose: table
                .maze()
                .squares()
                .filter(|square| !square.is_fixed())
                .collect(),
            corners: &CORNERS,
            real: self.game.has_unknowns().then(|| self.real()),
        };
        self.picture(table, hidden)
            .position(table.pushes(), &standing)
    }

    fn export(&self, hidden: &[usize]) -> Export {
        Export {
            adviser: Some("kibitzer labyrinth advise"),
            ..wording::export(format!("{}\n", self.seen(hidden)))
        }
    }

    fn advise(&self, hidden: &[usize], stop: &Stop) -> Advice {
        let (view, table) = (self.game.view(), self.game.table());
        let silence = |summary: String| Advice {
            summary,
            detail: Detail::default().json(stop),
            ..Advice::default()
        };
        if hidden.contains(&table.to_move()) {
            return silence(String::new());
        }
        let (Ok(boards), Ok(advice)) = (
            view.boards(),
            labyrinth::Advice::new(&view, &mut Master::new(0), stop),
        ) else {
            return silence(match table.winner() {
                Some(_) => String::new(),
                None => format!("{}'s goal is not known.", NAMES[table.to_move()]),
            });
        };
        let outlook = match advice.shortest {
            Some(1) => "The goal can be reached this turn.".to_owned(),
            Some(length) => format!(
                "The goal is {} away, if nobody gets in the way.",
                counted(length, "turn")
            ),
            None => "The goal is some way off.".to_owned(),
        };
        let slower = advice.is_slower();
        let detail = Detail {
            turn: Some(&advice.turn),
            reason: Some(&advice.reason),
            slower,
            solved: advice
                .shortest
                .map(|length| (&boards[..], table.last_push(), length)),
            ..Detail::default()
        };
        Advice {
            verdict: if advice.shortest == Some(1) {
                Verdict::Win
            } else {
                Verdict::Unknown
            },
            summary: if slower {
                format!("{outlook} {}", advice.reason)
            } else {
                outlook
            },
            best: Some(wording::best(table.maze(), &advice.turn)),
            detail: detail.json(stop),
            ..Advice::default()
        }
    }

    /// Passing over a goal that one turn reaches, unless the engine would have done so too.
    fn is_blunder(&self, text: &str, stop: &Stop) -> bool {
        let judge = || {
            let (view, previous) = (self.game.view(), self.game.table().last_push());
            let boards = view.boards().ok()?;
            let arrives = |turn| {
                boards.iter().any(|board| {
                    board
                        .play(&turn, previous)
                        .is_ok_and(|after| after.is_won())
                })
            };
            let missed = !arrives(text.parse().ok()?)
                && lone_planner(previous, 1, stop)
                    .plan_nearest(&boards, |_| {})
                    .1
                    .turns
                    .is_some();
            Some(missed && arrives(Master::new(0).turn(&view)?))
        };
        judge().unwrap_or(false)
    }

    fn review(saved: &SavedGame, turns: Range<usize>, stop: &Stop) -> Result<Value> {
        let reviewer = Reviewer::new(saved)?;
        let turns = turns.take_while(|_| !stop.is_due());
        Ok(json!({
            "exact": false,
            "start": reviewer.start(),
            "total": reviewer.turn_count(),
            "turns": Vec::from_iter(turns.map_while(|index| reviewer.turn(index))),
        }))
    }

    fn choose(&self, level: Level, seed: u64, _: &Stop) -> Option<String> {
        let view = self.game.view();
        view.boards().ok()?;
        // A bot that only wanders never finishes, so the easy one is greedy half the time.
        let turn = match level {
            Level::Easy if seed.is_multiple_of(2) => Random::new(seed).turn(&view),
            Level::Easy | Level::Medium => Greedy::new(seed).turn(&view),
            Level::Strong => Strong::new(seed).turn(&view),
            Level::Master => Master::new(seed).turn(&view),
        };
        Some(format!("{:#}", turn?))
    }

    fn query(&self, route: &str, request: &[u8], hidden: &[usize]) -> Result<Value> {
        let insertion = Insertion::read(route, request)?;
        let table = self
            .seen(hidden)
            .table()
            .pushed(insertion.insert, insertion.card)?;
        Ok(self
            .picture(&table, hidden)
            .pushed(insertion, table.to_move()))
    }
}
