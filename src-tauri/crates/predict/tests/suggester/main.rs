//! What the default suggester promises, with the shipped weights.

mod first_day;
mod fitting;
mod promises;

use tagloom_page::Page;
use tagloom_predict::{Ask, Corpus, Predictor, Suggester, Suggestion};

/// The tags of each topic, and the words that its titles are made of.
const TOPICS: [(&str, &str); 4] = [
    ("Home-Baking Food", "sourdough loaf oven crust flour yeast dough rye"),
    ("Road-Cycling Sport", "bicycle gears saddle tyres climb peloton helmet chain"),
    ("Night-Sky Science", "telescope nebula planets eclipse comet orbit galaxy moon"),
    ("Board-Games Leisure", "chess opening dice tokens strategy cards pawn endgame"),
];

fn page(name: &str, title: &str) -> Page {
    Page { title: title.to_owned(), ..Page::at(format!("https://example.org/{name}")) }
}

fn strings(words: &str) -> Vec<String> {
    words.split_whitespace().map(str::to_owned).collect()
}

/// Ten tagged pages on each topic.
fn library() -> Vec<Page> {
    let mut random = fastrand::Rng::with_seed(4);
    let pages = (0..10 * TOPICS.len()).map(|number| {
        let (tags, words) = TOPICS[number % TOPICS.len()];
        let title = random.choose_multiple(words.split(' '), 4).join(" ");
        Page { tags: strings(tags), ..page(&number.to_string(), &title) }
    });
    pages.collect()
}

/// All that is suggested for `asked` once it has joined `pages`.
fn suggestions(pages: &[Page], asked: &Page) -> Vec<Suggestion> {
    let mut corpus = Corpus::new(pages.to_vec());
    let asked = corpus.push(asked);
    Suggester::default().adapt(&corpus).suggest(&corpus, asked, Ask::with_reasons(100))
}

fn confidence(suggestions: &[Suggestion], tag: &str) -> f32 {
    suggestions.iter().find(|it| it.tag == tag).and_then(|it| it.confidence).unwrap_or(0.0)
}
