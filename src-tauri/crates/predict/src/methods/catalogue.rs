//! Every method that can be chosen, described for people and for checking their settings.

use serde::Serialize;
use ts_rs::TS;

use super::choice::Setup;
use super::{bayes, k_means, majority, most_similar, popular, reinforcement, som};
use crate::{Predictor, Suggester};

/// A way of predicting tags.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Method {
    /// As typed after `--method`.
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub basis: Basis,
    pub settings: &'static [Setting],
    #[serde(skip)]
    #[ts(skip)]
    pub(super) build: fn(&Setup) -> Box<dyn Predictor>,
}

/// What a method goes by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "MethodBasis")]
pub enum Basis {
    Everything,
    Content,
    Links,
    Frequency,
}

/// Something about a method that can be set.
#[derive(Debug, Clone, Copy, Serialize, TS)]
#[ts(rename = "MethodSetting")]
pub struct Setting {
    /// As typed after `--set`.
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub kind: SettingKind,
    /// `None` where it depends on the library, as the description then says.
    pub default: Option<&'static str>,
}

/// The values that a setting takes. Ranges include both ends.
#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "MethodSettingKind")]
pub enum SettingKind {
    Integer { min: u32, max: u32 },
    Number { min: f64, max: f64 },
    OneOf { values: &'static [&'static str] },
}

impl SettingKind {
    /// The one spelling of `value`, if it is allowed.
    pub(super) fn admit(self, value: &str) -> Option<String> {
        match self {
            Self::Integer { min, max } => {
                value.parse().ok().filter(|it| (min..=max).contains(it)).map(|it| it.to_string())
            }
            Self::Number { min, max } => {
                value.parse().ok().filter(|it| (min..=max).contains(it)).map(|it| it.to_string())
            }
            Self::OneOf { values } => {
                values.iter().find(|it| it.eq_ignore_ascii_case(value)).map(|it| (*it).to_owned())
            }
        }
    }
}

impl std::fmt::Display for SettingKind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Integer { min, max } => write!(f, "a whole number from {min} to {max}"),
            Self::Number { min, max } => write!(f, "a number from {min} to {max}"),
            Self::OneOf { values } => write!(f, "one of {}", values.join(", ")),
        }
    }
}

pub(super) const DEFAULT: Method = Method {
    name: "default",
    title: "Tagloom",
    description: "Weighs words, links, folders, dates and meaning together",
    basis: Basis::Everything,
    settings: &[],
    build: |_| Box::new(Suggester::default()),
};

/// The default suggester, the papers' methods in the papers' order, and the baseline.
pub fn catalogue() -> &'static [Method] {
    &[
        DEFAULT,
        most_similar::METHOD,
        k_means::METHOD,
        majority::METHOD,
        reinforcement::METHOD,
        som::METHOD,
        bayes::METHOD,
        bayes::ALTERNATIVE,
        popular::METHOD,
    ]
}
