use tagloom_page::Page;
use tagloom_predict::methods::Choice;
use tagloom_predict::{Ask, Corpus, Slot, Suggestion};

pub fn six_pages() -> Vec<Page> {
    let lines = include_str!("six-pages.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).expect("a page")).collect()
}

pub fn url(number: usize) -> String {
    format!("https://example.org/{number}")
}

/// `tags` are separated by spaces.
pub fn page(number: usize, text: &str, tags: &str, links: &[usize]) -> Page {
    Page {
        text: text.to_owned(),
        language: "en".into(),
        tags: tags.split_whitespace().map(str::to_owned).collect(),
        links: links.iter().copied().map(url).collect(),
        ..Page::at(url(number))
    }
}

/// Reads `majority level=2`.
pub fn choice(words: &str) -> Choice {
    let words: Vec<_> = words.split(' ').collect();
    Choice::parse(words[0], &words[1..]).expect("a valid choice")
}

pub fn suggest(corpus: &Corpus, method: &str, page: usize) -> Vec<Suggestion> {
    choice(method).build(corpus).suggest(corpus, Slot::new(page), Ask::with_reasons(usize::MAX))
}
