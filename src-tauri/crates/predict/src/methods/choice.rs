//! A method with its settings, checked against the catalogue.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::{DEFAULT, Method, Setting, catalogue};
use crate::{Corpus, Predictor};

/// Asked now and then during long work, which is cut short once it answers true.
pub type Halt<'a> = &'a (dyn Fn() -> bool + Sync);

/// A method, and those of its settings that were given. It is always valid, deserialised or not.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "Unchecked")]
#[ts(rename = "MethodChoice")]
pub struct Choice {
    method: String,
    settings: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Unchecked {
    method: String,
    #[serde(default)]
    settings: BTreeMap<String, String>,
}

/// Why a method or a setting was refused, and what would have been taken.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ChoiceError {
    #[error("there is no method “{0}”; the methods are {names}", names = method_names())]
    UnknownMethod(String),
    #[error("{method} has no setting “{name}”; {}", list_settings(.valid))]
    UnknownSetting { method: &'static str, name: String, valid: Vec<&'static str> },
    #[error("“{text}” is not of the form KEY=VALUE; for {method}, {}", list_settings(.valid))]
    Malformed { method: &'static str, text: String, valid: Vec<&'static str> },
    #[error("{name} must be {expected}, not “{value}”")]
    BadValue { name: &'static str, value: String, expected: String },
}

fn method_names() -> String {
    catalogue().iter().map(|method| method.name).join(", ")
}

fn list_settings(names: &[&str]) -> String {
    match names {
        [] => "there is nothing to set".to_owned(),
        [only] => format!("the only setting is {only}"),
        _ => format!("the settings are {}", names.join(", ")),
    }
}

impl Choice {
    /// Reads a method's name and its settings, each written `KEY=VALUE`. Letter case is ignored.
    pub fn parse(name: &str, settings: &[impl AsRef<str>]) -> Result<Self, ChoiceError> {
        settings.iter().map(AsRef::as_ref).try_fold(Self::named(name)?, Self::set)
    }

    /// The method of this name, with its default settings.
    pub fn named(name: &str) -> Result<Self, ChoiceError> {
        find(name.trim()).map(Self::from).ok_or_else(|| ChoiceError::UnknownMethod(name.to_owned()))
    }

    /// The same, with one setting changed as `KEY=VALUE` says.
    pub fn set(self, text: &str) -> Result<Self, ChoiceError> {
        let (key, value) = text.split_once('=').ok_or_else(|| ChoiceError::Malformed {
            method: self.method().name,
            text: text.to_owned(),
            valid: self.setting_names(),
        })?;
        self.with(key, value)
    }

    /// The same, with one setting changed.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self, ChoiceError> {
        let setting = self.setting(name)?;
        let value = setting.kind.admit(value.trim()).ok_or_else(|| ChoiceError::BadValue {
            name: setting.name,
            value: value.to_owned(),
            expected: setting.kind.to_string(),
        })?;
        self.settings.insert(setting.name.to_owned(), value);
        Ok(self)
    }

    /// The method's setting of this name.
    pub fn setting(&self, name: &str) -> Result<&'static Setting, ChoiceError> {
        let method = self.method();
        let mut settings = method.settings.iter();
        settings.find(|it| it.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let (name, valid) = (name.to_owned(), self.setting_names());
            ChoiceError::UnknownSetting { method: method.name, name, valid }
        })
    }

    pub fn method(&self) -> &'static Method {
        find(&self.method).unwrap_or(&DEFAULT)
    }

    /// Whether this is the default suggester. [`Choice::build`] gives it with the shipped weights and
    /// no adaptation, so a caller that keeps a [`crate::Suggester`] should ask that one instead.
    pub fn is_default(&self) -> bool {
        self.method == DEFAULT.name
    }

    /// Learns what the method needs from `corpus`, which is the one to ask it about.
    pub fn build(&self, corpus: &Corpus) -> Box<dyn Predictor> {
        (self.method().build)(&Setup { corpus, choice: self, halt: &|| false })
    }

    /// [`Choice::build`], or `None` if it was halted. K-means takes minutes on a very large library.
    pub fn build_unless(&self, corpus: &Corpus, halt: Halt) -> Option<Box<dyn Predictor>> {
        let predictor = (self.method().build)(&Setup { corpus, choice: self, halt });
        (!halt()).then_some(predictor)
    }

    fn setting_names(&self) -> Vec<&'static str> {
        self.method().settings.iter().map(|setting| setting.name).collect()
    }
}

fn find(name: &str) -> Option<&'static Method> {
    catalogue().iter().find(|method| method.name.eq_ignore_ascii_case(name))
}

impl Default for Choice {
    fn default() -> Self {
        Self::from(&DEFAULT)
    }
}

impl From<&Method> for Choice {
    fn from(method: &Method) -> Self {
        Self { method: method.name.to_owned(), settings: BTreeMap::new() }
    }
}

impl TryFrom<Unchecked> for Choice {
    type Error = ChoiceError;

    fn try_from(unchecked: Unchecked) -> Result<Self, ChoiceError> {
        let choice = Self::named(&unchecked.method)?;
        unchecked.settings.iter().try_fold(choice, |choice, (name, value)| choice.with(name, value))
    }
}

/// `majority level=2`.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.method)?;
        self.settings.iter().try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

/// What a method is built from.
pub(super) struct Setup<'a> {
    pub corpus: &'a Corpus,
    pub halt: Halt<'a>,
    choice: &'a Choice,
}

impl Setup<'_> {
    /// The value given for a setting, or else its default; `None` if that is not a `T`.
    pub fn optional<T: FromStr>(&self, name: &str) -> Option<T> {
        let given = self.choice.settings.get(name).map(String::as_str);
        given.or(self.choice.setting(name).ok()?.default)?.parse().ok()
    }

    /// The value of a setting that has a default.
    pub fn value<T: FromStr>(&self, name: &str) -> T {
        self.optional(name).expect("a method reads only settings that it declares")
    }
}
