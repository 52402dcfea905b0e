//! Where a site's icon is, and how it is kept: small, and only as a bitmap.

use std::borrow::Cow;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use data_url::DataUrl;
use tagloom_page::address;
use tagloom_page::icon::bitmap_kind;
use url::Url;

/// An `.ico` file may be this large with all its sizes. One of them is kept.
pub(crate) const MAX_DOWNLOAD_BYTES: u64 = 400_000;
pub(crate) const MAX_TIME: Duration = Duration::from_secs(5);
const MAX_KEPT_BYTES: usize = 10_000;
const WANTED_SIDE: u8 = 32;

const ICO_HEADER: [u8; 6] = [0, 0, 1, 0, 1, 0];
const ICO_ENTRY_BYTES: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum IconSource {
    /// The page holds it, and this is its `data:` address.
    Inline(String),
    /// The addresses to try, the best first.
    At(Vec<Url>),
}

/// Where to get the icon of the page at `page`, which names the one at `named`.
///
/// Only the page's own server is asked, so that no other learns of the bookmark.
pub fn icon_source(page: &Url, named: Option<&Url>) -> IconSource {
    let inline =
        named.and_then(|named| DataUrl::process(named.as_str()).ok()?.decode_to_vec().ok());
    if let Some(icon) = inline.and_then(|(bytes, _)| as_data_url(&bytes)) {
        return IconSource::Inline(icon);
    }
    let is_safe = |url: &&Url| {
        url.origin() == page.origin() && address::risk(url) <= Some(address::Risk::Unguessable)
    };
    let usual = page.join("/favicon.ico").ok();
    let mut places: Vec<Url> = named.filter(is_safe).cloned().into_iter().chain(usual).collect();
    places.dedup();
    IconSource::At(places)
}

/// The image as a `data:` address, if it is a small bitmap. Its own bytes say which kind it is.
pub(crate) fn as_data_url(file: &[u8]) -> Option<String> {
    let kind = bitmap_kind(file)?;
    let image = match kind {
        "x-icon" => one_size(file, u16::from_le_bytes([file[4], file[5]]).into())?.into(),
        _ => Cow::from(file),
    };
    (image.len() <= MAX_KEPT_BYTES)
        .then(|| format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(image)))
}

/// An `.ico` file with only the best of the `count` images of this one.
fn one_size(file: &[u8], count: usize) -> Option<Vec<u8>> {
    let (entries, _) = file[ICO_HEADER.len()..].as_chunks::<ICO_ENTRY_BYTES>();
    let images = entries.iter().take(count).filter_map(|entry| {
        let &[.., a, b, c, d, e, f, g, h] = entry;
        let [length, start] =
            [[a, b, c, d], [e, f, g, h]].map(|it| u32::from_le_bytes(it) as usize);
        Some((entry, file.get(start..)?.get(..length)?))
    });
    let start = ICO_HEADER.len() + ICO_ENTRY_BYTES;
    // A side of 0 stands for 256. Of one size, the longest image has the most colours.
    let (entry, image) = images
        .filter(|(entry, image)| entry[0] != 0 && start + image.len() <= MAX_KEPT_BYTES)
        .min_by_key(|(entry, image)| (entry[0].abs_diff(WANTED_SIDE), usize::MAX - image.len()))?;
    Some([&ICO_HEADER, &entry[..12], &(start as u32).to_le_bytes(), image].concat())
}
