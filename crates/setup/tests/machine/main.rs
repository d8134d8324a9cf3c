//! The Board panel on a desk of pretend boards.

mod desk;
mod lost_work;
mod messages;
mod own_wiring;
mod promises;
mod unasked_writes;
mod wrong_thing;
