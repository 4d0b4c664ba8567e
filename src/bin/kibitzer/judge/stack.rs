//! The stack that a program gets.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::usage::MIB;

/// No less than the usual judges give, and few enough that a recursion without end crashes before
/// it times out.
pub const STACK: u64 = 512 * MIB;

/// A Windows program's file says how much stack it gets, and linkers put 1 or 2 MiB. Writing
/// there works whatever built it. Any other file is left as it is.
///
/// ```text
/// 0     "MZ"            header + 0    "PE\0\0"
/// 0x3c  header          header + 24   0x10b for 32 bits, 0x20b for 64
///                       header + 96   the stack's size
/// ```
pub fn widen(program: &Path) -> io::Result<()> {
    let Ok(start) = File::open(program).and_then(|mut file| read_at(&mut file, 0)) else {
        return Ok(());
    };
    if !start.starts_with(b"MZ") {
        return Ok(());
    }
    let mut file = File::options().read(true).write(true).open(program)?;
    let header = u64::from(u32::from_le_bytes(read_at(&mut file, 0x3c)?));
    let size = match read_at(&mut file, header + 24)? {
        // Each thread reserves as much, and 32 bits leave 2 GiB for everything.
        [0x0b, 0x01, ..] => STACK / 2,
        [0x0b, 0x02, ..] => STACK,
        _ => return Ok(()),
    };
    let size = u32::from_le_bytes(read_at(&mut file, header + 96)?).max(size as u32);
    file.seek(SeekFrom::Start(header + 96))?;
    file.write_all(&size.to_le_bytes())
}

fn read_at(file: &mut File, place: u64) -> io::Result<[u8; 4]> {
    let mut bytes = [0; 4];
    file.seek(SeekFrom::Start(place))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
