//! The texts that a regex matched lately.
//!
//! Lines about different pods hold the same phrases. Knowing one again takes a hash, where the regex would take a
//! cache miss for each of its bytes.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use foldhash::quality::RandomState;

const PLACES: usize = 4;

#[derive(Debug, Default)]
pub struct Witnesses {
    /// Under its random seed, two texts share a mark once in 10^16 tries.
    hasher: RandomState,
    /// Each is a text's hash, with its length in the lowest byte; or 0.
    marks: [AtomicU64; PLACES],
}

impl Witnesses {
    /// Whether `text` starts with one of them.
    pub fn start(&self, text: &[u8]) -> bool {
        let mut marks = self.marks.iter().map(|mark| mark.load(Relaxed));
        marks.any(|mark| mark != 0 && self.mark(text, mark as u8) == Some(mark))
    }

    /// Adds the first `length` bytes of `text`, if it has as many and they are few.
    pub fn add(&self, text: &[u8], length: usize) {
        if let Some(mark) = u8::try_from(length).ok().and_then(|length| self.mark(text, length)) {
            self.marks[(mark >> u8::BITS) as usize % PLACES].store(mark, Relaxed);
        }
    }

    fn mark(&self, text: &[u8], length: u8) -> Option<u64> {
        Some(self.hasher.hash_one(text.get(..length.into())?) << u8::BITS | u64::from(length))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_text_with_the_same_start_is_known() {
        let witnesses = Witnesses::default();
        witnesses.add(b"disk full on a", 10);
        witnesses.add(b"cut short", 10);
        let known =
            ["disk full on b", "disk fullest", "disk full", "cut short"].map(|text| witnesses.start(text.as_bytes()));
        assert_eq!(known, [true, false, false, false]);
    }
}
