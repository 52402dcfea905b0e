//! Which files a write touches, and when the check passes.

use super::read;
use super::support::{changed_by, site};

const HUGO: (&str, &str) = ("hugo.toml", "baseURL = \"http://localhost/\"\n");
const MKDOCS: (&str, &str) = ("mkdocs.yml", "site_name: Bread\n");
const HTML: &str = "<!doctype html>\n<html>\n<head>\n<title>Sourdough bread</title>\n</head>\n<body><p>PROSE</p></body></html>";
const BARE: &str = "# Sourdough bread\n\nPROSE";

#[track_caller]
fn assert_only_the_first_changes(files: &[(&str, &str)]) {
    assert_eq!(changed_by(&site(files), &["--write"]).0, [files[0].0]);
}

#[test]
fn hexo_scaffolds_are_left_alone() {
    assert_only_the_first_changes(&[
        ("source/_posts/bread.md", "PAGE"),
        ("_config.yml", "theme: landscape\n"),
        ("package.json", r#"{"dependencies":{"hexo":"^7.0.0"}}"#),
        (
            "scaffolds/post.md",
            "---\ntitle: {{ title }}\ntags:\n---\nWrite the introduction here.\n",
        ),
    ]);
}

#[test]
fn fragments_error_pages_and_verification_files_are_left_alone() {
    assert_only_the_first_changes(&[
        ("index.html", HTML),
        ("404.html", HTML),
        ("thanks.html", &HTML.replace("</head>", "<meta name=robots content='noindex'></head>")),
        ("google0123456789abcdef.html", "google-site-verification: google0123456789abcdef.html"),
        (
            "yandex_0123456789abcdef.html",
            "<html><head></head><body>Verification: 0123456789abcdef</body></html>",
        ),
        (
            "header.html",
            "<!doctype html>\n<html><head><title>My bakery</title></head><body><nav>Home Shop</nav>",
        ),
    ]);
}

#[test]
fn what_hugo_includes_is_left_alone() {
    assert_only_the_first_changes(&[
        (
            "content/bread.md",
            "PAGE{{< include \"snippets/oven.md\" >}} {{< include \"content/tin.md\" >}}",
        ),
        HUGO,
        ("snippets/oven.md", "Careful: the oven is hot."),
        ("content/tin.md", "Grease the tin."),
    ]);
}

#[test]
fn only_the_docs_of_mkdocs_are_written() {
    assert_only_the_first_changes(&[
        (
            "docs/index.md",
            "# Bread\n\nPROSE\n--8<-- \"includes/oven.md\"\n\n--8<--\ndocs/tin.md\n--8<--\n",
        ),
        ("mkdocs.yml", "site_name: Bread\ntheme:\n  name: mkdocs\n  custom_dir: theme\n"),
        (
            "theme/main.html",
            "{% extends \"base.html\" %}\n{% block extrahead %}<meta name=\"author\" content=\"Baker\">{% endblock %}",
        ),
        ("includes/oven.md", "Careful: the oven is hot."),
        ("docs/tin.md", "Grease the tin."),
        ("app/templates/login.html", HTML),
        ("tests/fixtures/expected.md", BARE),
    ]);
}

#[test]
fn a_jekyll_page_with_its_own_head_gets_the_tag_there() {
    let scratch =
        site(&[("_config.yml", "title: Bread\n"), ("index.html", &format!("---\n---\n{HTML}"))]);
    changed_by(&scratch, &["--write"]);
    let page = read(&scratch, "site/index.html");
    assert!(
        page.starts_with("---\n---\n") && page.contains("</title>\n<meta name=\"keywords\""),
        "{page}"
    );
}

#[test]
fn an_mdbook_is_worked_on_in_its_built_folder() {
    let scratch = site(&[
        ("book.toml", "[book]\n"),
        ("src/SUMMARY.md", "# Summary\n"),
        ("src/bread.md", BARE),
    ]);
    let (changed, notes) = changed_by(&scratch, &["--write"]);
    assert!(changed.is_empty() && notes.contains("mdBook has no front matter"), "{notes}");
    scratch.write("site/book/bread.html", HTML);
    let (changed, notes) = changed_by(&scratch, &["--write"]);
    assert!(changed == ["book/bread.html"] && notes.contains("after each build"), "{notes}");
}

#[test]
fn pelican_gets_a_line_of_its_own_metadata() {
    let top = "Category: Baking\nTitle: Sourdough bread\nDate: 2020-01-01\n";
    let scratch = site(&[
        ("pelicanconf.py", "SITENAME=\"Bread\"; PATH=\"content\""),
        ("content/bread.md", &format!("{top}\nPROSE")),
    ]);
    changed_by(&scratch, &["--write"]);
    let page = read(&scratch, "site/content/bread.md");
    assert!(page.starts_with(&format!("{top}Keywords: ")) && page.contains("Baking, "), "{page}");
}

#[test]
fn front_matter_is_not_created_where_nothing_is_known_to_read_it() {
    let scratch = site(&[("bread.md", BARE)]);
    let (changed, notes) = changed_by(&scratch, &["--write"]);
    assert!(changed.is_empty() && notes.contains("--field keywords"), "{notes}");
    scratch.refusal(&["keywords", "site", "--check"]);
    assert_eq!(changed_by(&scratch, &["--write", "--field", "keywords"]).0, ["bread.md"]);
}

#[test]
fn the_check_passes_after_a_write_that_skips_drafts_and_empty_pages() {
    let scratch = site(&[
        HUGO,
        ("content/bread.md", "PAGE"),
        ("content/about.md", "---\ntitle: About\n---\n"),
        ("content/draft.md", "---\ntitle: Rye\ndraft: true\n---\nRye, more on rye later.\n"),
        ("content/posts/_index.md", "---\nlayout: list\n---\n"),
    ]);
    assert_eq!(changed_by(&scratch, &["--write"]).0, ["content/about.md", "content/bread.md"]);
    scratch.run(&["keywords", "site", "--check"]);
}

#[test]
fn the_check_fails_while_the_templates_print_nothing() {
    let scratch = site(&[MKDOCS, ("docs/index.md", BARE)]);
    let notes = changed_by(&scratch, &["--write"]).1;
    assert!(
        notes.contains("do not print `keywords`") && notes.contains("page.meta.keywords"),
        "{notes}"
    );
    assert!(
        scratch.refusal(&["keywords", "site", "--check"]).contains("templates print no keywords")
    );
    scratch.run(&["keywords", "site", "--audit"]);
    scratch.refusal(&["keywords", "site", "--audit", "--strict"]);
    assert_eq!(
        changed_by(&scratch, &["--write", "--template"]).0,
        ["mkdocs.yml", "overrides/main.html"]
    );
    scratch.run(&["keywords", "site", "--check"]);
    scratch.run(&["keywords", "site", "--audit", "--strict"]);
}

#[test]
fn undo_keeps_a_template_that_an_edited_configuration_still_names() {
    let scratch = site(&[MKDOCS, ("docs/index.md", BARE)]);
    changed_by(&scratch, &["--write", "--template"]);
    scratch.write("site/mkdocs.yml", read(&scratch, "site/mkdocs.yml") + "strict: true\n");
    scratch.run(&["undo"]);
    assert!(scratch.path("site/overrides/main.html").exists());
    assert!(read(&scratch, "site/docs/index.md").starts_with("# Sourdough"));
}

#[test]
fn php_and_shtml_count_and_what_cannot_be_read_is_named() {
    let scratch = site(&[
        ("rye.php", &format!("<?php echo '<head><title>x</title>'; ?>\n{HTML}")),
        ("wheat.shtml", HTML),
        ("spelt.php", "<?php include 'top.php'; ?>\n<h1>Spelt</h1>"),
        ("top.php", "<html><head><title><?= $title ?></title></head><body>"),
        ("database.php", "<?php connect();"),
    ]);
    assert!(scratch.refusal(&["keywords", "site", "--check"]).contains("2 of 2 pages"));
    assert_eq!(changed_by(&scratch, &["--write"]).0, ["rye.php", "wheat.shtml"]);
    assert!(
        read(&scratch, "site/rye.php").starts_with("<?php echo '<head><title>x</title>'; ?>\n")
    );
    assert!(scratch.refusal(&["keywords", "site", "--check"]).contains("spelt.php was left alone"));
    scratch.run(&["keywords", "site", "--check", "--exclude", "site/spelt.php"]);
}

#[test]
fn an_exclusion_is_remembered_until_it_is_lifted() {
    let scratch = site(&[HUGO, ("content/a.md", "PAGE"), ("content/old/b.md", "PAGE")]);
    assert!(
        scratch.refusal(&["keywords", "site", "--exclude", "{a"]).contains("cannot be excluded")
    );
    scratch.run(&["keywords", "site", "--exclude", "content/old/"]);
    assert_eq!(scratch.records(&["keywords", "site/content"]).len(), 1);
    assert_eq!(changed_by(&scratch, &["--write"]).0, ["content/a.md"]);
    assert_eq!(
        changed_by(&scratch, &["--write", "--include", "content/old/"]).0,
        ["content/old/b.md"]
    );
}
