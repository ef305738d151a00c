//! The record that lasts as long as the tab. Each view writes its own field and leaves the others,
//! whose types its program may not have.

use super::{Refused, Storage, Version1, read_or_default};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

const KEY: &str = "nim.tab";

#[derive(Clone, Copy)]
pub enum Field {
    Play,
    Learn,
    /// What the view on show holds that its address does not.
    Snapshot,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: Version1,
    play: Option<Box<RawValue>>,
    learn: Option<Box<RawValue>>,
    scene: Option<Box<RawValue>>,
}

impl Record {
    fn read(storage: &dyn Storage) -> Self {
        read_or_default(KEY, storage)
    }

    fn field(&mut self, field: Field) -> &mut Option<Box<RawValue>> {
        match field {
            Field::Play => &mut self.play,
            Field::Learn => &mut self.learn,
            Field::Snapshot => &mut self.scene,
        }
    }
}

/// A field with any fault counts as missing.
pub fn read<T: DeserializeOwned>(storage: &dyn Storage, field: Field) -> Option<T> {
    serde_json::from_str(Record::read(storage).field(field).as_ref()?.get()).ok()
}

pub fn write(storage: &dyn Storage, field: Field, value: &impl Serialize) -> Result<(), Refused> {
    let mut record = Record::read(storage);
    *record.field(field) = to_raw_value(value).ok();
    storage.replace(KEY, &serde_json::to_string(&record).unwrap_or_default())
}
