//! Each generator's pages, and the form that it wants keywords in.

use crate::support::{Folder, add, edited, paths, remove};

const PAGE: &str = "---\ntitle: A\n---\nText\n";

/// Files whose names end in `yes.*` are the pages. One without text is given [`PAGE`].
#[track_caller]
fn assert_pages(files: &[(&str, &str)]) {
    let files: Vec<_> = files
        .iter()
        .map(|&(name, text)| (name, if text.is_empty() { PAGE } else { text }))
        .collect();
    let mut wanted: Vec<_> =
        files.iter().map(|file| file.0).filter(|it| it.contains("yes.")).collect();
    let site = Folder::with(&files).read();
    let mut found = paths(&site);
    wanted.sort();
    found.sort();
    assert_eq!(found, wanted);
}

#[test]
fn the_configuration_says_what_is_published() {
    assert_pages(&[
        (
            "hugo.yaml",
            "contentDir: text\nignoreFiles: ['old']\nlanguages: {fr: {contentDir: texte}}",
        ),
        ("text/yes.md", ""),
        ("texte/yes.adoc", ""),
        ("content/no.md", ""),
        ("text/old.md", ""),
        ("text/bundle/index.md", "---\nheadless: true\n---\n"),
        ("text/bundle/part.md", ""),
    ]);
    assert_pages(&[
        ("_config.yml", "exclude: [notes]\ncollections: {recipes: {output: true}, staff: {}}"),
        ("_posts/2020-01-01-yes.md", ""),
        ("_recipes/yes.md", ""),
        ("_staff/no.md", ""),
        ("_drafts/no.md", ""),
        ("notes/no.md", ""),
        ("copied.md", "Text"),
        ("feed.html", "---\npermalink: /feed.xml\n---\n"),
        ("hidden.md", "---\npublished: false\n---\n"),
    ]);
    assert_pages(&[
        (
            "mkdocs.yml",
            "docs_dir: text\nexclude_docs: |\n  inner/ # notes\ntheme: {custom_dir: text/theme}",
        ),
        ("text/yes.md", "# A"),
        ("text/inner/no.md", ""),
        ("text/theme/no.md", ""),
        ("docs/no.md", ""),
    ]);
    assert_pages(&[
        (
            "eleventy.config.js",
            "export const config = { dir: { input: 'src', includes: 'parts' } }",
        ),
        (".eleventyignore", "src/notes/"),
        ("src/yes.njk", ""),
        ("src/parts/no.md", ""),
        ("src/notes/no.md", ""),
        ("src/sitemap.xml.njk", ""),
        ("src/tags.njk", "---\npagination: {data: collections}\n---\n"),
    ]);
    assert_pages(&[
        ("astro.config.mjs", "export default {}"),
        ("src/content.config.ts", "glob({ base: './src/data/blog' })"),
        ("src/data/blog/yes.md", ""),
        ("src/pages/yes.mdx", ""),
        ("src/pages/_no.md", ""),
        ("src/components/no.md", ""),
    ]);
    assert_pages(&[
        ("docusaurus.config.ts", "{}"),
        ("docs/yes.md", ""),
        ("docs/_no.mdx", ""),
        ("static/no.md", ""),
    ]);
    assert_pages(&[
        ("docs/.vitepress/config.mts", "export default { srcExclude: ['**/TODO.md'] }"),
        ("docs/yes.md", "<!--@include: ./parts/no.md-->"),
        ("docs/parts/no.md", "Text"),
        ("docs/TODO.md", ""),
        ("docs/[no].md", ""),
        ("app/no.md", ""),
    ]);
    assert_pages(&[
        ("docs/conf.py", "extensions = []\nexclude_patterns = [\n  'old/*',\n]"),
        ("docs/yes.rst", "A\n===\n\n.. include:: part.rst\n"),
        ("docs/part.rst", "Text"),
        ("docs/old/no.rst", "Text"),
        ("docs/no.md", ""),
        ("tests/site/mkdocs.yml", "site_name: A"),
        ("tests/site/docs/no.md", ""),
    ]);
}

#[test]
fn keywords_take_the_generators_own_form_and_come_off_again() {
    let sphinx = ("conf.py", "extensions = ['myst_parser']");
    let pelican = ("pelicanconf.py", "");
    let hexo = [("_config.yml", ""), ("scaffolds/post.md", "")];
    // What is added stands between `«` and `»`.
    let cases: [(&[_], &str, &str); 15] = [
        (
            &[(".eleventy.js", "")],
            "a.md",
            "---js\nconst a = {\n  b: c(),\n};\n«const keywords = [\"b*\", \"c\"];\n»---\n",
        ),
        (
            &[(".eleventy.js", "")],
            "a.md",
            "---js\n{\n  title: 'A'«,\n  \"keywords\": [\"b*\", \"c\"]»\n}\n---\n",
        ),
        (&[], "a.html", "<meta name=keywords content='rye | bread« | b* | c»'>"),
        (
            &[("hugo.toml", "")],
            "content/a.md",
            "{\n  \"title\": \"\\ud83c\\udf5e\"«,\n  \"keywords\": [\"b*\", \"c\"]»\n}\nText",
        ),
        (&[("hugo.toml", "")], "content/a.md", "{\"keywords\":[\"a\"«, \"b*\", \"c\"»]}"),
        (&[("mkdocs.yml", "")], "docs/a.md", "title: A\n    more\n«keywords: b*, c\n»\nText"),
        (&hexo, "source/_posts/a.md", "title: A\n«keywords: [\"b*\", c]\n»---\nText"),
        (&[pelican], "content/a.md", "Title: A\r\nKeywords: a«, b*, c»\r\n\r\nText"),
        (&[pelican], "content/a.rst", "A\n###\n\n:date: 2020-01-01\n«:keywords: b\\*, c\n»\nText"),
        (&[sphinx], "a.rst", "«.. meta::\n   :keywords: b\\*, c\n\n».. _label:\n\nA\n===\n"),
        (&[sphinx], "a.rst", ":orphan:«\n\n.. meta::\n   :keywords: b\\*, c»\n\nA\n===\n"),
        (&[sphinx], "a.rst", "A\n===\n\n.. meta::\n  :description: d\n«  :keywords: b\\*, c\n»"),
        (&[sphinx], "a.md", "«---\nmyst:\n  html_meta:\n    keywords: \"b*, c\"\n---\n»# A\n"),
        (
            &[sphinx],
            "a.md",
            "---\nmyst:\n  html_meta:\n    description: d\n«    keywords: \"b*, c\"\n»---\n",
        ),
        (
            &[(".vitepress/config.js", "")],
            "a.md",
            "---\n«head:\n  - - meta\n    - name: keywords\n      content: \"b*, c\"\n»---\n",
        ),
    ];
    for (project, name, marked) in cases {
        let [top, new, end] = marked.split(['«', '»']).collect::<Vec<_>>()[..] else {
            panic!("{marked}")
        };
        let with = |text: &str, edit| edited(&[&[(name, text)], project].concat(), &edit);
        let after = with(&[top, end].concat(), add(&["b*", "c"]));
        assert_eq!(after, [top, new, end].concat());
        let bare = with(&after, remove(&["b*", "c"]));
        assert!(!bare.contains("refused") && !bare.contains('*'), "{bare}");
        assert!(!bare.contains("meta::") || bare.contains(":description:"), "{bare}");
    }
}
