//! The practice board, with the page's own end of the link on its cable.

mod mirroring;
mod rig;
mod traffic;
