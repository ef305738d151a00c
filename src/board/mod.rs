//! Rows of cells, and which picks among them are moves. It knows no game: each game hands it rows
//! and legal moves.

mod cell;
pub mod cursor;
mod grid;
mod layout;
mod move_text;
mod pick;
mod row;
mod view;

pub use cell::{Cell, Cells, first_cells, indexes};
pub use cursor::Step;
pub use grid::{Board, LegalMove};
pub use layout::Layout;
pub use move_text::{MoveText, Tap};
pub use pick::Pick;
pub use row::{LegendEntry, Look, Pieces, Row, RowKind, has_matches};
pub use view::{Group, PieceView, RowView};
