//! Pages that stand in for the one asked for.

use tagloom_web::Failure;

use crate::server::{Reply, Server};
use crate::{content, get};

#[test]
fn stand_ins_for_the_page_are_failures() {
    let server = Server::start(|seen| match seen.path.as_str() {
        "/check" => Reply::html("<title>Just a moment...</title>"),
        "/marked" => Reply::status(404).with("cf-mitigated", "challenge"),
        "/soft" => Reply::html("<title>404 Not Found | Shop</title><p>Sorry"),
        "/members" => Reply::redirect(302, "/login?next=/members"),
        "/blog/post" => Reply::redirect(301, "/"),
        _ => Reply::html(format!("<title>Not found</title><p>{}", "An essay on loss. ".repeat(99))),
    });
    assert_eq!(get(&server, "/check"), Err(Failure::BotCheck));
    assert_eq!(get(&server, "/marked"), Err(Failure::BotCheck));
    assert_eq!(get(&server, "/soft"), Err(Failure::ErrorPage));
    assert_eq!(get(&server, "/members"), Err(Failure::SignIn));
    assert_eq!(get(&server, "/blog/post"), Err(Failure::FrontPage));
    assert_eq!(content(get(&server, "/essay")).title, "Not found");
}

/// What comes of a bookmark that answers with this page.
fn answer_to(html: &str) -> Result<(), Failure> {
    let html = html.to_owned();
    get(&Server::start(move |_| Reply::html(html.clone())), "/kilns").map(drop)
}

#[test]
fn a_parked_domain_is_a_failure_however_wordy() {
    let filler = "Make an offer today. ".repeat(900);
    for start in [
        "<title>For sale</title><p>This domain is for sale.",
        "<title>kilns.example is for sale | Names</title><p>",
        "<p>The domain name Kilns.example may be for sale!",
        "<h1>Buy this domain</h1><p>",
        "<p>This web page is parked free, courtesy of its registrar.",
        "<p>Diese Domain steht zum Verkauf.",
    ] {
        assert_eq!(answer_to(&format!("{start} {filler}")), Err(Failure::Parked), "{start}");
    }
    for start in [
        "<title>Why “this domain is for sale” pages exist</title><p>",
        "<p>The domain has expired twice since I started this blog.",
        "<p>My kiln is for sale.",
    ] {
        assert_eq!(answer_to(&format!("{start} {filler}")), Ok(()), "{start}");
    }
}

#[test]
fn a_consent_wall_is_a_failure_and_a_banner_is_not() {
    let notice = "<p>We use cookies to count visitors and show personalised adverts.</p>";
    let button = "<button><i></i><span>Accept all</span></button>";
    for wall in [
        format!("<title>Before you continue to VideoSite</title>{notice}"),
        format!("<title>VideoSite</title><h1>Welcome</h1>{notice}{button}"),
        format!("<div role=dialog>{notice}{button}</div>"),
        "<p>Wir verwenden Cookies.<form><input type=submit value='Alle akzeptieren'>".into(),
    ] {
        assert_eq!(answer_to(&wall), Err(Failure::ConsentWall), "{wall}");
    }
    let article = "<p>Stoke the kiln for two days, and let it cool for five.".repeat(4);
    for page in [
        format!("<title>Kilns</title>{article}<div>{notice}{button}</div>"),
        format!("<title>Wood kilns</title><div class=cookies>{notice}{button}</div><div id=app>"),
    ] {
        assert_eq!(answer_to(&page), Ok(()), "{page}");
    }
    let server = Server::start(|seen| match seen.path.as_str() {
        "/kilns" => Reply::redirect(302, "/consent?back=%2Fkilns"),
        "/ethics" => Reply::redirect(301, "/informed-consent"),
        _ => Reply::html("<title>Valitse</title><p>Jokin muu kieli."),
    });
    assert_eq!(get(&server, "/kilns"), Err(Failure::ConsentWall));
    assert!(get(&server, "/ethics").is_ok());
}
