//! The contract of a fast reader, which takes only input in one exact layout.

/// How much input a fast reader got through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Done {
    pub bytes: usize,
    pub lines: u64,
    pub cases: u64,
}

/// Reads and answers cases that are laid out exactly as it expects. It never reports an error:
/// it stops, and the [`Scanner`](super::Scanner) takes over.
pub(crate) trait FastReader: Sync {
    /// How many bytes of `chunk` are whole cases, supposing that all are in its layout.
    fn whole_cases(&self, chunk: &[u8]) -> usize;

    /// Appends the answers to the cases in its layout that `chunk` starts with.
    fn answer(&self, chunk: &[u8], answers: &mut Vec<u8>) -> Done;
}
