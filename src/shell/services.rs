//! What a view is lent by the outside world.

use super::Site;
use crate::games::Random;
use crate::notation::Vocabulary;
use crate::progress::Now;
use crate::storage::Storage;

pub struct Services {
    pub random: Random,
    /// Outlives the tab.
    pub storage: Box<dyn Storage>,
    /// Lasts as long as the tab.
    pub tab: Box<dyn Storage>,
    pub vocabulary: Vocabulary,
    pub site: Site,
    pub clock: Box<dyn Fn() -> Now + Send + Sync>,
}

impl Services {
    pub fn now(&self) -> Now {
        (self.clock)()
    }
}
