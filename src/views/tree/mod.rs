//! The game tree of a position, which the learner marks from the leaves up.

mod action;
mod address;
mod count;
mod drawing;
mod form;
mod graph;
mod lines;
mod mark;
mod marking;
mod picture;
mod python;
mod state;
#[cfg(feature = "ui")]
pub mod ui;
mod work;

pub use action::TreeAction;
pub use count::Counts;
pub use drawing::{Drawing, MOST_DRAWN, Node};
pub use form::{Change, Controls};
pub use mark::{Mark, MarkKind};
pub use marking::{Marking, Step};
pub use picture::{NodeView, Picture};
pub use python::Listing;
pub use state::Tree;
pub use work::Work;
