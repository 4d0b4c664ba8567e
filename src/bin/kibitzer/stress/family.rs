//! Keeps track of a program's descendants, so that none outlives its run.
//!
//! On Unix they share a process group. Linux also hands over those that leave the group, once
//! their parents end. Elsewhere only the program itself is known.

pub use system::{adopt_orphans, has_survivors, kill, spawn};

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub fn adopt_orphans() {
        // Without this, the process group alone still catches all but deliberate escapes.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
        command.process_group(0).spawn()
    }

    /// Whether any descendant still runs. Call it only after `child` itself was waited for.
    pub fn has_survivors(child: &Child) -> bool {
        has_running_children() || process::test_kill_process_group(Pid::from_child(child)).is_ok()
    }

    pub fn kill(child: &mut Child) {
        // Each of these fails only if there is nothing left to stop.
        let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
        let _ = child.wait();
        // Each death hands over the next generation. The bound is for a process that cannot be killed.
        for _ in 0..2000 {
            if !has_running_children() {
                break;
            }
            for orphan in adopted() {
                let _ = process::kill_process(orphan, Signal::KILL);
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
    }

    /// Reaps the children that have ended and tells whether others remain.
    fn has_running_children() -> bool {
        loop {
            match process::wait(WaitOptions::NOHANG) {
                Ok(Some(_)) => {}
                outcome => return outcome.is_ok(),
            }
        }
    }

    /// This process's children, where `/proc` lists them.
    fn adopted() -> impl Iterator<Item = Pid> {
        let parent_line = format!("\nPPid:\t{}\n", std::process::id());
        std::fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .filter_map(move |entry| {
                let entry = entry.ok()?;
                let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
                let status = std::fs::read(entry.path().join("status")).ok()?;
                String::from_utf8_lossy(&status)
                    .contains(&parent_line)
                    .then_some(pid)
            })
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command};

    pub fn adopt_orphans() {}

    pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
        command.spawn()
    }

    pub fn has_survivors(_: &Child) -> bool {
        false
    }

    pub fn kill(child: &mut Child) {
        // Each of these fails only if there is nothing left to stop.
        let _ = child.kill();
        let _ = child.wait();
    }
}
