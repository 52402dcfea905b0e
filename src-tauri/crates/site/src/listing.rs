//! XML that lists a site's pages: a sitemap, or a WordPress export with the pages themselves.

use std::collections::HashMap;
use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::Event;
use url::Url;

use crate::{SiteFile, file, keyword, markup};

const MAX_DEPTH: usize = 32;
/// Where SEO plugins keep a post's keywords.
const KEYWORD_FIELDS: [&str; 3] =
    ["_yoast_wpseo_metakeywords", "_aioseop_keywords", "_aioseo_keywords"];
/// Where they keep the phrase that the author wants it found by.
const FOCUS_FIELDS: [&str; 2] = ["_yoast_wpseo_focuskw", "rank_math_focus_keyword"];

#[derive(Debug, Default)]
pub struct Listing {
    /// The addresses in a sitemap.
    pub addresses: Vec<String>,
    /// The addresses in a sitemap index.
    pub sitemaps: Vec<String>,
    /// The posts and pages of a WordPress export that anyone can read.
    pub posts: Vec<SiteFile>,
}

#[derive(Default)]
struct Post {
    fields: HashMap<String, String>,
    labels: Vec<String>,
    keywords: Vec<String>,
}

impl Listing {
    /// No DTD is loaded, and no declared entity is expanded. The error is a cause, in lower case.
    pub fn read(xml: impl BufRead) -> Result<Self, String> {
        let mut reader = Reader::from_reader(xml);
        reader.config_mut().allow_dangling_amp = true;
        let (mut listing, mut post) = (Self::default(), Post::default());
        let (mut open, mut text, mut buffer) = (Vec::<String>::new(), String::new(), Vec::new());
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(|error| error.to_string())? {
                Event::Start(_) if open.len() == MAX_DEPTH => {
                    return Err("it is nested too deeply".into());
                }
                Event::Start(tag) => {
                    let is_label = |it: &str| ["category", "post_tag"].contains(&it);
                    let domain = tag.attributes().flatten().find(|it| it.key.0 == "domain");
                    let is_other = domain.is_some_and(|domain| !is_label(&domain.value));
                    open.push(if is_other { String::new() } else { tag.name().0.to_owned() });
                    text.clear();
                }
                Event::Text(part) => text.push_str(&part.xml10_content()),
                Event::CData(part) => text.push_str(&part.xml10_content()),
                Event::GeneralRef(name) => {
                    text.push_str(&htmlize::unescape(format!("&{};", &*name)))
                }
                Event::End(_) => {
                    let path: Vec<_> = open.iter().map(String::as_str).collect();
                    listing.take(&path, std::mem::take(&mut text).trim(), &mut post);
                    open.pop();
                }
                Event::Eof if open.is_empty() => return Ok(listing),
                Event::Eof => return Err("it is cut off".into()),
                _ => {}
            }
        }
    }

    fn take(&mut self, path: &[&str], text: &str, post: &mut Post) {
        match path {
            ["urlset", "url", "loc"] => self.addresses.push(text.to_owned()),
            ["sitemapindex", "sitemap", "loc"] => self.sitemaps.push(text.to_owned()),
            [.., "item"] => self.posts.extend(std::mem::take(post).into_page()),
            [.., "item", "category"] => {
                post.labels.extend(keyword::clean(&htmlize::unescape(text)))
            }
            [.., "item", "wp:postmeta", "wp:meta_value"] => match post.get("wp:meta_key") {
                key if KEYWORD_FIELDS.contains(&key) => post.keywords = keyword::split(text),
                key if FOCUS_FIELDS.contains(&key) => post.labels.extend(keyword::split(text)),
                _ => {}
            },
            [.., "item", name] | [.., "item", "wp:postmeta", name] => {
                post.fields.insert((*name).to_owned(), text.to_owned());
            }
            _ => {}
        }
    }
}

impl Post {
    fn get(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }

    fn into_page(self) -> Option<SiteFile> {
        let is_public =
            self.get("wp:status") == "publish" && self.get("wp:post_password").is_empty();
        let url = Url::parse(self.get("link")).ok();
        let url =
            url.filter(|_| is_public && ["post", "page"].contains(&self.get("wp:post_type")))?;
        let html = markup::from_wordpress(self.get("content:encoded"));
        let mut page = file::page_of(url.to_string(), tagloom_html::read_html(&html, &url)).page;
        let line = |name| keyword::clean(&htmlize::unescape(self.get(name))).unwrap_or_default();
        (page.title, page.description) = (line("title"), line("excerpt:encoded"));
        page.added = file::date(self.get("wp:post_date"));
        let mut page = SiteFile::on_the_web(page, self.keywords, self.labels);
        page.headings = markup::headings(&html);
        Some(page)
    }
}
