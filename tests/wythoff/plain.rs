//! The game straight from its definition, sharing no code with the library.

use std::collections::{BTreeSet, HashMap};

use kibitzer::wythoff::{Disc, Move, Position, Rule};
use proptest::prelude::*;

pub type Square = (usize, usize);

#[derive(Clone, Debug)]
pub struct PlainRule {
    /// `r` is 0 without the rook's moves.
    pub rook: bool,
    pub r: usize,
    pub rides: Vec<Square>,
    pub leaps: Vec<Square>,
}

/// Two in five are the rules that have methods of their own.
pub fn any_rule() -> impl Strategy<Value = PlainRule> {
    let step = (0..6_usize, 1..6_usize);
    let steps = || prop::collection::vec(step.clone(), 0..3);
    prop_oneof![
        Just(PlainRule::of(1)),
        (0..6_usize).prop_map(PlainRule::of),
        (0..2_usize, steps(), steps()).prop_map(|(r, rides, leaps)| PlainRule {
            rook: true,
            r,
            rides,
            leaps
        }),
        (0..9_usize, steps(), steps()).prop_map(|(r, rides, leaps)| PlainRule {
            rook: true,
            r,
            rides,
            leaps
        }),
        (steps(), steps()).prop_map(|(rides, leaps)| PlainRule {
            rook: false,
            r: 0,
            rides,
            leaps
        }),
    ]
}

pub fn disc((x, y): Square) -> Disc {
    Disc::new(x as u64, y as u64)
}

pub fn position(squares: &[Square]) -> Position {
    Position::new(squares.iter().copied().map(disc).collect()).unwrap()
}

impl PlainRule {
    pub fn of(r: usize) -> Self {
        Self {
            rook: true,
            r,
            rides: Vec::new(),
            leaps: Vec::new(),
        }
    }

    pub fn rule(&self) -> Rule {
        let mut text = if !self.rook {
            "none".to_owned()
        } else if self.r == 0 {
            "nim".to_owned()
        } else {
            format!("r-wythoff:{}", self.r)
        };
        text.extend(self.rides.iter().map(|(a, b)| format!("+ride:{a},{b}")));
        text.extend(self.leaps.iter().map(|(a, b)| format!("+leap:{a},{b}")));
        text.parse().unwrap()
    }

    pub fn allows(&self, k: usize, l: usize) -> bool {
        let is = |(a, b): Square| (k, l) == (a, b) || (k, l) == (b, a);
        let is_multiple = |&(a, b): &Square| {
            let times = (k + l) / (a + b);
            is((times * a, times * b))
        };
        let is_basic = self.rook && (k == 0 || l == 0) || k.abs_diff(l) < self.r;
        k + l > 0
            && (is_basic
                || self.leaps.iter().copied().any(is)
                || self.rides.iter().any(is_multiple))
    }

    pub fn moves(&self, (x, y): Square) -> Vec<Square> {
        let squares = (0..=x).flat_map(|a| (0..=y).map(move |b| (a, b)));
        squares.filter(|(a, b)| self.allows(x - a, y - b)).collect()
    }

    pub fn table(&self, height: usize, width: usize, misere: bool) -> Vec<Vec<u32>> {
        let steps = (0..height).flat_map(|k| (0..width).map(move |l| (k, l)));
        let steps: Vec<Square> = steps.filter(|&(k, l)| self.allows(k, l)).collect();
        let mut table = vec![vec![0; width]; height];
        for (x, y) in (0..height).flat_map(|x| (0..width).map(move |y| (x, y))) {
            let mut seen = vec![false; height + width + 1];
            for (k, l) in steps.iter().filter(|&&(k, l)| k <= x && l <= y) {
                seen[table[x - k][y - l] as usize] = true;
            }
            let has_no_move = !seen.contains(&true);
            let mex = seen.iter().position(|seen| !seen).unwrap() as u32;
            table[x][y] = if misere && has_no_move { 1 } else { mex };
        }
        table
    }
}

/// A search of the whole sum, which knows nothing of Grundy values.
pub struct Search {
    rule: PlainRule,
    misere: bool,
    known: HashMap<Vec<Square>, bool>,
}

impl Search {
    pub fn new(rule: &PlainRule, misere: bool) -> Self {
        Self {
            rule: rule.clone(),
            misere,
            known: HashMap::new(),
        }
    }

    pub fn wins(&mut self, squares: &[Square]) -> bool {
        if let Some(&win) = self.known.get(squares) {
            return win;
        }
        let is_over = squares
            .iter()
            .all(|&square| self.rule.moves(square).is_empty());
        let win = is_over && self.misere || !self.winning_moves(squares).is_empty();
        self.known.insert(squares.to_vec(), win);
        win
    }

    pub fn winning_moves(&mut self, squares: &[Square]) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, &from) in squares.iter().enumerate() {
            for to in self.rule.moves(from) {
                let mut after = squares.to_vec();
                after[index] = to;
                if !self.wins(&after) {
                    moves.push(Move {
                        board: index + 1,
                        from: disc(from),
                        to: disc(to),
                    });
                }
            }
        }
        moves
    }
}

/// The first rows of Wythoff's table, far longer than [`PlainRule::table`] could make them.
pub fn long_rows(height: usize, width: usize) -> Vec<Vec<usize>> {
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for x in 0..height {
        let mut unused: BTreeSet<usize> = (0..width + height).collect();
        let row = (0..width).map(|y| {
            let is_above = |value| {
                (1..=x).any(|k| rows[x - k][y] == value || k <= y && rows[x - k][y - k] == value)
            };
            let value = *unused.iter().find(|&&value| !is_above(value)).unwrap();
            unused.remove(&value);
            value
        });
        rows.push(row.collect());
    }
    rows
}
