//! Folders, keywords and rejections, which public corpora lack, made up from their tags.
//!
//! They are made as untidy as real ones, or the ranker would learn to trust them too much.

use fastrand::Rng;
use foldhash::HashMap;
use itertools::Itertools;
use tagloom_page::{Page, address, tag};
use tagloom_predict::{Corpus, Slot, text};

/// Folders that hold no topic. The first are known to be filler; the rest have to be found out.
const JUNK: [&str; 20] = [
    "Misc",
    "Imported",
    "Other bookmarks",
    "New folder",
    "Unsorted",
    "Work",
    "Personal",
    "Cool",
    "Interesting",
    "Check this",
    "Laptop",
    "Daily",
    "Dump",
    "Weekend",
    "Keep",
    "Sort me",
    "Maybe",
    "Useful",
    "Shared",
    "Important",
];

/// Words with which authors pad their keywords.
const PADDING: [&str; 12] = [
    "free",
    "online",
    "best",
    "news",
    "blog",
    "home",
    "download",
    "official site",
    "articles",
    "information",
    "top",
    "guide",
];

/// Files the pages as one owner might: some under one of their own tags, and the rest in broad,
/// wrong or junk folders, or in none.
pub fn add_folders(pages: &mut [Page], random: &mut Rng) {
    let uses = pages.iter().flat_map(|page| &page.tags).cloned().counts();
    let mut names = uses.iter().filter(|&(_, &uses)| uses > 1).map(|(name, _)| name).collect_vec();
    names.sort_by_key(|&name| (usize::MAX - uses[name], name));
    names.truncate(random.usize(4..4 + pages.len() / 8 + 1));
    let junk = (0..random.usize(1..5)).map(|_| JUNK[random.usize(..JUNK.len())]).collect_vec();
    // Some folders are named for a topic in words that the owner would not use as a tag.
    let renamed: HashMap<&String, String> = names
        .iter()
        .map(|&name| {
            let page = pages.iter().find(|page| page.tags.contains(name));
            let word = page.and_then(|page| random.choice(title_words(page)));
            let folder = match (random.u8(..10), word) {
                (0, Some(word)) => word,
                (1, _) => format!("{name} {}", ["stuff", "resources", "links"][random.usize(..3)]),
                _ => name.replace(['-', '_'], " "),
            };
            (name, folder)
        })
        .collect();
    let (care, nesting) = (0.35 + 0.6 * random.f32(), random.f32());
    for page in pages {
        let own = names.iter().copied().filter(|name| page.tags.contains(name)).collect_vec();
        let mut path = vec!["Bookmarks bar".to_owned()];
        match own[..] {
            [broad, .., narrow] if random.f32() < care * nesting => {
                path.extend([renamed[broad].clone(), renamed[narrow].clone()]);
            }
            [_, ..] if random.f32() < care => {
                path.extend(random.choice(own).map(|it| renamed[it].clone()))
            }
            _ => match random.u8(..20) {
                0..3 => path.extend(random.choice(&names).map(|it| renamed[it].clone())),
                3..15 => path.extend(random.choice(&junk).map(|&it| it.to_owned())),
                _ => {}
            },
        }
        page.folders = vec![path];
    }
}

/// Gives some pages an author's keywords: a few of the owner's tags, words of the page, tags of
/// pages near it, padding, and whatever the whole site repeats.
pub fn add_keywords(pages: &mut [Page], random: &mut Rng) {
    let (coverage, agreement) = (0.2 + 0.7 * random.f32(), 0.1 + 0.5 * random.f32());
    let mut of_hosts: HashMap<Option<String>, Vec<String>> = HashMap::default();
    for at in 0..pages.len() {
        if random.f32() > coverage {
            continue;
        }
        let (page, near) = (&pages[at], &pages[(at + random.usize(1..20)) % pages.len()]);
        let mut some = |from: Vec<String>, chance| {
            from.into_iter().filter(|_| random.f32() < chance).collect_vec()
        };
        let own = [
            some(page.tags.clone(), agreement),
            some(title_words(page), 0.35),
            some(near.tags.clone(), 0.3),
        ];
        let padding = some(PADDING.map(String::from).to_vec(), 0.06);
        let mut keywords = [own.concat(), padding].concat();
        let of_host =
            of_hosts.entry(address::host(&page.url)).or_insert_with(|| some(keywords.clone(), 0.4));
        if random.u8(..4) == 0 {
            keywords.clear();
        }
        keywords.extend(of_host.iter().cloned());
        pages[at].keywords = keywords;
    }
}

/// Most sites' tags sort pages for their own readers. This adds what an author writes for search
/// engines: the site's subject, the section, and the words of the title that the page dwells on.
pub fn add_search_keywords(pages: &mut [Page], random: &mut Rng) {
    let in_titles = pages.iter().flat_map(|page| title_words(page).into_iter().unique()).counts();
    let subject = in_titles.into_iter().max_by(|a, b| (a.1, &a.0).cmp(&(b.1, &b.0)));
    let subject = subject.filter(|&(_, count)| count * 12 > pages.len()).map(|(word, _)| word);
    for page in pages {
        let body = [&*page.description, &page.text].join(" ").to_lowercase();
        let body = text::words(&body);
        let count = |phrase: &str| {
            let words = phrase.split(' ').collect_vec();
            body.windows(words.len()).filter(|it| *it == words).count()
        };
        let (title, often) = (title_words(page), if page.text.is_empty() { 1 } else { 2 });
        let mut added =
            subject.iter().filter(|it| count(it) > 0 && random.f32() < 0.8).cloned().collect_vec();
        let sections = page.url.split('/').skip(3).filter(|it| it.len() > 2 && count(it) >= often);
        added.extend(sections.take(2).filter(|_| random.f32() < 0.5).map(String::from));
        if !page.tags.iter().any(|tag| title.contains(&tag.to_lowercase())) {
            let pairs = title.iter().tuple_windows().map(|(a, b)| format!("{a} {b}"));
            let is_whole = |pair: &String| {
                count(pair) >= often && pair.split(' ').all(|word| 2 * count(pair) > count(word))
            };
            let phrase = pairs.into_iter().find(is_whole);
            let is_apart = |word: &&String| phrase.as_ref().is_none_or(|it| !it.contains(*word));
            let words = title.iter().filter(is_apart).filter(|word| count(word) >= often);
            let words = words.sorted_by_key(|word| usize::MAX - count(word)).take(3);
            added.extend(words.chain(&phrase).filter(|_| random.f32() < 0.65).cloned());
        }
        let all = page.tags.drain(..).chain(added).collect_vec();
        page.tags = all.into_iter().unique_by(|it| tag::spelling_key(it)).collect();
    }
}

/// Gives a site's pages the tags and categories that their author wrote for other purposes: many
/// of the true keywords, a section's name, and now and then one that fits another page better.
pub fn add_categories(pages: &mut [Page], random: &mut Rng) {
    let agreement = 0.4 + 0.5 * random.f32();
    let sections = ["blog", "posts", "general", "uncategorized", "notes"];
    let section = random.choice(sections).filter(|_| random.bool()).map(String::from);
    for at in 0..pages.len() {
        let near = pages[(at + 1) % pages.len()].tags.iter().filter(|_| random.f32() < 0.08);
        let near = near.cloned().collect_vec();
        let own = pages[at].tags.iter().filter(|_| random.f32() < agreement).cloned();
        pages[at].keywords = own.chain(near).chain(section.clone()).collect();
    }
}

/// What the owner would have rejected on a page: some of the tags of similar pages, and words of
/// its title, that are not among its `true_tags`.
pub fn rejections(
    corpus: &Corpus,
    page: Slot,
    true_tags: &[String],
    random: &mut Rng,
) -> Vec<String> {
    let similar = corpus.similar_pages(page, 6);
    let tags =
        similar.iter().flat_map(|it| corpus.tags_of(it.page)).map(|&tag| corpus.tag_name(tag));
    let words = text::words(corpus.title(page)).into_iter().filter(|word| word.len() > 3);
    let is_wrong =
        |name: &&str| true_tags.iter().all(|it| tag::spelling_key(it) != tag::spelling_key(name));
    let tags = tags.filter(is_wrong).filter(|_| random.f32() < 0.2).collect_vec();
    let words = words.filter(is_wrong).filter(|_| random.f32() < 0.15);
    tags.into_iter().chain(words).unique().map(String::from).collect()
}

fn title_words(page: &Page) -> Vec<String> {
    let words = text::words(&page.title).into_iter().map(str::to_lowercase);
    words
        .filter(|word| word.len() > 2 && !text::Language::default().is_stop_word(word))
        .take(12)
        .collect()
}
