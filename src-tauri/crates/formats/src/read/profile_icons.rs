//! The icons that a browser keeps in a database beside its bookmarks.

use std::collections::HashMap;
use std::path::Path;

use tagloom_page::address;

use crate::error::Result;
use crate::limits;
use crate::syntax::icons;
use crate::syntax::sqlite::{Snapshot, text};

/// Where a browser keeps them.
pub struct Layout {
    file: &'static str,
    /// A column of each table that is read.
    columns: &'static [(&'static str, &'static str)],
    /// Addresses with the row, width and size of each of their images.
    listing: &'static str,
    image: &'static str,
}

pub const CHROMIUM: Layout = Layout {
    file: "Favicons",
    columns: &[("icon_mapping", "page_url"), ("favicon_bitmaps", "image_data")],
    listing: "SELECT page_url, b.rowid, width, length(image_data)
              FROM icon_mapping JOIN favicon_bitmaps AS b USING (icon_id)",
    image: "SELECT image_data FROM favicon_bitmaps WHERE rowid = ?",
};

/// An icon at a site's `/favicon.ico` serves all its pages, and is linked to none.
pub const FIREFOX: Layout = Layout {
    file: "favicons.sqlite",
    columns: &[
        ("moz_icons", "data"),
        ("moz_icons_to_pages", "icon_id"),
        ("moz_pages_w_icons", "page_url"),
    ],
    listing: "SELECT page_url, i.rowid, width, length(data) FROM moz_pages_w_icons AS p
              JOIN moz_icons_to_pages ON page_id = p.id JOIN moz_icons AS i ON i.id = icon_id
              UNION ALL SELECT icon_url, rowid, width, length(data) FROM moz_icons WHERE root",
    image: "SELECT data FROM moz_icons WHERE rowid = ?",
};

const BEST_WIDTH: i64 = 32;

pub struct ProfileIcons {
    database: Snapshot,
    image: &'static str,
    /// For each address, how far its best image is from the best width, and that image's row.
    rows: HashMap<String, (u64, i64)>,
}

impl ProfileIcons {
    /// Icons are an extra: if they cannot be read, the bookmarks come without.
    pub fn beside(bookmarks: &Path, layout: &Layout) -> Option<Self> {
        let path = bookmarks.with_file_name(layout.file);
        let database = path.is_file().then(|| Snapshot::of(&path))?.ok()?;
        let has_tables = layout
            .columns
            .iter()
            .all(|(table, column)| database.has_column(table, column).unwrap_or(false));
        let rows = has_tables.then(|| best_rows(&database, layout))?.ok()?;
        Some(Self { database, image: layout.image, rows })
    }

    pub fn of(&self, url: &str) -> Option<String> {
        let of_site = || self.rows.get(address::web_url(url)?.join("/favicon.ico").ok()?.as_str());
        let &(_, row) = self.rows.get(url).or_else(of_site)?;
        let mut select = self.database.db.prepare_cached(self.image).ok()?;
        icons::from_image(&select.query_row([row], |found| found.get::<_, Vec<u8>>(0)).ok()?)
    }
}

fn best_rows(database: &Snapshot, layout: &Layout) -> Result<HashMap<String, (u64, i64)>> {
    let mut rows: HashMap<String, (u64, i64)> = HashMap::new();
    database.each_row(layout.listing, |row| {
        let number = |column: usize| row.get::<_, i64>(column).unwrap_or_default();
        let image = (number(2).abs_diff(BEST_WIDTH), number(1));
        if (1..limits::ICON_BYTES as i64 * 2 / 3).contains(&number(3)) {
            rows.entry(text(row, 0)).and_modify(|best| *best = image.min(*best)).or_insert(image);
        }
        Ok(())
    })?;
    Ok(rows)
}
