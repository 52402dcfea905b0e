//! Dates as programs write them, and as people and spreadsheets respell them.

use std::sync::LazyLock;

use jiff::civil::DateTime;
use jiff::fmt::{rfc2822, strtime};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use ts_rs::TS;

/// What comes first in a date such as 01/02/2024.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

const START_OF_1980: Timestamp = Timestamp::constant(315_532_800, 0);
static NEXT_YEAR: LazyLock<Timestamp> =
    LazyLock::new(|| Timestamp::now() + SignedDuration::from_hours(366 * 24));

const DAYS: [&str; 10] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y年%m月%d日",
    "%d %B %Y",
    "%d %b %Y",
    "%B %d %Y",
    "%b %d %Y",
    "%d-%b-%y",
    "%d-%b-%Y",
];
const TIMES: [&str; 5] = ["", " %H:%M:%S%.f", " %H:%M", " %I:%M:%S %p", " %I:%M %p"];

/// Whether the text is one of the usual ways to say that there is no date.
pub fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | "0" | "-1")
}

/// The date, unless it is unreadable or absurd. One without an offset is taken as UTC.
pub fn parse(text: &str) -> Option<Timestamp> {
    let text = text.trim();
    let date = if text.bytes().all(|b| b.is_ascii_digit() || b == b'.') {
        from_count(text).or_else(|| spelled(text))
    } else {
        text.parse().ok().or_else(|| in_utc(text.parse().ok()?)).or_else(|| spelled(text))
    };
    date.filter(is_plausible)
}

pub fn is_plausible(date: &Timestamp) -> bool {
    (START_OF_1980..*NEXT_YEAR).contains(date)
}

/// A count since 1970, whose unit shows in its size.
fn from_count(text: &str) -> Option<Timestamp> {
    let count: i64 = text.split('.').next()?.parse().ok()?;
    let date = match count {
        ..100_000_000_000 => Timestamp::from_second(count),
        100_000_000_000..100_000_000_000_000 => Timestamp::from_millisecond(count),
        _ => Timestamp::from_microsecond(count),
    };
    date.ok().filter(is_plausible)
}

fn spelled(text: &str) -> Option<Timestamp> {
    if text.len() > 60 || text.len() < 8 {
        return None;
    }
    if let Ok(date) = rfc2822::DateTimeParser::new().parse_timestamp(text) {
        return Some(date);
    }
    let text = text.trim_end_matches(" UTC").trim_end_matches(" GMT").replace(',', "");
    let mut patterns = DAYS.iter().flat_map(|day| TIMES.map(|time| [day, time].concat()));
    patterns.find_map(|pattern| {
        in_utc(strtime::parse(pattern, &text).ok()?.to_datetime().ok()?).filter(is_plausible)
    })
}

fn in_utc(date: DateTime) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(date).ok()
}

/// A date of the form `1/2/2024`, `01.02.24` or `1-2-2024 10:00`.
pub struct Numeric<'a> {
    first: u8,
    second: u8,
    year: u16,
    dotted: bool,
    time: &'a str,
}

impl<'a> Numeric<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (day, time) = text.split_once([' ', 'T']).unwrap_or((text, ""));
        let parts: Vec<&str> = day.trim_end_matches(',').split(['/', '.', '-']).collect();
        let [first, second, year] = parts[..] else { return None };
        let year = match (year.len(), year.parse().ok()?) {
            (2, year @ 80..) => 1900 + year,
            (2, year) => 2000 + year,
            (4, year) => year,
            _ => return None,
        };
        let (first, second) = (first.parse().ok()?, second.parse().ok()?);
        Some(Self { first, second, year, dotted: day.contains('.'), time })
    }

    /// The order that this date proves, if it does.
    pub fn order(&self) -> Option<DateOrder> {
        if self.second > 12 {
            Some(DateOrder::MonthFirst)
        } else {
            (self.first > 12 || self.dotted).then_some(DateOrder::DayFirst)
        }
    }

    pub fn is_ambiguous(&self) -> bool {
        self.order().is_none() && self.first != self.second
    }

    fn year_first(&self, order: DateOrder) -> String {
        let (month, day) = match self.order().unwrap_or(order) {
            DateOrder::DayFirst => (self.second, self.first),
            DateOrder::MonthFirst => (self.first, self.second),
        };
        format!("{}-{month:02}-{day:02} {}", self.year, self.time)
    }
}

/// A spreadsheet's cell, respelled for [`parse`].
pub fn from_cell(cell: &str, order: DateOrder) -> String {
    const SERIAL_OF_1970: f64 = 25_569.0;
    if let Some(date) = Numeric::parse(cell) {
        return date.year_first(order);
    }
    // Spreadsheets count days, and put separators into long numbers.
    if let Ok(days @ 30_000.0..80_000.0) = cell.replace(',', ".").parse::<f64>() {
        return format!("{:.0}", (days - SERIAL_OF_1970) * 86_400.0);
    }
    let groups: Vec<&str> = cell.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'']).collect();
    if groups.len() > 2 && groups[1..].iter().all(|group| group.len() == 3) {
        return groups.concat();
    }
    cell.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_spellings_give_one_moment() {
        for text in [
            "1700000040",
            "1700000040.0",
            "1700000040000",
            "1700000040000000",
            "2023-11-14T22:14:00Z",
            "2023-11-14T23:14:00+0100",
            "2023-11-14 22:14",
            "2023/11/14 22:14:00",
            "14 Nov 2023 22:14",
            "November 14, 2023 10:14 PM",
            "Tue, 14 Nov 2023 22:14:00 GMT",
            "2023-11-14 22:14:00 UTC",
            "14.11.2023 22:14",
            "11/14/23 10:14:00 PM",
            "1,700,000,040",
            "45244.926388889",
        ] {
            let date = parse(&from_cell(text, DateOrder::DayFirst));
            assert_eq!(date.map(Timestamp::as_second), Some(1_700_000_040), "{text}");
        }
    }

    #[test]
    fn absurd_dates_are_unknown() {
        for text in ["", "0", "1", "-5", "1970-01-01T00:00:00Z", "99999999999", "1.7E+09", "soon"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
