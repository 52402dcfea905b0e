//! Hexo: pages in `source_dir`. A script of the site's own can add to any theme's head.

use std::path::Path;

use super::config::text_of;
use super::{Config, Facts, Folders, Generator, Project, anchored, paths};
use crate::document::{Kind, Notation};
use crate::template::{Gap, NewText, Pages, Templates};

const SCRIPT_FILE: &str = "scripts/keywords.js";
const SCRIPT: &str = r#"// Prints a page's keywords in its head, in place of the theme's.
hexo.extend.filter.register('after_render:html', (html, { page }) => {
  const keywords = [].concat(page?.FIELD ?? []).join(', ');
  if (!keywords) return html;
  const content = keywords.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return html
    .replace(/<meta name="keywords"[^>]*>/, '')
    .replace('</head>', () => `<meta name="keywords" content="${content}"></head>`);
});
"#;

pub struct Hexo;

impl Facts for Hexo {
    fn generator(&self) -> Generator {
        Generator::Hexo
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Config::find(folder, &["_config"], &[".yml", ".yaml", ".json"]).filter(|config| {
            config.file_mentions("package.json", "\"hexo\"") || folder.join("scaffolds").is_dir()
        })
    }

    fn folders(&self, config: &Config) -> Folders {
        let listed = ["skip_render", "exclude", "ignore"].iter().flat_map(|key| config.list(key));
        Folders {
            content: paths([config.string_or("source_dir", "source")]),
            patterns: listed.map(|it| anchored(&it)).collect(),
            output: config.string_or("public_dir", "public").into(),
            ..Folders::default()
        }
    }

    /// A name that starts with `_` is private, but for `_posts`.
    fn renders(&self, project: &Project, file: &Path, kind: Kind) -> bool {
        let is_private = |inner: &Path| {
            inner.iter().any(|name| name != "_posts" && name.to_string_lossy().starts_with('_'))
        };
        matches!(kind, Kind::Markdown | Kind::Html)
            && !project.in_content(file).is_some_and(is_private)
    }

    fn notation(&self, _: Kind) -> Notation {
        Notation::FencedBelow
    }

    fn gap(&self, project: &Project, pages: &Pages) -> Option<Gap> {
        let field = pages.place.names().join("?.");
        let (file, text) = (project.path(SCRIPT_FILE), SCRIPT.replace("FIELD", &field));
        let theme = project.config.string_or("theme", "landscape");
        let mut templates = Templates::default();
        for folder in [format!("themes/{theme}"), format!("node_modules/hexo-theme-{theme}")] {
            let folder = project.path(folder).join("layout");
            templates.add(&folder, &folder, "");
        }
        if templates.any_prints_variable(&format!("page.{field}"))
            || text_of(&file).contains(&field)
        {
            return None;
        }
        let mut gap = Gap::new(text.trim_end().to_owned(), "a file of its own in scripts/".into());
        gap.rivals = templates.rivals(project);
        gap.edits.extend((!file.exists()).then_some(NewText { file, text }));
        Some(gap)
    }
}
