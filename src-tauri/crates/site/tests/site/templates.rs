//! Whether templates are seen to print keywords, and which of them is changed if they do not.

use std::fs;

use crate::support::Folder;

const PAGE: &str = "---\nlayout: post\n---\nText\n";
const HEAD: &str = "<html><head>\n  <title>A</title>\n</head></html>\n";

/// Closes the gap, and checks that it is then gone, and that only `changed` were touched.
#[track_caller]
fn assert_fixed(files: &[(&str, &str)], changed: &[&str]) -> Folder {
    let folder = Folder::with(files);
    let gap = folder.read().template_gaps().pop().expect("a gap");
    assert_eq!(gap.fix.iter().map(|it| &*it.path).collect::<Vec<_>>(), changed, "{gap:?}");
    gap.fix.iter().for_each(|rewrite| rewrite.patch.apply().unwrap());
    assert!(folder.read().template_gaps().is_empty());
    folder
}

#[test]
fn the_sites_own_head_gains_one_line() {
    let files = [
        ("_config.yml", ""),
        ("a.md", PAGE),
        ("_layouts/post.html", "---\nlayout: default\n---\n{{ content }}"),
        ("_layouts/default.html", "{% include head.html %}{{ content }}"),
        ("_layouts/unused.html", HEAD),
        ("_includes/head.html", HEAD),
    ];
    let folder = assert_fixed(&files, &["_includes/head.html"]);
    let line = "{%- if page.keywords %}<meta name=\"keywords\" content=\"{{ page.keywords | join: ', ' | escape }}\">{% endif %}";
    let head = fs::read_to_string(folder.path("_includes/head.html")).unwrap();
    assert_eq!(head, HEAD.replace("</title>", &format!("</title>\n  {line}")));
    assert_fixed(
        &[(".eleventy.js", ""), ("a.md", PAGE), ("_includes/post.njk", HEAD)],
        &["_includes/post.njk"],
    );
}

#[test]
fn a_theme_is_overridden_and_never_edited() {
    let zola = [("config.toml", "base_url = '/'\ntheme = 't'"), ("content/a.md", "+++\n+++\nText")];
    assert_fixed(
        &[&zola[..], &[("themes/t/templates/base.html", HEAD)]].concat(),
        &["templates/base.html"],
    );
    let jekyll = [
        ("_config.yml", "theme: t"),
        ("a.md", PAGE),
        ("vendor/bundle/ruby/3.1.0/gems/t-1.0/_layouts/post.html", HEAD),
    ];
    assert_fixed(&jekyll, &["_layouts/post.html"]);
    let pelican = [("pelicanconf.py", "PATH = 'content'"), ("content/a.md", "Title: A\n\nText")];
    assert_fixed(&pelican, &["overrides/base.html", "pelicanconf.py"]);
    let hexo = [("_config.yml", ""), ("package.json", "{\"hexo\": {}}"), ("source/a.md", PAGE)];
    assert_fixed(&hexo, &["scripts/keywords.js"]);
}

#[test]
fn only_a_tag_that_takes_the_pages_keywords_counts() {
    let cases = [
        (
            "{{ with .Keywords }}<meta name=\"keywords\" content=\"{{ delimit . \",\" }}\">{{ end }}",
            true,
        ),
        ("<meta content=\"{{ .Param \"keywords\" }}\" name=keywords>", true),
        (
            "{{ $all := union .Params.tags $.Params.Keywords }}\n<meta name='keywords' content='{{ $all }}'>",
            true,
        ),
        ("<meta name=\"keywords\" content=\"{{ .Site.Params.keywords }}\">", false),
        ("<meta name=\"keywords\" content=\"{{ site.Params.keywords }}\">", false),
        ("<meta name=\"keywords\" content=\"{{ .Params.tags }}\">\n{{ .Keywords }}", false),
        ("<!-- <meta name=\"keywords\" content=\"{{ .Keywords }}\"> -->", false),
        ("<meta itemprop=\"keywords\" content=\"{{ .Keywords }}\">", false),
    ];
    for (part, prints) in cases {
        let base = HEAD.replace("</head>", "{{ partial \"seo\" . }}</head>");
        let files = [
            ("hugo.toml", ""),
            ("content/a.md", PAGE),
            ("layouts/baseof.html", &base),
            ("layouts/_partials/seo.html", part),
        ];
        assert_eq!(Folder::with(&files).read().template_gaps().is_empty(), prints, "{part}");
    }
}

#[test]
fn where_no_change_is_safe_the_line_is_shown() {
    let unseen = [("hugo.toml", "theme = 'elsewhere'"), ("content/a.md", PAGE)];
    let astro =
        [("astro.config.mjs", ""), ("src/pages/a.md", PAGE), ("src/layouts/Base.astro", HEAD)];
    for (files, is_certain) in [(&unseen[..], false), (&astro[..], true)] {
        let gap = Folder::with(files).read().template_gaps().pop().unwrap();
        assert!(
            !gap.is_fixable && gap.is_certain == is_certain && gap.line.contains("<meta"),
            "{gap:?}"
        );
    }
}

#[test]
fn the_last_build_speaks_for_a_theme_that_cannot_be_read() {
    let gaps = |built: &str| {
        let page = "---\nkeywords: [a, b]\n---\nText";
        let files = [
            ("hugo.toml", "theme = 'elsewhere'"),
            ("content/a.md", page),
            ("public/a/index.html", built),
        ];
        Folder::with(&files).read().template_gaps().len()
    };
    assert_eq!(gaps("<meta name=keywords content='a,b'>"), 0);
    assert_eq!(gaps("<meta name=keywords content='blog'>"), 1);
}
