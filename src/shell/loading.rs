//! Whatever is fetched only when it is wanted.

use crate::text::{Message, msg};
use serde::de::DeserializeOwned;

/// The text of something that is fetched when it is wanted.
pub type Loaded = Result<String, LoadFault>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadFault {
    Offline,
    /// The host answered with an error.
    Host,
    Damaged,
    /// The host no longer has this version of the site.
    Outdated,
    /// A QR code cannot hold the text.
    TooLong,
}

impl LoadFault {
    /// `failure` says what could not be loaded.
    pub fn message(self, failure: Message) -> Message {
        match self {
            Self::Offline => failure + msg!(CauseOffline),
            Self::Host => failure + msg!(CauseHost),
            Self::Damaged => failure + msg!(CauseDamaged),
            Self::Outdated => msg!(SiteOutdated),
            Self::TooLong => msg!(QrCodeTooLong),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct QrCode {
    pub link: String,
    /// Nothing while it is being drawn.
    pub image: Option<Loaded>,
}

/// How far a view has come with a file that it fetches when it is first opened.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fetch {
    #[default]
    NotAsked,
    Pending,
    Failed(LoadFault),
    Done,
}

impl Fetch {
    /// Gives what the file holds, if it has come whole.
    pub fn finish<T: DeserializeOwned>(&mut self, text: Loaded) -> Option<T> {
        let read =
            text.and_then(|text| serde_json::from_str(&text).map_err(|_| LoadFault::Damaged));
        *self = read.as_ref().map_or_else(|&fault| Self::Failed(fault), |_| Self::Done);
        read.ok()
    }

    pub fn fault(self) -> Option<LoadFault> {
        if let Self::Failed(fault) = self { Some(fault) } else { None }
    }
}
