//! What the page draws of a maze, whichever game is played on it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::board::playable::no_such_query;
use crate::board::{Result, parse};
use crate::labyrinth::{Card, Maze, Push, Square, Turn};

/// Where everything lies. A square of `None` is the spare card.
pub struct Picture<'a> {
    pub maze: &'a Maze,
    pub pieces: Vec<Square>,
    pub homes: Vec<Square>,
    pub treasures: Vec<Prize>,
    pub goals: Vec<Errand>,
}

#[derive(Deserialize, Serialize)]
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

/// What a position has besides its picture.
#[derive(Default, Serialize)]
pub struct Standing {
    pub last_push: Option<Square>,
    pub last: Option<Value>,
    pub rules: Option<&'static str>,
    pub found: Vec<Vec<usize>>,
    pub remaining: Vec<usize>,
    pub share: Option<usize>,
    pub face_up: Vec<Option<Vec<usize>>>,
    pub loose: Vec<Square>,
    pub corners: &'static [Square],
    pub real: Option<Value>,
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

pub fn push_json(push: Push) -> Value {
    json!({ "insert": push.entry(), "exit": push.exit(), "toward": push.toward().letter() })
}

/// The turn that led to a position.
pub fn last_json(maze: &Maze, turn: &Turn, player: usize, found: Option<usize>) -> Value {
    let push = maze.push_at(turn.insert).map(push_json);
    json!({ "push": push, "path": turn.path, "player": player, "found": found })
}

impl Picture<'_> {
    /// Adds the picture's keys to an object.
    fn draw(&self, mut object: Value) -> Value {
        object["side"] = json!(self.maze.side());
        object["cards"] = json!(self.maze.cards());
        object["spare"] = json!(self.maze.spare());
        object["pieces"] = json!(self.pieces);
        object["homes"] = json!(self.homes);
        object["treasures"] = json!(self.treasures);
        object["goals"] = json!(self.goals);
        object["goal"] = json!(self.goals.first());
        object
    }

    /// The picture before a push.
    pub fn position(
        &self,
        allowed: impl Iterator<Item = Push> + Clone,
        standing: &Standing,
    ) -> Value {
        let offer = |push| {
            let mut offer = push_json(push);
            offer["allowed"] = allowed.clone().any(|each| each == push).into();
            offer
        };
        let mut position = self.draw(json!(standing));
        position["rotations"] = json!(self.maze.spare().rotations().collect::<Vec<_>>());
        position["pushes"] = self.maze.pushes().map(offer).collect();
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
            let path = vec![end];
            json!({ "to": end, "from": from, "move": Turn { insert, card, path }.to_string() })
        };
        self.draw(json!({ "walks": Vec::from_iter(self.maze.reach(piece).into_iter().map(walk)) }))
    }
}
