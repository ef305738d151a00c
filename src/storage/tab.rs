//! The record that lasts as long as the tab. Each view writes its own field and leaves the others,
//! whose types its program may not have.

use super::{Refused, Storage, Version, read_or_default};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

const KEY: &str = "nim.tab";

#[derive(Clone, Copy)]
pub enum Field {
    Play,
    Solve,
    Class,
    Tree,
    /// These two are of version 1, and are taken out by the views that migrate them.
    Learn,
    Scene,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: Version<2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    play: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solve: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    learn: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<Box<RawValue>>,
}

impl Record {
    fn read(storage: &dyn Storage) -> Self {
        read_or_default(KEY, storage)
    }

    fn field(&mut self, field: Field) -> &mut Option<Box<RawValue>> {
        match field {
            Field::Play => &mut self.play,
            Field::Solve => &mut self.solve,
            Field::Class => &mut self.class,
            Field::Tree => &mut self.tree,
            Field::Learn => &mut self.learn,
            Field::Scene => &mut self.scene,
        }
    }
}

/// A field with any fault counts as missing.
pub fn read<T: DeserializeOwned>(storage: &dyn Storage, field: Field) -> Option<T> {
    serde_json::from_str(Record::read(storage).field(field).as_ref()?.get()).ok()
}

/// Reads a field, and removes it if it was a `T`.
pub fn take<T: DeserializeOwned>(storage: &dyn Storage, field: Field) -> Option<T> {
    read(storage, field).inspect(|_| _ = set(storage, field, None))
}

pub fn write(storage: &dyn Storage, field: Field, value: &impl Serialize) -> Result<(), Refused> {
    set(storage, field, to_raw_value(value).ok())
}

fn set(storage: &dyn Storage, field: Field, value: Option<Box<RawValue>>) -> Result<(), Refused> {
    let mut record = Record::read(storage);
    *record.field(field) = value;
    storage.replace(KEY, &serde_json::to_string(&record).unwrap_or_default())
}
