//! Why an option cannot be used.

use std::fmt;

/// A value that does not work, and what would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The option at fault.
    pub name: &'static str,
    /// Its value as given; `None` if showing it would not help.
    pub text: Option<String>,
    /// What to do instead, with no full stop.
    pub advice: String,
    /// The closest value that the other rules allow, if it is only out of range.
    pub nearest: Option<String>,
}

impl Refusal {
    pub fn new(name: &'static str, text: &str, advice: impl Into<String>) -> Self {
        let shown: String = text.chars().take(40).collect();
        let cut = if shown.len() < text.len() { "…" } else { "" };
        Self { name, text: Some(shown + cut), advice: advice.into(), nearest: None }
    }

    /// For a value that people do not type, such as a replay's code.
    pub fn without_text(name: &'static str, message: &str) -> Self {
        Self { name, text: None, advice: message.trim_end_matches('.').into(), nearest: None }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(text) = &self.text {
            write!(out, "{}=\"{text}\" does not work. ", self.name)?;
        }
        write!(out, "{}.", self.advice)
    }
}
