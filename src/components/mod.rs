//! The markup that several views draw, and the [`Store`] that joins a view's state to its markup.
//!
//! A panel is drawn from one memo. When a closure redraws an element, Leptos removes all of its
//! attributes and sets them again. So an element that has a role, may hold the focus or changes with
//! each tap stays in place, and binds its attributes one by one.
//!
//! Text that can change is its element's only child, which `site/translator.js` relies on.

mod board;
mod board_area;
mod controls;
mod dialog;
mod erased;
mod game_list;
mod game_panel;
mod move_bar;
mod prose;
mod runtime;
mod setup_form;
mod store;
mod tables;
mod trails;
mod typed_move;
mod workbench;

pub use controls::{
    ActionButton, ClearButton, Notice, RefusalNotice, Select, ShareNoteLine, Toggle, aria,
    class_list, remark, remedy, text_to_copy,
};
pub use dialog::{modal, qr_picture};
pub use erased::{Erased, by_place, dynamic, remade};
pub use game_list::GameList;
pub use game_panel::{GamePanel, Legend};
pub use prose::{Prose, derivations, led_paragraph};
pub(crate) use runtime::t;
pub use runtime::{Runtime, text, use_runtime};
pub use setup_form::{setup_fold, typed_setting};
pub use store::{Store, part};
pub use tables::{BinaryTable, chart};
pub use trails::Trails;
pub use typed_move::{TypedReply, submit_typed, submitted_field};
pub use workbench::{ButtonRow, Facts, WorkbenchLinks};
