//! Whose page a player is on.

use yew::AttrValue;

/// Whose page a player is on, which decides who has the keys and where its links lead.
#[derive(Clone, PartialEq)]
pub enum Placement {
    /// Our own full page.
    FullPage,
    /// Somebody's article.
    Article {
        /// The address of the full page's folder. A bundler may have left that page behind.
        site: Option<AttrValue>,
    },
}

impl Placement {
    /// Whether the page is somebody else's.
    pub const fn is_in_article(&self) -> bool {
        matches!(self, Self::Article { .. })
    }

    /// What to put before the name of one of the site's files, if they can be reached at all.
    pub fn full_page(&self) -> Option<&str> {
        match self {
            Self::FullPage => Some(""),
            Self::Article { site } => site.as_deref(),
        }
    }

    /// Links leave a reader's article open.
    pub(super) fn link_target(&self) -> Option<&'static str> {
        self.is_in_article().then_some("_blank")
    }
}
