//! What a page says about itself: title, description, language, keywords and advice to robots.

use super::consent::is_accept_label;
use super::keywords::Keywords;
use super::tokens::Tag;

/// The side of an icon that is sharp in a list on a dense screen, in pixels.
const ICON_SIDE: u32 = 32;

#[derive(Default)]
pub struct Head {
    pub title: String,
    pub social_title: String,
    pub site_name: String,
    pub description: String,
    pub social_description: String,
    pub language: String,
    pub base: Option<String>,
    pub refresh: Option<String>,
    pub keywords: Keywords,
    pub noindex: bool,
    pub nofollow: bool,
    pub has_password_field: bool,
    pub has_accept_button: bool,
    /// The best icon so far, with how far its size is from the one wanted.
    pub icon: Option<(u32, String)>,
    awaited: Option<Awaited>,
}

/// What the next text is.
enum Awaited {
    Title,
    JsonLd,
    Label,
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
            "link" if tag.has_word("rel", "icon") => self.offer_icon(tag),
            "button" => self.awaited = Some(Awaited::Label),
            "a" if tag.has_word("role", "button") => self.awaited = Some(Awaited::Label),
            "input" if tag.has_word("type", "submit") || tag.has_word("type", "button") => {
                self.has_accept_button |= tag.get("value").is_some_and(is_accept_label);
            }
            "input" => self.has_password_field |= tag.has_word("type", "password"),
            "meta" => self.meta(tag),
            _ => {}
        }
    }

    pub fn end(&mut self, name: &str) {
        // A button's label may come after an icon or in a span of its own.
        if !matches!(self.awaited, Some(Awaited::Label)) || matches!(name, "button" | "a") {
            self.awaited = None;
        }
    }

    pub fn text(&mut self, text: &str) {
        match self.awaited {
            Some(Awaited::Title) => keep_first(&mut self.title, Some(text)),
            Some(Awaited::JsonLd) => self.keywords.add_json_ld(text),
            Some(Awaited::Label) => self.has_accept_button |= is_accept_label(text),
            None => {}
        }
    }

    /// Drawings are passed over, as they can hold scripts.
    fn offer_icon(&mut self, tag: &Tag) {
        let is_drawing =
            |href: &str| href.contains(".svg") || tag.has_word("type", "image/svg+xml");
        let Some(href) = tag.get("href").filter(|href| !href.is_empty() && !is_drawing(href))
        else {
            return;
        };
        let side = tag.get("sizes").and_then(|sizes| sizes.split(['x', 'X']).next()?.parse().ok());
        let distance = side.map_or(1, |side| ICON_SIDE.abs_diff(side));
        if self.icon.as_ref().is_none_or(|(best, _)| distance < *best) {
            self.icon = Some((distance, href.to_owned()));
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
                "og:site_name" | "application-name" => {
                    keep_first(&mut self.site_name, Some(content));
                }
                "content-language" | "og:locale" | "dc.language" => {
                    keep_first(&mut self.language, Some(content));
                }
                "keywords" | "news_keywords" | "article:tag" | "citation_keywords"
                | "dc.subject" | "dcterms.subject" | "dc.keywords" => self.keywords.add(content),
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
