//! Small helpers for messages.

/// "1 page", "1,200 pages": for nouns whose plural adds an s.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A number with commas between the thousands.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The tags in quotes where they are few, else their number.
pub fn tag_list(tags: &[impl AsRef<str>]) -> String {
    match tags.len() {
        1..=3 => {
            tags.iter().map(|tag| format!("“{}”", tag.as_ref())).collect::<Vec<_>>().join(", ")
        }
        many => count(many, "tag"),
    }
}

/// "2027-01-02 18:30", in the system's time zone.
pub fn local_time(time: jiff::Timestamp) -> String {
    time.to_zoned(jiff::tz::TimeZone::system()).strftime("%F %R").to_string()
}
