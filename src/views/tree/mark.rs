//! What a position is marked with, and why that mark and no other is right.

use crate::games::sizes;
use crate::nim_core::{Position, Rules};
use crate::notation::{Choice, choice};
use crate::text::{Join, Message, Value, msg};
use std::collections::BTreeSet;

/// A longer list of moves is given by its length.
pub const MOST_NAMED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkKind {
    Outcomes,
    /// Grundy values, which decide only normal play.
    Values,
}

choice!(MarkKind { Outcomes => ("outcomes", MarksOutcomes), Values => ("values", MarksValues) });

impl MarkKind {
    pub fn task(self) -> Message {
        msg!(TreeTask { marks: Value::key(self.key()) })
    }

    /// How a mark follows from those below it.
    pub fn rules(self, rules: Rules) -> Message {
        match self {
            Self::Outcomes => msg!(TreeRules { rules: Value::key(rules.key()) }),
            Self::Values => msg!(TreeValueRules),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Won,
    Lost,
    Value(u64),
}

/// Why a position has its mark, with the indexes of the options that show it.
pub struct Reason {
    pub text: Message,
    pub evidence: Vec<usize>,
}

impl Mark {
    pub fn of(position: &Position, rules: Rules, mark_kind: MarkKind) -> Self {
        match mark_kind {
            MarkKind::Values => Self::Value(position.nim_sum().0),
            MarkKind::Outcomes if position.is_won(rules) => Self::Won,
            MarkKind::Outcomes => Self::Lost,
        }
    }

    pub fn is_lost(self) -> bool {
        matches!(self, Self::Lost | Self::Value(0))
    }

    /// As it is written on a node.
    pub fn label(self) -> Message {
        match self {
            Self::Won => msg!(MarkWon),
            Self::Lost => msg!(MarkLost),
            Self::Value(value) => Message::verbatim(value),
        }
    }

    /// As it is spoken after a position.
    pub fn in_words(mark: Option<Self>) -> Message {
        match mark {
            Some(Self::Value(value)) => msg!(MarkValue { value }),
            mark => mark.map_or(msg!(MarkNone), Self::label),
        }
    }

    /// "1, 2 is won."
    pub fn claim(self, position: &Position) -> Message {
        let position = sizes(position);
        match self {
            Self::Won => msg!(TreeIsWon { position }),
            Self::Lost => msg!(TreeIsLost { position }),
            Self::Value(value) => msg!(TreeHasValue { position, value }),
        }
    }

    /// Why this, the right mark, follows from the `options` and theirs.
    pub fn reason(self, options: &[(Position, Self)], rules: Rules) -> Reason {
        let all = |text| Reason { text, evidence: (0..options.len()).collect() };
        let lost = options.iter().position(|(_, mark)| *mark == Self::Lost);
        match (self, lost) {
            (Self::Value(_), _) if options.is_empty() => all(msg!(WhyNoValues)),
            (Self::Value(mex), _) => {
                let value = |(position, _): &(Position, _)| position.nim_sum().0;
                let values =
                    Message::list(Join::And, BTreeSet::from_iter(options.iter().map(value)));
                all(msg!(WhyMex { values, mex }))
            }
            (_, Some(at)) => {
                Reason { text: msg!(WhyWon { child: sizes(&options[at].0) }), evidence: vec![at] }
            }
            _ if options.is_empty() => all(msg!(WhyEnded { rules: Value::key(rules.key()) })),
            _ if options.len() > MOST_NAMED => all(msg!(WhyLostMany { count: options.len() })),
            _ => {
                let children = options.iter().map(|(position, _)| sizes(position)).collect();
                all(msg!(WhyLost { children: Message::List(Join::Semicolons, children) }))
            }
        }
    }

    /// Why `said` is wrong, where this is right.
    pub fn disproof(self, said: Self, options: &[(Position, Self)], rules: Rules) -> Reason {
        match (said, options.iter().position(|(_, mark)| *mark == said)) {
            (Self::Value(value), Some(at)) => Reason {
                text: msg!(WhyValueTaken { child: sizes(&options[at].0), value }),
                evidence: vec![at],
            },
            _ => self.reason(options, rules),
        }
    }
}
