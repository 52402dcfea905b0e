//! `extension install`, `status` and `uninstall`.

use clap::Subcommand;
use serde_json::json;
use tagloom_core::Result;
use tagloom_extension::{self as extension, Family};

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Set up the browser extension, which suggests tags where you bookmark
    #[command(subcommand)]
    Extension(Action),
}

#[derive(Subcommand)]
pub enum Action {
    /// Register Tagloom with each browser found, and unpack the extension in the data folder
    Install,
    /// Say where the extension is, and how a browser loads it
    Status,
    /// Take back what `install` did; then remove the extension in each browser
    Uninstall,
    /// Print a host manifest, for a package or for a browser that was not found
    Manifest {
        /// The absolute path of `tagloom`
        program: String,
        /// For Firefox and its kin, in place of Chromium's
        #[arg(long)]
        firefox: bool,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let (Self::Extension(action), output) = (self, &context.output);
        let setup = match action {
            Action::Install => Some(extension::install(&context.library_path()?)?),
            Action::Status => extension::status()?,
            Action::Uninstall => extension::uninstall().map(|()| None)?,
            Action::Manifest { program, firefox } => {
                let family = if firefox { Family::Firefox } else { Family::Chromium };
                return output.json_line(&family.host_manifest(&program));
            }
        };
        let Some(setup) = setup else {
            return output.result(&json!({ "folder": null }), "The extension is not set up.");
        };
        output.record(&setup, || {
            output.line(format_args!("The extension is in {}", setup.folder.display()))?;
            setup.steps.iter().try_for_each(|step| output.line(step))
        })
    }
}
