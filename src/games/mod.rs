//! The games on offer. Each is one module, which `list.rs` names, and the rest of the app knows it
//! only through the traits of `rulebook.rs`.

mod list;
mod mixed;
mod nim;
pub mod one_pile;
mod position;
mod race;
mod random;
mod rulebook;
mod stones;
mod subtraction;
mod traps;
mod turtles;
pub mod typed;
pub mod written_move;
mod wythoff;

pub use list::{Kind, part_rules};
pub use position::{
    board, changes, first_row, heap_size, heaps_up_to, move_text, options, rows, rows_in, rows_of,
    sizes, spoken, taps, way,
};
pub use random::{Random, Size, short_seed, toss};
pub use rulebook::{Headings, Last, Plot, Preset, Rulebook, StartField, Theory};
pub use traps::traps;
