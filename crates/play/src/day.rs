//! The game of the day. It follows from the date alone, so everybody gets the same with no server.

use std::fmt;

use crate::maze::BuiltIn;
use crate::options::yes_or_no;

/// A date. The page takes today's in UTC, so that the game changes for everybody at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
}

impl Day {
    /// The earliest that there is.
    pub const FIRST: Self = Self { year: 2000, month: 1, day: 1 };

    /// Reads a date such as `2027-03-09`.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers: Option<Vec<u32>> =
            text.trim().split('-').map(|part| part.parse().ok()).collect();
        let [year @ 2000..=9999, month @ 1..=12, day] = numbers?[..] else { return None };
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        (1..=days).contains(&day).then_some(Self { year, month, day })
    }

    /// The day's game, as options. Shared links and best scores depend on it, so it never changes.
    pub(crate) fn pairs(self) -> Vec<(String, String)> {
        let count = (self.year * 372 + self.month * 31 + self.day) as usize;
        let pairs = [
            ("edition", "classic".into()),
            ("wrap", yes_or_no(count % 2 == 1).into()),
            ("speed", [220, 190, 160][count % 3].to_string()),
            ("walls", BuiltIn::ALL[count % 5].name().into()),
            ("seed", (self.year * 10_000 + self.month * 100 + self.day).to_string()),
        ];
        pairs.map(|(name, value)| (name.into(), value)).into()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
