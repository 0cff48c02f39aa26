//! A few tests for plain text that spare most lines a regex's run, and most regexes their compiling.
//!
//! The prefilter waits for one long literal of a clause. A regex usually needs several more, short ones too, and
//! asking about one takes a hundredth of the time of the regex. Where one stands also tells how much of the line the
//! regex can skip.

use memchr::memmem::Finder;
use regex_syntax::hir::{Class, Hir, HirKind};

use super::trigrams::Needle;

const SHORTEST: usize = 4;
const MOST_ALTERNATIVES: usize = 32;
const MOST_NEEDS: usize = 6;
/// Stands for any number of spaces.
const UNBOUNDED: u8 = u8::MAX;

/// A line must hold one text of each of some lists.
#[derive(Debug)]
pub struct Gate {
    /// The lists in a row, since each pointer to follow is a cache miss.
    texts: Box<[Needle]>,
    lengths: [u8; MOST_NEEDS],
    /// The texts of the list that says where a match can start, if one does.
    openings: Box<[Opening]>,
    /// Where that list is in `texts`.
    first_opening: usize,
}

#[derive(Debug)]
struct Opening {
    finder: Finder<'static>,
    /// The most that a match has before this text.
    spaces_before: u8,
}

impl Gate {
    pub fn of(regex: &Hir) -> Self {
        let needs = needs(regex);
        let bounded = needs.iter().position(|need| need.iter().all(|text| text.spaces_before != UNBOUNDED));
        let opening =
            |text: &Text| Opening { finder: Finder::new(&text.lower).into_owned(), spaces_before: text.spaces_before };
        Self {
            texts: needs.iter().flatten().map(|text| Needle::new(&text.lower)).collect(),
            lengths: std::array::from_fn(|index| needs.get(index).map_or(0, |need| need.len() as u8)),
            openings: bounded.iter().flat_map(|&index| &needs[index]).map(opening).collect(),
            first_opening: needs[..bounded.unwrap_or(0)].iter().map(Vec::len).sum(),
        }
    }

    #[inline]
    pub fn admits(&self, line_holds: impl Fn(&Needle) -> bool) -> bool {
        let mut rest = &*self.texts;
        let lengths = self.lengths.iter().take_while(|&&length| length > 0);
        lengths.filter_map(|&length| rest.split_off(..usize::from(length))).all(|need| need.iter().any(&line_holds))
    }

    /// The earliest that a match can start in `lower`, if there can be one. `may_hold` spares the search for a text.
    pub fn start_in(&self, lower: &[u8], may_hold: impl Fn(&Needle) -> bool) -> Option<usize> {
        if self.openings.is_empty() {
            return Some(0);
        }
        let start = |(_, opening): (&Needle, &Opening)| {
            let before = &lower[..opening.finder.find(lower)?];
            Some(memchr::memrchr_iter(b' ', before).nth(opening.spaces_before.into()).map_or(0, |space| space + 1))
        };
        let openings = self.texts[self.first_opening..].iter().zip(&self.openings);
        openings.filter(|(needle, _)| may_hold(needle)).filter_map(start).min()
    }
}

/// Texts of which a match holds at least one.
type Need = Vec<Text>;

#[derive(Clone, PartialEq)]
struct Text {
    lower: Vec<u8>,
    spaces_before: u8,
}

/// The most telling first.
fn needs(hir: &Hir) -> Vec<Need> {
    let mut found = match hir.kind() {
        HirKind::Literal(literal) if literal.0.len() >= SHORTEST => {
            vec![vec![Text { lower: literal.0.to_ascii_lowercase(), spaces_before: 0 }]]
        }
        HirKind::Capture(capture) => needs(&capture.sub),
        HirKind::Repetition(repeat) if repeat.min > 0 => needs(&repeat.sub),
        HirKind::Concat(parts) => {
            let (mut all, mut spaces) = (Vec::new(), 0);
            for part in parts {
                let mut own = needs(part);
                own.iter_mut()
                    .flatten()
                    .for_each(|text| text.spaces_before = text.spaces_before.saturating_add(spaces));
                all.append(&mut own);
                spaces = most_spaces(part).saturating_add(spaces);
            }
            all
        }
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
    found.sort_by_key(|need| std::cmp::Reverse(need.iter().map(|text| text.lower.len()).min()));
    found.dedup();
    found.truncate(MOST_NEEDS);
    found
}

/// How many spaces a match can hold.
fn most_spaces(hir: &Hir) -> u8 {
    let bounded = |count: usize| u8::try_from(count).unwrap_or(UNBOUNDED);
    match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => 0,
        HirKind::Literal(literal) => bounded(memchr::memchr_iter(b' ', &literal.0).count()),
        HirKind::Class(Class::Bytes(class)) => {
            class.iter().any(|range| (range.start()..=range.end()).contains(&b' ')).into()
        }
        HirKind::Class(Class::Unicode(_)) => 1,
        HirKind::Capture(capture) => most_spaces(&capture.sub),
        HirKind::Repetition(repeat) => {
            most_spaces(&repeat.sub).saturating_mul(repeat.max.map_or(UNBOUNDED, |most| bounded(most as usize)))
        }
        HirKind::Concat(parts) => parts.iter().map(most_spaces).fold(0, u8::saturating_add),
        HirKind::Alternation(ways) => ways.iter().map(most_spaces).max().unwrap_or(0),
    }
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
    fn a_match_starts_no_more_words_before_its_text_than_the_regex_allows() {
        let start = |regex| Gate::of(&parse(regex).unwrap()).start_in(b"get x: dial tcp a:443: refused", |_| true);
        assert_eq!(start(r"\S+: refused"), Some(16));
        assert_eq!(start(r"(?:\w+ ){1,2}\S+: refused|timeout"), Some(7));
        assert_eq!(start(r"tcp.*refused"), Some(0));
        assert_eq!(start(r"\S+: timeout"), None);
    }

    #[test]
    fn a_way_without_text_admits_every_line() {
        assert!(Gate::of(&parse(r"refused|\d+").unwrap()).admits(|needle| needle.is_in(b"7")));
    }
}
