//! A line in a list of games that can be taken up again or dropped. `A` is its view's action.

use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame<A> {
    pub name: Message,
    pub state: Message,
    /// When it was last played, in minutes since 1970. Version 1 of the games by link has no times.
    pub time: Option<i32>,
    pub open: Opener<A>,
    pub drop: A,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opener<A> {
    Address(String),
    Action(A),
}
