//! Starts from the editor: a puzzle, a real table, or a changed boxed game.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::picture::{Prize, push_json};
use crate::board::refusal::limited;
use crate::board::{Refusal, Result};
use crate::labyrinth::boxed::{
    LOOSE_CARDS, OLDER_MIX, Place, Rules, SIDE, Seat, Setup, Sought, Treasure, checked_share,
    fixed_card, fixed_treasures, homes,
};
use crate::labyrinth::{Board, Card, Maze, Position, Push, Solo, Square};
use crate::saved::SavedGame;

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
        "mixes": [LOOSE_CARDS.map(|(_, count)| count), OLDER_MIX],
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
    base: Option<Value>,
    rules: Option<String>,
    share: Option<usize>,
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
        Rules::named(&name)
            .ok_or_else(|| Refusal::bad("the rules must be standard, children or face-up"))
    };
    name.map(read).transpose()
}

pub fn boxed_start(position: Value) -> Result<String> {
    let mut draft: Draft = serde_json::from_value(position)?;
    let mut setup = draft.lay_table()?;
    draft.fill_seats(&mut setup)?;
    draft.place_treasures(&mut setup)?;
    let mut game = setup.build()?;

    // Pointing at a goal is a step of the game, as it is during play.
    let mut goals: BTreeMap<usize, Vec<Place>> = BTreeMap::new();
    let in_goals = |cause: &dyn std::fmt::Display| Refusal::bad(format_args!("the goals: {cause}"));
    for aim in draft.goals.iter().filter(|aim| !aim.is_home()) {
        let place = aim
            .square
            .ok_or_else(|| in_goals(&"each needs a square, or null for the spare"))?;
        goals.entry(aim.player).or_default().push(place);
    }
    for (seat, places) in goals {
        game.name_goals(seat, &places)
            .map_err(|cause| in_goals(&cause))?;
    }
    Ok(game.to_string())
}

impl Aim {
    fn is_home(&self) -> bool {
        self.kind.as_deref() == Some("home")
    }
}

impl Draft {
    fn base(&self) -> Result<Option<Setup>> {
        let Some(base) = &self.base else {
            return Ok(None);
        };
        let (saved, _) = SavedGame::from_json(&base.to_string(), &[]).map_err(Refusal::bad)?;
        match Position::of(&saved.up_to_ply())? {
            Position::Boxed(game) => Ok(Some(Setup::from(&game))),
            Position::Solo(_) => Err(Refusal::bad("the base must be a boxed game")),
        }
    }

    /// The cards and whose turn it is, with as many seats as pieces.
    fn lay_table(&mut self) -> Result<Setup> {
        let base = self.base()?;
        let old = base.as_ref();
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
        let seats = self
            .pieces
            .as_ref()
            .map(Vec::len)
            .or(old.map(|old| old.seats.len()));
        let mut setup = Setup::new(maze, seats.ok_or_else(|| missing("pieces"))?)?;
        if let Some(old) = base {
            (setup.rules, setup.treasures, setup.last_push) =
                (old.rules, old.treasures, old.last_push);
            if old.seats.len() == setup.seats.len() {
                (setup.seats, setup.to_move, setup.share) = (old.seats, old.to_move, old.share);
            }
        }
        setup.rules = read_rules(self.rules.take())?.unwrap_or(setup.rules);
        setup.to_move = self.turn.unwrap_or(setup.to_move);
        setup.last_push = self.last_push.unwrap_or(setup.last_push);
        Ok(setup)
    }

    fn fill_seats(&self, setup: &mut Setup) -> Result<()> {
        let (count, seats) = (setup.seats.len(), &mut setup.seats);
        let before = checked_share(setup.share, count)?;
        let share = checked_share(self.share.or(setup.share), count)?;
        setup.share = Some(share);
        for seat in &mut *seats {
            leave(
                seat,
                (seat.hand.len() + share).saturating_sub(before),
                share,
            );
        }
        for (seat, &piece) in seats.iter_mut().zip(self.pieces.iter().flatten()) {
            seat.piece = piece;
        }
        if let Some(homes) = &self.homes {
            limited("the number of homes", homes.len(), count..=count)?;
            for (seat, &home) in seats.iter_mut().zip(homes) {
                seat.home = home;
            }
        }
        if let Some(remaining) = &self.remaining {
            limited("the length of remaining", remaining.len(), count..=count)?;
            for (seat, &left) in seats.iter_mut().zip(remaining) {
                leave(
                    seat,
                    limited("the number of treasures left", left, 0..=share)?,
                    share,
                );
            }
        }
        for aim in self.goals.iter().filter(|aim| aim.is_home()) {
            let seat = limited("a goal's player", aim.player, 0..=count - 1)?;
            leave(&mut seats[seat], 0, share);
        }
        Ok(())
    }

    /// A treasure that lay on a card takes the place that the newcomer leaves.
    fn place_treasures(&self, Setup { treasures, .. }: &mut Setup) -> Result<()> {
        limited(
            "the number of treasures",
            self.treasures.len(),
            0..=Treasure::COUNT,
        )?;
        for (at, &Prize { id, square }) in self.treasures.iter().enumerate() {
            limited("a treasure's id", id, 0..=Treasure::COUNT - 1)?;
            if self.treasures[..at]
                .iter()
                .any(|other| other.square == square)
            {
                return Err(Refusal::bad("two treasures cannot lie on one card"));
            }
            if let Some(other) = treasures.iter().position(|&place| place == Some(square)) {
                treasures.swap(other, id);
            }
            treasures[id] = Some(square);
        }
        Ok(())
    }
}

/// Moves cards between the end of a hand and the finds, until `remaining` are left of `share`.
fn leave(Seat { found, hand, .. }: &mut Seat, remaining: usize, share: usize) {
    found.extend(
        hand.drain(remaining.min(hand.len())..)
            .filter_map(Sought::known),
    );
    hand.extend(
        found
            .drain(found.len().min(share - remaining)..)
            .map(Sought::Treasure),
    );
    hand.resize(remaining, Sought::Unknown);
}
