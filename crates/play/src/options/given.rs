//! Looks options up among a link's or an element's names and values.

use snakewire_engine::{Edition, Label, Point, Rules};

use super::{Field, Kind, points_in, typed};

/// Names and values, as given.
pub struct Given<'a>(pub &'a [(String, String)]);

impl Given<'_> {
    /// The last value given for a name.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|pair| typed::same(name, &pair.0)).map(|pair| pair.1.as_str())
    }

    /// An empty value counts as none, as a template that had nothing to fill in leaves it.
    pub fn filled(&self, name: &str) -> Option<&str> {
        self.text(name).filter(|text| !text.trim().is_empty())
    }

    pub fn choice(&self, name: &str, names: &[&str]) -> Result<Option<usize>, String> {
        let Some(text) = self.filled(name) else { return Ok(None) };
        let index = typed::choice(names, text);
        index.map(Some).ok_or_else(|| typed::refusal(name, text, &typed::one_of(names)))
    }

    pub fn switch(&self, name: &str, default: bool) -> Result<bool, String> {
        let Some(text) = self.text(name) else { return Ok(default) };
        typed::switch_named(name, text).ok_or_else(|| typed::refusal(name, text, "Use yes or no"))
    }

    pub fn points(&self, name: &str) -> Result<Vec<Point>, String> {
        let text = self.text(name).unwrap_or("");
        points_in(text).ok_or_else(|| typed::refusal(name, text, "Use x,y pairs such as 3,4 2,4"))
    }

    pub fn rules(&self) -> Result<Rules, String> {
        let edition = self.choice("edition", &Edition::ALL.map(Edition::name))?;
        let edition = edition.map_or(Edition::default(), |index| Edition::ALL[index]);
        let label = self.text("score-label").map_or(Ok(Label::default()), |text| {
            let advice = "Use at most 12 letters, digits or signs, with no accents";
            Label::new(text.trim().as_bytes())
                .filter(|_| text.is_ascii())
                .ok_or_else(|| typed::refusal("score-label", text, advice))
        })?;
        let text_of = |field: &Field| match field.kind {
            Kind::Switch => self.text(field.name),
            _ => self.filled(field.name),
        };
        let chosen = |rule| text_of(Field::of(rule)).map(|text| Field::of(rule).read(text));
        Rules::new(edition, &chosen, label).map_err(|error| {
            let field = Field::of(error.rule);
            field.refusal(text_of(field).unwrap_or(""), error, &Rules::of(edition))
        })
    }
}
