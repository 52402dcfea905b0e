//! Tables and JSON of programs that have no reader of their own, and browsers' icons.

use serde_json::json;
use tagloom_formats::ReadOptions;

use crate::{assert_refused, attempt, outlined, pages};

#[test]
fn columns_go_by_their_usual_names() {
    for (table, expected) in [
        ("title,url,tags,annotations\nKilns,https://example.org/a,no_tag,\n", "Kilns <a>"),
        (
            "Title,URL,Document tags\nA,https://example.org/a,\"['fire', 'wood ash']\"\n",
            "A <a> #fire #wood ash",
        ),
        (
            "Title,Url,Abstract Note,Manual Tags,Automatic Tags\nA,https://example.org/a,Heat.,fire; ash,x\n",
            "A <a> Heat. #fire #ash",
        ),
        (
            "title,url,time_added,tags,status\nKilns &amp; ash,https://example.org/a,,,unread\n",
            "Kilns & ash <a>",
        ),
        ("id,permalink\nabc1,https://example.org/a\n", "<a>"),
        ("Nazwa;Odnośnik\nWood kilns;https://example.org/a\n", "Wood kilns <a>"),
        ("# Exported today\nid,permalink\nabc1,https://example.org/a\n", "<a>"),
        (
            "Channel Id,Channel Url,Channel Title\nUC1,https://example.org/a,Clay TV\n",
            "Clay TV <a>",
        ),
        ("\"Clay, dug\",https://example.org/a\n", "Clay, dug <a>"),
        ("Title,Url,DOI\nA,,10.1/x\n", "A <https://doi.org/10.1/x>"),
    ] {
        assert_eq!(outlined(&pages(table)), [expected], "{table}");
    }
}

#[test]
fn readwise_keeps_its_states_and_its_feed_stays_out() {
    let (pages, reading) = attempt(
        "URL,Reading progress,Location\nhttps://example.org/a,1,archive\nhttps://example.org/b,0,later\nhttps://example.org/c,0,feed\n",
    )
    .unwrap();
    assert!(pages[0].archived && pages[1].read_later);
    assert_eq!((pages.len(), reading.skipped_count), (2, 1));
}

#[test]
fn a_table_without_a_header_is_read_by_its_cells() {
    let (found, reading) = attempt(
        "Wood kilns,https://example.org/a,\"fire,wood\",\"Highlight:One\nHighlight:<b>Two</b>\",2021-05-06 07:08:09\n\
         Ash glaze,https://example.org/b,no_tag,,2021-05-07 07:08:09\n",
    )
    .unwrap();
    assert_eq!(outlined(&found), ["Wood kilns <a> #fire #wood", "Ash glaze <b>"]);
    assert!(found[0].highlights == ["One", "Two"] && found[1].added.is_some());
    assert!(reading.warnings[0].contains("title, url, tags, highlights, added"));

    let filed =
        "Studio;https://example.org/a\nStudio;https://example.org/b\nSoil;https://example.org/c\n";
    assert_eq!(outlined(&pages(filed)), ["Studio: <a>", "Studio: <b>", "Soil: <c>"]);
    let places = "https://example.org/@48.1,11.5,12z\nhttps://example.org/@52.5,13.4,9z\n";
    assert_eq!(outlined(&pages(places)), ["<@48.1,11.5,12z>", "<@52.5,13.4,9z>"]);
}

#[test]
fn links_are_found_wherever_json_nests_them() {
    let url = "https://example.org/a";
    let link = json!({"title": "Kilns", "url": url});
    for document in [
        json!({"version": 3, "lists": [{"title": "Studio", "cards": [{"title": "x", "customTitle": "Kilns", "url": url}]}]}),
        json!([{"name": "Studio", "windows": {"3": {"11": link}}}]),
        json!({"collections": [{"title": "Studio", "folders": [{"links": [link]}]}]}),
        json!({"Studio": {"Kilns": url}}),
        json!({"children": [{"title": "Studio", "children": [link]}]}),
        json!({"Studio": [link], "settings": {"engine": {"name": "Search", "url": "https://example.org/s"}}}),
        json!({"bookmarks": [{"name": "Kilns", "href": url, "folder_id": 2}], "folders": [{"id": 2, "name": "Studio"}], "tags": []}),
        json!([{"id": "0", "children": [{"id": "1", "parentId": "0", "title": "Bar", "children": [{"title": "Studio", "children": [link]}]}]}]),
        json!({"sidebar": {"containers": [{
            "spaces": ["s", {"id": "s", "title": "Studio", "containerIDs": ["pinned", "c"]}],
            "items": [
                "c", {"id": "c", "childrenIds": ["t"], "data": {"itemContainer": {}}},
                "t", {"id": "t", "title": null, "childrenIds": [], "data": {"tab": {"savedURL": url, "savedTitle": "Kilns"}}},
            ],
        }]}}),
    ] {
        for text in [format!("{document}"), format!("{document:#}")] {
            assert_eq!(outlined(&pages(&text)), ["Studio: Kilns <a>"], "{text}");
        }
    }
    assert_eq!(outlined(&pages(json!([url]).to_string())), ["<a>"]);
    let (found, reading) =
        attempt(json!({"studio": [link, {"title": "A note"}], "soil": []}).to_string()).unwrap();
    assert_eq!(
        (&*outlined(&found)[0], &*reading.skipped[0].entry),
        ("studio: Kilns <a>", "A note")
    );
    let cut_title = r#"{"tabs": [{"title": "Kilns\ud83d", "url": "https://example.org/a"}]}"#;
    assert_eq!(outlined(&pages(cut_title)), ["Kilns <a>"]);
}

#[test]
fn json_that_is_no_list_of_bookmarks_is_refused() {
    let vault = json!({"items": [{"name": "Bank", "login": {"password": "x", "uris": [{"uri": "https://example.org/"}]}}]});
    assert_refused(vault.to_string(), "passwords");
    let package = json!({"name": "kiln", "repository": {"type": "git", "url": "https://example.org/kiln.git"}});
    assert_refused(package.to_string(), "not a bookmark export");
}

#[test]
fn a_github_star_is_the_repositorys_page() {
    let repo = json!({
        "name": "kiln", "full_name": "studio/kiln", "owner": {"url": "https://api.example.org/studio"},
        "url": "https://api.example.org/kiln", "html_url": "https://example.org/kiln", "private": false,
        "created_at": "2019-01-01T00:00:00Z", "topics": ["pottery"], "language": "Rust", "archived": true,
    });
    let found =
        pages(json!([repo, {"starred_at": "2024-01-01T00:00:00Z", "repo": repo}]).to_string());
    assert_eq!(outlined(&found), ["studio/kiln <kiln>"; 2]);
    assert_eq!([found[0].added, found[1].added], [None, "2024-01-01T00:00:00Z".parse().ok()]);
    let page = &found[0];
    assert!(
        page.keywords == ["pottery"] && page.language.is_empty() && !page.archived && !page.shared
    );
}

#[test]
fn tags_and_highlights_may_be_objects() {
    let item = json!([{
        "given_url": "https://example.org/a", "tags": {"fire": {"tag": "fire"}}, "is_archived": true,
        "highlights": [{"quote": "Stoke it", "note": "Tried"}],
    }]);
    let page = &pages(item.to_string())[0];
    assert!(
        page.tags == ["fire"]
            && page.highlights == ["Stoke it"]
            && page.notes == "Tried"
            && page.archived
    );
}

#[test]
fn separators_are_not_pages() {
    let found = pages(
        "https://separator.floccus.org/?id=1 | ⎯⎯⎯\nhttp://bookmark.placeholder.url/ | ---\n\
         about:blank | ─────\nhttps://example.org/separator | Cream separators\nhttps://example.org/a | ---\n",
    );
    assert_eq!(outlined(&found), ["Cream separators <separator>", "--- <a>"]);
}

#[test]
fn icons_come_from_the_export_or_from_the_browsers_profile() {
    let icon = "data:image/png;base64,iVBORw==";
    let link = |icon: &str| {
        pages(format!("<DT><A HREF=\"https://example.org/\" ICON=\"{icon}\">A</A>")).remove(0).icon
    };
    assert_eq!(
        [link(icon), link("https://example.org/a.png"), link(&icon.repeat(9000))],
        [icon, "", ""]
    );

    let chromium = "CREATE TABLE icon_mapping (page_url, icon_id); CREATE TABLE favicon_bitmaps (icon_id, width, image_data);
        INSERT INTO icon_mapping VALUES ('URL', 1);
        INSERT INTO favicon_bitmaps VALUES (1, 16, x'47494638'), (1, 32, x'89504e47');";
    let firefox = "CREATE TABLE moz_pages_w_icons (id, page_url); CREATE TABLE moz_icons_to_pages (page_id, icon_id);
        CREATE TABLE moz_icons (id, icon_url, width, root, data);
        INSERT INTO moz_pages_w_icons VALUES (1, 'URL'); INSERT INTO moz_icons_to_pages VALUES (1, 7);
        INSERT INTO moz_icons VALUES (7, '', 16, 0, x'89504e47');";
    for (case, database, sql) in [
        ("15-chromium-Bookmarks", "Favicons", chromium),
        ("18-firefox-places.sqlite", "favicons.sqlite", firefox),
    ] {
        let bytes =
            std::fs::read(format!("{}/tests/cases/{case}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let (profile, url) = (tempfile::tempdir().unwrap(), pages(&bytes).remove(0).url);
        std::fs::write(profile.path().join(case), bytes).unwrap();
        let icons = rusqlite::Connection::open(profile.path().join(database)).unwrap();
        icons.execute_batch(&sql.replace("URL", &url)).unwrap();
        let mut found = Vec::new();
        tagloom_formats::read(&profile.path().join(case), ReadOptions::default(), &mut found)
            .unwrap();
        assert!(
            found.iter().all(|page| page.icon == if page.url == url { icon } else { "" }),
            "{case}"
        );
    }
}
