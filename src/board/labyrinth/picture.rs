//! What the page draws of a maze, whichever game is played on it.

use crate::labyrinth::{Card, Maze, Push, Square, Turn};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::super::playable::no_such_query;
use super::super::{Result, parse};
use super::way;

/// Where everything lies. A square of `None` is the spare card.
pub struct Picture<'a> {
    pub maze: &'a Maze,
    pub pieces: Vec<Square>,
    pub homes: Vec<Square>,
    pub treasures: Vec<Prize>,
    pub goal: Option<Errand>,
}

#[derive(Serialize)]
pub struct Prize {
    pub id: usize,
    pub square: Option<Square>,
}

#[derive(Serialize)]
pub struct Errand {
    pub player: usize,
    pub kind: &'static str,
    pub id: Option<usize>,
    pub square: Option<Square>,
}

/// The turn that led to a position.
#[derive(Clone)]
pub struct Played {
    pub push: Push,
    pub path: Vec<Square>,
    pub player: usize,
    pub found: Option<usize>,
}

/// The first half of a turn, as the `push` route is asked for it.
#[derive(Deserialize)]
pub struct Insertion {
    pub insert: Square,
    pub card: Card,
}

impl Insertion {
    pub fn read(route: &str, request: &[u8]) -> Result<Self> {
        if route == "push" {
            parse(request)
        } else {
            Err(no_such_query())
        }
    }
}

fn push_json(push: Push) -> Value {
    json!({ "insert": push.entry(), "exit": push.exit(), "toward": way(push.toward()).letter })
}

impl Picture<'_> {
    fn json(&self) -> Value {
        json!({
            "side": self.maze.side(),
            "cards": self.maze.cards(),
            "spare": self.maze.spare(),
            "pieces": self.pieces,
            "homes": self.homes,
            "treasures": self.treasures,
            "goal": self.goal,
        })
    }

    /// The picture before a push.
    pub fn position(
        &self,
        allowed: impl Fn(Push) -> bool,
        last: Option<&Played>,
        found: &[Vec<usize>],
    ) -> Value {
        let offer = |push| {
            let mut offer = push_json(push);
            offer["allowed"] = allowed(push).into();
            offer
        };
        let mut position = self.json();
        position["rotations"] = json!(self.maze.spare().rotations().collect::<Vec<_>>());
        position["pushes"] = self.maze.pushes().map(offer).collect();
        position["found"] = json!(found);
        position["last"] =
            json!(last.map(|Played { push, path, player, found }| {
            json!({ "push": push_json(*push), "path": path, "player": player, "found": found })
        }));
        position
    }

    /// The picture after a push, with every walk that `player` may then take.
    pub fn pushed(&self, Insertion { insert, card }: Insertion, player: usize) -> Value {
        let piece = self.pieces[player];
        let walk = |end| {
            let from = self
                .maze
                .path(piece, end)
                .and_then(|path| path.into_iter().nth_back(1));
            json!({ "to": end, "from": from, "move": Turn { insert, card, path: vec![end] }.to_string() })
        };
        let mut picture = self.json();
        picture["walks"] = self.maze.reach(piece).into_iter().map(walk).collect();
        picture
    }
}
