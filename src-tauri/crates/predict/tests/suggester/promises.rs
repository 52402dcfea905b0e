use itertools::Itertools;
use tagloom_page::{Page, tag};
use tagloom_predict::Suggester;

use crate::{confidence, library, page, strings, suggestions};

fn filed(page: Page, folder: &str) -> Page {
    Page { folders: vec![vec!["Bookmarks bar".into(), folder.into()]], ..page }
}

#[test]
fn the_owners_tags_are_ticked_with_reasons_that_name_similar_pages() {
    let found = suggestions(&library(), &page("new", "A rye loaf with a dark crust"));
    let ticked = found.iter().filter(|it| Suggester::is_ticked(it)).collect_vec();
    assert_eq!(ticked.iter().map(|it| &it.tag).sorted().collect_vec(), ["Food", "Home-Baking"]);
    assert!(ticked.iter().all(|it| !it.new && !it.similar.is_empty()), "{ticked:?}");
    assert!(found.iter().all(|it| !it.reasons.is_empty()));
    assert!(found.is_sorted_by_key(|it| -it.score));
}

#[test]
fn a_tag_that_every_page_of_a_small_site_has_is_ticked() {
    let loaf = |grain: &str| page(grain, &format!("{grain} bread"));
    let tagged = |grain| Page { tags: strings(&format!("baking {grain}")), ..loaf(grain) };
    let found = suggestions(&["rye", "spelt", "wheat", "barley"].map(tagged), &loaf("oat"));
    assert!(found[0].tag == "baking" && Suggester::is_ticked(&found[0]), "{found:?}");
}

#[test]
fn an_apt_folder_helps() {
    let vague = page("new", "Ten things I wish I had known");
    let loose = suggestions(&library(), &vague);
    let in_folder = suggestions(&library(), &filed(vague, "Road cycling"));
    assert_eq!(in_folder[0].tag, "Road-Cycling");
    assert!(confidence(&in_folder, "Road-Cycling") > 2.0 * confidence(&loose, "Road-Cycling"));
}

#[test]
fn a_junk_folder_is_never_ticked() {
    for junk in ["Misc", "Imported", "New folder (2)", "Check this", "Laptop"] {
        for keeps_tags in [true, false] {
            let mut pages = library().into_iter().map(|it| filed(it, junk)).collect_vec();
            pages.iter_mut().filter(|_| !keeps_tags).for_each(|it| it.tags.clear());
            let found = suggestions(&pages, &filed(page("new", "The comet and the moon"), junk));
            let mut ticked = found.iter().filter(|it| Suggester::is_ticked(it));
            let is_junk = |name: &str| tag::spelling_key(junk).contains(&tag::spelling_key(name));
            assert!(!ticked.any(|it| is_junk(&it.tag)), "{junk}: {found:?}");
        }
    }
}

#[test]
fn a_tag_refused_on_similar_pages_sinks() {
    let starter = |name: &str| page(name, "Feeding a sourdough starter with rye flour");
    let with_similar = |rejected: &str| {
        let similar =
            ["a", "b", "c", "d"].map(|name| Page { rejected: strings(rejected), ..starter(name) });
        suggestions(&[library(), similar.to_vec()].concat(), &starter("new"))
    };
    let (before, after) = (with_similar(""), with_similar("Food"));
    assert!(confidence(&before, "Food") > 0.5 && confidence(&after, "Food") < 0.5, "{after:?}");
    assert_eq!(after[0].tag, "Home-Baking");
}

#[test]
fn a_pages_own_tag_brings_its_companion() {
    let asked = Page { tags: strings("Night-Sky"), ..page("new", "Ten things I wish I had known") };
    let found = suggestions(&library(), &asked);
    assert_eq!(found[0].tag, "Science");
    assert_eq!(confidence(&found, "Night-Sky"), 0.0);
}

#[test]
fn a_new_tag_is_spelled_the_owners_way() {
    let found = suggestions(&library(), &page("new", "machine learning, explained"));
    assert!(found.iter().any(|it| it.new && it.tag == "Machine-Learning"), "{found:?}");
}

#[test]
fn one_tag_is_never_offered_in_two_spellings() {
    let mut pages = library();
    pages[0].tags = strings("home_baking foods");
    let found = suggestions(&pages, &page("new", "Home baking: homebaking foods, food and a loaf"));
    let keys = found.iter().map(|it| tag::spelling_key(&it.tag).trim_end_matches('s').to_owned());
    assert_eq!(keys.duplicates().collect_vec(), [""; 0]);
    assert!(confidence(&found, "Home-Baking") > 0.0 && confidence(&found, "Food") > 0.0);
}

#[test]
fn without_any_tags_the_word_that_pages_share_comes_first() {
    let titles =
        ["Python decorators", "Testing in Python", "Python packaging", "Why Python is slow"];
    let mut pages = library().into_iter().map(|it| page(&it.url, &it.title)).collect_vec();
    pages.extend(titles.map(|title| page(title, title)));
    let found = suggestions(&pages, &page("new", "A quick look at Python generators"));
    assert!(found[0].tag == "python" && found[0].new, "{found:?}");
}
