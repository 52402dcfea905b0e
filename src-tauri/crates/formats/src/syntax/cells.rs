//! Lists that other programs pack into one text.

/// Diigo's mark for a link without tags.
pub const NO_TAG: &str = "no_tag";
const TAG_SEPARATORS: [char; 6] = [',', ';', '|', '、', '，', '\n'];

/// Tags divided by any usual mark, written as hashtags, or as a list of JSON or Python.
pub fn tags(cell: &str) -> Vec<String> {
    let cell = cell.trim();
    if let Ok(tags) = serde_json::from_str(cell) {
        return tags;
    }
    let listed = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let mut tags =
        if let Some(items) = listed.filter(|items| !items.contains(']') || is_quote(items)) {
            split(items, ',')
        } else if let Some(separator) = separator(cell) {
            split(cell, separator)
        } else if let Some(hashtags) = cell.strip_prefix('#') {
            hashtags.split(" #").map(str::to_owned).collect()
        } else if cell.contains('"') {
            // Quotes are only needed where spaces divide.
            let words = split(cell, ' ');
            if words.iter().any(|word| word.contains('"')) { vec![cell.to_owned()] } else { words }
        } else {
            vec![cell.to_owned()]
        };
    tags.retain(|tag| !tag.is_empty() && tag != NO_TAG);
    tags
}

/// Where a semicolon and a space divide, as in Zotero, a comma is part of a tag.
pub fn separator(cell: &str) -> Option<char> {
    if cell.contains("; ") {
        return Some(';');
    }
    TAG_SEPARATORS.into_iter().find(|&mark| cell.contains(mark))
}

fn is_quote(text: &str) -> bool {
    text.starts_with(['"', '\''])
}

/// An item in quotes may hold the separator.
fn split(mut text: &str, separator: char) -> Vec<String> {
    let (mut items, mut has_quotes) = (Vec::new(), true);
    while !text.is_empty() {
        text = text.trim_start();
        let ends_item = |rest: &str| {
            rest.is_empty()
                || rest.starts_with(separator)
                || rest.trim_start().starts_with(separator)
        };
        let end = (has_quotes && is_quote(text)).then(|| {
            let inner = &text[1..];
            inner
                .match_indices(&text[..1])
                .map(|(at, _)| at + 1)
                .find(|&at| ends_item(&text[at + 1..]))
        });
        // Once a quote is left open, none is looked for again.
        has_quotes &= end != Some(None);
        let (item, rest) = match end.flatten() {
            Some(end) => (text[1..end].replace("\\'", "'"), text[end + 1..].split_once(separator)),
            None => (
                text.split(separator).next().unwrap_or(text).to_owned(),
                text.split_once(separator),
            ),
        };
        items.push(item.trim().to_owned());
        text = rest.map_or("", |(_, rest)| rest);
    }
    items
}

/// Highlights as a JSON list, each behind `Highlight:` as Raindrop and Diigo have them, or one a line.
pub fn highlights(cell: &str) -> Vec<String> {
    if let Ok(highlights) = serde_json::from_str(cell) {
        return highlights;
    }
    let text = format!("\n{cell}");
    let mark = if text.contains("\nHighlight:") { "\nHighlight:" } else { "\n" };
    text.split(mark).map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn tags_are_read_however_they_were_joined() {
        for cell in [
            "tea, wood ash",
            "tea;wood ash",
            "tea|wood ash|",
            "tea,\"wood ash\"",
            "tea \"wood ash\"",
            "#tea #wood ash",
            "[\"tea\", \"wood ash\"]",
            "['tea', \"wood ash\"]",
            "[tea, wood ash]",
            "tea,no_tag,wood ash",
        ] {
            assert_eq!(super::tags(cell), ["tea", "wood ash"], "{cell}");
        }
        assert_eq!(super::tags("['salt, soda', \"it's\"]"), ["salt, soda", "it's"]);
        assert_eq!(super::tags("Paris, France; maps"), ["Paris, France", "maps"]);
        assert_eq!(super::tags("'90s, 12\" vinyl"), ["'90s", "12\" vinyl"]);
        assert!(super::tags("[]").is_empty() && super::tags("no_tag").is_empty());
    }
}
