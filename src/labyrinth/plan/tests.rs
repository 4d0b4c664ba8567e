//! The pruning rules, sequence by sequence. Comparing lengths alone would miss a rule that loses
//! some shortest plans but seldom all.

use super::moves::Moves;
use super::node::Node;
use super::search::{Scope, Visitor};
use super::{Planner, realise};
use crate::cpu::Vectors;
use crate::labyrinth::grid::{Word, Words};
use crate::labyrinth::{Board, Card, Direction, Maze, Square};
use crate::random::Random;

type Trails = Vec<Vec<usize>>;

impl Visitor for Trails {
    fn hit(&mut self, trail: &[usize]) -> bool {
        self.push(trail.to_vec());
        false
    }

    fn give_up(&mut self) -> bool {
        false
    }
}

fn unpruned(
    moves: &Moves<Word>,
    node: &Node<Word>,
    left: usize,
    trail: &mut Vec<usize>,
    hits: &mut Trails,
) {
    if left == 0 {
        return hits.extend(node.is_won().then(|| trail.clone()));
    }
    for number in moves.after(trail).numbers() {
        trail.push(number);
        unpruned(
            moves,
            &node.after_relaxed(&moves.slides[number]),
            left - 1,
            trail,
            hits,
        );
        trail.pop();
    }
}

fn any_board(side: u8, random: &mut Random) -> Board {
    let squares = usize::from(side).pow(2);
    let tenths_open = random.between(2, 6);
    let mut card = || {
        let sides = Direction::ALL.into_iter();
        sides.fold(Card::BLANK, |card, side| {
            card.with(side, random.below(10) < tenths_open)
        })
    };
    let cards = (0..squares).map(|_| card()).collect();
    let maze = Maze::new(side.into(), cards, card()).unwrap();
    let [piece, target] = [(); 2].map(|()| Square::from_index(random.below(squares), side));
    Board::new(maze, piece, Some(target).filter(|_| !random.one_in(10))).unwrap()
}

#[test]
fn pruning_keeps_every_shortest_plan() {
    let mut random = Random::new(4);
    let mut beyond_the_first_pass = 0;
    for (side, most, boards) in [(3, 5, 1500), (5, 4, 1500), (7, 4, 300)] {
        for _ in 0..boards {
            let board = any_board(side, &mut random);
            let allow_undo = random.one_in(2);
            let (moves, root) = (Moves::new(side, allow_undo, None), Node::new(&board));
            let real = |mut hits: Trails| {
                hits.retain(|trail| {
                    realise::rotations(&moves, &root, trail, &mut || false).is_some()
                });
                hits
            };
            let fewest = (1..=most).find(|&turns| {
                let [mut all, mut full, mut touching] = [(); 3].map(|()| Trails::new());
                unpruned(&moves, &root, turns, &mut Vec::new(), &mut all);
                moves.search(&root, turns, &mut Vec::new(), Scope::Full, &mut full);
                moves.search(
                    &root,
                    turns,
                    &mut Vec::new(),
                    Scope::Touching,
                    &mut touching,
                );
                let all = real(all);
                assert_eq!(real(full), all, "{board}");
                beyond_the_first_pass += usize::from(real(touching).is_empty() && !all.is_empty());
                !all.is_empty()
            });
            let planner = Planner::new()
                .max_turns(most)
                .time_limit(None)
                .allow_undo(allow_undo);
            assert_eq!(
                planner.plan(&board).turns.map(|turns| turns.len()),
                fewest,
                "{board}"
            );
        }
    }
    assert!(
        beyond_the_first_pass >= 5,
        "only {beyond_the_first_pass} boards need the full search"
    );
}

#[test]
fn every_level_of_vectors_finds_the_sequences_that_one_word_does() {
    let (mut random, mut found) = (Random::new(5), 0);
    for _ in 0..40 {
        let (board, mut expected) = (any_board(7, &mut random), Trails::new());
        let (narrow, root) = (Moves::<Word>::new(7, false, None), Node::new(&board));
        narrow.search(&root, 3, &mut Vec::new(), Scope::Full, &mut expected);
        found += expected.len();
        let (mut wide, root) = (
            Moves::<Words<4, 15>>::new(7, false, None),
            Node::new(&board),
        );
        for vectors in Vectors::available() {
            let mut hits = Trails::new();
            wide.vectors = vectors;
            wide.search(&root, 3, &mut Vec::new(), Scope::Full, &mut hits);
            assert_eq!(hits, expected, "{vectors:?}: {board}");
        }
    }
    assert!(found > 0);
}
