//! A few tests for plain text that spare most lines a regex's run, and most regexes their compiling.
//!
//! The prefilter waits for one long literal of a clause. A regex usually needs several more, short ones too, and
//! asking about one takes a hundredth of the time of the regex.

use regex_syntax::hir::{Hir, HirKind};

use super::trigrams::Needle;

const SHORTEST: usize = 4;
const MOST_ALTERNATIVES: usize = 32;
const MOST_NEEDS: usize = 6;

/// A line must hold one text of each list.
#[derive(Debug)]
pub struct Gate(Vec<Vec<Needle>>);

impl Gate {
    pub fn of(regex: &Hir) -> Self {
        Self(needs(regex).iter().map(|need| need.iter().map(|text| Needle::new(text)).collect()).collect())
    }

    #[inline]
    pub fn admits(&self, line_holds: impl Fn(&Needle) -> bool) -> bool {
        self.0.iter().all(|need| need.iter().any(&line_holds))
    }
}

/// Texts of which a match holds at least one.
type Need = Vec<Vec<u8>>;

/// The most telling first.
fn needs(hir: &Hir) -> Vec<Need> {
    let mut found = match hir.kind() {
        HirKind::Literal(literal) if literal.0.len() >= SHORTEST => vec![vec![literal.0.to_ascii_lowercase()]],
        HirKind::Capture(capture) => needs(&capture.sub),
        HirKind::Repetition(repeat) if repeat.min > 0 => needs(&repeat.sub),
        HirKind::Concat(parts) => parts.iter().flat_map(needs).collect(),
        HirKind::Alternation(ways) => {
            let ways: Vec<Vec<Need>> = ways.iter().map(needs).collect();
            let across = |rank: usize| -> Option<Need> {
                let of_ways = ways.iter().map(|way| way.get(rank).or(way.last()).cloned());
                Some(of_ways.collect::<Option<Vec<Need>>>()?.concat()).filter(|need| need.len() <= MOST_ALTERNATIVES)
            };
            (0..MOST_NEEDS).filter_map(across).collect()
        }
        _ => Vec::new(),
    };
    found.sort_by_key(|need| std::cmp::Reverse(need.iter().map(Vec::len).min()));
    found.dedup();
    found.truncate(MOST_NEEDS);
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::syntax::literals::parse;

    #[test]
    fn a_line_needs_each_fixed_part_and_one_of_each_choice() {
        let gate = Gate::of(&parse(r"Dial tcp \S+:(?:2379|4001): (?:connect: )?refused").unwrap());
        assert!(gate.admits(|needle| needle.is_in(b"dial tcp a:4001: refused")));
        assert!(!gate.admits(|needle| needle.is_in(b"dial tcp a:6443: connect: refused")));
    }

    #[test]
    fn a_way_without_text_admits_every_line() {
        assert!(Gate::of(&parse(r"refused|\d+").unwrap()).admits(|needle| needle.is_in(b"7")));
    }
}
