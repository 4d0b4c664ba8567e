//! Simpler Wythoff positions: fewer discs off the origin, then smaller coordinates.

use super::{BOARDS, Discs, TOP, Wythoff, line, nim_sum, squares_of};
use crate::contest::fewer::simpler_cases;
use crate::contest::problem::Shrinking;
use crate::wythoff::Positions;

impl Shrinking for Wythoff {
    fn simpler(&self, input: &str) -> Box<dyn Iterator<Item = String>> {
        let narrow = |position: crate::wythoff::Position| -> Option<Discs> {
            let small =
                |coordinate: u64| u8::try_from(coordinate).ok().filter(|&small| small <= TOP);
            let discs = position.discs().iter().map(|disc| {
                disc.to_u64()
                    .and_then(|(x, y)| Some([small(x)?, small(y)?]))
            });
            discs.collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        // Input past the statement's ranges is left as it is.
        let positions: Option<Vec<Discs>> = Positions::new(input.as_bytes())
            .map(|position| narrow(position.ok()?))
            .collect();
        let write = |positions: Vec<Discs>| {
            format!(
                "{}\n{}",
                positions.len(),
                positions.iter().map(line).collect::<String>()
            )
        };
        Box::new(simpler_cases(positions.unwrap_or_default(), simpler).map(write))
    }
}

const ORIGIN: [u8; 2] = [0, 0];

/// Many wrong programs fail only on a loss, so most candidates keep the nim-sum as it is.
fn simpler(discs: &Discs) -> Vec<Discs> {
    let mut candidates = tiny();
    let in_play: Vec<usize> = (0..BOARDS)
        .filter(|&board| discs[board] != ORIGIN)
        .collect();
    let with = |board: usize, disc| {
        let mut changed = *discs;
        changed[board] = disc;
        changed
    };
    let rebalanced = |mut changed: Discs, board: usize| {
        changed[board] = ORIGIN;
        changed[board] = *squares_of(nim_sum(&changed) ^ nim_sum(discs)).first()?;
        Some(changed)
    };
    // One board alone, and one board with a twin that stands for all the others.
    for &board in &in_play {
        let mut alone = [ORIGIN; BOARDS];
        alone[0] = discs[board];
        candidates.push(alone);
        candidates.extend(rebalanced(alone, 1));
    }
    for &board in &in_play {
        let [x, y] = discs[board];
        let lower = [
            ORIGIN,
            [x / 2, y / 2],
            [0, y],
            [x, 0],
            [x / 2, y],
            [x, y / 2],
            [x.saturating_sub(1), y],
            [x, y.saturating_sub(1)],
        ];
        for changed in lower.map(|disc| with(board, disc)) {
            candidates.push(changed);
            candidates.extend(
                in_play
                    .iter()
                    .filter_map(|&other| rebalanced(changed, other)),
            );
        }
    }
    let mut gathered = *discs;
    gathered.sort_by_key(|&disc| disc == ORIGIN);
    candidates.push(gathered);
    let mut seen = std::collections::HashSet::new();
    candidates
        .retain(|candidate| complexity(candidate) < complexity(discs) && seen.insert(*candidate));
    candidates
}

/// The positions of at most two discs next to the origin, which settle most searches at once.
fn tiny() -> Vec<Discs> {
    const NEAR: [[u8; 2]; 6] = [ORIGIN, [0, 1], [1, 0], [1, 1], [0, 2], [1, 2]];
    let pairs = NEAR
        .into_iter()
        .enumerate()
        .flat_map(|(index, second)| NEAR[index..].iter().map(move |&first| [first, second]));
    pairs
        .map(|pair| std::array::from_fn(|board| pair.get(board).copied().unwrap_or(ORIGIN)))
        .collect()
}

fn complexity(discs: &Discs) -> (usize, u32, usize) {
    let in_play = || (0..BOARDS).filter(|&board| discs[board] != ORIGIN);
    (
        in_play().count(),
        discs
            .as_flattened()
            .iter()
            .map(|&coordinate| u32::from(coordinate))
            .sum(),
        in_play().sum(),
    )
}
