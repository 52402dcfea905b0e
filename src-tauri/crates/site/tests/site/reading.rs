use tagloom_site::{Generator, Site, read_text};

use crate::support::{Folder, page, paths};

#[test]
fn only_the_pages_of_the_site_are_read() {
    let names = ["content/a.md", "content/draft/b.md", "node_modules/c.md", "themes/t/d.md"];
    let more = ["public/e.html", ".cache/f.md", "README.md", "content/g.txt"];
    let mut files: Vec<_> = names.into_iter().chain(more).map(|name| (name, "<head>")).collect();
    files.extend([("hugo.toml", ""), (".gitignore", "draft/\n")]);
    let folder = Folder::with(&files);
    let site = folder.read();
    assert_eq!((paths(&site), site.generator()), (vec!["content/a.md"], Some(Generator::Hugo)));
    // What is chosen on purpose is read, whatever lies above it.
    assert_eq!(paths(&Site::read(&folder.path("content/draft"), None).unwrap()), ["b.md"]);
    assert_eq!(paths(&Site::read(&folder.path("public"), None).unwrap()), ["e.html"]);
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_folder() {
    let folder = Folder::with(&[("site/a.md", "A"), ("outside/b.md", "B")]);
    std::os::unix::fs::symlink(folder.path("outside"), folder.path("site/more")).unwrap();
    std::os::unix::fs::symlink(folder.path("outside/b.md"), folder.path("site/b.md")).unwrap();
    assert_eq!(paths(&Site::read(&folder.path("site"), None).unwrap()), ["a.md"]);
}

#[test]
fn a_file_that_cannot_be_read_is_reported_and_the_rest_go_on() {
    let deep = format!("---\na: {}\n---\n", "[".repeat(5000));
    let cases = [
        ("a.md", "---\ntitle: A\nx: [\n---\n", "front matter cannot be read", true),
        ("b.md", "---\ntitle: A\n", "never closed", true),
        ("c.md", "+++\ntitle = \n+++\n", "(line 2)", true),
        ("d.md", "---\nkeywords: a\nkeywords: b\n---\n", "given twice", true),
        ("e.md", "---\nkeywords: {a: b}\n---\n", "neither a list nor text", true),
        ("f.md", "{\n\"title\": A\n}\n", "front matter cannot be read", true),
        ("g.md", "\0\0\0", "not a text file", true),
        ("h.md", &deep, "front matter cannot be read", true),
        ("h2.md", "---\na: [!b,c]\nd: !%ff%ff e\n---\n", "front matter cannot be read", true),
        ("i.html", "<li>A part</li>", "not a page", false),
        ("j.html", "<meta http-equiv=refresh content='0; URL=/a'>", "redirects", false),
        ("k.html", "<meta name=keywords content='{{ .Keywords }}'>", "template", false),
    ];
    let files: Vec<_> = cases.iter().map(|case| (case.0, case.1)).chain([("z.md", "Z")]).collect();
    let site = Folder::with(&files).read();
    assert_eq!(paths(&site), ["z.md"]);
    for (skipped, (name, _, reason, is_fault)) in site.skipped.iter().zip(cases) {
        assert!(skipped.reason.contains(reason), "{skipped:?}");
        assert_eq!((&*skipped.path, skipped.is_fault), (name, is_fault));
    }
}

#[test]
fn links_reach_their_files_in_every_usual_spelling() {
    let links = "[1](b.md#top) [2](../c/) [3](/blog/d%20e.html) [4]({{< ref \"f.md\" >}}) \
                 [5](gone.md) [6](https://example.org/)";
    let names = ["x/b.md", "c/index.md", "d e.md", "y/f.md"];
    let files: Vec<_> =
        names.map(|name| (name, "")).into_iter().chain([("x/a.md", links)]).collect();
    let site = Folder::with(&files).read();
    let page = |name: &str| &site.files.iter().find(|file| file.path == name).unwrap().page;
    let wanted = names.map(|name| page(name).url.as_str());
    assert_eq!(page("x/a.md").links, [&wanted[..], &["https://example.org/"]].concat());
}

#[test]
fn a_page_is_its_prose_without_markup() {
    let source = "---\ntitle: Bread\nsummary: Baking\ndate: 2024-05-01\n---\n\
                  import Tabs from '@theme/Tabs';\n\n## Flour\n\n{% include a.html %}Knead *well*.\n";
    let page = page("a.mdx", source).page;
    assert_eq!((&*page.title, &*page.description), ("Bread", "Baking"));
    assert_eq!(page.text, "Flour\nKnead well.");
    assert_eq!(page.added.unwrap().to_string(), "2024-05-01T00:00:00Z");
}

#[test]
fn one_file_brings_the_rest_of_its_project_to_learn_from() {
    let folder = Folder::with(&[("mkdocs.yml", ""), ("docs/a.md", "A"), ("docs/b.md", "B")]);
    let site = Site::read(&folder.path("docs/a.md"), None).unwrap();
    assert_eq!((paths(&site), site.neighbours.len()), (vec!["a.md"], 1));
}

#[test]
fn pasted_text_may_be_html_markdown_or_plain() {
    let html = read_text("<meta charset=latin1><title>Été</title><meta name=keywords content=a>");
    assert_eq!(
        html.map(|page| (page.page.title, page.keywords)).unwrap(),
        ("Été".into(), vec!["a".into()])
    );
    assert_eq!(read_text("# Bread\n\nKnead.").unwrap().page.title, "Bread");
    assert_eq!(read_text("Title: how to knead").unwrap().page.text, "Title: how to knead");
}
