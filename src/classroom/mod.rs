//! A lesson for a class, as data: the site's plans, and a teacher's own in a link.

mod address;
mod lesson;
pub mod own_link;
mod plans;
pub mod start;
mod step_page;

pub use address::LessonAddress;
pub use lesson::{ClassLesson, ClassStep, MOST_STEPS, Words};
pub use plans::{PLANS_FILE, Plan, Plans};
pub use step_page::StepPage;
