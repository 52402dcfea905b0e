//! Sites without sources.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use super::support::PROSE;
use crate::support::Scratch;

/// Serves `files`, in which `ORIGIN` stands for the address that is returned, until the tests end.
fn serve(files: Vec<(&'static str, String)>) -> String {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", server.local_addr().unwrap());
    let own = origin.clone();
    std::thread::spawn(move || {
        for mut stream in server.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: String = lines.take_while(|line| !line.is_empty()).collect();
            let file = files.iter().find(|(path, _)| request.split(' ').nth(1) == Some(path));
            let (status, body) =
                file.map_or((404, String::new()), |it| (200, it.1.replace("ORIGIN", &own)));
            let head = "Content-Type: text/html\r\nConnection: close";
            let _ = write!(stream, "HTTP/1.1 {status} X\r\n{head}\r\n\r\n{body}");
        }
    });
    origin
}

fn page(title: &str, more: &str) -> String {
    format!("<title>{title}</title>{more}<main><p>{PROSE}</main>")
}

fn addresses(scratch: &Scratch, origin: &str, path: &str) -> Vec<String> {
    let rows = scratch.records(&[
        "keywords",
        &format!("{origin}{path}"),
        "--table",
        "--allow-host",
        origin,
    ]);
    assert!(rows.iter().all(|row| row["keywords"][0].is_string()), "{rows:?}");
    rows.iter().map(|row| row["address"].as_str().unwrap().replace(origin, "")).collect()
}

#[test]
fn a_site_on_the_web_is_read_by_its_sitemap_or_its_links() {
    let origin = serve(vec![
        (
            "/maps.xml",
            "<sitemapindex><sitemap><loc>ORIGIN/a.xml</loc></sitemap></sitemapindex>".into(),
        ),
        ("/a.xml", "<urlset><url><loc>ORIGIN/rye?a=1&amp;b=2</loc></url></urlset>".into()),
        ("/rye?a=1&b=2", page("Rye", "<a href=/shop/>Shop</a>")),
        ("/shop/", page("Shop", "<a href=tins>Tins</a><a href=cart>Cart</a>")),
        ("/shop/tins", page("Tins", "")),
        ("/shop/cart", page("Cart", "<meta name=robots content=noindex>")),
        ("/robots.txt", "Sitemap: ORIGIN/maps.xml".into()),
    ]);
    let scratch = Scratch::new();
    assert!(scratch.refusal(&["keywords", &origin, "--site"]).contains("private network"));
    assert_eq!(addresses(&scratch, &origin, "/maps.xml"), ["/rye?a=1&b=2"]);
    assert_eq!(addresses(&scratch, &origin, "/"), ["/rye?a=1&b=2"]);
    assert_eq!(addresses(&scratch, &origin, "/shop/"), ["/shop/", "/shop/tins"]);
    assert!(!scratch.library().exists());
}

#[test]
fn a_wordpress_export_gives_a_table_of_its_public_posts() {
    let item = |name: &str, status: &str, more: &str| {
        format!(
            "<item><title>={name} &amp; more</title><link>https://example.org/{name}/</link>\
             <content:encoded><![CDATA[{PROSE}]]></content:encoded><wp:status>{status}</wp:status>\
             <wp:post_type>post</wp:post_type>{more}</item>"
        )
    };
    let items = [
        item(
            "rye",
            "publish",
            "<category domain=\"post_tag\">Old Ovens</category><category domain=\"category\">Uncategorized</category>",
        ),
        item("draft", "draft", ""),
        item("locked", "publish", "<wp:post_password>x</wp:post_password>"),
    ];
    let scratch = Scratch::new();
    scratch.write("export.xml", format!("<rss><channel>{}</channel></rss>", items.concat()));
    let table = scratch.run(&["keywords", "export.xml", "--table"]);
    let [_, row] = table.lines().collect::<Vec<_>>()[..] else { panic!("{table}") };
    assert!(row.starts_with("\"https://example.org/rye/\",\"'=rye & more\",\""), "{row}");
    assert!(row.contains("Old Ovens") && !row.contains("Uncategorized"), "{row}");
    assert!(scratch.refusal(&["keywords", "export.xml", "--write"]).contains("--table"));
    scratch.write("export.xml", "<rss><channel>");
    assert!(scratch.refusal(&["keywords", "export.xml"]).contains("cut off"));
}
