//! A scratch folder with a library in it, and the binary pointed at both.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn library(&self) -> PathBuf {
        self.path("library.db")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_tagloom"));
        command.args(args);
        command
    }

    /// Runs in the scratch folder, which is also its home, so nothing of the real account is seen.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdin(Stdio::null()).env_clear();
        command.env("HOME", self.0.path()).env("TZ", "UTC").env("TAGLOOM_LIBRARY", self.library());
        command.env("TAGLOOM_MODELS", self.path("models"));
        command
    }

    pub fn attempt(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    /// Standard output of a command that must succeed.
    #[track_caller]
    pub fn run(&self, args: &[&str]) -> String {
        let output = self.attempt(args);
        assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Standard error of a command that must exit with 1.
    #[track_caller]
    pub fn refusal(&self, args: &[&str]) -> String {
        let output = self.attempt(args);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{args:?}: {message}");
        message
    }

    #[track_caller]
    pub fn records(&self, args: &[&str]) -> Vec<Value> {
        let output = self.run(&[&["--json"], args].concat());
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Writes these page objects to `pages.jsonl`.
    pub fn write_pages(&self, pages: &[Value]) {
        self.write("pages.jsonl", pages.iter().map(|page| format!("{page}\n")).collect::<String>());
    }

    /// Imports these page objects.
    #[track_caller]
    pub fn load(&self, pages: &[Value]) {
        self.write_pages(pages);
        self.run(&["import", "pages.jsonl"]);
    }

    /// Every page outside the trash, oldest first.
    #[track_caller]
    pub fn pages(&self) -> Vec<Value> {
        self.records(&["search", "--sort", "oldest"])
    }
}
