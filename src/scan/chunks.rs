//! Cuts a file into pieces that end where a record does.

use std::borrow::Cow;

use std::io::Read;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::format::header;
use crate::source::Content;

pub const CHUNK_BYTES: usize = 8 << 20;
pub const WINDOW_BYTES: usize = 16 << 20;
pub const WINDOW_LINES: usize = 500_000;

static HANDED_OUT: AtomicU64 = AtomicU64::new(0);

/// How much this process has scanned, for a progress display.
pub fn bytes_scanned() -> u64 {
    HANDED_OUT.load(Ordering::Relaxed)
}

/// Pieces of about `size` bytes. Of a streamed line over `line_bytes`, only a little more than that is kept.
pub struct Chunks<'a> {
    /// What is in memory and not yet handed out.
    head: &'a [u8],
    rest: Option<&'a mut (dyn Read + Send)>,
    carried: Vec<u8>,
    spares: Spares,
    size: usize,
    most_lines: Option<usize>,
    line_bytes: usize,
    /// Bytes of the file so far, dropped ones too.
    pub bytes: u64,
}

impl<'a> Chunks<'a> {
    pub fn new(content: Content<'a>, size: usize, line_bytes: usize) -> Self {
        let Content { head, rest } = content;
        Self {
            head,
            rest,
            carried: Vec::new(),
            spares: Spares::default(),
            size,
            most_lines: None,
            line_bytes,
            bytes: head.len() as u64,
        }
    }

    /// The pieces in which a document is read. Each of their lines takes memory, however short it is.
    pub fn windows(content: Content<'a>, line_bytes: usize) -> Self {
        Self { most_lines: Some(WINDOW_LINES), ..Self::new(content, WINDOW_BYTES, line_bytes) }
    }

    pub fn reusing(self, spares: &Spares) -> Self {
        Self { spares: spares.clone(), ..self }
    }

    fn end_in(&self, text: &[u8]) -> Option<usize> {
        let breaks = |lines| memchr::memchr_iter(b'\n', &text[..text.len().min(self.size)]).nth(lines);
        record_end(text, self.most_lines.and_then(breaks).unwrap_or(self.size), self.line_bytes)
    }

    fn next_from_stream(&mut self) -> Option<Vec<u8>> {
        const STEP: usize = 4 << 10;
        self.rest.as_ref()?;
        let mut chunk = self.spares.take();
        chunk.reserve_exact((self.size.min(CHUNK_BYTES) + 2 * STEP).saturating_sub(chunk.len()));
        let (carried, head) = (std::mem::take(&mut self.carried), std::mem::take(&mut self.head));
        let mut length = read_over(&mut chunk, 0, &mut carried.chain(head), carried.len() + head.len());
        let mut wanted = (self.size + STEP).saturating_sub(length).max(STEP);
        loop {
            let read = read_over(&mut chunk, length, self.rest.as_mut()?, wanted);
            self.bytes += read as u64;
            chunk.truncate(length + read);
            if let Some(end) = self.end_in(&chunk) {
                self.carried = chunk.split_off(end);
                return Some(chunk);
            }
            if read == 0 {
                return Some(chunk).filter(|chunk| !chunk.is_empty());
            }
            let line_start = memchr::memrchr(b'\n', &chunk).map_or(0, |at| at + 1);
            chunk.truncate(line_start.saturating_add(self.line_bytes).saturating_add(2));
            (length, wanted) = (chunk.len(), chunk.len().max(STEP));
        }
    }
}

/// The memory of chunks that have been scanned, which need not be cleared before it is read into again.
#[derive(Clone, Default)]
pub struct Spares(Arc<Mutex<Vec<Vec<u8>>>>);

impl Spares {
    pub fn add(&self, chunk: Cow<'_, [u8]>) {
        if let Cow::Owned(chunk) = chunk
            && chunk.capacity() < 2 * CHUNK_BYTES
        {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).push(chunk);
        }
    }

    fn take(&self) -> Vec<u8> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).pop().unwrap_or_default()
    }
}

/// Reads up to `wanted` bytes into `buffer` from `start` on, over whatever is there, and gives their number.
fn read_over(buffer: &mut Vec<u8>, start: usize, reader: &mut dyn Read, wanted: usize) -> usize {
    // What is read at once stays in the cache while it is checked and counted.
    const STEP: usize = 256 << 10;
    let mut done = 0;
    while done < wanted {
        let room = start + done..start + wanted.min(done + STEP);
        buffer.resize(buffer.len().max(room.end), 0);
        match reader.read(&mut buffer[room]) {
            Ok(read @ 1..) => done += read,
            _ => break,
        }
    }
    done
}

impl<'a> Iterator for Chunks<'a> {
    type Item = Cow<'a, [u8]>;

    fn next(&mut self) -> Option<Self::Item> {
        let end = self.end_in(self.head);
        let chunk = match end.or((self.rest.is_none() && !self.head.is_empty()).then_some(self.head.len())) {
            Some(end) => self.head.split_off(..end).map(Cow::Borrowed),
            None => self.next_from_stream().map(Cow::Owned),
        };
        chunk.inspect(|chunk| _ = HANDED_OUT.fetch_add(chunk.len() as u64, Ordering::Relaxed))
    }
}

/// The end of the first record that reaches `size`. A partial line needs the next one, a note of `journalctl` takes
/// its time from the next, and an indented line from those before; but none for more than `most` bytes.
fn record_end(text: &[u8], size: usize, most: usize) -> Option<usize> {
    let from = size.saturating_sub(1);
    let mut start = memchr::memrchr(b'\n', text.get(..from)?).map_or(0, |at| at + 1);
    for end in memchr::memchr_iter(b'\n', &text[from..]).map(|at| from + at) {
        let (line, next) = (&text[start..end], text.get(end + 1..end + 2)?);
        if end - from > most || !(header::is_indented(next) || header::is_note(line) || header::parse(line).partial) {
            return Some(end + 1);
        }
        start = end + 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reused_chunk_leaves_nothing_in_the_next() {
        let text: String = (0..9000).map(|line| format!("line {line}\n")).collect();
        let spares = Spares::default();
        spares.add(vec![b'?'; 50_000].into());
        let (head, mut rest) = text.as_bytes().split_at(3);
        let mut read = Vec::new();
        for chunk in Chunks::new(Content { head, rest: Some(&mut rest) }, 20_000, 1000).reusing(&spares) {
            read.extend_from_slice(&chunk);
            spares.add(chunk);
        }
        assert!(read == text.as_bytes());
    }
}
