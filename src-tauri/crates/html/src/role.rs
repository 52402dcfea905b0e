//! What an element is for, as far as its name and attributes tell.

use super::tokens::Tag;

/// How an element lays out its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Inline,
    /// A part of a text: a paragraph, list, quotation or lesser heading.
    Passage,
    Headline,
    /// A box of the layout, which may hold anything.
    Container,
    /// Scripts, drawings and controls: what they hold is not read.
    Unseen,
}

/// What an element claims to be, from least to most certainly apart from the main text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Plain,
    /// Named for cookies or consent, as a recipe or a lesson in ethics may also be.
    MaybeNotice,
    /// Named like furniture, as a wrapper of the whole page may also be.
    Suspect,
    /// Readers' comments.
    Discussion,
    /// Menus, banners and footers.
    Furniture,
    Article,
    Main,
}

pub fn shape(name: &str) -> Shape {
    match name {
        "h1" => Shape::Headline,
        "p" | "h2" | "h3" | "h4" | "h5" | "h6" | "ul" | "ol" | "li" | "dl" | "dt" | "dd"
        | "pre" | "blockquote" | "figure" | "figcaption" | "caption" | "summary" | "details"
        | "address" | "br" | "hr" | "th" => Shape::Passage,
        "html" | "body" | "div" | "main" | "article" | "section" | "nav" | "aside" | "header"
        | "footer" | "form" | "center" | "table" | "tbody" | "tr" | "td" | "dialog" | "menu"
        | "fieldset" => Shape::Container,
        "script" | "style" | "title" | "noscript" | "template" | "svg" | "iframe" | "select"
        | "textarea" | "button" | "canvas" | "video" | "audio" | "noframes" | "noembed"
        | "annotation" | "rt" | "rp" => Shape::Unseen,
        _ => Shape::Inline,
    }
}

pub fn is_void(name: &str) -> bool {
    matches!(name, "area" | "base" | "br" | "col" | "embed" | "hr" | "img" | "input")
        || matches!(name, "link" | "meta" | "param" | "source" | "track" | "wbr" | "frame")
}

pub fn role(tag: &Tag, shape: Shape, in_content: bool) -> Role {
    let by_name = match tag.name.as_str() {
        "html" | "body" => return Role::Plain,
        "main" => Role::Main,
        "article" => Role::Article,
        "nav" | "aside" | "footer" | "dialog" | "menu" => Role::Furniture,
        "header" if !in_content => Role::Suspect,
        "form" => Role::Suspect,
        _ => Role::Plain,
    };
    // Headings take their ids from their words, and highlighters call a span of code `comment`.
    let is_box = shape == Shape::Container || matches!(tag.name.as_str(), "ul" | "ol" | "p" | "dl");
    let by_attribute = tag.attributes().map(|(name, value)| match name {
        "role" => aria_role(value),
        "itemprop" if value == "articleBody" => Role::Article,
        "hidden" => Role::Suspect,
        "aria-hidden" if value == "true" => Role::Suspect,
        "style" if value.contains("display:none") || value.contains("display: none") => {
            Role::Suspect
        }
        "class" if is_box => named_role(value, in_content),
        "class" if value.split(' ').any(is_ornament) => Role::Suspect,
        // In a text, a section's id comes from its heading: "cookies", "navigation".
        "id" if is_box && tag.name != "section" && !tag.has_word("class", "section") => {
            named_role(value, in_content)
        }
        "id" if value == "comments" && is_box => Role::Discussion,
        _ => Role::Plain,
    });
    by_attribute.fold(by_name, Role::max)
}

fn aria_role(value: &str) -> Role {
    match value {
        "main" => Role::Main,
        "article" => Role::Article,
        "navigation" | "banner" | "contentinfo" | "complementary" | "search" | "menu"
        | "menubar" | "dialog" | "alertdialog" | "toolbar" => Role::Furniture,
        _ => Role::Plain,
    }
}

fn is_ornament(class: &str) -> bool {
    matches!(class, "sr-only" | "visually-hidden" | "screen-reader-text" | "skip-link")
        || matches!(class, "headerlink" | "mw-editsection")
}

/// The role that a `class` or an `id` suggests.
fn named_role(names: &str, in_content: bool) -> Role {
    // These prefixes tell of a state or a topic, not of what the element is.
    const QUALIFIERS: [&str; 6] = ["has-", "with-", "no-", "is-", "tag-", "category-"];
    let names = names.to_ascii_lowercase();
    if names.split_ascii_whitespace().any(|name| matches!(name, "footer" | "site-footer")) {
        return Role::Furniture;
    }
    names
        .split_ascii_whitespace()
        .filter(|name| !QUALIFIERS.iter().any(|prefix| name.starts_with(prefix)))
        .map(|name| name_role(name, in_content))
        .fold(Role::Plain, Role::max)
}

fn name_role(name: &str, in_content: bool) -> Role {
    const NOTICE_WORDS: [&str; 6] = ["notice", "banner", "consent", "law", "disclaimer", "warning"];
    let words = name.split(|c: char| !c.is_ascii_alphabetic());
    if name.contains("cookie") && words.clone().any(|word| NOTICE_WORDS.contains(&word)) {
        return Role::Furniture;
    }
    words.map(|word| word_role(word, in_content)).fold(Role::Plain, Role::max)
}

fn word_role(word: &str, in_content: bool) -> Role {
    match word {
        "onetrust" | "cookiebot" | "cookieconsent" | "modal" | "popup" => Role::Furniture,
        "consent" | "gdpr" => Role::MaybeNotice,
        _ if word.starts_with("cookie") => Role::MaybeNotice,
        "comments" | "comment" | "commentlist" | "disqus" => Role::Discussion,
        "header" | "masthead" if !in_content => Role::Suspect,
        "banner" | "toc" | "share" | "sharing" | "social" | "related" | "recommended" | "pager"
        | "pagination" | "promo" | "ad" | "ads" | "advert" | "advertisement" | "sponsor"
        | "newsletter" | "subscribe" | "copyright" | "toolbar" | "topbar" | "dropdown"
        | "blogroll" | "catlinks" | "skip" => Role::Suspect,
        _ if word.ends_with("nav") || word.ends_with("menu") => Role::Suspect,
        _ if ["nav", "menu", "sidebar", "footer", "breadcrumb"]
            .iter()
            .any(|stem| word.starts_with(stem)) =>
        {
            Role::Suspect
        }
        _ => Role::Plain,
    }
}
