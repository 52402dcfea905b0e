use tagloom_site::{SiteAudit, SnippetFormat, read_text};

use crate::support::{Folder, strings};

#[test]
fn the_audit_finds_gaps_pasted_lists_spellings_and_stuffing() {
    let lists = [
        ("a.md", "home, shop"),
        ("b.md", "shop, home"),
        ("c.md", "home, shop"),
        ("d.md", "home, shop"),
        ("e.md", ""),
        ("f.md", "e-mail"),
        ("g.md", "Email"),
        ("h.md", "shoes, red shoes, buy shoes, old shoes, new shoes, big shoes"),
    ];
    let files = lists.map(|(name, list)| (name, format!("---\nkeywords: {list}\n---\nText")));
    let audit = SiteAudit::of(&Folder::with(&files).read().files);
    assert_eq!(audit.without, ["e.md"]);
    assert_eq!(audit.pasted.iter().map(|list| list.paths.len()).collect::<Vec<_>>(), [4]);
    let spellings: Vec<_> = audit.spellings.concat().into_iter().map(|it| it.keyword).collect();
    assert_eq!(spellings, ["Email", "e-mail"]);
    let stuffed: Vec<_> = audit.stuffed.iter().map(|it| (&*it.path, &*it.reason)).collect();
    assert_eq!(stuffed, [("h.md", "“shoes” is in 6 keywords")]);
}

#[test]
fn snippets_read_back_as_the_same_keywords() {
    let keywords = strings(&["R&D", "\"a\" </script>", "yes"]);
    for (format, fence) in
        [(SnippetFormat::Meta, ""), (SnippetFormat::Yaml, "---"), (SnippetFormat::Toml, "+++")]
    {
        let text = format!("{fence}\n{}\n{fence}\n", format.write(&keywords));
        assert_eq!(read_text(&text).unwrap().keywords, keywords, "{text}");
    }
    for format in [SnippetFormat::JsonLd, SnippetFormat::ArticleTag] {
        let url = "https://example.org/".parse().unwrap();
        assert_eq!(tagloom_html::read_html(&format.write(&keywords), &url).keywords, keywords);
    }
}
