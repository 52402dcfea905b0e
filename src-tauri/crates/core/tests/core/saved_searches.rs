//! Saved searches.

use tagloom_core::history;
use tagloom_core::saved_searches::{self, SavedSearch};
use tagloom_core::search::Sort;

use crate::support::Fixture;

#[test]
fn a_saved_search_is_replaced_by_name_and_comes_back_with_undo() {
    let mut library = Fixture::new();
    let first = SavedSearch { name: "Rust".into(), query: "#rust".into(), sort: Sort::Oldest };
    let second = SavedSearch { name: "RUST".into(), query: "rust".into(), sort: Sort::Title };
    saved_searches::save(&mut library, &first).unwrap();
    saved_searches::save(&mut library, &second).unwrap();
    assert_eq!(saved_searches::list(&library).unwrap(), [second]);
    saved_searches::delete(&mut library, " rust ").unwrap();
    assert!(saved_searches::get(&library, "rust").is_err());
    history::undo(&mut library).unwrap();
    history::undo(&mut library).unwrap();
    assert_eq!(saved_searches::get(&library, "rust").unwrap(), first);
    assert!(
        saved_searches::save(&mut library, &SavedSearch { name: " ".into(), ..first }).is_err()
    );
}
