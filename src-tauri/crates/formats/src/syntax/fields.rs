//! One entry's named values, read so that a missing or mistyped value costs only itself.

use serde_json::Value;

/// The members of a JSON object, the attributes of an element or the cells of a row.
#[derive(Debug, Default)]
pub struct Fields(Vec<(String, Value)>);

impl Fields {
    pub fn push(&mut self, name: impl Into<String>, value: impl Into<Value>) {
        self.0.push((name.into(), value.into()));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// Where both have a name, these fields hide the others.
    pub fn followed_by(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    /// Names match in any letter case.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.has(name))
    }

    /// A string or number exactly as written; anything else is empty.
    pub fn verbatim(&self, name: &str) -> String {
        self.get(name).and_then(scalar).unwrap_or_default()
    }

    pub fn text(&self, name: &str) -> String {
        match self.get(name) {
            Some(Value::String(text)) => text.trim().to_owned(),
            _ => self.verbatim(name),
        }
    }

    /// The first of these that is not empty.
    pub fn first_text(&self, names: &[&str]) -> String {
        names.iter().map(|name| self.text(name)).find(|text| !text.is_empty()).unwrap_or_default()
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name)
            .and_then(Value::as_str)
            .is_some_and(|it| it.trim().eq_ignore_ascii_case(value))
    }

    /// Yes or no in any common spelling, if it is either.
    pub fn answer(&self, name: &str) -> Option<bool> {
        if let Some(answer) = self.get(name)?.as_bool() {
            return Some(answer);
        }
        answer(&self.text(name))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.answer(name) == Some(true)
    }

    /// For a mark of privacy, where a word that is not understood must count as yes.
    pub fn unless_denied(&self, name: &str) -> bool {
        self.answer(name).unwrap_or_else(|| !self.text(name).is_empty() && !self.is(name, "public"))
    }

    /// An array of strings or of objects with a name or a text, or else one string divided at `separators`.
    pub fn list(&self, name: &str, separators: &[char]) -> Vec<String> {
        let mut items: Vec<String> = match self.get(name) {
            Some(Value::Array(items)) => items.iter().filter_map(item_text).collect(),
            _ => self.text(name).split(separators).map(|item| item.trim().to_owned()).collect(),
        };
        items.retain(|item| !item.trim().is_empty());
        items
    }

    /// A cell that holds a JSON array, or else a list as for [`Fields::list`].
    pub fn cell_list(&self, name: &str, separators: &[char]) -> Vec<String> {
        serde_json::from_str(&self.text(name)).unwrap_or_else(|_| self.list(name, separators))
    }

    pub fn object(&self, name: &str) -> Self {
        self.get(name).map(Self::from).unwrap_or_default()
    }

    pub fn objects(&self, name: &str) -> impl Iterator<Item = Self> {
        self.get(name).and_then(Value::as_array).into_iter().flatten().map(Self::from)
    }
}

impl From<&Value> for Fields {
    fn from(value: &Value) -> Self {
        Self(value.as_object().cloned().into_iter().flatten().collect())
    }
}

/// Spreadsheets write TRUE and FALSE in their user's language.
pub fn answer(word: &str) -> Option<bool> {
    const YES: &str =
        "1 1.0 true t yes y x ✓ wahr ja vrai oui verdadero sí vero verdadeiro waar истина";
    const NO: &str = "0 0.0 - false f no n falsch nein faux non falso onwaar nee ложь";
    let word = word.trim().to_lowercase();
    let is_among = |words: &str| words.split(' ').any(|known| known == word);
    is_among(YES).then_some(true).or_else(|| is_among(NO).then_some(false))
}

/// What stands for an item of a list, be it a tag, a folder or a highlight.
pub fn item_text(item: &Value) -> Option<String> {
    let members = ["name", "title", "tag", "label", "quote", "text", "exact", "content"];
    scalar(
        members.iter().find_map(|name| item.get(name).filter(|it| !it.is_null())).unwrap_or(item),
    )
}

pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
