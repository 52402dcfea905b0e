//! What a font's codes say, and how wide they are.

use foldhash::HashMap;
use lopdf::{Dictionary, Document, Encoding, Object};

use super::layout::MAX_STREAM_BYTES;

/// Widths are in thousandths of the font's size.
const UNIT: f32 = 0.001;
/// For the standard fonts, which need not state theirs.
const USUAL_WIDTH: f32 = 500.0;
const MAX_CODE: u32 = 0xffff;

pub struct Font<'a> {
    encoding: Encoding<'a>,
    code_bytes: usize,
    widths: HashMap<u32, f32>,
    default_width: f32,
    unit: f32,
}

impl<'a> Font<'a> {
    /// `None` for a font whose codes cannot be told as text.
    pub fn new(document: &'a Document, font: &'a Dictionary) -> Option<Self> {
        let get = |from: &'a Dictionary, key: &[u8]| from.get_deref(key, document).ok();
        let list = |from, key| get(from, key).and_then(|it| it.as_array().ok());
        let encoding = font.get_font_encoding_with_limit(document, MAX_STREAM_BYTES).ok()?;
        let mut widths = HashMap::default();
        let Some(descendant) = list(font, b"DescendantFonts").and_then(|fonts| fonts.first())
        else {
            let first = get(font, b"FirstChar").and_then(code).unwrap_or(0);
            let stated = list(font, b"Widths").into_iter().flatten();
            widths.extend((first..).zip(stated.map(|it| number(document, it).unwrap_or(0.0))));
            let scale = list(font, b"FontMatrix").and_then(|it| number(document, it.first()?));
            let unit = scale.unwrap_or(UNIT);
            return Some(Self {
                encoding,
                code_bytes: 1,
                widths,
                default_width: USUAL_WIDTH,
                unit,
            });
        };
        // Without a map to Unicode, a composite font's codes only number its shapes.
        if matches!(encoding, Encoding::OneByteEncoding(_)) {
            return None;
        }
        let descendant = document.dereference(descendant).ok()?.1.as_dict().ok()?;
        add_ranges(document, list(descendant, b"W").map_or(&[], Vec::as_slice), &mut widths);
        let default_width = get(descendant, b"DW").and_then(|it| it.as_float().ok());
        let default_width = default_width.unwrap_or(1.0 / UNIT);
        Some(Self { encoding, code_bytes: 2, widths, default_width, unit: UNIT })
    }

    pub fn text(&self, codes: &[u8]) -> String {
        let decode = |codes: &[u8]| {
            self.encoding.bytes_to_string(codes).unwrap_or_default().replace('\u{fffd}', "")
        };
        if self.code_bytes > 1 {
            return decode(codes);
        }
        let text = |&code: &u8| match decode(&[code]) {
            text if text.is_empty() => tex_ligature(code).to_owned(),
            text => text,
        };
        codes.iter().map(text).collect()
    }

    /// The width of the codes in font sizes, and how many they are.
    pub fn measure(&self, codes: &[u8]) -> (f32, usize) {
        let codes = codes.chunks(self.code_bytes);
        let width = |bytes: &[u8]| {
            let code = bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
            self.widths.get(&code).copied().unwrap_or(self.default_width)
        };
        (codes.clone().map(width).sum::<f32>() * self.unit, codes.len())
    }
}

/// TeX's fonts name their ligatures only inside the font program, and keep them at these codes.
fn tex_ligature(code: u8) -> &'static str {
    match code {
        11 | 27 => "ff",
        12 | 28 => "fi",
        13 | 29 => "fl",
        14 | 30 => "ffi",
        15 | 31 => "ffl",
        _ => "",
    }
}

/// A composite font's widths come as `first [width …]` and as `first last width`.
fn add_ranges(document: &Document, list: &[Object], widths: &mut HashMap<u32, f32>) -> Option<()> {
    let mut items = list.iter().filter_map(|item| Some(document.dereference(item).ok()?.1));
    loop {
        let first = code(items.next()?)?;
        match items.next()? {
            Object::Array(each) => {
                widths.extend((first..).zip(each.iter().filter_map(|it| number(document, it))));
            }
            last => {
                let width = items.next()?.as_float().ok()?;
                widths.extend((first..=code(last)?).map(|code| (code, width)));
            }
        }
    }
}

fn code(object: &Object) -> Option<u32> {
    u32::try_from(object.as_i64().ok()?).ok().filter(|code| *code <= MAX_CODE)
}

fn number(document: &Document, object: &Object) -> Option<f32> {
    document.dereference(object).ok()?.1.as_float().ok()
}
