//! Which keywords a page is given.

use super::support::{changed_by, keywords_of, site};

fn written(page: &str) -> Vec<String> {
    let scratch = site(&[("a.md", page)]);
    changed_by(&scratch, &["--write"]);
    keywords_of(&scratch, "a.md")
}

fn has(keywords: &[String], wanted: &str) -> bool {
    keywords.iter().any(|keyword| keyword == wanted)
}

#[test]
fn the_authors_tags_come_first_and_the_page_adds_its_own_words() {
    let keywords = written(
        "---\ntitle: Arenas and concatenation\ntags: [c, cpp, posts]\n---\nAn arena allocator hands \
         out memory from one block. Concatenation in an arena grows the last allocation in place.\n",
    );
    assert!(["c", "cpp"].iter().all(|it| has(&keywords, it)), "{keywords:?}");
    assert!(
        (4..=5).contains(&keywords.len()) && !has(&keywords, "posts") && !has(&keywords, "arenas"),
        "{keywords:?}"
    );
}

#[test]
fn a_category_counts_though_every_page_has_it() {
    let page = "---\ntitle: Saturday number 1\ncategories: [baking]\n---\nPROSE";
    let scratch = site(&[("a.md", page), ("b.md", page), ("c.md", page)]);
    changed_by(&scratch, &["--write"]);
    assert!(has(&keywords_of(&scratch, "a.md"), "baking"));
}

#[test]
fn a_phrase_stays_whole() {
    let keywords = written(
        "---\ntitle: Is that really pair programming?\n---\nPair programming is two developers at one \
         keyboard, a driver and a navigator. Real pair programming swaps the roles often.\n",
    );
    assert!(has(&keywords, "pair programming") && !has(&keywords, "programming"), "{keywords:?}");
}

#[test]
fn names_keep_their_case() {
    let keywords = written(
        "---\ntitle: JavaScript on GitHub\n---\nPublish JavaScript on GitHub. GitHub hosts JavaScript packages.\n",
    );
    assert!(has(&keywords, "JavaScript") && has(&keywords, "GitHub"), "{keywords:?}");
    let keywords = written(
        "---\ntitle: Bill Gates\n---\nBill Gates founded a firm. Many letters from Bill Gates survive.\n",
    );
    assert!(has(&keywords, "Bill Gates"), "{keywords:?}");
}

#[test]
fn a_site_that_gives_one_keyword_a_page_gets_one() {
    let page = |keyword| format!("---\ntitle: {keyword} bread\nkeywords: [{keyword}]\n---\nPROSE");
    let others = ["rye", "spelt", "wheat", "barley"].map(|it| (format!("{it}.md"), page(it)));
    let others = others.iter().map(|(name, text)| (&**name, &**text));
    let scratch = site(&others.chain([("a.md", "PAGE")]).collect::<Vec<_>>());
    changed_by(&scratch, &["--write"]);
    assert_eq!(keywords_of(&scratch, "a.md").len(), 1);
}
