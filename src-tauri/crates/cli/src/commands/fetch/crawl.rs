//! `crawl`.

use clap::Args;
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::fetch::{self, CrawlLimits, NOTICE};
use tagloom_core::wording::{count, grouped};

use super::NetworkArgs;
use crate::Context;

#[derive(Args)]
pub struct Crawl {
    /// The first page. The crawl stays on its site, and obeys robots.txt
    #[arg(required_unless_present_any = ["list", "clear"])]
    url: Option<String>,
    /// Follow links this many steps from the first page
    #[arg(long, value_name = "N", default_value_t = 3)]
    depth: u32,
    /// Ask for no more than this many pages
    #[arg(long, value_name = "N", default_value_t = 200)]
    pages: usize,
    /// List the sites that have been crawled
    #[arg(long, conflicts_with_all = ["url", "clear"])]
    list: bool,
    /// Forget the crawled pages of URL's site, or of all sites
    #[arg(long)]
    clear: bool,
    #[command(flatten)]
    network: NetworkArgs,
}

impl Crawl {
    pub fn run(self, context: &Context) -> Result<()> {
        let (mut library, output) = (context.open()?, &context.output);
        if self.clear {
            let cleared = fetch::clear_crawled(&mut library, self.url.as_deref())?;
            let line = format!("Forgot {}.", count(cleared, "crawled page"));
            return output.result(&json!({ "cleared": cleared }), line);
        }
        let Some(url) = self.url else {
            return fetch::crawled(&library)?.iter().try_for_each(|crawled| {
                output.result(crawled, format_args!("{:>7}  {}", crawled.pages, crawled.site))
            });
        };
        output.note(format_args!("Crawling up to {}. {NOTICE}", count(self.pages, "page")));
        let bounds = CrawlLimits { depth: self.depth, pages: self.pages };
        let summary =
            fetch::crawl(&mut library, &url, bounds, &self.network.into(), &context.progress())?;
        let (visited, kept) = (count(summary.visited, "page"), grouped(summary.kept));
        let failed = grouped(summary.failed);
        let line = format!(
            "Tried {visited}: {kept} kept for their keywords, {failed} failed or off limits."
        );
        output.result(&summary, line)
    }
}
