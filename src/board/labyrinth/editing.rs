//! Starts from the editor: a puzzle, a real table, or a changed boxed game.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::picture::{Prize, push_json};
use crate::board::refusal::limited;
use crate::board::{Refusal, Result};
use crate::labyrinth::boxed::{
    Game, LOOSE_CARDS, Place, Player, Rules, SIDE, Table, Treasure, fixed_card, fixed_treasures,
    homes,
};
use crate::labyrinth::position::Record;
use crate::labyrinth::{Board, Card, Maze, Position, Push, Solo, Square};

/// The boxed board before any loose card is laid.
pub fn empty_box() -> Value {
    let squares = (1..=SIDE).flat_map(|row| (1..=SIDE).map(move |column| Square::new(row, column)));
    let treasures = fixed_treasures().into_iter().flatten().enumerate();
    let homes = (2..=4).filter_map(|players| Some((players, homes(players).ok()?)));
    json!({
        "side": SIDE,
        "cards": Vec::from_iter(squares.map(|square| fixed_card(square, SIDE))),
        "treasures": Vec::from_iter(treasures.map(|(id, square)| Prize { id, square })),
        "homes": BTreeMap::from_iter(homes),
        "loose": LOOSE_CARDS.map(|(card, count)| json!({ "card": card, "count": count })),
        "pushes": Vec::from_iter(Push::all(SIDE).map(push_json)),
    })
}

pub fn solo_start(position: Value) -> Result<String> {
    #[derive(Deserialize)]
    struct Draft {
        side: usize,
        cards: Vec<Card>,
        spare: Card,
        piece: Square,
        target: Place,
        last_push: Option<Square>,
    }
    let draft: Draft = serde_json::from_value(position)?;
    let maze = Maze::new(draft.side, draft.cards, draft.spare)?;
    let game = Solo::new(Board::new(maze, draft.piece, draft.target)?);
    Ok(draft
        .last_push
        .into_iter()
        .try_fold(game, Solo::after)?
        .to_string())
}

/// Changes to `base`, or to a table of which nothing is known.
#[derive(Deserialize)]
struct Draft {
    base: Option<Record>,
    rules: Option<String>,
    cards: Option<Vec<Card>>,
    spare: Option<Card>,
    pieces: Option<Vec<Square>>,
    homes: Option<Vec<Square>>,
    turn: Option<usize>,
    #[serde(default, deserialize_with = "given")]
    last_push: Option<Option<Square>>,
    #[serde(default)]
    treasures: Vec<Prize>,
    remaining: Option<Vec<usize>>,
    #[serde(default)]
    goals: Vec<Aim>,
}

#[derive(Deserialize)]
struct Aim {
    player: usize,
    kind: Option<String>,
    #[serde(default, deserialize_with = "given")]
    square: Option<Place>,
}

/// Tells a null from a key that is left out.
fn given<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Place>, D::Error> {
    Place::deserialize(value).map(Some)
}

pub fn read_rules(name: Option<String>) -> Result<Option<Rules>> {
    let read = |name: String| {
        Rules::named(&name).ok_or_else(|| Refusal::bad("the rules must be standard or children"))
    };
    name.map(read).transpose()
}

pub fn boxed_start(position: Value) -> Result<String> {
    let mut draft: Draft = serde_json::from_value(position)?;
    let mut game = draft.lay_table()?;
    let seats = game.table.players.len();
    let for_each_seat = |what, count| limited(what, count, seats..=seats);
    if let Some(homes) = &draft.homes {
        for_each_seat("the number of homes", homes.len())?;
        for (player, &home) in game.table.players.iter_mut().zip(homes) {
            player.home = home;
        }
    }
    if let Some(counts) = &draft.remaining {
        for_each_seat("the length of remaining", counts.len())?;
        for (seat, &remaining) in counts.iter().enumerate() {
            game.set_remaining(seat, remaining)?;
        }
    }
    limited(
        "the number of treasures",
        draft.treasures.len(),
        0..=Treasure::COUNT,
    )?;
    let places = draft
        .treasures
        .iter()
        .map(|prize| Some((Treasure::all().nth(prize.id)?, prize.square)));
    let places: Option<Vec<_>> = places.collect();
    game.place_treasures(&places.ok_or_else(|| Refusal::bad("a treasure's id is from 0 to 23"))?)?;
    name_goals(&mut game, &draft.goals).map_err(|refusal| refusal.within("the goals"))?;
    game.check()?;
    Ok(game.to_string())
}

impl Draft {
    /// The cards, the pieces and whose turn it is, with the hands that can be kept.
    fn lay_table(&mut self) -> Result<Game> {
        let base = match self.base.as_ref().map(Record::position).transpose()? {
            Some(Position::Boxed(game)) => Some(game),
            Some(Position::Solo(_)) => return Err(Refusal::bad("the base must be a boxed game")),
            None => None,
        };
        let old = base.as_ref().map(Game::table);
        let missing = |key| Refusal::bad(format_args!("a boxed position needs {key}, or a base"));
        let cards = self
            .cards
            .take()
            .or(old.map(|old| old.maze.cards().to_vec()));
        let spare = self.spare.or(old.map(|old| old.maze.spare()));
        let maze = Maze::new(
            SIDE.into(),
            cards.ok_or_else(|| missing("cards"))?,
            spare.ok_or_else(|| missing("spare"))?,
        )?;
        let pieces = self
            .pieces
            .take()
            .or(old.map(|old| old.players.iter().map(|player| player.piece).collect()));
        let pieces = pieces.ok_or_else(|| missing("pieces"))?;
        let same_seats = base
            .as_ref()
            .filter(|base| base.hands.len() == pieces.len());
        let mut players = match same_seats {
            Some(base) => base.table.players.clone(),
            None => {
                let newcomer = |home| Player::new(home, Treasure::COUNT / pieces.len());
                homes(pieces.len())?.into_iter().map(newcomer).collect()
            }
        };
        for (player, piece) in players.iter_mut().zip(pieces) {
            player.piece = piece;
        }
        let last_push = match self.last_push {
            Some(entry) => entry.map(|entry| maze.check_entry(entry)).transpose()?,
            None => old.and_then(Table::last_push),
        };
        let mut game = Game::from_table(Table {
            rules: read_rules(self.rules.take())?
                .or(old.map(Table::rules))
                .unwrap_or_default(),
            treasures: old.map_or_else(fixed_treasures, |old| old.treasures),
            to_move: self
                .turn
                .or(same_seats.map(|base| base.table.to_move))
                .unwrap_or(0),
            maze,
            players,
            last_push,
        });
        if let Some(base) = same_seats {
            game.hands.clone_from(&base.hands);
        }
        Ok(game)
    }
}

fn name_goals(game: &mut Game, aims: &[Aim]) -> Result<()> {
    let mut places: BTreeMap<usize, Vec<Place>> = BTreeMap::new();
    for aim in aims {
        match (aim.kind.as_deref(), aim.square) {
            (Some("home"), _) => game.set_remaining(aim.player, 0)?,
            (_, Some(place)) => places.entry(aim.player).or_default().push(place),
            (_, None) => return Err(Refusal::bad("each needs a square, or null for the spare")),
        }
    }
    for (seat, places) in places {
        game.name_goals(seat, &places)?;
    }
    Ok(())
}
