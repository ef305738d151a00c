//! Play, and Present, which shows the same game to a class.

mod action;
mod current;
pub mod facts;
pub mod form;
pub mod game_list;
mod kept;
mod link_game;
mod link_news;
mod migration;
mod navigation;
mod next;
mod next_start;
mod opening;
pub mod panel;
pub mod result;
pub mod review;
mod saving;
mod scores;
pub mod share;
mod share_update;
mod state;
#[cfg(feature = "ui")]
pub mod ui;
mod update;

pub use action::PlayAction;
pub use current::CurrentGame;
pub use opening::Opening;
pub use state::Play;
