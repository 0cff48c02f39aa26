//! Splits a large text into lines, and tells which of them hold colour codes.
//!
//! A search that starts anew at each line mispredicts a branch for each, and waits for memory besides. This one marks
//! the breaks of a whole block without a branch, while the blocks ahead are being fetched.

use super::escape::ESCAPE;

/// The bytes that make one mask.
const WORD: usize = 64;
const BLOCK: usize = 16 * WORD;

/// One bit for each byte of a block, set for a line break or an [`ESCAPE`].
type Masks = [u64; BLOCK / WORD];

pub struct Lines<'a> {
    text: &'a [u8],
    /// Of the next line.
    start: usize,
    /// The end of the block that `masks` are of.
    searched: usize,
    /// The bits that have been used are cleared.
    masks: Masks,
    /// One bit for each of `masks` that is not zero.
    live: u16,
}

/// A line without its `\n`.
pub struct Line<'a> {
    pub text: &'a [u8],
    pub is_coloured: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, start: 0, searched: 0, masks: Masks::default(), live: 0 }
    }

    /// The lines that are still to come.
    pub fn rest(&self) -> &'a [u8] {
        self.text.get(self.start..).unwrap_or_default()
    }

    /// Where the next line break or [`ESCAPE`] is.
    #[inline(always)]
    fn next_stop(&mut self) -> Option<usize> {
        while self.live == 0 {
            self.live = search(self.text.get(self.searched..)?, &mut self.masks);
            self.searched += BLOCK;
        }
        let word = self.live.trailing_zeros() as usize % self.masks.len();
        let mask = self.masks[word];
        self.masks[word] = mask & mask.wrapping_sub(1);
        self.live ^= u16::from(self.masks[word] == 0) << word;
        Some(self.searched - BLOCK + word * WORD + mask.trailing_zeros() as usize)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        if self.start >= self.text.len() {
            return None;
        }
        let mut is_coloured = false;
        loop {
            let end = self.next_stop().unwrap_or(self.text.len());
            if self.text.get(end) != Some(&ESCAPE) {
                let start = std::mem::replace(&mut self.start, end + 1);
                return Some(Line { text: &self.text[start..end], is_coloured });
            }
            is_coloured = true;
        }
    }
}

/// Makes `masks` those of the block that starts `text`, and gives which of them are not zero.
#[allow(unsafe_code)]
#[inline(always)]
fn search(text: &[u8], masks: &mut Masks) -> u16 {
    #[cfg(target_arch = "x86_64")]
    if let Some(block) = text.first_chunk().filter(|_| is_x86_feature_detected!("avx2")) {
        // SAFETY: the processor has just been found to have AVX2.
        return unsafe { search_avx2(block, masks) };
    }
    search_portably(text, masks)
}

fn search_portably(text: &[u8], masks: &mut Masks) -> u16 {
    masks.fill(0);
    let mut live = 0;
    for at in memchr::memchr2_iter(b'\n', ESCAPE, &text[..text.len().min(BLOCK)]) {
        masks[at / WORD] |= 1 << (at % WORD);
        live |= 1 << (at / WORD);
    }
    live
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[allow(unsafe_code)]
fn search_avx2(block: &[u8; BLOCK], masks: &mut Masks) -> u16 {
    use std::arch::x86_64::*;

    let stops = |bytes: &[u8]| {
        // SAFETY: `bytes` is at least 32 bytes long, and this load needs no alignment.
        let bytes = unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) };
        let equal = |byte: u8| _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte as i8));
        u64::from(_mm256_movemask_epi8(_mm256_or_si256(equal(b'\n'), equal(ESCAPE))) as u32)
    };
    let mut live = 0;
    for (index, word) in block.as_chunks::<WORD>().0.iter().enumerate() {
        _mm_prefetch::<_MM_HINT_T0>(word.as_ptr().wrapping_add(2 * BLOCK).cast());
        masks[index] = stops(word) | stops(&word[WORD / 2..]) << (WORD / 2);
        live |= u16::from(masks[index] != 0) << index;
    }
    live
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text() -> String {
        (0..300)
            .map(|n| format!("{}{}\n", "x".repeat(n * n % 1500), if n % 7 == 0 { "\x1b[0m\x1b" } else { "" }))
            .collect()
    }

    #[test]
    fn lines_are_those_of_a_plain_split_wherever_the_text_ends() {
        let text = text();
        for text in (0..2 * BLOCK + 2).chain([text.len()]).map(|length| &text[..length]) {
            let lines: Vec<_> = Lines::new(text.as_bytes()).map(|line| (line.text, line.is_coloured)).collect();
            assert_eq!(lines, text.lines().map(|line| (line.as_bytes(), line.contains('\x1b'))).collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_vector_path_finds_the_stops_that_the_portable_one_does() {
        let text = text();
        let [mut vector, mut portable] = [Masks::default(); 2];
        for block in text.as_bytes().windows(BLOCK).step_by(61) {
            assert_eq!((search(block, &mut vector), vector), (search_portably(block, &mut portable), portable));
        }
    }
}
