use serde_json::json;
use tagloom_core::vocabulary::tidy::{self, Likeness, Merge, Proposal};
use tagloom_core::{Progress, history};

use super::{import, tags_in_use};
use crate::support::{Fixture, url};

/// Each tag on that many pages with that title.
fn library_of(tags: &[(&str, usize, &str)]) -> Fixture {
    let uses = tags.iter().flat_map(|&(tag, pages, title)| vec![(tag, title); pages]).enumerate();
    let pages = uses.map(
        |(n, (tag, title))| json!({"url": url(&n.to_string()), "title": title, "tags": [tag]}),
    );
    let mut library = Fixture::new();
    import(&mut library, &pages.collect::<Vec<_>>());
    library
}

fn proposals(library: &mut Fixture) -> Vec<Proposal> {
    tidy::propose(library, None, &Progress::default()).unwrap()
}

#[test]
fn variants_are_proposed_for_merging_into_the_commoner_tag() {
    use Likeness::*;
    let cases = [
        ("machine-learning", "Machine Learning", Spelling),
        ("nodejs", "node.js", Spelling),
        ("securite", "sécurité", Spelling),
        ("visualisation", "visualization", Spelling),
        ("libraries", "library", Plural),
        ("api", "APIs", Plural),
        ("pyhton", "python", Typo),
        ("javscript", "javascript", Typo),
        ("k8s", "kubernetes", Meaning),
        ("db", "database", Meaning),
    ];
    for (rare, common, likeness) in cases {
        let found = proposals(&mut library_of(&[(rare, 2, common), (common, 4, common)]));
        let found: Vec<_> =
            found.iter().map(|it| (&*it.from.tag, &*it.into.tag, it.likeness)).collect();
        assert_eq!(found, [(rare, common, likeness)]);
    }
}

#[test]
fn tags_that_only_look_alike_are_left_alone() {
    let rare = "java c++ c# es5 new http net 11.0 io flask russia window semantic 🔥";
    let common = "javascript c es6 news https .net 1.10 ios flash russian windows semantics ⭐";
    // One title for all: even pages that are alike must not bring these together.
    let uses =
        |tags: &'static str, pages| tags.split(' ').map(move |tag| (tag, pages, "Some notes"));
    let mut library = library_of(&uses(rare, 1).chain(uses(common, 6)).collect::<Vec<_>>());
    assert_eq!(proposals(&mut library), []);
}

#[test]
fn a_word_that_pages_use_is_no_typo() {
    let mut library = library_of(&[("causal", 1, "Causal inference"), ("casual", 9, "Games")]);
    assert_eq!(proposals(&mut library), []);
}

#[test]
fn a_dismissal_is_remembered_until_it_is_undone() {
    let mut library = library_of(&[("tool", 1, ""), ("tools", 2, "")]);
    tidy::dismiss(&mut library, "Tools", "tool").unwrap();
    assert!(proposals(&mut library)[0].dismissed);
    history::undo(&mut library).unwrap();
    assert!(!proposals(&mut library)[0].dismissed);
}

#[test]
fn merges_may_chain_and_are_one_step() {
    let mut library = library_of(&[("a", 1, ""), ("b", 1, ""), ("c", 1, "")]);
    let merge = |from: &str, into: &str| Merge { from: from.into(), into: into.into() };
    tidy::merge_all(&mut library, &[merge("b", "a"), merge("c", "b")]).unwrap();
    assert_eq!(tags_in_use(&library), ["a 3"]);
    history::undo(&mut library).unwrap();
    assert_eq!(tags_in_use(&library).len(), 3);
}
