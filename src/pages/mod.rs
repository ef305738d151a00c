//! The site's pages as data and as HTML files. Only the generator in `crates/site` uses this.

mod figures;
mod game_page;
#[cfg(feature = "ssr")]
pub mod html;
mod plan;
pub mod worked;

pub use figures::{Version, figure};
pub use game_page::{Entry, GalleryText, GamePage, GameText, Listing, PageTexts, Trick};
pub use plan::{FullPlan, PlanEntry, PlanText, plans_file};
