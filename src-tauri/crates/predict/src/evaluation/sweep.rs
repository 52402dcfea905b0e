//! Trying one method with each of several values of a setting.

use itertools::Itertools;
use serde::Deserialize;
use ts_rs::TS;

use crate::methods::{Choice, ChoiceError, Setting, SettingKind};

/// The most whole numbers that are tried in a row.
const MOST_STEPS: usize = 5;
/// A number is tried at these multiples of its default.
const MULTIPLES: [f64; 7] = [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0];
/// A setting that follows the library's size, as k does, is tried at one for every so many pages.
const PAGES_FOR_EACH: [usize; 7] = [500, 100, 50, 20, 10, 5, 2];

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[ts(rename = "LabSweep")]
pub struct Sweep {
    pub setting: String,
    /// If empty, values that span the setting's useful range.
    pub values: Vec<String>,
}

impl Sweep {
    /// `choice` with each value in turn, for a library of so many pages.
    pub fn choices(&self, choice: &Choice, pages: usize) -> Result<Vec<Choice>, ChoiceError> {
        let setting = choice.setting(&self.setting)?;
        let with = |value: &String| choice.clone().with(setting.name, value);
        let choices = match self.values.as_slice() {
            // A multiple of the default may fall outside the setting's range.
            [] => span(setting, pages).iter().filter_map(|value| with(value).ok()).collect(),
            values => values.iter().map(with).collect::<Result<Vec<_>, _>>()?,
        };
        Ok(choices.into_iter().unique().collect())
    }
}

fn span(setting: &Setting, pages: usize) -> Vec<String> {
    match (setting.kind, setting.default.and_then(|default| default.parse::<f64>().ok())) {
        (SettingKind::OneOf { values }, _) => values.iter().map(|&it| it.to_owned()).collect(),
        (_, None) => PAGES_FOR_EACH.map(|each| (pages / each).max(1).to_string()).into(),
        (SettingKind::Integer { min, max }, _) => {
            (min..=max).take(MOST_STEPS).map(|it| it.to_string()).collect()
        }
        // Narrowing drops the stray digits of a product such as 0.1 × 0.1.
        (SettingKind::Number { .. }, Some(usual)) => {
            MULTIPLES.map(|by| ((usual * by) as f32).to_string()).into()
        }
    }
}
