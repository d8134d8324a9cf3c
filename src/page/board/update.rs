//! Finds out whether a board that works runs another build than the one on this site.

use std::rc::Rc;

use snakewire_flash::Board;
use snakewire_link::Hello;

use super::Setup;
use super::loading::fetch_image;

/// A board's build ID, and whether it is known to differ from the site's.
#[derive(Clone, Copy, PartialEq)]
pub struct Comparison {
    build: [u8; 8],
    differs: bool,
}

impl Setup {
    /// The answer is no until the site's image has been fetched, and stays no if it cannot be.
    pub(super) fn has_update(self: &Rc<Self>, board: Board, hello: Hello) -> bool {
        if let Some(known) = self.comparison.get().filter(|known| known.build == hello.build) {
            return known.differs;
        }
        let (this, asked) = (Rc::clone(self), Comparison { build: hello.build, differs: false });
        self.comparison.set(Some(asked));
        wasm_bindgen_futures::spawn_local(Box::pin(async move {
            let differs = fetch_image(board).await.is_some_and(|image| !image.is_build_of(&hello));
            if differs && this.comparison.get() == Some(asked) {
                this.comparison.set(Some(Comparison { differs, ..asked }));
                this.render.emit(false);
            }
        }));
        false
    }
}
