//! A position in a line, for the small parsers of headers and times.

/// Copy it to look ahead; a parser that fails may leave it anywhere.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    pub fn new(line: &'a [u8]) -> Self {
        Self(line)
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a [u8] {
        self.0
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<u8> {
        self.0.first().copied()
    }

    /// What it has passed since it was at `earlier`.
    #[inline(always)]
    pub fn since(&self, earlier: Self) -> &'a [u8] {
        &earlier.0[..earlier.0.len().saturating_sub(self.0.len())]
    }

    /// Runs `parse`, and moves on only if it succeeds.
    #[inline(always)]
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = parse(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    #[inline(always)]
    pub fn expect<const N: usize>(&mut self, text: &[u8; N]) -> Option<()> {
        let (start, rest) = self.0.split_first_chunk()?;
        (start == text).then(|| self.0 = rest)
    }

    #[inline(always)]
    pub fn skip<const N: usize>(&mut self, text: &[u8; N]) -> bool {
        self.expect(text).is_some()
    }

    #[inline(always)]
    pub fn one_of(&mut self, bytes: &[u8]) -> Option<u8> {
        let (first, rest) = self.0.split_first().filter(|(first, _)| bytes.contains(first))?;
        self.0 = rest;
        Some(*first)
    }

    #[inline(always)]
    pub fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.iter().position(|&byte| !wanted(byte)).unwrap_or(self.0.len()));
        taken
    }

    /// Like [`Self::take_while`], where `N` bytes usually are wanted and can be tested together.
    #[inline(always)]
    pub fn skip_run<const N: usize>(&mut self, wanted: impl Fn(u8) -> bool) {
        if let Some((run, rest)) = self.0.split_first_chunk::<N>()
            && run.iter().fold(true, |all, &byte| all & wanted(byte))
        {
            self.0 = rest;
        }
        self.take_while(wanted);
    }

    #[inline(always)]
    pub fn skip_spaces(&mut self) {
        self.take_while(|byte| byte == b' ' || byte == b'\t');
    }

    /// Moves past the next `end`, if it is within `reach` bytes, and gives what came before it.
    #[inline(always)]
    pub fn take_until(&mut self, end: u8, reach: usize) -> Option<&'a [u8]> {
        let (taken, rest) = self.0.split_at(memchr::memchr(end, &self.0[..reach.min(self.0.len())])?);
        self.0 = &rest[1..];
        Some(taken)
    }

    /// Exactly `N` digits, where `N` is at most 8.
    #[inline(always)]
    pub fn digits<const N: usize>(&mut self) -> Option<u32> {
        let (digits, rest) = self.0.split_first_chunk::<N>()?;
        let mut bytes = [0; 8];
        bytes[..N].copy_from_slice(digits);
        let zeros = every_byte(b'0').unbounded_shr(8 * N as u32);
        let pairs = digit_pairs(u64::from_le_bytes(bytes) << (8 * (8 - N)) | zeros)? & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        self.0 = rest;
        Some(fours as u32 * 10_000 + (fours >> 32) as u32)
    }

    /// The three numbers of `12:34:56`.
    #[inline(always)]
    pub fn clock_digits(&mut self) -> Option<[i64; 3]> {
        const COLONS: u64 = u64::from_le_bytes(*b"\0\0\xff\0\0\xff\0\0");
        let (bytes, rest) = self.0.split_first_chunk()?;
        let bytes = u64::from_le_bytes(*bytes);
        let pairs = digit_pairs(bytes & !COLONS | every_byte(b'0') & COLONS)
            .filter(|_| bytes & COLONS == every_byte(b':') & COLONS)?;
        self.0 = rest;
        let [first, _, _, second, _, _, third, _] = pairs.to_le_bytes();
        Some([first.into(), second.into(), third.into()])
    }

    /// One to `most` digits, where `most` is below 19.
    #[inline(always)]
    pub fn number(&mut self, most: usize) -> Option<i64> {
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        (1..=most).contains(&digits.len()).then(|| digits.iter().fold(0, |n, digit| n * 10 + i64::from(digit - b'0')))
    }
}

/// If all eight bytes are digits: in each byte, the two-digit number that starts there.
#[inline(always)]
fn digit_pairs(bytes: u64) -> Option<u64> {
    let digits = bytes ^ every_byte(b'0');
    let are_digits = (digits | digits.wrapping_add(every_byte(6))) & every_byte(0xf0) == 0;
    are_digits.then(|| digits * 10 + (digits >> 8))
}

const fn every_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_read_eight_at_a_time_and_any_other_byte_is_refused() {
        assert_eq!(Cursor::new(b"0918273").digits::<6>(), Some(91_827));
        assert_eq!(Cursor::new(b"23:09:58").clock_digits(), Some([23, 9, 58]));
        for (at, byte) in (0..8).flat_map(|at| (0..=255_u8).map(move |byte| (at, byte))) {
            let (mut number, mut clock) = (*b"99999999", *b"99:99:99");
            (number[at], clock[at]) = (byte, byte);
            assert_eq!(Cursor::new(&number).digits::<8>().is_some(), byte.is_ascii_digit());
            assert_eq!(
                Cursor::new(&clock).clock_digits().is_some(),
                if at % 3 == 2 { byte == b':' } else { byte.is_ascii_digit() }
            );
        }
    }
}
