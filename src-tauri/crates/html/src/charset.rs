//! A page's bytes as text, in the encoding that a browser would choose.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use data_url::mime::Mime;
use encoding_rs::Encoding;

use super::tokens::{self, Token};

/// The standard asks for a `<meta charset>` within 1,024 bytes; many pages have it a little later.
const META_BYTES: usize = 4_096;

/// The page as text. `charset` is the one in the server's `Content-Type`.
pub fn decode_html<'a>(bytes: &'a [u8], charset: Option<&str>) -> Cow<'a, str> {
    encoding_of(bytes, charset).decode(bytes).0
}

/// As [`decode_html`], for text in which a `<meta>` is only text.
pub fn decode_text<'a>(bytes: &'a [u8], charset: Option<&str>) -> Cow<'a, str> {
    stated(bytes, charset).unwrap_or_else(|| guessed(bytes)).decode(bytes).0
}

/// Goes by the byte order mark, else the server's `charset`, else the page's own, else a guess.
pub fn encoding_of(bytes: &[u8], charset: Option<&str>) -> &'static Encoding {
    stated(bytes, charset).or_else(|| declared(bytes)).unwrap_or_else(|| guessed(bytes))
}

fn stated(bytes: &[u8], charset: Option<&str>) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or_else(|| Encoding::for_label(charset?.as_bytes()))
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut found = None;
    tokens::each(&bytes[..bytes.len().min(META_BYTES)], |token| {
        if let Token::Start(tag) = token
            && tag.name == "meta"
        {
            let media_type = tag.get("content").and_then(|text| text.parse::<Mime>().ok());
            let in_type = media_type.as_ref().and_then(|media| media.get_parameter("charset"));
            let label = tag.get("charset").or(in_type);
            found = found.or(label.and_then(|label| Encoding::for_label(label.as_bytes())));
        }
    });
    // A declaration that could be read as ASCII is not in UTF-16, whatever it claims.
    found.map(Encoding::output_encoding)
}

fn guessed(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
