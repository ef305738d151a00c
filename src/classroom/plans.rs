//! The site's own lessons, as the generator writes them for a language.

use super::ClassLesson;
use serde::{Deserialize, Serialize};

pub const PLANS_FILE: &str = "plans.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans {
    pub plans: Vec<Plan>,
    /// The folder of each game's page, and the query that a link to that page takes for granted.
    pub game_pages: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub slug: String,
    pub lesson: ClassLesson,
}
