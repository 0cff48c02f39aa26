//! When something was seen, in constant space: its span, and the bursts that it came in.

use crate::format::time::{MINUTE, MOST_IN_ONE_YEAR, Micros, Stamp};

/// A longer silence ends a burst. Kubernetes backs off for up to five minutes.
const BURST_GAP: Micros = 6 * MINUTE;

/// The earliest and the latest of some stamps. Of stamps in different frames, it keeps those that say the most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub earliest: Stamp,
    pub latest: Stamp,
}

impl Span {
    pub fn at(stamp: Stamp) -> Self {
        Self { earliest: stamp, latest: stamp }
    }

    #[inline]
    pub fn cover(&mut self, other: Span) {
        match (other.earliest.since(self.earliest), other.latest.since(self.latest)) {
            (Some(start), Some(end)) => {
                self.earliest = if start < 0 { other.earliest } else { self.earliest };
                self.latest = if end > 0 { other.latest } else { self.latest };
            }
            _ if (other.earliest.frame as u8) < self.earliest.frame as u8 => *self = other,
            _ => {}
        }
    }

    /// The same as [`Self::widen`] by one stamp, but quick for a log's usual case.
    #[inline(always)]
    pub fn reach(span: &mut Option<Span>, stamp: Stamp) {
        match span {
            Some(Span { earliest, latest })
                if stamp.frame == earliest.frame
                    && (0..MOST_IN_ONE_YEAR).contains(&stamp.micros.wrapping_sub(earliest.micros))
                    && (0..MOST_IN_ONE_YEAR).contains(&latest.micros.wrapping_sub(earliest.micros)) =>
            {
                latest.micros = stamp.micros.max(latest.micros);
            }
            _ => Self::widen(span, Some(Span::at(stamp))),
        }
    }

    #[inline]
    pub fn widen(span: &mut Option<Span>, other: Option<Span>) {
        match (span.as_mut(), other) {
            (Some(span), Some(other)) => span.cover(other),
            (None, _) => *span = other,
            (Some(_), None) => {}
        }
    }

    #[inline]
    pub fn length(&self) -> Micros {
        self.latest.since(self.earliest).unwrap_or(0)
    }
}

/// Hits with no long silence between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub span: Span,
    pub widest_gap: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rhythm {
    pub span: Span,
    pub bursts: u64,
    pub longest: Span,
    /// The first and last in file order, which need not be time order.
    edges: [Stamp; 2],
    edge_bursts: [Burst; 2],
}

impl Rhythm {
    /// `count` hits, spread evenly.
    #[inline]
    pub fn new(span: Span, count: u64) -> Self {
        let widest_gap = if count > 1 { span.length() / (count - 1).min(1 << 32) as Micros } else { 0 };
        let edge_bursts = [Burst { span, widest_gap }; 2];
        Self { span, bursts: 1, longest: span, edges: [span.earliest, span.latest], edge_bursts }
    }

    /// Adds one hit that follows in the file. The same as [`Self::append`], but quick for a log's usual case.
    #[inline]
    pub fn push(&mut self, stamp: Stamp) {
        let gap = stamp.micros.wrapping_sub(self.span.latest.micros);
        let goes_on = self.bursts == 1 && self.edges[1] == self.span.latest && stamp.frame == self.span.latest.frame;
        if !goes_on || !(0..=BURST_GAP).contains(&gap) {
            return self.append(&Rhythm::new(Span::at(stamp), 1));
        }
        self.span.latest = stamp;
        self.edges[1] = stamp;
        self.longest = self.span;
        self.edge_bursts = [Burst { span: self.span, widest_gap: self.edge_bursts[1].widest_gap.max(gap) }; 2];
    }

    /// Adds hits that follow in the file.
    #[inline]
    pub fn append(&mut self, next: &Rhythm) {
        self.span.cover(next.span);
        let mut last = next.edge_bursts[1];
        match next.edges[0].since(self.edges[1]).map(Micros::abs).filter(|&gap| gap <= BURST_GAP) {
            Some(gap) => {
                let mut joined = self.edge_bursts[1];
                joined.span.cover(next.edge_bursts[0].span);
                joined.widest_gap = joined.widest_gap.max(gap).max(next.edge_bursts[0].widest_gap);
                self.consider(joined.span);
                if self.bursts == 1 {
                    self.edge_bursts[0] = joined;
                }
                if next.bursts == 1 {
                    last = joined;
                }
                self.bursts += next.bursts - 1;
            }
            None => self.bursts += next.bursts,
        }
        self.consider(next.longest);
        (self.edges[1], self.edge_bursts[1]) = (next.edges[1], last);
    }

    pub fn latest_burst(&self) -> Burst {
        let [first, last] = self.edge_bursts;
        if first.span.latest.since(last.span.latest) > Some(0) { first } else { last }
    }

    #[inline]
    fn consider(&mut self, burst: Span) {
        if burst.length() > self.longest.length() {
            self.longest = burst;
        }
    }
}
