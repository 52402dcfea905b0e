//! What a page says about itself: title, description, language, keywords and advice to robots.

use super::keywords::Keywords;
use super::tokens::Tag;

#[derive(Default)]
pub struct Head {
    pub title: String,
    pub social_title: String,
    pub description: String,
    pub social_description: String,
    pub language: String,
    pub base: Option<String>,
    pub refresh: Option<String>,
    pub keywords: Keywords,
    pub noindex: bool,
    pub nofollow: bool,
    pub has_password_field: bool,
    awaited: Option<Awaited>,
}

/// What the next text is.
enum Awaited {
    Title,
    JsonLd,
}

impl Head {
    /// `unseen` is true inside a drawing or a template, whose `<title>` is not the page's.
    pub fn start(&mut self, tag: &Tag, unseen: bool) {
        match tag.name.as_str() {
            _ if unseen => {}
            "html" => keep_first(&mut self.language, tag.get("lang").or(tag.get("xml:lang"))),
            "title" => self.awaited = Some(Awaited::Title),
            "script" if tag.has_word("type", "application/ld+json") => {
                self.awaited = Some(Awaited::JsonLd);
            }
            "base" if self.base.is_none() => self.base = tag.get("href").map(str::to_owned),
            "input" => self.has_password_field |= tag.has_word("type", "password"),
            "meta" => self.meta(tag),
            _ => {}
        }
    }

    pub fn end(&mut self) {
        self.awaited = None;
    }

    pub fn text(&mut self, text: &str) {
        match self.awaited {
            Some(Awaited::Title) => keep_first(&mut self.title, Some(text)),
            Some(Awaited::JsonLd) => self.keywords.add_json_ld(text),
            None => {}
        }
    }

    fn meta(&mut self, tag: &Tag) {
        let Some(content) = tag.get("content") else { return };
        for name in ["name", "property", "itemprop", "http-equiv"].map(|key| tag.get(key)) {
            match name.unwrap_or_default().to_ascii_lowercase().as_str() {
                "description" => keep_first(&mut self.description, Some(content)),
                "og:description" | "twitter:description" | "dc.description" => {
                    keep_first(&mut self.social_description, Some(content));
                }
                "og:title" | "twitter:title" | "dc.title" | "citation_title" => {
                    keep_first(&mut self.social_title, Some(content));
                }
                "content-language" | "og:locale" | "dc.language" => {
                    keep_first(&mut self.language, Some(content));
                }
                "keywords" | "news_keywords" => self.keywords.add_list(content),
                "article:tag" | "citation_keywords" | "dc.subject" | "dcterms.subject"
                | "dc.keywords" => self.keywords.add(content),
                "robots" | "tagloom" => self.advise(content),
                "refresh" => self.refresh = immediate_target(content).map(str::to_owned),
                _ => {}
            }
        }
    }

    /// Takes in the directives of a robots tag.
    fn advise(&mut self, directives: &str) {
        for directive in directives.to_ascii_lowercase().split([',', ' ']) {
            self.noindex |= matches!(directive, "noindex" | "none");
            self.nofollow |= matches!(directive, "nofollow" | "none");
        }
    }
}

fn keep_first(field: &mut String, value: Option<&str>) {
    if field.is_empty() {
        field.push_str(value.unwrap_or_default().trim());
    }
}

/// The address in `0; url=ADDRESS`. A longer delay means that the page is there to be read.
fn immediate_target(refresh: &str) -> Option<&str> {
    let (delay, target) = refresh.split_once([';', ','])?;
    let named = target.split_once('=').filter(|(key, _)| key.trim().eq_ignore_ascii_case("url"));
    let address = named.map_or(target, |(_, address)| address).trim().trim_matches(['\'', '"']);
    (delay.trim().parse::<f32>().ok()? <= 1.0 && !address.is_empty()).then_some(address)
}
