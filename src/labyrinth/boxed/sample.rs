//! Dealing the hidden cards afresh, for a bot that searches.

use std::cmp::Reverse;

use super::cards::{Place, Treasure};
use super::unknowns::may_hold;
use super::{Game, Table, View};
use crate::random::Random;

/// Unknown cards that are alike in what they cannot be.
struct Pile {
    size: usize,
    ruled_out: [bool; Treasure::COUNT],
}

impl View<'_> {
    /// A whole game that fits all that this view shows, with its history. Each such deal is as
    /// likely as the next, and the same seed gives the same one.
    ///
    /// Nobody seeks a treasure on which they ended a turn without collecting it. Where a real
    /// table has not said where a treasure lies, it is put on a loose card.
    ///
    /// ```
    /// use kibitzer::labyrinth::boxed::Game;
    ///
    /// let game: Game = "boxed/2/1".parse()?;
    /// let guess = game.view().sample(7);
    /// assert_eq!(guess.view(), game.view());
    /// assert_ne!(guess, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sample(&self, seed: u64) -> Game {
        let (mut game, random) = (self.game_with_history(), &mut Random::new(seed));
        place_treasures(&mut game.table, random);
        let mut piles = game.hidden_piles();
        let named = Vec::from_iter(game.named());
        let deck = Vec::from_iter(Treasure::all().filter(|card| !named.contains(card)));
        piles.push(Pile {
            size: deck.len() - piles.iter().map(|pile| pile.size).sum::<usize>(),
            ruled_out: [false; Treasure::COUNT],
        });
        let dealt = deal(&deck, &piles, random).or_else(|| {
            // The record of a real table may have left out a find.
            (piles.iter_mut()).for_each(|pile| pile.ruled_out.fill(false));
            deal(&deck, &piles, random)
        });
        let mut dealt = dealt.expect("with nothing ruled out, any deal fits");
        let mut rest = dealt.pop().expect("the last pile is the rest");
        for (hand, mut sought) in game.hands.iter_mut().zip(dealt) {
            for card in hand.iter_mut().filter(|card| card.is_none()) {
                *card = sought.pop().or_else(|| rest.pop());
            }
        }
        game
    }
}

impl Game {
    /// For each seat, its unknown goals. This also gives the history every treasure's place.
    fn hidden_piles(&mut self) -> Vec<Pile> {
        let pile = |seat| Pile {
            size: self
                .sought(seat)
                .iter()
                .filter(|card| card.is_none())
                .count(),
            ruled_out: [false; Treasure::COUNT],
        };
        let mut piles = Vec::from_iter((0..self.hands.len()).map(pile));
        let mut had_other_goal = vec![false; piles.len()];
        let mut places = self.table.treasures;
        for played in self.history.iter_mut().rev() {
            let seat = played.before.to_move;
            had_other_goal[seat] |= played.found.is_some() && !self.table.rules.is_any_order();
            let stood_on = places.iter().position(|&at| at == Some(played.turn.end()));
            if let Some(treasure) = stood_on.filter(|_| !had_other_goal[seat]) {
                piles[seat].ruled_out[treasure] = true;
            }
            places = played.carry_back(places);
            played.before.treasures = places;
        }
        piles
    }
}

/// Puts each treasure whose place is unknown on a free card: as in the box, on every junction
/// first, and then on corners.
fn place_treasures(table: &mut Table, random: &mut Random) {
    if !table.treasures.contains(&None) {
        return;
    }
    let cards = table.maze.squares().map(Some).chain([None]);
    let is_free = |&place: &Place| may_hold(place) && table.treasure_at(place).is_none();
    let mut free = Vec::from_iter(cards.filter(is_free));
    random.shuffle(&mut free);
    free.sort_by_key(|place| {
        let card = place.map_or(table.maze.spare(), |square| table.maze.card(square));
        Reverse((card.bits().count_ones(), card.rotations().count()))
    });
    let unplaced = table.treasures.iter_mut().rev().filter(|at| at.is_none());
    unplaced.zip(free).for_each(|(at, place)| *at = Some(place));
}

/// Deals `deck` into piles that it just fills, in any of the ways that fit with equal chance.
///
/// To shuffle until a deal fits could take millions of tries, so the ways are counted. A `room`
/// has a digit for each pile: how many cards it still takes. The digits add up to the cards left.
fn deal(deck: &[Treasure], piles: &[Pile], random: &mut Random) -> Option<Vec<Vec<Treasure>>> {
    let mut units = vec![1];
    for pile in piles {
        units.push(units[units.len() - 1] * (pile.size + 1));
    }
    let (units, rooms) = (&units, units[piles.len()]);
    let digit = |room: usize, pile: usize| room % units[pile + 1] / units[pile];
    // The last card left, and the piles that may take it.
    let next = |room: usize| {
        let left: usize = (0..piles.len()).map(|pile| digit(room, pile)).sum();
        let card = deck[left - 1];
        let takes = move |&at: &usize| digit(room, at) > 0 && !piles[at].ruled_out[card.index()];
        (card, (0..piles.len()).filter(takes))
    };
    let mut ways = vec![1_u64];
    for room in 1..rooms {
        ways.push(next(room).1.map(|pile| ways[room - units[pile]]).sum());
    }
    let mut room = rooms - 1;
    let mut way = random.bits().checked_rem(ways[room])?;
    let mut dealt = vec![Vec::new(); piles.len()];
    while room > 0 {
        let (card, mut takers) = next(room);
        let pile = takers.find(|&pile| {
            let later = way.checked_sub(ways[room - units[pile]]);
            later.map(|later| way = later).is_none()
        })?;
        dealt[pile].push(card);
        room -= units[pile];
    }
    dealt.iter_mut().for_each(|pile| random.shuffle(pile));
    Some(dealt)
}
