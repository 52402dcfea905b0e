//! Lets a debug build read the interface from `TAGLOOM_UI`, so that an edit to it needs no relink.

use std::borrow::Cow;
use std::path::PathBuf;
use std::{env, fs, iter};

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

pub fn use_if_asked(mut context: Context) -> Context {
    if let Some(folder) = env::var_os("TAGLOOM_UI") {
        context.set_assets(Box::new(Folder(folder.into())));
    }
    context
}

struct Folder(PathBuf);

impl Assets<Wry> for Folder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        fs::read(self.0.join(key.as_ref().trim_start_matches('/'))).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _page: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}
