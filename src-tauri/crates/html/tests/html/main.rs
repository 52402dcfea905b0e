//! From HTML to text, links and keywords.

#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tagloom_html::{Content, read_html, read_text, split_keywords};

const PROSE: &str = "A loom holds the warp under tension so that the weft can be passed through \
    it, one row after another, until there is enough cloth to cut.";
const MENU: &str = "<a href=/one>One</a> <a href=/two>Two</a> <a href=/three>Three</a>";

fn read(html: &str) -> Content {
    read_html(html, &"https://example.org/dir/page".parse().unwrap())
}

#[test]
fn menus_and_banners_are_neither_text_nor_links() {
    let body = format!("<h1>Looms</h1><p>{PROSE} See <a href=warp>warp</a>.</p>");
    for page in [
        format!("<nav>{MENU}</nav><main>{body}</main><footer>{PROSE}{PROSE}</footer>"),
        format!("<div id=cookie-notice>{PROSE}{PROSE}</div>{body}<aside>{MENU}</aside>"),
        format!("<div class=has-sidebar><div class=sidebar>{MENU} Hi</div><div>{body}</div></div>"),
        format!("<form><div class=content-sidebar-wrap>{body}<ul class=mainNav>{MENU}</ul></div>"),
        format!("<table><tr><td>{MENU}<td>{body}<tr><td>Made in 1999</table>"),
        format!("<ul><li>{MENU}</ul>{body}<div>{MENU}</div>"),
        format!("<article>{body}</article><div id=comments><p>{PROSE}<p>{PROSE}{MENU}</div>"),
        format!("{body}<script>a<b</script><p hidden>x<svg><title>y</title></svg></p>"),
    ] {
        let content = read(&page);
        assert_eq!(content.text, format!("Looms\n{PROSE} See warp."), "{page}");
        assert_eq!(content.links, ["https://example.org/dir/warp"], "{page}");
        assert_eq!(content.title, "Looms");
    }
}

#[test]
fn a_page_with_nothing_but_furniture_has_no_text() {
    let content = read(&format!("<div class=footer-box>Visit {MENU}</div><div id=footer>{PROSE}"));
    assert_eq!((content.text.as_str(), content.links.len()), ("", 0));
}

#[test]
fn what_only_looks_like_furniture_is_kept() {
    let content = read(&format!(
        "<main><p>{PROSE}</p><section id=cookies><h2 id=menu>Baking</h2>\
         <pre><span class=comment>// knead</span></pre></section><ul><li>{MENU}</ul></main>"
    ));
    assert!(content.text.ends_with("Baking\n// knead\nOne Two Three"), "{}", content.text);
    assert_eq!(content.links.len(), 3);
    assert_eq!(read(&format!("<ul><li>{MENU}</ul>")).links.len(), 3);
    assert!(read(&format!("<div class=comment>{PROSE}</div>")).text.contains("warp"));
}

#[test]
fn a_box_named_for_cookies_goes_only_if_it_is_a_notice() {
    for name in ["recipe-oat-cookies", "cookies", "cookie-bars", "informed-consent"] {
        let with = |text| read(&format!("<p>{PROSE}</p><div class={name}><p>{text}</div>")).text;
        assert!(with("Bake the cookies with molasses.").contains("molasses"), "{name}");
        assert_eq!(with("This site needs <b>cookies</b>. See <a href=/p>Privacy</a>."), PROSE);
    }
}

#[test]
fn a_title_that_only_names_the_site_or_the_address_yields() {
    let site = "<meta property=og:site_name content=VideoSite>";
    for title in ["VideoSite", " - videosite", "Example", "example.org/dir/page", "Untitled"] {
        let social = "<meta property=og:title content=Kilns>";
        assert_eq!(read(&format!("{site}{social}<title>{title}</title>")).title, "Kilns");
        assert_eq!(read(&format!("{site}<title>{title}</title><h1>Kilns</h1>")).title, "Kilns");
    }
    assert_eq!(read(&format!("{site}<title>VideoSite</title>")).title, "VideoSite");
    let front = format!("{site}<title>VideoSite</title><h1>Trending</h1>");
    assert_eq!(read_html(&front, &"https://example.org/".parse().unwrap()).title, "VideoSite");
}

#[test]
fn a_text_file_has_a_title_only_if_it_starts_with_one() {
    for (text, title) in [
        ("\nKiln notes\n====\nStoke.", "Kiln notes"),
        ("# Kiln notes\nStoke.", "Kiln notes"),
        ("---\ndate: 1\ntitle: 'Kiln notes'\n---\nStoke.", "Kiln notes"),
        ("Stoke it for two days.\nWait.", ""),
        ("#!/bin/sh\nstoke", ""),
    ] {
        assert_eq!(read_text(text).title, title);
    }
}

#[test]
fn links_are_resolved_against_the_base_and_listed_once() {
    let content = read(&format!(
        "<base href='/other/'><p>{PROSE} <a href='a#x'>1</a> <a href=a>2</a> <a href='../b?c=1&amp;d'>3</a>\
         <a href='/dir/page#top'>4</a> <a href='javascript:go()'>5</a> <a href='file:///a'>6</a>"
    ));
    assert_eq!(content.links, ["https://example.org/other/a", "https://example.org/b?c=1&d"]);
}

#[test]
fn keywords_come_from_every_convention() {
    let content = read(
        r##"<meta NAME="Keywords" content="loom, Warp ,,"><meta name=news_keywords content="warp;weft">
        <meta property="article:tag" content="plain weave"><meta name="DC.subject" content="織機、布">
        <meta name="citation_keywords" content="twill; satin">
        <script type="application/ld+json">{"@graph": [{"keywords": ["wool", {"name": "flax"}],
          "hasPart": {"keywords": "another page's"}}]}</script>
        <footer><a rel="category tag" href="/t/silk">#<b>silk</b></a></footer>"##,
    );
    let expected = "loom|Warp|weft|plain weave|織機|布|twill|satin|wool|flax|silk";
    assert_eq!(content.keywords.join("|"), expected);
    for list in ["rye | bread", "a b c d e", "#rye,, bread；麦"] {
        let read = read(&format!("<meta name=keywords content='{list}'>")).keywords;
        assert_eq!(read, split_keywords(list).collect::<Vec<_>>());
    }
    let cloud: String = (0..30).map(|n| format!("<a rel=tag href=/{n}>tag{n}</a>")).collect();
    assert_eq!(read(&cloud).keywords, [""; 0]);
}

#[test]
fn title_and_description_are_single_clean_lines() {
    let content =
        read("<title>\n A &amp;\u{1b} B </title><meta property=og:description content=' C\nD'>");
    assert_eq!((content.title.as_str(), content.description.as_str()), ("A & B", "C D"));
}

#[test]
fn the_language_is_the_declared_one_unless_the_text_belies_a_default() {
    let japanese = "<p>織機は、たて糸を張った状態で保ち、よこ糸を通して布を織るための道具です。";
    assert_eq!(read("<html lang=pt-BR><p>Olá").language, "pt");
    assert_eq!(read(&format!("<html lang=en>{japanese}")).language, "ja");
    assert_eq!(read(&format!("<p>{PROSE}")).language, "en");
    assert_eq!(read("<p>Hi").language, "");
}

#[test]
fn hostile_nesting_is_read_to_the_end() {
    let attributes: String = (0..50_000).map(|n| format!(" a{n}=1")).collect();
    for junk in [
        "<div>".repeat(100_000),
        "<b>".repeat(50_000) + &"</i>".repeat(50_000),
        "<table><tr><td><ul><li>".repeat(20_000),
        format!("<div{attributes}>"),
    ] {
        assert_eq!(read(&format!("<i></i>{junk}<p>{PROSE}")).text, PROSE);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn any_soup_gives_clean_text_and_web_links(
        html in "(</?(p|a|div|main|nav|h1|li|td|svg|title|script)( href=[a-z:/#]{0,6}| class=menu)?/?>|&#?[a-z0-9]{1,4};|.{0,6}|\\s){0,60}"
    ) {
        let content = read(&html);
        prop_assert!(!content.text.contains(|c: char| c.is_control() && c != '\n'));
        prop_assert!(!content.text.contains("  ") && !content.text.contains("\n\n"));
        prop_assert!(!content.title.contains(char::is_control));
        prop_assert!(content.links.iter().all(|link| link.starts_with("http")));
    }
}
