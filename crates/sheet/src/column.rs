use std::collections::HashMap;
use std::sync::Arc;

use crate::text::match_key;

/// One column of a sheet: how it is recognised, what it holds and how a template explains it.
#[derive(Debug, Clone)]
pub struct Column {
    /// The name that code uses. It is accepted as a heading too.
    pub key: String,
    pub heading: String,
    pub kind: Kind,
    pub need: Need,
    /// Other headings that mean this column.
    pub aliases: Vec<String>,
    /// The heading that spans this column and its neighbours. Grouped columns are the detail lines of
    /// the others: a row that fills only them continues the row above.
    pub group: Option<String>,
    pub max_chars: Option<usize>,
    /// Of a decimal column: `85%` is 85.
    pub counts_percent: bool,
    pub hint: Option<String>,
    /// Offered in a template's drop-down without being enforced.
    pub suggestions: Vec<String>,
}

#[derive(Debug, Clone)]
pub enum Kind {
    /// One line of text.
    Text,
    /// Text that keeps its line breaks.
    LongText,
    /// An account, phone or other identifier: full-width characters are read as ASCII.
    Code,
    Integer,
    Decimal,
    Date,
    DateTime,
    Time,
    /// The cell holds a label; the value is its code.
    Choice(Choices),
    /// Several labels in one cell.
    MultiChoice(Choices),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Optional,
    /// Marked in the template and left to the caller, who knows which rows are new.
    WhenAdding,
    Always,
}

impl Column {
    pub fn new(key: impl Into<String>, heading: impl Into<String>, kind: Kind) -> Self {
        Self {
            key: key.into(),
            heading: heading.into(),
            kind,
            need: Need::Optional,
            aliases: Vec::new(),
            group: None,
            max_chars: None,
            counts_percent: false,
            hint: None,
            suggestions: Vec::new(),
        }
    }

    pub fn required(self) -> Self {
        Self { need: Need::Always, ..self }
    }

    pub fn required_when_adding(self) -> Self {
        Self { need: Need::WhenAdding, ..self }
    }

    pub fn aliases(self, aliases: &[&str]) -> Self {
        Self { aliases: aliases.iter().map(|&alias| alias.to_owned()).collect(), ..self }
    }

    pub fn group(self, heading: impl Into<String>) -> Self {
        Self { group: Some(heading.into()), ..self }
    }

    pub fn max_chars(self, limit: usize) -> Self {
        Self { max_chars: Some(limit), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn suggest(self, suggestions: Vec<String>) -> Self {
        Self { suggestions, ..self }
    }

    /// The heading, with its group where another of `columns` has the same one.
    pub fn label_among(&self, columns: &[Column]) -> String {
        let shared = || columns.iter().any(|other| other.heading == self.heading && other.key != self.key);
        match &self.group {
            Some(group) if shared() => format!("{group}/{}", self.heading),
            _ => self.heading.clone(),
        }
    }
}

/// The `(value, label)` pairs that a coded column accepts. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Choices(Arc<ChoiceIndex>);

#[derive(Debug)]
struct ChoiceIndex {
    pairs: Vec<(String, String)>,
    by_label: HashMap<String, Vec<usize>>,
    by_value: HashMap<String, usize>,
}

pub(crate) enum Found<'a> {
    Value(&'a str),
    /// The values of several choices with this label.
    Several(Vec<&'a str>),
    Nothing,
}

impl Choices {
    pub fn new<V: Into<String>, L: Into<String>>(pairs: impl IntoIterator<Item = (V, L)>) -> Self {
        let pairs: Vec<(String, String)> =
            pairs.into_iter().map(|(value, label)| (value.into(), label.into())).collect();
        let mut by_label = HashMap::<_, Vec<_>>::new();
        let mut by_value = HashMap::new();
        for (index, (value, label)) in pairs.iter().enumerate() {
            by_label.entry(match_key(label)).or_default().push(index);
            by_value.insert(value.clone(), index);
        }
        Self(Arc::new(ChoiceIndex { pairs, by_label, by_value }))
    }

    pub(crate) fn find(&self, text: &str) -> Found<'_> {
        let value = |&index: &usize| self.0.pairs[index].0.as_str();
        match (self.0.by_label.get(&match_key(text)).map(Vec::as_slice), self.0.by_value.get(text)) {
            (Some([only]), _) | (_, Some(only)) => Found::Value(value(only)),
            (Some(several), None) => Found::Several(several.iter().map(value).collect()),
            (None, None) => Found::Nothing,
        }
    }

    /// What to write for a value: its label, unless that would not read back as the same value.
    pub(crate) fn text_for<'a>(&'a self, value: &'a str) -> &'a str {
        let label = self.0.by_value.get(value).map(|&index| self.0.pairs[index].1.as_str());
        label
            .filter(|label| matches!(self.find(label), Found::Value(found) if found == value))
            .unwrap_or(value)
    }

    pub(crate) fn texts(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.pairs.iter().map(|(value, _)| self.text_for(value))
    }

    /// The first few labels, for a message.
    pub(crate) fn summary(&self) -> String {
        const SHOWN: usize = 10;
        let shown = self.texts().take(SHOWN).collect::<Vec<_>>().join("、");
        if self.0.pairs.len() > SHOWN { format!("{shown}等") } else { shown }
    }
}
