//! Builds the extension, so that the programs carry it and no built asset is committed.

#[path = "../../npm.rs"]
mod npm;

use std::error::Error;
use std::path::Path;

const SOURCES: [&str; 5] =
    ["ui/extension", "ui/src/components", "ui/src/lib", "ui/src/styles", "package-lock.json"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new("../../..");
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    let built = format!("{}/extension", std::env::var("OUT_DIR")?);
    std::fs::create_dir_all(&built)?;
    // The command line is of use without it, also where there is no Node.js.
    if let Err(cause) =
        npm::run(root, &["build:extension", "--", "--emptyOutDir", "--outDir", &built])
    {
        println!("cargo::warning=The browser extension is left out: {cause}");
    }
    Ok(())
}
