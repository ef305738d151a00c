//! What a view is lent by the outside world.

use super::Site;
use crate::games::Random;
use crate::notation::Vocabulary;
use crate::progress::Now;
use crate::storage::{Record, Storage, Stored};
use crate::text::Message;

pub struct Services {
    pub random: Random,
    /// Outlives the tab.
    pub storage: Box<dyn Storage>,
    /// Lasts as long as the tab.
    pub tab: Box<dyn Storage>,
    pub vocabulary: Vocabulary,
    pub site: Site,
    pub clock: Box<dyn Fn() -> Now + Send + Sync>,
    /// Gives a number that no other tab is likely to, as the id of a game or of a stored change.
    pub new_id: fn() -> u32,
}

impl Services {
    pub fn now(&self) -> Now {
        (self.clock)()
    }

    pub fn new_id(&self) -> u32 {
        (self.new_id)()
    }

    /// Changes a record of lasting storage.
    pub fn change<T: Record>(
        &self,
        stored: &mut Stored<T>,
        apply: impl Fn(&mut T) + Send + Sync + 'static,
    ) {
        stored.change(&*self.storage, self.new_id(), apply);
    }

    /// Gives what to say of how that went.
    pub fn clear<T: Record>(&self, stored: &mut Stored<T>) -> Message {
        stored.clear(&*self.storage, self.new_id())
    }
}
