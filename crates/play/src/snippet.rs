//! What an author pastes into an article: the element, an iframe, or a picture that links to the page.

use crate::address;
use crate::options::{Options, Pairs, Part, Parts, yes_or_no};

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
        self.address("", &self.options.pairs())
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
        [self.site, file, &address::write(pairs)].concat()
    }

    fn with_parts(&self) -> Pairs {
        let mut pairs = self.options.pairs();
        for part in Part::ALL {
            let shown = self.options.shows(part);
            if shown != Parts::default().contains(part) {
                pairs.push((part.name().into(), yes_or_no(shown).into()));
            }
        }
        pairs
    }
}

fn attribute((name, value): &(String, String)) -> String {
    [" ", name, "=\"", &escape(value), "\""].concat()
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
