//! What every view has in common: where the page is, what a view is lent, and what it may ask of the
//! browser. A view is a [`ViewState`], which knows no browser and no language.

mod command;
mod frame;
pub mod language;
mod listed_game;
mod loading;
mod location;
pub mod markup;
mod menu;
mod route;
mod services;
mod sharing;
pub mod site;
mod view_state;

pub use command::{Command, Outbox};
pub use frame::Frame;
pub use listed_game::{ListedGame, Opener};
pub use loading::{Fetch, LoadFault, Loaded, QrCode};
pub use location::{Address, Location};
pub use menu::{Menu, MenuOption, TextField};
pub use route::{Program, Route, View};
pub use services::Services;
pub use sharing::{ShareNote, ShareResult, Shared};
pub use site::{PageKind, Site};
pub use view_state::{PageEvent, ViewState};
