//! The most memory that any process of a job has had resident.
//!
//! The job's own figure and limit count what is committed, touched or not. They would blame a
//! large global array, or Java's first heap, which a judge on Linux does not count.

use std::collections::BTreeMap;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};

use windows::Win32::Foundation::HANDLE;
use windows::Win32::System::JobObjects::{JobObjectBasicProcessIdList, QueryInformationJobObject};
use windows::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

pub struct Meter {
    /// By id. An open handle keeps a process's figures after it has ended.
    processes: BTreeMap<u32, OwnedHandle>,
    peak: Option<u64>,
}

impl Meter {
    pub fn from_first(id: u32) -> Self {
        Self {
            processes: open(id).map(|process| (id, process)).into_iter().collect(),
            peak: None,
        }
    }

    /// Takes in the job's new processes, and lets go of ended ones after a last reading.
    pub fn read(&mut self, job: BorrowedHandle) {
        let running = members(job);
        for &id in &running {
            if !self.processes.contains_key(&id) {
                self.processes.extend(open(id).map(|process| (id, process)));
            }
        }
        self.peak = (self.peak).max(self.processes.values().filter_map(peak_of).max());
        self.processes.retain(|id, _| running.contains(id));
    }

    pub fn peak(&self) -> Option<u64> {
        self.peak
    }
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
#[repr(C)]
struct IdList {
    _assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

fn members(job: BorrowedHandle) -> Vec<u32> {
    let mut list = IdList {
        _assigned: 0,
        listed: 0,
        ids: [0; _],
    };
    // SAFETY: the list has the layout that is asked for, and the size that is given.
    // A list that is too short is an error, and is filled all the same.
    let _ = unsafe {
        QueryInformationJobObject(
            Some(HANDLE(job.as_raw_handle())),
            JobObjectBasicProcessIdList,
            (&raw mut list).cast(),
            size_of::<IdList>() as u32,
            None,
        )
    };
    let ids = list.ids.iter().take(list.listed as usize);
    ids.map(|&id| id as u32).collect()
}

fn open(id: u32) -> Option<OwnedHandle> {
    // SAFETY: the call takes no pointers, and the handle that it gives is new, so nothing else owns it.
    unsafe {
        let process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, false, id).ok()?;
        Some(OwnedHandle::from_raw_handle(process.0))
    }
}

fn peak_of(process: &OwnedHandle) -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the counters have the size that is given.
    unsafe { GetProcessMemoryInfo(HANDLE(process.as_raw_handle()), &mut counters, size) }.ok()?;
    Some(counters.PeakWorkingSetSize as u64).filter(|&peak| peak > 0)
}
