//! Joins lines into records: a runtime's partial lines, indented lines, Go panics, Python tracebacks and kernel traces.
//!
//! Invariant: nothing is joined across a pair of lines for which [`is_boundary`] holds, so text may be cut there.

use bstr::ByteSlice;

use crate::format::header::{self, Header, Level};
use crate::format::time::{SECOND, Stamp};

/// Hands `emit` each record of `lines`, which come with their numbers. `stamp` is the last one before them.
pub fn join<'a>(
    lines: impl Iterator<Item = (u64, &'a [u8])>,
    mut stamp: Option<Stamp>,
    mut emit: impl FnMut(&Joined<'a>),
) {
    let mut open: Option<Joined<'a>> = None;
    let (mut previous, mut headers) = (Header::default(), <header::Reader>::default());
    for (number, line) in lines {
        let header = headers.parse(line);
        let is_joined = !is_boundary(&previous, &header)
            && open.as_mut().is_some_and(|record| record.extend(&header, previous.is_continued_by(&header)));
        if !is_joined {
            stamp = header.stamp.or(stamp);
            let next = is_record(&header).then(|| Joined::new(number, line, Header { stamp, ..header }));
            if let Some(record) = std::mem::replace(&mut open, next) {
                emit(&record);
            }
        }
        previous = header;
    }
    open.iter().for_each(emit);
}

/// Whether `next` starts a record, whatever came before `previous`.
pub fn is_boundary(previous: &Header<'_>, next: &Header<'_>) -> bool {
    let Some(stamp) = next.stamp.filter(|_| !previous.partial) else { return false };
    next.inner_stamp.is_some()
        || (next.unit, next.host) != (previous.unit, previous.host)
        || previous.stamp.and_then(|previous| stamp.since(previous)).is_none_or(|gap| gap.abs() > SECOND)
}

/// One record, from one line or several.
pub struct Joined<'a> {
    pub line: u64,
    /// That of its first line, with the stamp of the line before if it has none.
    pub header: Header<'a>,
    /// The whole body, once it is more than a slice of the first line.
    longer: Option<Vec<u8>>,
    /// `journalctl` sets a message's further lines in by the width of its header.
    indent: usize,
    trace: Option<Trace>,
}

impl<'a> Joined<'a> {
    fn new(number: u64, line: &[u8], mut header: Header<'a>) -> Self {
        let longer = unescaped(&header);
        let trace = Trace::started_by(longer.as_deref().unwrap_or(header.body));
        header.level = header.level.max(trace.and_then(|trace| trace.level(header.body)));
        Self { line: number, header, longer, indent: line.len().saturating_sub(header.body.len()), trace }
    }

    /// What the program wrote.
    pub fn body(&self) -> &[u8] {
        let body = self.longer.as_deref().unwrap_or(self.header.body);
        if self.trace.is_some() { body.trim_ascii_end() } else { body }
    }

    /// Adds the line if it belongs to this record.
    fn extend(&mut self, next: &Header<'_>, is_rest_of_line: bool) -> bool {
        let unescaped = unescaped(next);
        let mut body = unescaped.as_deref().unwrap_or(next.body);
        let is_indented = next.format.is_none() && self.header.format.is_some() && starts_with_space(body);
        if is_indented && body.get(..self.indent).is_some_and(|indent| indent.iter().all(|&byte| byte == b' ')) {
            body = &body[self.indent..];
        }
        let belongs = is_rest_of_line || self.trace.as_mut().is_some_and(|trace| trace.takes(body)) || is_indented;
        if belongs {
            let longer = self.longer.get_or_insert_with(|| self.header.body.to_vec());
            longer.extend((!is_rest_of_line).then_some(b'\n'));
            longer.extend_from_slice(body);
        }
        belongs
    }
}

/// Blank lines and `journalctl`'s banners, such as `-- Boot 1f2e --`, are no records.
fn is_record(header: &Header<'_>) -> bool {
    let text = header.body.trim_ascii();
    header.format.is_some() || !(text.is_empty() || header::is_note(text) && text.ends_with(b" --"))
}

fn unescaped(header: &Header<'_>) -> Option<Vec<u8>> {
    if header.format != Some("docker-json") || !header.body.contains(&b'\\') {
        return None;
    }
    serde_json::from_slice::<String>(&[b"\"", header.body, b"\""].concat()).ok().map(String::into_bytes)
}

/// rsyslog writes a tab as `#011`.
fn starts_with_space(text: &[u8]) -> bool {
    // That is how rsyslog writes a tab.
    header::is_indented(text) || text.starts_with(b"#011")
}

#[derive(Clone, Copy, PartialEq)]
enum Trace {
    Go,
    Python,
    Kernel,
    Ended,
}

impl Trace {
    fn started_by(text: &[u8]) -> Option<Self> {
        const KERNEL: [&str; 8] = [
            "------------[ cut here ]",
            "WARNING: CPU: ",
            "BUG: ",
            "watchdog: BUG: ",
            "INFO: task ",
            "Kernel panic",
            "general protection fault",
            "Call Trace:",
        ];
        if starts_with_any(text, &["panic: ", "fatal error: "]) || is_goroutine(text) {
            Some(Self::Go)
        } else if text.starts_with(b"Traceback (most recent call last):") {
            Some(Self::Python)
        } else {
            starts_with_any(text, &KERNEL).then_some(Self::Kernel)
        }
    }

    fn level(self, first_line: &[u8]) -> Option<Level> {
        match self {
            Self::Go if !is_goroutine(first_line) => Some(Level::Fatal),
            Self::Python => Some(Level::Error),
            _ => None,
        }
    }

    /// Whether `text` is the trace's next line.
    fn takes(&mut self, text: &[u8]) -> bool {
        let (takes, is_last) = match self {
            Self::Go => (is_go_line(text), false),
            // The exception follows the indented frames.
            Self::Python => (true, !starts_with_space(text)),
            Self::Kernel => (is_kernel_line(text), text.starts_with(b"---[ end ")),
            Self::Ended => (false, true),
        };
        if is_last {
            *self = Self::Ended;
        }
        takes
    }
}

fn is_goroutine(text: &[u8]) -> bool {
    text.starts_with(b"goroutine ") && text.ends_with(b"]:")
}

fn is_go_line(text: &[u8]) -> bool {
    let first_word = text.fields_with(|char| char == ' ').next().unwrap_or_default();
    text.is_empty()
        || starts_with_space(text)
        || is_goroutine(text)
        || starts_with_any(text, &["created by ", "[signal ", "runtime stack:", "...additional frames"])
        || first_word.contains(&b'(') && text.ends_with(b")")
        || first_word.starts_with(b"/") && first_word.contains_str(".go:")
}

fn is_kernel_line(text: &[u8]) -> bool {
    const STARTS: [&str; 15] = [
        "WARNING: ",
        "Modules linked in",
        "Hardware name: ",
        "Workqueue: ",
        "Code: ",
        "Call Trace:",
        "Call trace:",
        "Oops: ",
        "PGD ",
        "task:",
        "Tainted: ",
        "kernel BUG at ",
        "\"echo 0 > ",
        "<",
        "---[ end ",
    ];
    // `RAX: …`, `CPU: …`, `#PF: …`
    let is_register =
        text.split_once_str(": ").is_some_and(|(name, _)| name.len() <= 4 && !name.iter().any(u8::is_ascii_lowercase));
    starts_with_space(text) || starts_with_any(text, &STARTS) || is_register || text.contains_str("+0x")
}

fn starts_with_any(text: &[u8], starts: &[&str]) -> bool {
    starts.iter().any(|start| text.starts_with(start.as_bytes()))
}
