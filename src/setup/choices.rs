//! The settings that say who plays, and with what help.

use crate::notation::choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Computer,
    Friend,
    /// A friend elsewhere.
    Link,
}

/// A place at the table, by who moves first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Whether the page gives away answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    On,
    Off,
}

impl Help {
    /// `query`, made to say so if the answers are hidden.
    pub fn in_query(self, query: &str) -> String {
        match (self, query.trim_start_matches('?')) {
            (Self::On, _) => query.to_owned(),
            (Self::Off, "") => "?help=off".to_owned(),
            (Self::Off, pairs) => format!("?help=off&{pairs}"),
        }
    }
}

choice!(Opponent {
    Computer => ("computer", Computer),
    Friend => ("friend", AFriend),
    Link => ("link", AFriendElsewhere),
});
choice!(Seat { First => ("first", SeatFirst), Second => ("second", SeatSecond) });
choice!(Help { On => ("on", HelpOn), Off => ("off", HelpOff) });
