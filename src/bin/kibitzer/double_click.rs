//! A double click on Windows opens the board. Help would vanish with its window at once.

use std::io::{self, IsTerminal};

use windows::Win32::System::Console::GetConsoleProcessList;

/// Whether the console was made for this process alone. A shell would be sharing it.
pub fn started_this() -> bool {
    // SAFETY: the call writes only within the slice.
    io::stdout().is_terminal() && unsafe { GetConsoleProcessList(&mut [0; 2]) } == 1
}
