//! Exports by destination.

use crate::support::Scratch;

const LINKDING: &str = r#"<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p>
<DT><A HREF="https://example.org/kilns" ADD_DATE="1700000000" PRIVATE="1" TAGS="pottery">Kilns</A>
<DT><A HREF="https://example.org/clay" ADD_DATE="1700000000" PRIVATE="0" TAGS="soil">Clay</A>
</DL><p>"#;

#[test]
fn only_what_changed_goes_back_even_after_the_export_was_read_in_again() {
    let scratch = Scratch::new();
    scratch.write("linkding.html", LINKDING);
    scratch.run(&["import", "linkding.html"]);
    let changed = ["export", "--format", "linkding", "--changed"];
    assert!(!scratch.run(&changed).contains("<A "));

    scratch.run(&["accept", "https://example.org/kilns", "wood firing"]);
    let file = scratch.run(&changed);
    assert!(file.contains("TAGS=\"pottery,wood-firing\"") && !file.contains("/clay"), "{file}");

    scratch.run(&["export", "--format", "linkding", "-o", "all.html"]);
    scratch.run(&["import", "all.html"]);
    assert_eq!(scratch.run(&changed), file);
}

#[test]
fn the_steps_and_the_warning_stay_out_of_the_file() {
    let scratch = Scratch::new();
    scratch.run(&["add", "https://example.org/kilns", "--tag", "pottery"]);
    let output = scratch.attempt(&["export", "--format", "firefox"]);
    let [file, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(said.contains("duplicates") && said.contains("1. In Firefox"), "{said}");
    assert!(file.starts_with("<!DOCTYPE") && !file.contains("Firefox"), "{file}");
    assert!(scratch.run(&["export", "--format", "chrome"]).contains("<H3>pottery</H3>"));
}
