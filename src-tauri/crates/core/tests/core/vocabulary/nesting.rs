//! Tags below other tags, and completing a typed tag.

use tagloom_core::{history, tagging, vocabulary};

use crate::support::Fixture;

fn crafts() -> Fixture {
    let mut library = Fixture::new();
    library.add("a", "", &["craft/pottery", "craft/weaving"]);
    library.add("b", "", &["Craft/weaving/looms", "ci/cd"]);
    library.add("c", "", &["crafty", "café"]);
    library
}

fn outline(library: &Fixture) -> Vec<String> {
    let nodes = vocabulary::tree(library).unwrap().into_iter();
    nodes.map(|it| format!("{}{} {}", ">".repeat(it.depth), it.label, it.pages)).collect()
}

fn names(library: &Fixture) -> Vec<String> {
    let mut names: Vec<_> =
        tagging::counts(library).unwrap().into_iter().map(|it| it.name).collect();
    names.sort();
    names
}

#[test]
fn a_tree_counts_each_page_once_and_leaves_a_lone_slash_alone() {
    assert_eq!(
        outline(&crafts()),
        ["craft 2", ">weaving 2", ">>looms 1", ">pottery 1", "café 1", "ci/cd 1", "crafty 1"]
    );
}

#[test]
fn a_renamed_or_moved_parent_takes_its_children_along() {
    let mut library = crafts();
    let before = names(&library);
    let moved = vocabulary::rename(&mut library, "craft", "art/hand").unwrap();
    assert_eq!((moved.descendants, moved.pages), (3, 2));
    assert_eq!(
        names(&library)[..3],
        ["art/hand/pottery", "art/hand/weaving", "art/hand/weaving/looms"]
    );
    assert_eq!(library.find("#craft/pottery"), [1], "the old name is an alias");
    vocabulary::rename(&mut library, "art/hand/weaving", "art/hand/pottery").unwrap();
    assert_eq!(names(&library)[..2], ["art/hand/pottery", "art/hand/pottery/looms"]);
    history::undo(&mut library).unwrap();
    history::undo(&mut library).unwrap();
    assert_eq!(names(&library), before);
    assert!(vocabulary::rename(&mut library, "craft", "craft/old").is_err());
}

#[test]
fn a_child_may_take_the_name_that_its_parent_leaves() {
    let mut library = Fixture::new();
    library.add("a", "", &["a/b", "a/b/b", "a/b/b/c", "a/b/c"]);
    vocabulary::rename(&mut library, "a/b", "a").unwrap();
    assert_eq!(names(&library), ["a", "a/b", "a/b/c", "a/c"]);
}

#[test]
fn completion_puts_the_best_fit_first_and_follows_aliases() {
    let mut library = crafts();
    library.add("d", "", &["aircraft", "craft"]);
    library.add("e", "", &["aircraft", "crafty"]);
    vocabulary::add_alias(&mut library, "planes", "aircraft").unwrap();
    let complete = |typed, limit| -> Vec<String> {
        vocabulary::complete(&library, typed, limit)
            .unwrap()
            .into_iter()
            .map(|it| it.name)
            .collect()
    };
    assert_eq!(complete("CRAFT", 2), ["craft", "crafty"]);
    assert_eq!(complete("craft", 9).last().unwrap(), "aircraft");
    assert_eq!(complete("cafe", 9), ["café"]);
    assert_eq!(complete("plan", 9), ["aircraft"]);
    assert_eq!(complete("air-craft", 9), ["aircraft"]);
}
