//! The native half of the Python module `kibitzer`. It converts and calls. Results go out as the
//! library's JSON, from which `python/kibitzer` builds its classes; `_native.pyi` has the types.

mod arena;
mod boxed;
mod buffer;
mod contest;
mod faults;
mod jenga;
mod job;
mod labyrinth;
mod records;
mod values;
mod wythoff;

#[pyo3::pymodule]
mod _native {
    use kibitzer::labyrinth::encoding;

    #[pymodule_export]
    use super::{
        arena::play_match,
        boxed::Game,
        contest::{check, explain, generate, sample, solve, validate},
        jenga::{jenga_analyze, jenga_picture},
        labyrinth::{advise, plan, puzzle},
        records::{Games, review},
        wythoff::{wythoff_analyze, wythoff_losing, wythoff_sequence, wythoff_table},
    };

    #[pymodule_export]
    const ACTIONS: usize = encoding::ACTIONS;
    #[pymodule_export]
    const SHAPE: [usize; 3] = encoding::SHAPE;
    #[pymodule_export]
    const HIGHEST: i8 = encoding::HIGHEST;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MARGIN: u32 = kibitzer::labyrinth::bots::Match::MARGIN;
    #[pymodule_export]
    const MAX_GAMES: usize = kibitzer::labyrinth::bots::Match::MAX_GAMES;
    #[pymodule_export]
    const MAX_ROUNDS: usize = kibitzer::labyrinth::bots::Match::MAX_ROUNDS;
}
