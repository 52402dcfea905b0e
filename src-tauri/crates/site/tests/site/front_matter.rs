use tagloom_site::{Place, Site};

use crate::support::{Folder, add, assert_edits, edited, page, remove};

fn assert_fenced(fence: &str, edit: &tagloom_site::Edit, cases: &[(&str, &str)]) {
    let whole = |matter: &str| format!("{fence}\n{matter}{fence}\nText\n");
    let cases: Vec<_> = cases.iter().map(|(before, after)| (whole(before), whole(after))).collect();
    let cases: Vec<_> = cases.iter().map(|(before, after)| (&**before, &**after)).collect();
    assert_edits("a.md", edit, &cases);
}

#[test]
fn yaml_gains_keywords_in_the_style_that_it_has() {
    let cases = [
        ("", "keywords: [b, c d]\n"),
        ("title: Café # é\n", "title: Café # é\nkeywords: [b, c d]\n"),
        ("keywords: a\n", "keywords: a, b, c d\n"),
        ("Keywords: a,x  # seo\nz: 1\n", "Keywords: a,x,b,c d  # seo\nz: 1\n"),
        ("keywords: \"a; x\" # q\n", "keywords: \"a; x; b; c d\" # q\n"),
        ("keywords: [ 'a' ]\n", "keywords: [ 'a', 'b', 'c d' ]\n"),
        ("keywords: [\"a, x\"]\n", "keywords: [\"a, x, b, c d\"]\n"),
        ("keywords:\n- a # one\n# end\nz: 1\n", "keywords:\n- a # one\n- b\n- c d\n# end\nz: 1\n"),
        (
            "keywords:\n    -   \"a\"\n",
            "keywords:\n    -   \"a\"\n    -   \"b\"\n    -   \"c d\"\n",
        ),
        ("keywords: [\n  a,\n]\n", "keywords: [\n  a,\n  b,\n  c d,\n]\n"),
        ("keywords: >-\n  a,\n  x\nz: 1\n", "keywords: >-\n  a,\n  x, b, c d\nz: 1\n"),
        ("keywords: a,\n  x\n", "keywords: a,\n  x, b, c d\n"),
        ("keywords:\nz: 1\n", "keywords: [b, c d]\nz: 1\n"),
        ("keywords: # later\n", "keywords: [b, c d] # later\n"),
        ("keywords: ~\n", "keywords: [b, c d]\n"),
        ("keywords: []\n", "keywords: [b, c d]\n"),
        ("keywords: ''\n", "keywords: b, c d\n"),
        ("keywords:\n- \nz: 1\n", "keywords: [b, c d]\nz: 1\n"),
        ("seo:\n  meta_keywords: [a]\n", "seo:\n  meta_keywords: [a, b, c d]\n"),
        ("{title: A}\n", "{title: A, keywords: [b, c d]}\n"),
        ("note: |\n  keywords: x\n", "note: |\n  keywords: x\nkeywords: [b, c d]\n"),
        ("note: |+\n  x\n\n", "note: |+\n  x\n\nkeywords: [b, c d]\n"),
        ("title: A  \n", "title: A  \nkeywords: [b, c d]\n"),
        ("# keywords: x\ntags: [t]\n", "# keywords: x\ntags: [t]\nkeywords: [b, c d]\n"),
        ("keywords: [B, C D]\n", "keywords: [B, C D]\n"),
    ];
    assert_fenced("---", &add(&["b", "c d"]), &cases);
}

#[test]
fn toml_gains_keywords_above_its_tables() {
    let cases = [
        ("", "keywords = [\"b\"]\n"),
        ("a = 1 # é\n\n[menu]\nx = 1\n", "a = 1 # é\nkeywords = [\"b\"]\n\n[menu]\nx = 1\n"),
        ("[menu]\nx = 1\n", "keywords = [\"b\"]\n[menu]\nx = 1\n"),
        ("keywords = ['a']\n", "keywords = ['a', 'b']\n"),
        ("keywords = [\n\t\"a\" # one\n]\n", "keywords = [\n\t\"a\", # one\n\t\"b\"\n]\n"),
        ("keywords = \"a, x\"\n", "keywords = \"a, x, b\"\n"),
        ("keywords = '''a'''\n", "keywords = '''a, b'''\n"),
        ("[extra]\nkeywords = []\n", "[extra]\nkeywords = [\"b\"]\n"),
    ];
    assert_fenced("+++", &add(&["b"]), &cases);
}

#[test]
fn a_keyword_comes_off_without_its_neighbours() {
    let cases = [
        ("keywords: a, b, c\n", "keywords: a, c\n"),
        ("keywords: [a, b]\n", "keywords: [a]\n"),
        ("keywords: [b, 'a', b]\n", "keywords: ['a']\n"),
        ("keywords:\n  - a # stays\n  - b\nz: 1\n", "keywords:\n  - a # stays\nz: 1\n"),
        ("keywords:\n  - b\nz: 1\n", "keywords: []\nz: 1\n"),
        ("keywords: b\n", "keywords: \"\"\n"),
    ];
    assert_fenced("---", &remove(&["b"]), &cases);
}

#[test]
fn words_that_yaml_would_take_for_something_else_are_quoted() {
    let edit = add(&["no", "1.10", "c#", "a: b", "@x", "2024-01-01"]);
    let after = "keywords: [\"no\", \"1.10\", \"c#\", \"a: b\", \"@x\", \"2024-01-01\"]\n";
    assert_fenced("---", &edit, &[("", after)]);
}

#[test]
fn files_keep_their_line_ends_and_marks() {
    let cases = [
        ("# A\n", "---\nkeywords: [b]\n---\n# A\n"),
        ("", "---\nkeywords: [b]\n---\n"),
        ("\u{feff}# A\r\n", "\u{feff}---\r\nkeywords: [b]\r\n---\r\n# A\r\n"),
        ("\u{feff}---\r\na: 1\r\n---", "\u{feff}---\r\na: 1\r\nkeywords: [b]\r\n---"),
        ("---\ra: 1\r---\r", "---\ra: 1\rkeywords: [b]\r---\r"),
        ("\n--- \na: 1\n...\n", "\n--- \na: 1\nkeywords: [b]\n...\n"),
    ];
    assert_edits("a.MD", &add(&["b"]), &cases);
}

#[test]
fn a_new_field_follows_the_rest_of_the_site() {
    let other = "---\nseo:\n  Keywords:\n    - 'x'\n    - 'y'\n---\n";
    let after = edited(&[("a.md", "---\na: 1\n---\n"), ("b.md", other)], &add(&["b"]));
    assert_eq!(after, "---\na: 1\nseo:\n  Keywords:\n    - 'b'\n---\n");
}

#[test]
fn a_site_without_keywords_gets_them_where_its_generator_looks() {
    let zola = [("content/a.md", "+++\na = 1\n+++\n"), ("config.toml", "base_url = '/'")];
    assert_eq!(edited(&zola, &add(&["b"])), "+++\na = 1\n[extra]\nkeywords = [\"b\"]\n+++\n");

    let starlight = [
        ("src/content/docs/a.mdx", "---\na: 1\n---\n"),
        ("astro.config.mjs", "@astrojs/starlight"),
    ];
    let after = edited(&starlight, &add(&["b", "c"]));
    let element = "  - tag: meta\n    attrs:\n      name: keywords\n      content: b, c\n";
    assert_eq!(after, format!("---\na: 1\nhead:\n{element}---\n"));
    assert_eq!(page("a.md", after).keywords, ["b", "c"]);
}

#[test]
fn tags_are_written_only_when_asked_for() {
    let folder = Folder::with(&[("a.md", "---\ntags: [t]\n---\n")]);
    assert_eq!(folder.read().files[0].labels, ["t"]);
    let site = Site::read(&folder.path(""), Place::named("tags")).unwrap();
    let rewrite = site.rewrite(0, &add(&["b"])).unwrap().unwrap();
    assert!(rewrite.diff.contains("-tags: [t]\n+tags: [t, b]\n"), "{}", rewrite.diff);
}

#[test]
fn keywords_shared_through_an_anchor_are_read_and_not_written() {
    let text = "---\ntags: &all [a]\nkeywords: *all\n---\n";
    assert_eq!(page("a.md", text).keywords, ["a"]);
    assert!(edited(&[("a.md", text)], &add(&["b"])).contains("YAML anchor"));
}
