//! Values as people really type them: any letter case, stray spaces, units and common synonyms.

use snakewire_engine::{Direction, Input, Point};

use super::Refusal;

/// What a number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// May also be given in seconds.
    Milliseconds,
    /// Display pixels.
    Pixels,
    /// Foods, points, cells or times.
    Count,
    /// Hundredths.
    Percent,
}

const SYNONYMS: [(&str, &str); 11] = [
    ("center", "centre"),
    ("middle", "centre"),
    ("none", "hidden"),
    ("absolute", "fourway"),
    ("4way", "fourway"),
    ("oled", "128x64"),
    ("color", "colour"),
    ("foods", "food"),
    ("yellow", "yellowblue"),
    ("blueyellow", "yellowblue"),
    ("yellowoverblue", "yellowblue"),
];

/// Lower case with no spaces, hyphens or quotes, so that `Top_Speed` is `top-speed`.
pub fn plain(text: &str) -> String {
    let kept = text.chars().filter(|&c| !c.is_whitespace() && !"-_/\"'‘’“”«»–".contains(c));
    kept.map(|c| if "×*".contains(c) { 'x' } else { c.to_ascii_lowercase() }).collect()
}

/// Which of `names` is meant by `text`.
pub fn choice_named(names: &[&str], text: &str) -> Option<usize> {
    let text = plain(text);
    let meant = SYNONYMS.iter().find(|pair| pair.0 == text).map_or(text.as_str(), |pair| pair.1);
    let find = |wanted: &str| names.iter().position(|name| plain(name) == wanted);
    find(&text).or_else(|| find(meant))
}

/// As in HTML, a switch with no value, or with its own name, is on.
pub fn switch_named(name: &str, text: &str) -> Option<bool> {
    // The element's script needs these before any Rust has loaded.
    let off: Vec<&str> =
        include_str!("../../../../static/off-words.js").split('"').skip(1).step_by(2).collect();
    let on = ["yes", "y", "on", "true", "1", "", name];
    let index = choice_named(&[&off[..], &on].concat(), text).filter(|_| text.trim() != "-1")?;
    Some(index >= off.len())
}

/// A switch as links and snippets write it.
pub fn yes_or_no(on: bool) -> &'static str {
    if on { "yes" } else { "no" }
}

pub fn number(text: &str, unit: Unit) -> Option<u32> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'‘’“”«»".contains(c));
    let text = if unit == Unit::Count { text.trim_start_matches(['x', '×']) } else { text };
    let end = text.find(|c: char| !c.is_ascii_digit() && !"+.,".contains(c)).unwrap_or(text.len());
    let (digits, suffix) = text.split_at(end);
    let says = |words: &[&str]| choice_named(words, suffix).is_some();
    let decimals = match unit {
        Unit::Milliseconds if says(&["s", "sec", "secs", "second", "seconds"]) => 3,
        Unit::Milliseconds if says(&["", "ms", "msec", "millisecond", "milliseconds"]) => 0,
        Unit::Pixels if says(&["", "px", "pixel", "pixels"]) => 0,
        Unit::Count if says(&["", "x", "point", "points", "food", "cells", "segments"]) => 0,
        Unit::Percent if says(&["", "%", "percent"]) => 0,
        _ => return None,
    };
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    // 1,000 and 1.000 are a thousand in some countries and one in others.
    if fraction.len() == 3 && decimals == 0 || whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let padding = "000".get(..usize::checked_sub(decimals, fraction.len())?)?;
    [if whole.is_empty() { "0" } else { whole }, fraction, padding].concat().parse().ok()
}

/// The points in text such as `3,4 2,4`, `(3, 4); (2, 4)` or `[[3,4],[2,4]]`.
pub fn points_in(text: &str) -> Option<Vec<Point>> {
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || ",;()[]".contains(c))
        .filter(|number| !number.is_empty())
        .map(|digits| i16::try_from(number(digits, Unit::Pixels)?).ok());
    let mut points = Vec::new();
    while let Some(x) = numbers.next() {
        points.push(Point::new(x?, numbers.next()??));
    }
    Some(points)
}

pub const DIRECTIONS: [&str; 4] = ["up", "right", "down", "left"];

/// `up`, `right`, `down` or `left`.
pub fn direction_name(direction: Direction) -> &'static str {
    DIRECTIONS[direction as usize]
}

/// The input that the element's `input(name)` means, or a message that lists the names.
pub fn input_named(text: &str) -> Result<Input, String> {
    let names = ["up", "right", "down", "left", "turn-left", "turn-right", "press"];
    match choice_named(&names, text) {
        Some(index @ 0..4) => Ok(Input::Push(Direction::ALL[index])),
        Some(4) => Ok(Input::TurnLeft),
        Some(5) => Ok(Input::TurnRight),
        Some(_) => Ok(Input::Press),
        None => Err(Refusal::new("input", text, one_of(&names)).to_string()),
    }
}

/// "Use a, b or c".
pub fn one_of(names: &[&str]) -> String {
    let (last, others) = names.split_last().unwrap_or((&"", &[]));
    ["Use ", &others.join(", "), " or ", last].concat()
}
