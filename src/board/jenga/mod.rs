//! Jenga at width 3. A start is a number of levels, or a tower such as `ABC/B/AC`, after `house/`
//! under the house rule. A move is `6B-19B`, with a `!` after it if it breaks the rules, as a
//! contest input's may.

mod picture;

use std::fmt::Display;
use std::ops::Range;

use crate::jenga::{Action, Block, Game, Move, Replay, Rules, Tower};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::case::Case;
use super::playable::{Advice, Best, Entry, Export, Level, Playable, Status, Verdict, pick};
use super::refusal::limited;
use super::routes::MAX_MOVES;
use super::{Refusal, Result, counted, parse, review};
use crate::{SavedGame, Stop};

use picture::{Levels, block_json, describe, joint_json, levels_of, removal_json, tower_of};

const WIDTH: u8 = 3;
const MAX_BLOCKS: usize = 180;
const MAX_FULL_LEVELS: usize = MAX_BLOCKS / WIDTH as usize;
const HOUSE: &str = "house/";

#[derive(Clone)]
pub struct Jenga {
    game: Game,
    /// Whether play began from the contest's tower, under its rules.
    is_contest: bool,
    moves: Vec<Move>,
}

/// The rules that `new` or `edit` asks for.
#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Chosen {
    #[default]
    Standard,
    House,
}

impl Chosen {
    fn start(self, tower: impl Display) -> String {
        match self {
            Self::Standard => tower.to_string(),
            Self::House => format!("{HOUSE}{tower}"),
        }
    }
}

fn saved(Move { from, to }: Move) -> String {
    format!("{from}-{to}")
}

fn label(Move { from, to }: Move) -> String {
    format!("{from} → {to}")
}

fn read_move(text: &str) -> Result<Move> {
    Ok(text.replace(['-', '→'], " ").parse()?)
}

/// A contest game, and why it ends as it does.
pub fn case_of(replay: &Replay) -> Case {
    let start = Tower::default().height().to_string();
    let moves = Jenga::open(&start).and_then(|mut game| {
        limited("the number of moves", replay.moves().len(), 0..=MAX_MOVES)?;
        let play = |&next: &Move| Ok(game.play(&format!("{}!", saved(next)))?.text);
        replay.moves().iter().map(play).collect()
    });

    let opening = match replay.game().collapse() {
        Some(collapse) => format!("Move {} brings it down.", collapse.number),
        None => "Every joint holds after every move, the weakest too.".to_owned(),
    };
    let warning = replay.warnings().first().map_or_else(String::new, |first| {
        format!(" On line {}, {}.", first.line(), first.cause())
    });
    let joint = describe(&replay.game().critical_joint());
    Case {
        start: moves.is_ok().then_some(start),
        moves: moves.unwrap_or_default(),
        answer: replay.answer(),
        reason: format!("{opening} {joint}{warning}"),
        ..Case::default()
    }
}

/// Each way to complete a removal, and whether the tower survives it.
fn moves_of(game: &Game, from: Block) -> impl Iterator<Item = (Move, bool)> + use<> {
    let placings = game.placings(from).unwrap_or_default();
    placings.into_iter().map(move |placing| {
        (
            Move {
                from,
                to: placing.block,
            },
            placing.safe,
        )
    })
}

impl Jenga {
    fn mover(&self) -> usize {
        self.moves.len() % 2
    }

    /// Why the move to `after` is a blunder.
    fn blame(&self, after: &Self) -> Option<String> {
        let (Move { from, to }, players) = (self.game.best_move()?, self.players());
        let (name, rival) = (players[self.mover()].name, players[after.mover()].name);
        let better = format!("Taking {from} and putting it on {to}");
        Some(match after.game.outlook() {
            Some(reply) => format!(
                "Now {rival} can leave {name} with no safe block, and win in {}. {better} would \
                 have kept the win.",
                counted(reply.moves_left as usize, "move")
            ),
            None if self.game.outlook()?.wins => format!("{better} was safe, and would have won."),
            None => format!("{better} was safe, though it loses to best play."),
        })
    }

    /// Asked before every move of a replay, so it avoids the solver behind `removals`.
    fn has_move(&self) -> bool {
        self.game
            .tower()
            .blocks()
            .next()
            .is_some_and(|lowest| self.game.placings(lowest).is_ok())
    }
}

impl Playable for Jenga {
    const CHOICES: &[&str] = &["levels", "rules"];
    const DRAFT: &[&str] = &["levels", "rules"];

    fn deal(request: &[u8], _: u64) -> Result<String> {
        #[derive(Deserialize)]
        struct Choices {
            levels: Option<usize>,
            #[serde(default)]
            rules: Chosen,
        }
        let Choices { levels, rules } = parse(request)?;
        Ok(rules.start(levels.unwrap_or(Tower::default().height())))
    }

    fn open(start: &str) -> Result<Self> {
        let (rules, start) = match start.strip_prefix(HOUSE) {
            Some(tower) => (Rules::House, tower),
            None => (Rules::Standard, start),
        };
        let tower = match start.parse() {
            Ok(levels) => Tower::full(
                limited("the number of levels", levels, 1..=MAX_FULL_LEVELS)?,
                WIDTH,
            )?,
            Err(_) => start.parse()?,
        };
        limited(
            "the number of blocks",
            tower.blocks().count(),
            1..=MAX_BLOCKS,
        )?;
        limited("the number of levels", tower.height(), 1..=MAX_BLOCKS)?;
        Ok(Self {
            is_contest: rules == Rules::Standard && tower == Tower::default(),
            game: Game::new(tower, rules),
            moves: Vec::new(),
        })
    }

    fn edited(position: Value) -> Result<String> {
        #[derive(Deserialize)]
        struct Draft {
            levels: Levels,
            #[serde(default)]
            rules: Chosen,
        }
        let Draft { levels, rules } = serde_json::from_value(position)?;
        Ok(rules.start(tower_of(&levels)?))
    }

    fn play(&mut self, text: &str) -> Result<Entry> {
        let forced = text.trim_end().strip_suffix('!');
        let next = read_move(forced.unwrap_or(text))?;
        if next.to.level() > MAX_BLOCKS as u64 + 1 {
            return Err(Refusal::bad(format_args!(
                "{} is past the board's limit of {MAX_BLOCKS} levels",
                next.to
            )));
        }
        let foul = match forced {
            Some(_) => self.game.play_anyway(next)?,
            None => self.game.play(next).map(|()| None)?,
        };
        let player = self.mover();
        self.moves.push(next);
        Ok(Entry {
            text: saved(next) + if foul.is_some() { "!" } else { "" },
            label: match self.game.collapse() {
                Some(collapse) if collapse.after == Action::Removing => {
                    format!("{} topples", next.from)
                }
                _ => label(next),
            },
            player,
            note: foul.map(|foul| foul.to_string()),
        })
    }

    fn status(&self) -> Status {
        let mover = self.mover();
        let (winner, text) = match self.game.collapse() {
            Some(collapse) => (Some(mover), format!("{collapse}.")),
            None if !self.game.is_standing() => (None, "This tower cannot stand.".to_owned()),
            None if self.has_move() => return Status::ToMove(mover),
            None => (
                Some(1 - mover),
                format!("{} has no block to take.", self.players()[mover].name),
            ),
        };
        Status::Over { winner, text }
    }

    fn position(&self, _: &[usize]) -> impl Serialize {
        let levels = levels_of(self.game.tower());
        let in_hand = self
            .game
            .collapse()
            .is_some_and(|collapse| collapse.after == Action::Removing);
        let last = self.moves.last().map(|last| json!({ "from": block_json(last.from), "to": (!in_hand).then(|| block_json(last.to)) }));
        let blocks = self.game.tower().blocks().count() + usize::from(in_hand);
        let mut position = json!({
            "levels": levels,
            "first_levels": blocks.div_ceil(WIDTH.into()),
            "rules": self.game.rules(),
            "standing": self.game.is_standing(),
            "joint": joint_json(&self.game.critical_joint()),
            "last": last,
        });
        position["removals"] = self
            .game
            .removals()
            .iter()
            .filter_map(|removal| removal_json(&self.game, removal, &levels))
            .collect();
        position
    }

    fn export(&self, _: &[usize]) -> Export {
        if !self.is_contest {
            let tower = self.game.tower();
            let rule = match self.game.rules() {
                Rules::House => " --house-rule",
                Rules::Standard => "",
            };
            return Export {
                text: format!("kibitzer jenga analyze --tower={tower}{rule}\n"),
                command: None,
                adviser: None,
            };
        }
        let lines: String = self.moves.iter().map(|each| format!("{each}\n")).collect();
        Export {
            text: format!("{}\n{lines}", self.moves.len()),
            command: Some("kibitzer solve --game jenga"),
            adviser: None,
        }
    }

    fn advise(&self, _: &[usize], _: &Stop) -> Advice {
        let (Some(outlook), Some(next)) = (self.game.outlook(), self.game.best_move()) else {
            return Advice::default();
        };
        let name = self.players()[self.mover()].name;
        let length = counted(outlook.moves_left as usize, "move");
        let summary = match (outlook.wins, outlook.moves_left) {
            (true, _) => format!("{name} wins with best play, in {length}."),
            (false, 1) => format!("{name} loses: every move topples the tower."),
            (false, _) => format!("{name} loses to best play, in {length}."),
        };
        let level = next.from.level();
        let best = Best {
            text: saved(next),
            label: label(next),
            hint: match (outlook.wins, outlook.moves_left) {
                (true, _) => format!("Look at level {level}."),
                (false, 1) => "Every move loses: it topples the tower.".to_owned(),
                (false, _) => format!("Every move loses. Play for time on level {level}."),
            },
        };
        Advice {
            verdict: Verdict::of(outlook.wins),
            summary,
            best: Some(best),
            ..Advice::default()
        }
    }

    /// Giving up a win, or toppling the tower while a safe move was left.
    fn is_blunder(&self, text: &str, _: &Stop) -> bool {
        let mut after = self.clone();
        let (Some(before), Ok(_)) = (self.game.outlook(), after.play(text)) else {
            return false;
        };
        after
            .game
            .outlook()
            .map_or(before.wins || before.moves_left > 1, |reply| {
                before.wins && reply.wins
            })
    }

    fn review(saved: &SavedGame, turns: Range<usize>, stop: &Stop) -> Result<Value> {
        review::exact(saved, turns, stop, Self::blame)
    }

    fn choose(&self, level: Level, seed: u64, _: &Stop) -> Option<String> {
        let removals = self.game.removals();
        let best = self.game.outlook();
        let slips = level.slips(seed);
        let wanted = removals
            .iter()
            .filter(|removal| slips || removal.outlook == best);
        let safe = wanted
            .flat_map(|removal| moves_of(&self.game, removal.block))
            .filter_map(|(next, safe)| safe.then_some(next));
        pick(safe, seed)
            .or_else(|| self.game.best_move())
            .map(saved)
    }
}
