//! Which files this system can run as they are.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A script that names its interpreter, ELF, and Mach-O for one processor or several. Linux can be
/// set up to run Windows programs too.
const UNIX_STARTS: [&[u8]; 5] = [
    b"#!",
    b"\x7fELF",
    b"\xcf\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
    WINDOWS_START,
];
const WINDOWS_START: &[u8] = b"MZ";

/// Whether the file, which is looked for as a command is, may be run and has a program's form.
pub fn is_program(file: &Path) -> bool {
    which::which(file).is_ok_and(|found| looks_like_a_program(&found))
}

pub(super) fn looks_like_a_program(file: &Path) -> bool {
    let mut start = Vec::new();
    // A file that cannot be read has no start.
    let _ = File::open(file).and_then(|file| file.take(4).read_to_end(&mut start));
    if cfg!(windows) {
        let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
        start.starts_with(WINDOWS_START) || ending == "bat" || ending == "cmd"
    } else {
        UNIX_STARTS.iter().any(|known| start.starts_with(known))
    }
}
