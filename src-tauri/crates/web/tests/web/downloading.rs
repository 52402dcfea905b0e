//! One page at a time, from servers that behave well and badly.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
use tagloom_web::{
    Body, Failure, Limits, Request, USER_AGENT, Unread, download_file, download_page,
};

use crate::server::{Reply, Server};
use crate::{content, get, quick, request, send};

#[test]
fn requests_name_tagloom_and_carry_nothing_of_the_users() {
    let server = Server::start(|seen| match seen.path.as_str() {
        "/a" => Reply::redirect(302, "/b").with("Set-Cookie", "id=1"),
        _ => Reply::html("<title>B</title>"),
    });
    let url = format!("http://ann:secret@{}/a#part", server.host());
    assert_eq!(download_page(&url, &[server.host().parse().unwrap()]).unwrap().1.title, "B");
    assert_eq!(server.paths(), ["/a", "/b"]);
    for seen in server.seen() {
        assert_eq!(seen.header("user-agent"), Some(USER_AGENT));
        assert_eq!(["cookie", "authorization", "referer"].map(|name| seen.header(name)), [None; 3]);
    }
}

#[test]
fn loopback_is_refused_however_it_is_spelled() {
    let server = Server::start(|_| Reply::html("Private"));
    for name in ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"] {
        let refused = download_page(&server.url("/").replace("127.0.0.1", name), &[]);
        assert!(matches!(refused, Err(Failure::Private { .. })), "{name}: {refused:?}");
    }
    assert!(server.seen().is_empty());
}

#[test]
fn each_redirect_is_judged_anew() {
    let private = Server::start(|_| Reply::html("Private"));
    let (url, host) = (private.url("/"), private.host());
    let server = Server::start(move |seen| match seen.path.as_str() {
        "/number" => Reply::redirect(302, &url),
        "/name" => Reply::redirect(302, &url.replace("127.0.0.1", "localhost")),
        "/meta" => Reply::html(format!("<meta http-equiv=refresh content='0;URL={url}'>")),
        "/ftp" => Reply::redirect(302, &format!("ftp://{host}/")),
        _ => Reply::redirect(302, "/unsubscribe"),
    });
    for path in ["/number", "/name", "/meta"] {
        assert!(matches!(get(&server, path), Err(Failure::Private { .. })), "{path}");
    }
    assert_eq!(get(&server, "/ftp"), Err(Failure::NotWeb));
    assert_eq!(get(&server, "/short"), Err(Failure::RedirectToAction));
    assert!(private.seen().is_empty() && !server.paths().contains(&"/unsubscribe".into()));
}

#[test]
fn only_permanent_redirects_move_a_page_and_loops_end() {
    let server = Server::start(|seen| match seen.path.as_str() {
        "/old" => Reply::redirect(301, "/new/page"),
        "/today" => Reply::redirect(307, "/old"),
        "/ping" => Reply::redirect(302, "/pong"),
        "/pong" => Reply::redirect(302, "/ping"),
        _ => Reply::html("<p>See <a href=other>this</a>"),
    });
    let moved = get(&server, "/old").unwrap();
    assert_eq!((moved.url.path(), moved.moved), ("/new/page", true));
    assert_eq!(content(Ok(moved)).links, [server.url("/new/other")]);
    assert!(!get(&server, "/today").unwrap().moved);
    assert_eq!(get(&server, "/ping"), Err(Failure::TooManyRedirects));
}

#[test]
fn only_failures_that_may_pass_are_tried_again() {
    let server = Server::start(|seen| match &seen.path[1..] {
        "flaky" if seen.repeats == 0 => Reply::HangUp,
        "flaky" => Reply::html("<title>Back</title>"),
        status => Reply::status(status.parse().unwrap()),
    });
    assert_eq!(get(&server, "/404"), Err(Failure::Gone(404)));
    assert_eq!(get(&server, "/403"), Err(Failure::Refused(403)));
    assert_eq!(get(&server, "/500"), Err(Failure::ServerError(500)));
    assert_eq!(content(get(&server, "/flaky")).title, "Back");
    assert_eq!(server.paths(), ["/404", "/403", "/500", "/500", "/500", "/flaky", "/flaky"]);
}

#[test]
fn a_stalled_reply_times_out() {
    let server = Server::start(|seen| match seen.path.as_str() {
        "/silent" => Reply::Stall(""),
        _ => Reply::Stall("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<p>And then"),
    });
    let short = Duration::from_millis(300);
    for limits in [Limits { silence: short, ..quick() }, Limits { time: short, ..quick() }] {
        for path in ["/silent", "/half"] {
            assert_eq!(send(&server, request(&server.url(path)), limits), Err(Failure::TimedOut));
        }
    }
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn compression_is_undone_however_it_is_spelled_and_an_unknown_one_fails() {
    const PAGE: &[u8] = b"<title>Small</title>";
    let server = Server::start(|seen| {
        let body = match &seen.path[1..] {
            "identity" | "Gzip" => PAGE.to_vec(),
            "gzip,gzip" => gzipped(&gzipped(PAGE)),
            // One uncompressed block, and an empty last one.
            "br" => [&[0x30, 0x01, 0x10], PAGE, &[0x03]].concat(),
            _ => gzipped(PAGE),
        };
        Reply::html(body).with("Content-Encoding", &seen.path[1..])
    });
    for path in ["/x-gzip", "/GZIP", "/gzip,gzip", "/identity", "/br"] {
        assert_eq!(content(get(&server, path)).title, "Small", "{path}");
    }
    assert_eq!(get(&server, "/zstd"), Err(Failure::UnknownCompression("zstd".into())));
    assert_eq!(get(&server, "/Gzip"), Err(Failure::Broken));
}

#[test]
fn endless_bodies_and_compression_bombs_stop_at_the_limit() {
    let gzip = |bytes: &[u8]| Reply::html(gzipped(bytes)).with("Content-Encoding", "gzip");
    let server = Server::start(move |seen| match seen.path.as_str() {
        "/endless" => Reply::Endless,
        "/bomb" => gzip(&vec![b' '; 9_000_000]),
        _ => gzip(b"<title>Small</title>"),
    });
    for path in ["/endless", "/bomb"] {
        assert_eq!(get(&server, path), Err(Failure::TooLarge { max_bytes: 8_000_000 }));
    }
    assert_eq!(content(get(&server, "/small")).title, "Small");
}

#[test]
fn old_encodings_are_read_whether_declared_or_not() {
    for (encoding, title) in [
        (SHIFT_JIS, "日本語のページを読み込みます"),
        (WINDOWS_1252, "Déjà vu, “crème brûlée” à 5 €"),
    ] {
        let server = Server::start(move |seen| {
            let declared = format!("text/html; charset={}", encoding.name());
            let spaced = format!("Text/HTML ; Charset=\"{}\" ;", encoding.name());
            let (media_type, meta) = match seen.path.as_str() {
                "/header" => (declared.as_str(), "<meta charset=utf-8>".into()),
                "/spaced" => (spaced.as_str(), "<meta charset=utf-8>".into()),
                "/meta" => {
                    ("text/html", format!("<meta http-equiv=content-type content='{declared}'>"))
                }
                _ => ("text/html", String::new()),
            };
            Reply::file(media_type, encoding.encode(&format!("{meta}<title>{title}</title>")).0)
        });
        for path in ["/header", "/spaced", "/meta", "/undeclared"] {
            assert_eq!(content(get(&server, path)).title, title, "{path}");
        }
    }
}

#[test]
fn other_files_are_not_downloaded() {
    let server =
        Server::start(|_| Reply::Stall("HTTP/1.1 200 OK\r\nContent-Type: video/mp4\r\n\r\n"));
    assert_eq!(
        get(&server, "/film").unwrap().body,
        Body::Unread(Unread::OtherType("video/mp4".into()))
    );
}

#[test]
fn plain_text_is_read_unless_it_is_binary_or_too_large() {
    let server = Server::start(|seen| match seen.path.as_str() {
        "/notes" => Reply::file("text/plain; charset=latin1", *b"Caf\xe9 notes\r\n\r\n<b>One</b>."),
        "/binary" => Reply::file("text/plain", [7, 0, 9]),
        _ => Reply::Stall(
            "HTTP/1.1 200 OK\r\nContent-Type: application/pdf\r\nContent-Length: 30000000\r\n\r\n",
        ),
    });
    let notes = content(get(&server, "/notes"));
    assert_eq!((&*notes.title, &*notes.text), ("Café notes", "Café notes\n<b>One</b>."));
    assert!(matches!(get(&server, "/binary").unwrap().body, Body::Unread(Unread::OtherType(_))));
    assert!(matches!(get(&server, "/book").unwrap().body, Body::Unread(Unread::TooLarge { .. })));
}

#[test]
fn a_reply_of_no_stated_type_is_a_page_only_if_it_starts_like_one() {
    let server = Server::start(|seen| {
        let body = if seen.path == "/page" { "\n<title>Untyped</title>" } else { "PK archive" };
        Reply::Whole { status: 200, headers: String::new(), body: body.into() }
    });
    assert_eq!(content(get(&server, "/page")).title, "Untyped");
    assert!(matches!(get(&server, "/paper").unwrap().body, Body::Unread(_)));
}

#[test]
fn a_refresh_is_conditional_at_the_address_that_gave_the_validators() {
    let server = Server::start(|seen| match (seen.path.as_str(), seen.header("if-none-match")) {
        ("/old", None) => Reply::redirect(301, "/new"),
        ("/new", Some("\"1\"")) => Reply::status(304),
        _ => Reply::html("Text").with("ETag", "\"1\""),
    });
    let validators = get(&server, "/old").unwrap().validators;
    let again = Request { validators: validators.clone(), ..request(&server.url("/old")) };
    let again = send(&server, again, quick()).unwrap();
    assert_eq!((again.body, again.validators), (Body::Unchanged, validators));
}

#[test]
fn a_large_file_is_streamed_capped_and_cancelled() {
    let server = Server::start(|seen| match seen.path.as_str() {
        "/moved" => Reply::redirect(302, "/file"),
        "/file" => Reply::file("application/octet-stream", [7; 300_000]),
        "/endless" => Reply::Endless,
        _ => Reply::Stall(""),
    });
    let (mut bytes, mut last) = (Vec::new(), (0, None));
    let done = download_file(&server.url("/moved"), &mut bytes, 300_000, |done, total| {
        last = (done, total);
        ControlFlow::Continue(())
    });
    assert_eq!((done, last, bytes.len()), (Ok(300_000), (300_000, Some(300_000)), 300_000));

    let endless =
        download_file(&server.url("/endless"), &mut bytes, 9, |_, _| ControlFlow::Continue(()));
    assert_eq!(endless, Err(Failure::TooLarge { max_bytes: 9 }));
    let once_asked = |_, _| match server.paths().contains(&"/stall".into()) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    let stalled = download_file(&server.url("/stall"), &mut bytes, 9, once_asked);
    assert_eq!(stalled, Err(Failure::Cancelled));
}
