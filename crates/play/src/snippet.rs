//! What an author pastes into an article: the element, an iframe, or a picture that links to the page.

use snakewire_engine::Point;

use crate::options::{Colour, Options, Part, Parts, direction_name, yes_or_no};

type Pairs = Vec<(String, String)>;

/// One game on one site, in each form that an article may allow.
pub struct Snippet<'a> {
    /// The absolute address of the site's folder, with its final slash.
    pub site: &'a str,
    /// The game, and the parts to show.
    pub options: &'a Options,
}

impl Snippet<'_> {
    /// The script and the element. Its style keeps its place until the script has run.
    pub fn element(&self) -> String {
        let script = escape(&[self.site, "snakewire.js"].concat());
        let attributes: String = self.with_parts().iter().map(attribute).collect();
        let (height, link) = (self.options.height(), escape(&self.link()));
        format!(
            "<script type=\"module\" src=\"{script}\"></script>\n\
             <snake-game{attributes} style=\"display:block;min-height:{height}px\">\
             <a href=\"{link}\">Play Snake</a></snake-game>"
        )
    }

    /// An iframe that may use serial ports.
    pub fn iframe(&self) -> String {
        let (source, height) = (escape(&self.frame_address()), self.options.height());
        format!(
            "<iframe src=\"{source}\" title=\"Snake\" allow=\"serial\" loading=\"lazy\" \
             width=\"100%\" height=\"{height}\" style=\"border:0;border-radius:12px\"></iframe>"
        )
    }

    /// The picture at the address `picture`, as a link to the game.
    pub fn linked_picture(&self, picture: &str) -> String {
        let (link, picture) = (escape(&self.link()), escape(picture));
        format!("<a href=\"{link}\"><img src=\"{picture}\" alt=\"Play Snake\" width=\"600\"></a>")
    }

    /// The address of this game on the full page.
    pub fn link(&self) -> String {
        self.address("", &self.game())
    }

    /// The address of this game with its parts, for an iframe.
    pub fn frame_address(&self) -> String {
        self.address("embed.html", &self.with_parts())
    }

    /// Whether the site is on the author's own computer, where no reader could reach it.
    pub fn is_local(&self) -> bool {
        let authority = self.site.split('/').nth(2).unwrap_or("");
        let host = authority.split(':').next().unwrap_or("");
        let is_loopback = host.strip_prefix("127.").is_some_and(|rest| {
            rest.chars().all(|character| character == '.' || character.is_ascii_digit())
        });
        is_loopback
            || authority.starts_with("[::1]")
            || host.rsplit('.').next() == Some("localhost")
    }

    fn address(&self, file: &str, pairs: &Pairs) -> String {
        // A replay goes after the `#`, which no server sees, so its length cannot upset one.
        let mark = if self.options.replay.is_some() { "#" } else { "?" };
        let query: Vec<String> = pairs.iter().map(parameter).collect();
        [self.site, file, mark, &query.join("&")].concat()
    }

    fn game(&self) -> Pairs {
        let options = self.options;
        let mut pairs = options.game_pairs();
        if let Some(code) = options.replay.as_ref().and_then(|replay| replay.encode()) {
            pairs = vec![("replay".into(), code)];
            if options.colour != Colour::default() {
                pairs.push(("colour".into(), Colour::NAMES[options.colour as usize].into()));
            }
        }
        let setting = [
            ("seed", options.seed.map(|seed| seed.to_string())),
            ("snake", points(&options.snake)),
            ("heading", options.heading.map(|way| direction_name(way).into())),
            ("food", points(&options.foods)),
            ("autopilot", options.autopilot.then(|| yes_or_no(true).into())),
            ("manual", options.manual.then(|| yes_or_no(true).into())),
        ];
        pairs.extend(setting.into_iter().filter_map(|(name, value)| Some((name.into(), value?))));
        pairs
    }

    fn with_parts(&self) -> Pairs {
        let mut pairs = self.game();
        for part in Part::ALL {
            let shown = self.options.shows(part);
            if shown != Parts::default().contains(part) {
                pairs.push((part.name().into(), yes_or_no(shown).into()));
            }
        }
        pairs
    }
}

fn points(points: &[Point]) -> Option<String> {
    let written: Vec<String> = points.iter().map(|Point { x, y }| format!("{x},{y}")).collect();
    (!points.is_empty()).then(|| written.join(" "))
}

fn attribute((name, value): &(String, String)) -> String {
    [" ", name, "=\"", &escape(value), "\""].concat()
}

fn parameter((name, value): &(String, String)) -> String {
    let mut text = [name, "="].concat();
    for byte in value.bytes() {
        if byte.is_ascii_alphanumeric() || b"-_".contains(&byte) {
            text.push(byte.into());
        } else {
            let digit = |half: u8| char::from(b"0123456789ABCDEF"[usize::from(half)]);
            text.extend(['%', digit(byte >> 4), digit(byte & 15)]);
        }
    }
    text
}

/// Text that stays text between double quotes, in HTML and in the Markdown and templates round it.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '"' => escaped += "&quot;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '`' => escaped += "&#96;",
            '{' => escaped += "&#123;",
            _ => escaped.push(character),
        }
    }
    escaped
}
