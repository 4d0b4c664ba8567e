//! Simpler Wythoff positions: fewer discs off the origin, then smaller coordinates.

use super::{BOARDS, Discs, nim_sum, squares_of};

const ORIGIN: [u8; 2] = [0, 0];

/// Many wrong programs fail only on a loss, so most candidates keep the nim-sum as it is.
pub(super) fn simpler(discs: &Discs) -> Vec<Discs> {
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
