//! What a program may do besides answering.

use std::fs::File;
use std::hint::black_box;
use std::io::{Write, stdout};
use std::process::{Command, exit};
use std::thread::sleep;
use std::time::Duration;

const MUCH_MEMORY: usize = 64 << 20;

/// Adds this process's id to `log`. The lock that it gives shows that the process still runs.
pub fn sign(log: &str) -> File {
    let mut options = File::options();
    options.create(true).read(true).append(true);
    let lock = options.open(format!("{log}.lock")).unwrap();
    lock.lock_shared().unwrap();
    let line = format!("{}\n", std::process::id());
    let mut log = options.open(log).unwrap();
    log.write_all(line.as_bytes()).unwrap();
    lock
}

/// `child` gives the command for a copy of this program with another habit.
pub fn indulge(habit: &str, child: impl Fn(&str) -> Command) {
    if habit == "leaves-a-child" || habit == "hangs-with-a-child" {
        let mut child = child("hangs");
        // Only Linux lets a keeper follow a child out of its group.
        #[cfg(target_os = "linux")]
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
        std::mem::forget(child.spawn().unwrap());
    }
    match habit {
        "hangs" | "hangs-with-a-child" => sleep(Duration::from_secs(600)),
        "floods" => while stdout().write_all(&[b'W'; 4096]).is_ok() {},
        "never-reads" => {
            println!("\x1b[31mno");
            exit(0);
        }
        // SAFETY: none. The fault is the purpose.
        "writes-nowhere" => unsafe { (black_box(8_usize) as *mut u8).write_volatile(0) },
        "recurses" => _ = black_box(descend(30_000)),
        "recurses-for-ever" => _ = black_box(descend(u64::MAX)),
        "fills-memory" => hold(vec![1; MUCH_MEMORY]),
        "reserves-memory" => hold(Vec::with_capacity(MUCH_MEMORY)),
        "has-a-child-fill-memory" => exit(child("fills-memory").status().unwrap().code().unwrap()),
        _ => {}
    }
}

/// A level takes a kilobyte of stack.
fn descend(levels: u64) -> u64 {
    let frame = black_box([levels; 128]);
    let below = if levels == 0 { 0 } else { descend(levels - 1) };
    below ^ black_box(&frame)[1]
}

/// Wine forgets a process's peak when it ends, so there must be time to see it.
fn hold(memory: Vec<u8>) {
    black_box(&memory);
    sleep(Duration::from_millis(300));
}
