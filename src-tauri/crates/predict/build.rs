//! Gives the crate a digest of its own source and data, by which a saved index of another build is told.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut digest = DefaultHasher::new();
    (env::var("CARGO_PKG_VERSION").ok(), env::var("TARGET").ok()).hash(&mut digest);
    let files = fs::read_dir(".")?.flatten().map(|entry| entry.path());
    let mut data: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "bin")).collect();
    data.sort();
    for path in data.into_iter().chain(["Cargo.toml".into(), "src".into()]) {
        println!("cargo::rerun-if-changed={}", path.display());
        add(&path, &mut digest)?;
    }
    println!("cargo::rustc-env=SOURCE_DIGEST={:016x}", digest.finish());
    Ok(())
}

fn add(path: &Path, digest: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        return fs::read(path).map(|bytes| bytes.hash(digest));
    }
    let mut paths = fs::read_dir(path)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| add(path, digest))
}
