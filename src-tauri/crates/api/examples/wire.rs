//! Writes the interface's TypeScript types into the folder given. `scripts/wire` runs it.

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("usage: wire FOLDER")?;
    Ok(tagloom_api::write_typescript(Path::new(&folder))?)
}
