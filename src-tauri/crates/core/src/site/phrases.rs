//! A keyword as the page itself has it: the whole phrase, in its own case.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use tagloom_predict::text::Language;
use tagloom_site::SiteFile;

const MAX_PHRASE_WORDS: usize = 3;
/// It may stand inside a name, as in `Code of Conduct`.
const LINK: &str = " of ";
/// A word is part of a phrase if this share of its mentions are.
const PHRASE_SHARE: f32 = 0.75;
/// Names are in lower case in code and addresses, while few other words get a capital mid-sentence.
const NAME_SHARE: f32 = 0.4;

pub(super) struct Prose {
    /// The title and the headings, a line each, and then the running text.
    text: String,
    /// The same in lower case and with spaces for hyphens, position for position.
    folded: String,
    headings_end: usize,
    language: Language,
}

impl Prose {
    pub fn of(file: &SiteFile) -> Self {
        let page = &file.page;
        let headings = [&page.title].into_iter().chain(&file.headings).unique().collect_vec();
        let running = page.description.lines().chain(page.text.lines());
        let running = running.filter(|line| !headings.iter().any(|heading| heading == line));
        let top = headings.iter().join("\n") + "\n";
        let text = top.clone() + &running.format("\n").to_string();
        let language =
            Language::from_code(&page.language).unwrap_or_else(|| Language::detect([&*page.text]));
        Self { folded: fold(&text), headings_end: top.len(), text, language }
    }

    pub fn has(&self, keyword: &str) -> bool {
        !self.mentions(keyword).is_empty()
    }

    pub fn has_in_heading(&self, keyword: &str) -> bool {
        self.mentions(keyword).first().is_some_and(|first| first.start < self.headings_end)
    }

    /// The singular, where only a heading has the plural and the running text has not.
    pub fn number<'a>(&self, keyword: &'a str) -> &'a str {
        let is_running =
            |form: &str| self.mentions(form).iter().any(|it| it.start >= self.headings_end);
        let singular = keyword.strip_suffix('s').filter(|it| it.len() > 3 && is_running(it));
        singular.filter(|_| !is_running(keyword)).unwrap_or(keyword)
    }

    /// The phrase that the page nearly always has `keyword` in, or else the keyword.
    pub fn whole(&self, keyword: &str) -> String {
        let mentions = self.mentions(keyword);
        if keyword.split(' ').count() >= MAX_PHRASE_WORDS {
            return keyword.to_owned();
        }
        let longer = mentions.iter().flat_map(|mention| self.with_a_neighbour(mention)).flatten();
        let phrases = longer.into_group_map_by(|span| &self.folded[span.clone()]).into_iter();
        let is_settled = |(_, spans): &(&str, Vec<Range<usize>>)| {
            let is_marked =
                spans[0].start < self.headings_end || spans.iter().all(|it| self.is_name(it));
            spans.len() >= if is_marked { 2 } else { 3 }
                && spans.len() as f32 >= PHRASE_SHARE * mentions.len() as f32
                && spans.iter().any(|span| self.is_name(span) || !self.has_stop_word(span, keyword))
        };
        let best = phrases
            .filter(is_settled)
            .min_by_key(|(phrase, spans)| (Reverse(spans.len()), *phrase));
        best.map_or(keyword.to_owned(), |(phrase, _)| self.whole(phrase))
    }

    /// Capitals that only start a sentence, or stand in a heading, are not the keyword's own.
    pub fn spelling(&self, keyword: &str) -> String {
        let mentions = self.mentions(keyword);
        let has_inner_capital = |form: &str| {
            form.split([' ', '-']).any(|word| word.chars().skip(1).any(char::is_uppercase))
        };
        let telling = mentions.iter().filter(|span| {
            let form = &self.text[(*span).clone()];
            let is_running = span.start >= self.headings_end;
            !form.contains(char::is_uppercase)
                || has_inner_capital(form) && (is_running || form.contains(char::is_lowercase))
                || is_running && (!self.starts_sentence(span.start) || self.is_name(span))
        });
        let forms = telling.map(|span| &self.text[span.clone()]).counts();
        let total: usize = forms.values().sum();
        let is_name = |form: &str, count: usize| {
            form.contains(char::is_uppercase) && count as f32 >= NAME_SHARE * total as f32
        };
        let best =
            forms.into_iter().max_by_key(|&(form, count)| (is_name(form, count), count, form));
        best.map_or(keyword, |(form, _)| form).to_owned()
    }

    /// For a page on which the suggester finds nothing: its first words.
    pub fn opening(&self) -> Option<String> {
        let line = self.text.lines().find(|line| line.contains(char::is_alphabetic))?;
        let words =
            line.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        Some(words.filter(|word| !word.is_empty()).take(MAX_PHRASE_WORDS).join(" "))
    }

    fn mentions(&self, keyword: &str) -> Vec<Range<usize>> {
        let keyword = fold(keyword);
        let joins = |c: char| c.is_alphanumeric() && !is_unspaced(c);
        let spans = self.folded.match_indices(&keyword).map(|(at, found)| at..at + found.len());
        let stands_alone = |span: &Range<usize>| {
            let after = &self.folded[span.end..];
            keyword.starts_with(is_unspaced)
                || !self.folded[..span.start].ends_with(joins)
                    && !after.starts_with(joins)
                    && !after.starts_with(['+', '#'])
        };
        spans.filter(|span| !span.is_empty() && stands_alone(span)).collect()
    }

    /// The span with the word before it, and with the word after it.
    fn with_a_neighbour(&self, span: &Range<usize>) -> [Option<Range<usize>>; 2] {
        let is_letter = |c: char| c.is_alphabetic() && !is_unspaced(c);
        let before = &self.folded[..span.start];
        let before = before.strip_suffix(LINK).or(before.strip_suffix(' ')).and_then(|rest| {
            let start = rest.trim_end_matches(is_letter);
            (rest.len() - start.len() > 1 && !start.ends_with(['\'', '’']))
                .then_some(start.len()..span.end)
        });
        let after = &self.folded[span.end..];
        let after = after.strip_prefix(LINK).or(after.strip_prefix(' ')).and_then(|rest| {
            let end = rest.trim_start_matches(is_letter);
            (rest.len() - end.len() > 1).then_some(span.start..self.folded.len() - end.len())
        });
        [before, after]
    }

    /// Several words in running text, each with a capital, that no article opens.
    fn is_name(&self, span: &Range<usize>) -> bool {
        let words =
            self.text[span.clone()].split(' ').filter(|word| *word != LINK.trim()).collect_vec();
        let is_opened_by_chance = self.starts_sentence(span.start)
            && self.language.is_stop_word(&words[0].to_lowercase());
        span.start >= self.headings_end
            && words.len() > 1
            && words.iter().all(|word| word.starts_with(char::is_uppercase))
            && !is_opened_by_chance
    }

    fn has_stop_word(&self, span: &Range<usize>, keyword: &str) -> bool {
        let own = fold(keyword);
        let mut added =
            self.folded[span.clone()].split(' ').filter(|word| !own.split(' ').contains(word));
        added.any(|word| self.language.is_stop_word(word))
    }

    fn starts_sentence(&self, at: usize) -> bool {
        let before = self.text[..at]
            .trim_end_matches(|c: char| !c.is_alphanumeric() && !".!?:\n".contains(c));
        !before.ends_with(char::is_alphanumeric)
    }
}

/// From Thai on, where few scripts put spaces between words, and Korean joins particles to them.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{17ff}' | '\u{3040}'..)
}

fn fold(text: &str) -> String {
    let lower = |c: char| match c.to_lowercase().exactly_one() {
        _ if c == '-' => ' ',
        Ok(lower) if lower.len_utf8() == c.len_utf8() => lower,
        _ => c,
    };
    text.chars().map(lower).collect()
}
