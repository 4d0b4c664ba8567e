//! Pictures for `labyrinth`.
