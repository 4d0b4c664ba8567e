//! Random games with a chosen length and ending.

use crate::jenga::{Action, Block, Game, Move, Tower};
use crate::random::Random;

/// No legal game from 18 levels stands for longer.
pub(super) const LONGEST: usize = 98;
/// The height of the fresh tower.
pub(super) const LEVELS: usize = 18;

/// Which removal topples a legal game.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    Any,
    SideOfTwoSides,
    MiddleOfPair,
    EmptyLevel,
    BottomLevel,
    NewLevel,
}

impl Ending {
    /// Whether a removal that topples `tower` is of this sort.
    fn fits(self, tower: &Tower, block: Block) -> bool {
        let is_beside = |other: Block| other != block && other.level() == block.level();
        let is_alone = || !tower.blocks().any(is_beside);
        match self {
            Self::Any => true,
            Self::SideOfTwoSides => block.slot() != 1,
            Self::MiddleOfPair => block.slot() == 1 && !is_alone(),
            Self::EmptyLevel => is_alone(),
            Self::BottomLevel => block.level() == 1,
            Self::NewLevel => block.level() > LEVELS as u64,
        }
    }
}

/// A legal game of `count` moves, at most [`LONGEST`], that leaves the tower standing.
pub(super) fn standing(count: usize, random: &mut Random) -> (Game, Vec<Move>) {
    // Each middle block taken shortens the longest game by three moves; nothing else does.
    let mut middles = random.between(0, (LONGEST - count) / 3);
    let game = directed(count, random, |_, mut safe, random| {
        safe.retain(|block| middles > 0 || block.slot() != 1);
        let from = random.pick(&safe);
        middles -= usize::from(from.slot() == 1);
        Some(from)
    });
    game.expect("a block is chosen for every move")
}

/// A legal game of `count` moves with random placings. `choose` is given the number of moves played
/// and the safe blocks from the bottom up, and takes a block or gives the game up.
pub(super) fn directed(
    count: usize,
    random: &mut Random,
    mut choose: impl FnMut(usize, Vec<Block>, &mut Random) -> Option<Block>,
) -> Option<(Game, Vec<Move>)> {
    let mut game = Game::default();
    let mut moves = Vec::new();
    for played in 0..count {
        let from = choose(played, removable(&game, true), random)?;
        let next = with_placing(&game, from, random);
        game.force(next);
        moves.push(next);
    }
    Some((game, moves))
}

/// A legal game whose last move, number `count`, topples the tower. There must be such a game.
pub(super) fn toppling(count: usize, ending: Ending, random: &mut Random) -> Vec<Move> {
    loop {
        let (game, mut moves) = standing(count - 1, random);
        let mut fatal = removable(&game, false);
        fatal.retain(|&block| ending.fits(game.tower(), block));
        if !fatal.is_empty() {
            moves.push(with_placing(&game, random.pick(&fatal), random));
            return moves;
        }
    }
}

/// The blocks that the rules allow to be taken, either the safe ones or the others.
fn removable(game: &Game, safe: bool) -> Vec<Block> {
    let removals = game.removals().into_iter();
    let wanted = removals.filter(|removal| removal.safe == safe);
    wanted.map(|removal| removal.block).collect()
}

fn with_placing(game: &Game, from: Block, random: &mut Random) -> Move {
    let placings = game.placings(from).expect("the game offered this removal");
    Move {
        from,
        to: random.pick(&placings).block,
    }
}

/// The level that legal move number `played + 1` puts its block on.
pub(super) const fn level_to_fill(played: usize) -> usize {
    LEVELS + 1 + played / 3
}

/// The same removals, with each new level filled from the slot `side` across to the other side.
pub(super) fn placed_from(side: u8, moves: &[Move]) -> Vec<Move> {
    let place = |(played, next): (usize, &Move)| Move {
        to: Block::at(level_to_fill(played), side.abs_diff((played % 3) as u8)),
        ..*next
    };
    moves.iter().enumerate().map(place).collect()
}

/// Legal `moves`, then endlessly more that keep the rules of play as if there were no gravity.
pub(super) fn carried_on(moves: Vec<Move>, random: &mut Random) -> impl Iterator<Item = Move> {
    let mut blocks: Vec<Block> = Tower::default().blocks().collect();
    (0..).map(move |played| {
        let next = moves.get(played).copied().unwrap_or_else(|| {
            let top = level_to_fill(played);
            let mut low = blocks.clone();
            low.retain(|block| block.level() + 1 < top as u64);
            let mut free = Vec::from([0, 1, 2].map(|slot| Block::at(top, slot)));
            free.retain(|block| !blocks.contains(block));
            Move {
                from: random.pick(&low),
                to: random.pick(&free),
            }
        });
        blocks.retain(|&block| block != next.from);
        blocks.push(next.to);
        next
    })
}

/// `count` possible moves, of which the first breaks the rules and the last has this `collapse`.
pub(super) fn lawless(
    count: usize,
    collapse: Option<Action>,
    random: &mut Random,
) -> impl Iterator<Item = Move> {
    let mut game = Game::default();
    (1..=count).map(move |number| {
        let wanted = collapse.filter(|_| number == count);
        let must_leave_a_trap = collapse == Some(Action::Removing) && number + 1 == count;
        let blocks: Vec<_> = game.tower().blocks().collect();
        // The block that was placed last can always be taken again, so this ends.
        loop {
            let from = random.pick(&blocks);
            let top = game.tower().height();
            let level = if random.one_in(2) {
                random.between(1, top)
            } else {
                top + random.below(3)
            };
            let to = Block::at(level, random.below(3) as u8);
            let next = Move { from, to };
            if !(game.judge(next)).is_ok_and(|foul| foul.is_some() || number > 1) {
                continue;
            }
            let mut after = game.clone();
            after.force(next);
            if after.collapse().map(|collapse| collapse.after) == wanted
                && (!must_leave_a_trap || has_trap(&after))
            {
                game = after;
                return next;
            }
        }
    })
}

/// Whether taking some block topples the tower.
fn has_trap(game: &Game) -> bool {
    game.tower().blocks().any(|from| {
        let mut after = game.clone();
        after.force(Move { from, to: from });
        !after.is_standing()
    })
}

/// A legal game and then five moves that leave three single blocks, side, middle and side, which
/// just balance. A prop holds them up until the last.
pub(super) fn on_the_edge(count: usize, random: &mut Random) -> Vec<Move> {
    loop {
        let (mut game, mut moves) = standing(count - 5, random);
        let (top, side) = (game.tower().height(), random.pick(&[0, 2]));
        let prop = Block::at(top + 1, 1);
        for to in [
            prop,
            Block::at(top + 1, side),
            Block::at(top + 2, 1),
            Block::at(top + 3, side),
        ] {
            let safe = removable(&game, true);
            if !safe.is_empty() {
                let from = random.pick(&safe);
                let next = Move { from, to };
                game.force(next);
                moves.push(next);
            }
        }
        if game.is_standing() && moves.len() + 1 == count {
            moves.push(Move {
                from: prop,
                to: moves[count - 2].from,
            });
            return moves;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The generators try until they succeed, so each length that they are given must be possible.
    #[test]
    fn every_ending_is_reached_at_the_extreme_lengths() {
        use Ending::*;
        let mut random = Random::new(3);
        let endings = [
            (SideOfTwoSides, 2),
            (MiddleOfPair, 2),
            (EmptyLevel, 3),
            (BottomLevel, 2),
            (NewLevel, 8),
        ];
        for (ending, fewest) in endings {
            for count in (fewest..fewest + 3).chain(LONGEST - 10..=LONGEST - 2) {
                assert_eq!(toppling(count, ending, &mut random).len(), count);
            }
        }
        for count in (5..8).chain(85..=90) {
            assert_eq!(on_the_edge(count, &mut random).len(), count);
        }
    }
}
