//! A folder for each view, with its state and actions, and its markup in `ui`. No view uses another.

pub mod article;
pub mod class;
pub mod editor;
pub mod gallery;
pub mod learn;
pub mod machine;
pub mod play;
pub mod solve;
pub mod tree;
pub mod worksheet;
