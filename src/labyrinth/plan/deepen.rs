//! Iterative deepening, shared between threads without changing the answer.
//!
//! The sequences of one length are searched twice, the likely ones and then all, and each pass is
//! cut into tasks by the first pushes. Threads take tasks in order, and the plan from the lowest
//! task wins.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::moves::Moves;
use super::node::Node;
use super::search::{Scope, Visitor};
use super::{Plan, Planner, Progress, realise};
use crate::labyrinth::grid::{Grid, Slide};
use crate::labyrinth::{Board, Card};
use crate::parallel::{fan_out_later, thread_count};
use crate::stop::{Instant, Stop};

/// A search that ends sooner would spend more on starting threads than they save.
const ALONE: Duration = Duration::from_millis(2);
/// How many times a thread is asked to give up for each look at the clock.
const CLOCK_PERIOD: u32 = 8;

type Insertions<G> = Vec<(Slide<G>, Card)>;

pub(super) fn plan<G: Grid>(
    planner: &Planner,
    board: &Board,
    progress: &mut dyn FnMut(Progress),
) -> Plan {
    let start = Instant::now();
    let stop = planner.deadline();
    let root = Node::<G>::new(board);
    let moves = Moves::new(board.maze.side(), planner.allow_undo, planner.previous);
    let mut searched = 0;
    for turns in 1..=planner.max_turns {
        let round = Round {
            planner,
            start,
            stop: &stop,
            root: &root,
            moves: &moves,
            turns,
            next_task: AtomicUsize::new(0),
            best_task: AtomicUsize::new(usize::MAX),
            best: Mutex::new(None),
            out_of_time: AtomicBool::new(false),
        };
        round.run(progress);
        if let Some(pushes) = round.best.into_inner().expect("no search panics") {
            let turns = Some(realise::turns(board, &pushes));
            return Plan { turns, searched };
        }
        if round.out_of_time.into_inner() {
            break;
        }
        searched = turns;
        if stop.is_due() {
            break;
        }
    }
    Plan {
        turns: None,
        searched,
    }
}

/// The search for plans of one length.
struct Round<'a, G> {
    planner: &'a Planner,
    start: Instant,
    stop: &'a Stop,
    root: &'a Node<G>,
    moves: &'a Moves<G>,
    turns: usize,
    next_task: AtomicUsize,
    best_task: AtomicUsize,
    best: Mutex<Option<Insertions<G>>>,
    out_of_time: AtomicBool,
}

impl<G: Grid> Round<'_, G> {
    /// How many pushes name a task.
    fn prefix(&self) -> u32 {
        self.turns.saturating_sub(3).min(2) as u32
    }

    /// How many tasks a pass has.
    fn tasks(&self) -> usize {
        self.moves.slides.len().pow(self.prefix())
    }

    fn run(&self, progress: &mut dyn FnMut(Progress)) {
        let help = || self.work(|_| {});
        fan_out_later(help, |widen| {
            let mut alone = true;
            self.work(|task| {
                let (turns, tasks) = (self.turns, self.tasks());
                let done = task.saturating_sub(tasks);
                progress(Progress { turns, done, tasks });
                if alone && tasks > 1 && self.start.elapsed() > ALONE {
                    alone = false;
                    widen(thread_count(self.planner.threads).min(tasks));
                }
            });
        });
    }

    fn work(&self, mut starting: impl FnMut(usize)) {
        let mut worker = Worker {
            round: self,
            task: 0,
            asked: 0,
            gave_up: false,
        };
        let mut trail = Vec::with_capacity(self.turns);
        while !worker.gave_up {
            worker.task = self.next_task.fetch_add(1, Relaxed);
            if worker.task >= (2 * self.tasks()).min(self.best_task.load(Relaxed)) {
                break;
            }
            starting(worker.task);
            let scope = [Scope::Touching, Scope::Full][worker.task / self.tasks()];
            if let Some(node) = self.begin(worker.task, scope, &mut trail) {
                let left = self.turns - trail.len();
                self.moves
                    .search(&node, left, &mut trail, scope, &mut worker);
            }
        }
    }

    /// Makes a task's pushes, if they are worth trying.
    fn begin(&self, task: usize, scope: Scope, trail: &mut Vec<usize>) -> Option<Node<G>> {
        let base = self.moves.slides.len();
        trail.clear();
        (0..self.prefix())
            .rev()
            .try_fold(*self.root, |node, digit| {
                let number = task / base.pow(digit) % base;
                let left = self.turns - trail.len();
                let candidates = self.moves.candidates(&node, left, trail, scope);
                trail.push(number);
                candidates
                    .contains(number)
                    .then(|| node.after_relaxed(&self.moves.slides[number]))
            })
    }
}

struct Worker<'a, G> {
    round: &'a Round<'a, G>,
    task: usize,
    asked: u32,
    gave_up: bool,
}

impl<G: Grid> Visitor for Worker<'_, G> {
    fn hit(&mut self, trail: &[usize]) -> bool {
        let round = self.round;
        let Some(cards) =
            realise::rotations(round.moves, round.root, trail, &mut || self.give_up())
        else {
            return self.gave_up;
        };
        let mut best = round.best.lock().expect("no search panics");
        if self.task < round.best_task.fetch_min(self.task, Relaxed) {
            let slides = trail.iter().map(|&number| round.moves.slides[number]);
            *best = Some(slides.zip(cards.into_iter().rev()).collect());
        }
        true
    }

    #[inline]
    fn give_up(&mut self) -> bool {
        self.asked = self.asked.wrapping_add(1);
        if self.asked.is_multiple_of(CLOCK_PERIOD) {
            let round = self.round;
            if round.stop.is_due() {
                round.out_of_time.store(true, Relaxed);
            }
            let is_beaten = round.best_task.load(Relaxed) < self.task;
            self.gave_up = is_beaten || round.out_of_time.load(Relaxed);
        }
        self.gave_up
    }
}
