//! Sites built by the real Hugo and MkDocs, before and after a write.

use std::collections::BTreeMap;

use super::support::{changed_by, contents, site};
use crate::support::Scratch;

const HUGO: &[&str] = &["hugo", "--quiet", "--noBuildLock", "--cleanDestinationDir"];
const MKDOCS: &[&str] = &["mkdocs", "build", "--quiet"];
const AWKWARD: &str = "R&D \"rye\" <b>";
const TAG: &str = "<meta name=\"keywords\" content=\"";

fn build(scratch: &Scratch, command: &[&str]) -> BTreeMap<String, String> {
    let mut program = scratch.program(command[0]);
    program.args(&command[1..]).current_dir(scratch.path("site"));
    program.env("PATH", std::env::var_os("PATH").unwrap()).env("SOURCE_DATE_EPOCH", "1700000000");
    let output = program.output().unwrap_or_else(|_| panic!("install {}", command[0]));
    assert!(output.status.success(), "{output:?}");
    let mut built = contents(&scratch.path("site/public"));
    // These hold the time of the build.
    built.retain(|name, _| !name.ends_with(".gz"));
    let is_timeless = |line: &&str| !line.starts_with("Build Date");
    built.values_mut().for_each(|it| *it = it.split_inclusive('\n').filter(is_timeless).collect());
    built
}

/// The page without its tag of keywords, and the tag's content.
fn split(page: &str) -> (String, Option<&str>) {
    let Some((before, rest)) = page.split_once(TAG) else { return (page.to_owned(), None) };
    let (content, after) = rest.split_once("\">").unwrap();
    ([before, after].concat(), Some(content))
}

/// `first` is the source of the first of `pages`, which are the built files that must gain the tag.
#[track_caller]
fn assert_reaches(command: &[&str], files: &[(&str, &str)], first: &str, pages: &[&str]) -> String {
    let scratch = site(files);
    let before = build(&scratch, command);
    let sources = contents(&scratch.path("site"));
    let failure = scratch.refusal(&["keywords", "site", "--check"]);
    let (changed, notes) = changed_by(&scratch, &["--write", "--template"]);
    assert!(!changed.iter().any(|name| name.starts_with("themes/")), "{changed:?}");
    assert!(!notes.contains("warning"), "{notes}");
    scratch.run(&["keywords", "site", "--check"]);
    scratch.refusal(&["keywords", "site/public", "--check"]);
    build(&scratch, command);
    scratch.run(&["keywords", "site/public", "--check"]);

    scratch.run(&["keywords", &format!("site/{first}"), "--add", AWKWARD]);
    let after = build(&scratch, command);
    assert_eq!(before.keys().collect::<Vec<_>>(), after.keys().collect::<Vec<_>>());
    for (name, text) in &after {
        let ((rest, keywords), (old_rest, old_keywords)) = (split(text), split(&before[name]));
        assert_eq!(rest, old_rest, "{name}");
        assert_eq!(keywords != old_keywords, pages.contains(&&**name), "{name}: {keywords:?}");
    }
    let content = split(&after[pages[0]]).1.unwrap();
    assert!(content.contains("rye") && !content.contains(['"', '<']), "{content}");

    scratch.run(&["undo"]);
    scratch.run(&["undo"]);
    let outside = |mut all: BTreeMap<String, String>| {
        all.retain(|name, _| !name.starts_with("public/"));
        all
    };
    assert_eq!(outside(contents(&scratch.path("site"))), outside(sources));
    failure
}

fn hugo(head: &str, more: &[(&str, &str)]) -> String {
    let base = format!(
        "<!doctype html>\n<html>\n<head>\n  <title>{{{{ .Title }}}}</title>\n  {head}\n</head>\n<body>{{{{ block \"main\" . }}}}{{{{ end }}}}</body></html>\n"
    );
    let main = "{{ define \"main\" }}{{ .Content }}{{ end }}";
    let files = [
        (
            "hugo.toml",
            "baseURL = 'http://localhost/'\ntheme = 'loaf'\n[params]\nkeywords = 'bakery'\n",
        ),
        ("themes/loaf/layouts/_default/baseof.html", &base),
        ("themes/loaf/layouts/_default/single.html", main),
        ("themes/loaf/layouts/_default/list.html", main),
        ("content/a.md", "PAGE"),
        ("content/b.md", "{\n  \"title\": \"Rye bread\"\n}\n\nPROSE"),
        ("content/c.md", "+++\ntitle = 'Spelt'\n+++\nPROSE"),
    ];
    let pages = ["a/index.html", "b/index.html", "c/index.html"];
    assert_reaches(HUGO, &[&files, more].concat(), "content/a.md", &pages)
}

#[test]
fn hugo_prints_them_from_a_copy_of_the_themes_head() {
    hugo("{{- /* <meta name=\"keywords\" content=\"{{ .Keywords }}\"> */ -}}", &[]);
}

#[test]
fn hugo_prints_them_from_the_part_that_the_theme_leaves_to_the_site() {
    let hook = ("themes/loaf/layouts/partials/custom_head.html", "");
    hugo("{{ partial \"custom_head.html\" . }}", &[hook]);
}

#[test]
fn hugo_prints_them_in_place_of_the_themes_list() {
    let failure = hugo("<meta name=\"keywords\" content=\"blog, developer\">", &[]);
    assert!(failure.contains("baseof.html has a hard-coded list"), "{failure}");
    hugo(
        "{{- with .Site.Params.keywords }}<meta name=\"keywords\" content=\"{{ . }}\">{{ end -}}",
        &[],
    );
}

#[test]
fn mkdocs_prints_them_with_and_without_an_override_of_its_own() {
    let pages =
        [("docs/index.md", "# Sourdough bread\n\nPROSE"), ("docs/b.md", "Title: Rye\n\nPROSE")];
    let main = "{% extends \"base.html\" %}\n{% block extrahead %}\n  <meta name=\"author\" content=\"Baker\">\n{% endblock %}\n";
    let setups: [&[(&str, &str)]; 2] = [
        &[("mkdocs.yml", "site_name: Bread\nsite_dir: public\ntheme: readthedocs # plain\n")],
        &[
            (
                "mkdocs.yml",
                "site_name: Bread\nsite_dir: public\ntheme:\n  name: mkdocs\n  custom_dir: theme\n",
            ),
            ("theme/main.html", main),
        ],
    ];
    for setup in setups {
        assert_reaches(
            MKDOCS,
            &[&pages, setup].concat(),
            "docs/index.md",
            &["index.html", "b/index.html"],
        );
    }
}
