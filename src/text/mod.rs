//! A typed message and a catalogue in, a sentence out. The wording is in `locales/`.

pub mod claims;
mod message;
pub mod prose;
mod sum_table;
mod write;

pub use message::{Join, Message, Value};
pub use nim_catalogue::Catalogue;
pub use prose::{Block, Refusal, VerdictCell, VerdictTable, sentence};
pub use sum_table::{Columns, SumTable, Term, powers};

/// A struct for each message, written by `build.rs`. Only the site generator uses them all, so
/// that is the build in which an unused message is reported.
#[cfg_attr(not(feature = "ssr"), allow(dead_code))]
pub(crate) mod messages {
    use super::{Message, Value};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The message `heap-empty = { $heap } is empty.` is `msg!(HeapEmpty { heap: 3 })`.
macro_rules! msg {
    ($name:ident $({ $($field:ident $(: $value:expr)?),* $(,)? })?) => {
        $crate::text::messages::$name {
            $($($field: $crate::text::msg!(@value $field $($value)?)),*)?
        }
        .message()
    };
    (@value $field:ident) => { $crate::text::Value::from($field) };
    (@value $field:ident $value:expr) => { $crate::text::Value::from($value) };
}
pub(crate) use msg;
