//! Links through which a browser offers a page.

use tagloom_core::add_link;

use crate::support::url;

#[test]
fn a_link_offers_only_a_web_page() {
    let offered = add_link::parse(
        "tagloom://add?url=https%3A%2F%2Fexample.org%2F%3Fa%3D1%2526&title=A+%26%07+B",
    );
    let offered = offered.unwrap();
    assert_eq!((&*offered.url, &*offered.title), ("https://example.org/?a=1%26", "A & B"));
    let long = format!("tagloom://add?url={}&title={}", url("a"), "x".repeat(9000));
    assert_eq!(add_link::parse(&long).unwrap().title.len(), 2000);
    for refused in [
        "tagloom://add",
        "tagloom://add?url=javascript:void+0",
        "tagloom://add?url=file:///notes.txt",
        "tagloom://delete?url=https://example.org/",
        "https://add?url=https://example.org/",
    ] {
        assert!(add_link::parse(refused).is_err(), "{refused}");
    }
}
