//! Looks options up among a link's or an element's names and values.

use snakewire_engine::{Edition, Label, Point, Rules};

use super::{Field, Kind, Options, Refusal, Wording, known_name, points_in, typed};

/// What a word processor or a blog's editor makes of the quotes round a value.
const CURLY_QUOTES: [char; 9] = ['“', '”', '„', '‟', '″', '‘', '’', '‚', '′'];

/// The options that were given, under their proper names. A later one replaces an earlier.
pub struct Given(pub Vec<(&'static str, String)>);

impl Given {
    /// Names that are not ours are left out, since elements and addresses carry others too.
    pub fn new(pairs: &[(String, String)]) -> Result<Self, Refusal> {
        let ours = pairs.iter().filter_map(|(name, text)| Some((known_name(name)?, text)));
        let cleaned = ours.map(|(name, text)| Ok((name, without_curly_quotes(name, text)?.into())));
        cleaned.collect::<Result<_, _>>().map(Self)
    }

    /// A replay has a lower limit, and words of its own for passing it.
    pub fn check_length(&self) -> Result<(), Refusal> {
        let typed = self.0.iter().filter(|pair| !["replay", "challenge"].contains(&pair.0));
        let length: usize = typed.clone().map(|pair| pair.1.len()).sum();
        match typed.max_by_key(|pair| pair.1.len()) {
            Some(&(name, _)) if length > Options::MAX_LENGTH => Err(Refusal::without_text(
                name,
                "This link or tag is too long. It may have 250,000 characters at most",
            )),
            _ => Ok(()),
        }
    }

    /// The last value given for a name.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// An empty value counts as none, as a template that had nothing to fill in leaves it.
    pub fn filled(&self, name: &str) -> Option<&str> {
        self.text(name).filter(|text| !text.trim().is_empty())
    }

    /// Refuses the value given for a name.
    pub fn refuse(&self, name: &'static str, advice: impl Into<String>) -> Refusal {
        Refusal::new(name, self.text(name).unwrap_or(""), advice)
    }

    /// What `read` makes of a value, if there is one.
    pub fn read<T>(
        &self,
        name: &'static str,
        read: impl Fn(&str) -> Option<T>,
        advice: &str,
    ) -> Result<Option<T>, Refusal> {
        self.filled(name)
            .map(|text| read(text).ok_or_else(|| self.refuse(name, advice)))
            .transpose()
    }

    pub fn choice(&self, name: &'static str, names: &[&str]) -> Result<Option<usize>, Refusal> {
        self.read(name, |text| typed::choice_named(names, text), &typed::one_of(names))
    }

    pub fn switch(&self, name: &'static str, default: bool) -> Result<bool, Refusal> {
        let Some(text) = self.text(name) else { return Ok(default) };
        typed::switch_named(name, text).ok_or_else(|| self.refuse(name, "Use yes or no"))
    }

    pub fn points(&self, name: &'static str) -> Result<Vec<Point>, Refusal> {
        Ok(self.read(name, points_in, "Use x,y pairs such as 3,4 2,4")?.unwrap_or_default())
    }

    /// The rules, but for the maze, which depends on where the snake starts.
    pub fn rules(&self) -> Result<Rules, Refusal> {
        let edition = self.choice("edition", &Edition::ALL.map(Edition::name))?;
        let edition = edition.map_or(Edition::default(), |index| Edition::ALL[index]);
        let text_of = |field: &Field| match field.kind {
            Kind::Switch => self.text(field.name),
            _ => self.filled(field.name),
        };
        let chosen = |rule| text_of(Field::of(rule)).map(|text| Field::of(rule).read(text));
        let mut rules = Rules::new(edition, &chosen, Label::default()).map_err(|error| {
            let field = Field::of(error.rule);
            field.refusal(text_of(field).unwrap_or(""), error, &Rules::of(edition))
        })?;
        for wording in Wording::ALL {
            if let Some(text) = self.text(wording.name()) {
                wording
                    .set(&mut rules, text)
                    .map_err(|advice| self.refuse(wording.name(), advice))?;
            }
        }
        Ok(rules)
    }
}

/// Curly quotes mean nothing to HTML, so a value between them ends at its first space.
fn without_curly_quotes<'a>(name: &'static str, text: &'a str) -> Result<&'a str, Refusal> {
    let Some(opened) = text.trim().strip_prefix(CURLY_QUOTES) else { return Ok(text) };
    let advice =
        "Its quotes are curly, so it ends at its first space. Type straight quotes (\") round it";
    opened.strip_suffix(CURLY_QUOTES).ok_or_else(|| Refusal::new(name, text, advice))
}
