//! What every player can see.

use super::cards::{Place, Treasure};
use crate::labyrinth::{Card, IllegalTurn, Maze, Push, Square, Turn};

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A player sees only their next treasure, and wins by returning home with all of them.
    #[default]
    Standard,
    /// A player sees all their treasures, takes them in any order, and need not return.
    Children,
    /// Everyone sees every hand. A player takes their treasures in any order, and then returns home.
    FaceUp,
}

impl Rules {
    /// Its name in text.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Children => "children",
            Self::FaceUp => "face-up",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Standard, Self::Children, Self::FaceUp]
            .into_iter()
            .find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// Whether a player may collect any treasure of their hand, and not only the next.
    pub(crate) fn is_any_order(self) -> bool {
        self != Self::Standard
    }

    /// Whether the winner must return to their starting corner.
    pub(crate) fn ends_at_home(self) -> bool {
        self != Self::Children
    }
}

/// What everyone knows about a player.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Player {
    /// The corner where they started.
    pub home: Square,
    /// Where their piece stands.
    pub piece: Square,
    /// The treasures they have collected, in order, as far as it is known which.
    pub found: Vec<Treasure>,
    /// How many they have yet to collect.
    pub remaining: usize,
}

/// The open part of a game: everything but the goals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(crate) rules: Rules,
    /// How many treasures each player was dealt.
    pub(crate) share: usize,
    pub(crate) maze: Maze,
    pub(crate) treasures: [Option<Place>; Treasure::COUNT],
    pub(crate) players: Vec<Player>,
    pub(crate) to_move: usize,
    pub(crate) last_push: Option<Push>,
}

impl Table {
    /// Which game is played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where a treasure's card lies, or `None` for the spare. The picture stays on the card
    /// after the treasure is collected. At a real table `None` may also mean that nobody has said.
    pub fn place(&self, treasure: Treasure) -> Option<Square> {
        self.known_place(treasure).flatten()
    }

    /// The treasure's [`place`](Self::place), if that is known. In a dealt game it always is.
    pub fn known_place(&self, treasure: Treasure) -> Option<Option<Square>> {
        self.treasures[treasure.index()]
    }

    /// The treasure that is known to be on a card.
    pub(crate) fn treasure_at(&self, place: Place) -> Option<Treasure> {
        Treasure::all().find(|&treasure| self.known_place(treasure) == Some(place))
    }

    pub(crate) fn is_found(&self, treasure: Treasure) -> bool {
        self.players
            .iter()
            .any(|player| player.found.contains(&treasure))
    }

    /// How many treasures each player was dealt.
    pub fn share(&self) -> usize {
        self.share
    }

    /// That number, if some cards stayed in the box.
    pub(crate) fn short_share(&self) -> Option<usize> {
        (self.share < Treasure::COUNT / self.players.len()).then_some(self.share)
    }

    /// The players by seat, which is the order of play.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seat whose turn it is.
    pub fn to_move(&self) -> usize {
        self.to_move
    }

    /// The last push, which the next may not undo.
    pub fn last_push(&self) -> Option<Push> {
        self.last_push
    }

    /// Where the next card may not go in, since that would undo the last push.
    pub fn barred(&self) -> Option<Square> {
        self.last_push.map(Push::exit)
    }

    /// The seat that has won, if the game is over.
    pub fn winner(&self) -> Option<usize> {
        self.players.iter().position(|player| self.has_won(player))
    }

    pub(crate) fn has_won(&self, player: &Player) -> bool {
        player.remaining == 0 && (!self.rules.ends_at_home() || player.piece == player.home)
    }

    /// Whether reaching their goal wins the game for `player`.
    pub(crate) fn is_last_goal(&self, player: &Player) -> bool {
        self.goals_left(player) == 1
    }

    /// The treasures that `player` has yet to collect, and their home if they must return.
    pub(crate) fn goals_left(&self, player: &Player) -> usize {
        player.remaining + usize::from(self.rules.ends_at_home())
    }

    /// The legal pushes: none once the game is over.
    pub fn pushes(&self) -> impl Iterator<Item = Push> + Clone + use<> {
        let (playing, last) = (self.winner().is_none(), self.last_push);
        self.maze
            .pushes()
            .filter(move |&push| playing && !push.undoes(last))
    }

    /// The table after inserting `card` at `insert`, with the same player still to walk.
    pub fn pushed(&self, insert: Square, card: Card) -> Result<Self, IllegalTurn> {
        if self.winner().is_some() {
            return Err(IllegalTurn::GameOver);
        }
        Ok(self.shifted(self.maze.check_push(insert, card, self.last_push)?, card))
    }

    pub(crate) fn shifted(&self, push: Push, card: Card) -> Self {
        let mut next = self.clone();
        next.maze.shift(push, card);
        next.treasures = self
            .treasures
            .map(|known| known.map(|place| push.carry_card(place)));
        for player in &mut next.players {
            player.piece = push.carry_piece(player.piece);
        }
        next.last_push = Some(push);
        next
    }

    /// The table after a turn that collects `found`.
    pub(crate) fn after(&self, turn: &Turn, found: Option<Treasure>) -> Result<Self, IllegalTurn> {
        let (mut next, _) = self.walked(turn)?;
        next.end_turn(found);
        Ok(next)
    }

    /// The table after a push and a walk, with the same seat to move, and the turn in full.
    pub(crate) fn walked(&self, turn: &Turn) -> Result<(Self, Turn), IllegalTurn> {
        let mut next = self.pushed(turn.insert, turn.card)?;
        let piece = &mut next.players[self.to_move].piece;
        let (turn, end) = next.maze.check_walk(*piece, turn)?;
        *piece = end;
        Ok((next, turn))
    }

    pub(super) fn end_turn(&mut self, found: Option<Treasure>) {
        let player = &mut self.players[self.to_move];
        player.found.extend(found);
        player.remaining = player.remaining.saturating_sub(found.iter().len());
        self.to_move = (self.to_move + 1) % self.players.len();
    }

    /// Where the player to move can walk as the cards lie, nearest first. See [`Self::pushed`].
    pub fn reach(&self) -> Vec<Square> {
        self.maze.reach(self.players[self.to_move].piece)
    }

    /// The turn that inserts `card` at `insert` and takes a shortest walk to `end`.
    pub fn turn(&self, insert: Square, card: Card, end: Square) -> Result<Turn, IllegalTurn> {
        let path = vec![end];
        Ok(self.walked(&Turn { insert, card, path })?.1)
    }

    /// Every legal turn, one for each push, rotation and last square.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        for push in self.pushes() {
            for card in self.maze.spare().rotations() {
                let next = self.shifted(push, card);
                let start = next.players[self.to_move].piece;
                let walk = |end| Turn::walking(&next.maze, push, start, end);
                turns.extend(next.reach().into_iter().map(walk));
            }
        }
        turns
    }
}
