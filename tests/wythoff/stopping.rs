//! A `Stop` reaches every long job.

use kibitzer::Stop;
use kibitzer::wythoff::{Error, Row, Solver, Tabulator};

#[test]
fn a_running_table_stops() {
    for rule in ["wythoff", "nim", "maharaja", "r-wythoff:2", "none+ride:1,1"] {
        let (stop, mut last_share) = (Stop::new(), 0.0);
        let summary = Tabulator::new(rule.parse().unwrap())
            .stop(stop.clone())
            .summary(800, |share| {
                last_share = share;
                stop.request();
            });
        assert_eq!(summary, Err(Error::Stopped), "{rule}");
        assert!(last_share < 0.5, "{rule}");
    }
}

#[test]
fn a_stopped_solver_gives_no_answer() {
    let stop = Stop::new();
    stop.request();
    for (rule, text) in [
        ("wythoff", "3000,3001"),
        ("wythoff", "3000,3001 1,1"),
        ("wythoff", "200,100000000 200,200000000"),
        ("maharaja", "40000000,50000000"),
    ] {
        let mut solver = Solver::new(rule.parse().unwrap()).stop(stop.clone());
        let position = text.parse().unwrap();
        assert_eq!(solver.analyze(&position), Err(Error::Stopped), "{text}");
    }
    let mut solver = Solver::new("maharaja".parse().unwrap()).stop(stop.clone());
    let searched = solver.analyze_misere(&"60,60 60,60".parse().unwrap());
    assert_eq!(searched, Err(Error::Stopped));
    assert_eq!(
        Tabulator::default().stop(stop).period(Row::MAX),
        Err(Error::Stopped)
    );
}

#[test]
fn a_stopped_list_says_that_it_is_incomplete() {
    let stop = Stop::new();
    let list = |max_sum| {
        Tabulator::default()
            .stop(stop.clone())
            .pairs(0, max_sum)
            .unwrap()
    };
    let (mut short, mut long) = (list(11), list(1_000_000));
    assert!(short.by_ref().count() == 4 && short.is_complete());
    assert_eq!(long.next(), Some((0, 0)));
    stop.request();
    assert!(long.by_ref().count() < 1_000 && !long.is_complete());
    assert_eq!(list(1_000_000).in_memory(), Err(Error::Stopped));
}
