//! Everything that a link or an element's attributes can ask for.

mod field;
mod given;
mod look;
mod position;
mod typed;

pub use field::{Field, Kind};
pub use look::{Colour, Part, Parts};
pub use typed::{direction_name, input_named, points_in, switch_named, yes_or_no};

use std::rc::Rc;

use snakewire_engine::{Direction, Edition, Label, Point, Rule, Rules};

use self::given::Given;
use crate::replay::Replay;

/// A checked set of options.
#[derive(Clone, PartialEq)]
pub struct Options {
    /// The game to play.
    pub rules: Rules,
    /// The seed of every game; a fresh one each time if `None`.
    pub seed: Option<u32>,
    /// The first position, head first; the edition's own if empty.
    pub snake: Vec<Point>,
    /// The direction of the first move.
    pub heading: Option<Direction>,
    /// The first foods, in order.
    pub foods: Vec<Point>,
    /// Whether the autopilot plays.
    pub autopilot: bool,
    /// Whether the first game opens in full view, with the clock stopped.
    pub manual: bool,
    /// A game to play back. Its own rules replace any others.
    pub replay: Option<Rc<Replay>>,
    /// The colour of an OLED.
    pub colour: Colour,
    /// The optional parts that are shown.
    pub parts: Parts,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            seed: None,
            snake: Vec::new(),
            heading: None,
            foods: Vec::new(),
            autopilot: false,
            manual: false,
            replay: None,
            colour: Colour::default(),
            parts: Parts::default(),
        }
    }
}

impl Options {
    /// The most characters that all the values together may have.
    pub const MAX_LENGTH: usize = 250_000;

    /// Reads attributes or URL parameters. Names that are not ours are ignored, since elements
    /// and addresses carry others too. The error names the value at fault and what would do.
    pub fn parse(pairs: &[(String, String)]) -> Result<Self, String> {
        if pairs.iter().map(|pair| pair.0.len() + pair.1.len()).sum::<usize>() > Self::MAX_LENGTH {
            return Err(
                "This link or tag is too long. It may have 250,000 characters at most.".into()
            );
        }
        let given = Given(pairs);
        let mut options = Self::default();
        for part in Part::ALL {
            options.show(part, given.switch(part.name(), options.shows(part))?);
        }
        if let Some(index) = given.choice("colour", &Colour::NAMES)? {
            options.colour = Colour::ALL[index];
        }
        options.manual = given.switch("manual", false)?;
        if let Some(code) = given.filled("replay") {
            let replay = Replay::decode(code)?;
            return Ok(Self { rules: *replay.rules(), replay: Some(Rc::new(replay)), ..options });
        }
        options.rules = given.rules()?;
        if let Some(text) = given.filled("seed") {
            let refusal =
                || typed::refusal("seed", text, "Use a whole number from 0 to 4294967295");
            options.seed = Some(typed::number(text, typed::Unit::Count).ok_or_else(refusal)?);
        }
        options.snake = given.points("snake")?;
        options.foods = given.points("food")?;
        options.heading = given.choice("heading", &typed::DIRECTIONS)?.map(|at| Direction::ALL[at]);
        options.autopilot = given.switch("autopilot", false)?;
        options.check_position(&given)?;
        Ok(options)
    }

    /// Whether a part is shown.
    pub fn shows(&self, part: Part) -> bool {
        self.parts.contains(part)
    }

    /// Shows or hides a part.
    pub fn show(&mut self, part: Part, shown: bool) {
        self.parts = self.parts.with(part, shown);
    }

    /// The element's height in CSS pixels.
    pub fn height(&self) -> u32 {
        self.parts.height()
    }

    /// Whether an author has placed the snake or the food, so that rules and a seed alone would
    /// not give this game.
    pub fn is_staged(&self) -> bool {
        !self.snake.is_empty() || self.heading.is_some() || !self.foods.is_empty()
    }

    /// The edition and whatever differs from it, as a link or a snippet writes them.
    pub fn game_pairs(&self) -> Vec<(String, String)> {
        let rules = &self.rules;
        let mut pairs = vec![("edition".into(), rules.edition().name().into())];
        let mut add = |name: &str, value: String| pairs.push((name.into(), value));
        for field in Field::all() {
            if rules.get(field.rule) != rules.default_of(field.rule) {
                add(field.name, field.write(rules.get(field.rule)));
            }
        }
        if *rules.label() != Label::default() {
            add("score-label", self.label());
        }
        if self.colour != Colour::default() {
            add("colour", Colour::NAMES[self.colour as usize].into());
        }
        pairs
    }

    /// The same game, with the colour and the parts of `other`.
    pub fn styled_like(self, other: &Self) -> Self {
        Self { colour: other.colour, parts: other.parts, ..self }
    }

    /// Whether the two differ at most in how the player looks.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.clone().styled_like(other) == *other
    }

    /// The words before the score.
    pub fn label(&self) -> String {
        self.rules.label().as_bytes().iter().map(|&byte| char::from(byte)).collect()
    }

    /// These rules with one changed, as the rules panel does it. Another edition starts afresh.
    pub fn with(&self, name: &str, value: &str) -> Result<Self, String> {
        let mut pairs = self.game_pairs();
        let leaves_oled = name == "display" && !typed::same("128x64", value);
        let on_matrix = Rules::of(Edition::UnoWrap);
        pairs.retain(|(kept, _)| {
            let needs_oled = |field: &Field| field.name == kept && !on_matrix.applies(field.rule);
            let dropped = name == "edition" || leaves_oled && Field::all().iter().any(needs_oled);
            kept == "colour" || !dropped
        });
        // The longest snake was chosen for the board that is being replaced.
        pairs.retain(|pair| name != "display" || pair.0 != Field::of(Rule::MaxLength).name);
        pairs.push((name.into(), value.into()));
        let Self { rules, colour, .. } = Self::parse(&pairs)?;
        if rules == self.rules {
            return Ok(Self { colour, ..self.clone() });
        }
        Ok(Self { rules, colour, autopilot: self.autopilot, parts: self.parts, ..Self::default() })
    }
}
