//! Planning a fetch, which sends nothing. The command line's tests do the fetching.

use tagloom_core::fetch::{self, Scope};
use tagloom_core::pages::{self, PageEdit};

use crate::support::{Fixture, url};

#[test]
fn a_plan_follows_its_search_and_leaves_out_what_is_unsafe() {
    let mut library = Fixture::new();
    let wanted = library.add("a", "", &["looms"]);
    let action = library.add("logout", "", &["looms"]);
    let trashed = library.add("b", "", &["looms"]);
    library.add("c", "", &[]);
    pages::trash(&mut library, &[trashed]).unwrap();

    let scope = Scope { query: "#looms or is:trashed".into(), ..Scope::default() };
    let plan = fetch::plan(&library, &scope).unwrap();
    assert_eq!((plan.pages, plan.sites), (vec![wanted], 1));
    assert_eq!(plan.left_out.iter().map(|page| page.id).collect::<Vec<_>>(), [action]);
}

#[test]
fn an_address_that_the_plan_never_saw_is_not_in_the_queue() {
    let mut library = Fixture::new();
    let page = library.add("a", "", &[]);
    let plan = fetch::plan(&library, &Scope::default()).unwrap();
    fetch::enqueue(&mut library, &plan).unwrap();
    assert_eq!(fetch::overview(&library).unwrap().queued, 1);

    let edit = PageEdit { url: Some(url("b")), ..PageEdit::default() };
    pages::edit(&mut library, &[page], &edit).unwrap();
    assert_eq!(fetch::overview(&library).unwrap().queued, 0);
}
