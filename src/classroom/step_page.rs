//! The game tree or the machine, as a step of a lesson offers it: `tree/?heaps=1-2`.

use crate::notation::{Choice, choice};
use crate::setup::Help;
use crate::text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Tree,
    Machine,
}

choice!(Page { Tree => ("tree", ViewTree), Machine => ("machine", ViewMachine) });

/// It can name no other address, whoever wrote the lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StepPage {
    page: Page,
    /// With its `?`, or empty.
    query: String,
}

impl StepPage {
    /// `address` may be on any copy of the site and in any language.
    pub fn read(address: &str) -> Option<Self> {
        let (path, query) = address.split_at(address.find('?').unwrap_or(address.len()));
        let folder =
            path.trim_end_matches("index.html").trim_end_matches('/').rsplit('/').next()?;
        Some(Self { page: Page::read(folder).ok()?, query: query.to_owned() })
    }

    /// From the folder that Play stands in.
    pub fn address(&self, help: Help) -> String {
        format!("{}/{}", self.page.key(), help.in_query(&self.query))
    }

    pub fn label(&self) -> Message {
        self.page.label()
    }
}

impl TryFrom<String> for StepPage {
    type Error = String;

    fn try_from(address: String) -> Result<Self, String> {
        Self::read(&address).ok_or(format!("{address} is neither tree/ nor machine/"))
    }
}

impl From<StepPage> for String {
    fn from(page: StepPage) -> Self {
        page.address(Help::On)
    }
}
