//! `fetch`, `crawl` and `related`, against servers that the tests start on loopback.

mod answers;
mod combining;
mod crawl;
mod documents;
mod icons;
mod keeping;
mod queue;
mod safety;

use std::ops::Deref;

use serde_json::{Value, json};

use crate::server::{Reply, Seen, Server};
use crate::support::Scratch;

/// A library of bare bookmarks to one server, which the library allows.
struct Web {
    scratch: Scratch,
    server: Server,
}

impl Web {
    fn new(paths: &[&str], answer: impl Fn(&Seen) -> Reply + Send + Sync + 'static) -> Self {
        let web = Self { scratch: Scratch::new(), server: Server::start(answer) };
        web.load(&paths.iter().map(|path| json!({ "url": web.url(path) })).collect::<Vec<_>>());
        web.run(&["hosts", "allow", &web.server.host()]);
        web
    }

    fn url(&self, path: &str) -> String {
        self.server.url(path)
    }

    fn page(&self, path: &str) -> Value {
        self.pages().into_iter().find(|page| page["url"] == self.url(path)).unwrap()
    }

    /// The page's state, and the reason for it.
    fn status(&self, path: &str) -> (String, String) {
        let status = self.records(&["fetch", "--status", &self.url(path)]).remove(0);
        let text = |key: &str| status[key].as_str().unwrap().to_owned();
        (text("state"), text("reason"))
    }

    /// The paths of the pages that a search finds, sorted.
    fn found(&self, query: &str) -> Vec<String> {
        let pages = self.records(&["search", query]);
        let path = |page: &Value| page["url"].as_str().unwrap().replace(&self.url(""), "");
        sorted(pages.iter().map(path).collect())
    }

    /// The paths that the server was asked for, but for its icon's.
    fn asked(&self) -> Vec<String> {
        sorted(self.server.paths().into_iter().filter(|path| path != "/favicon.ico").collect())
    }
}

impl Deref for Web {
    type Target = Scratch;

    fn deref(&self) -> &Scratch {
        &self.scratch
    }
}

fn sorted(mut paths: Vec<String>) -> Vec<String> {
    paths.sort();
    paths
}

/// A page about `topic`, which is also its title and keyword, with a menu and these links in its text.
fn article(topic: &str, links: &[&str]) -> Reply {
    let prose = format!("All that is known about {topic} is written down here. ").repeat(8);
    let links: String = links.iter().map(|to| format!("<a href='{to}'>this</a>, ")).collect();
    Reply::html(format!(
        "<html lang=en><title>{topic}</title><meta name=description content='On {topic}'>
         <meta name=keywords content='{topic}'><nav><a href='/menu'>Sitemenu</a></nav>
         <main><p>{prose} See {links} and so on.</p></main>"
    ))
}
