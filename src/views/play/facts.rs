//! The seven facts that stand beside the board.

use super::Play;
use crate::games;
use crate::session::words;
use crate::text::{Message, msg};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fact {
    pub name: Message,
    pub value: Message,
    /// Whether it comes from storage, so that a page's file cannot know it.
    pub is_stored: bool,
}

pub fn list(play: &Play) -> Vec<Fact> {
    let (game, shown) = (play.game(), play.session().game());
    let [left, rows] = game.rulebook().fact_names(game.setup().pieces);
    let fact = |name, value| Fact { name, value, is_stored: false };
    let stored = |name, value| Fact { name, value, is_stored: true };
    let counts = words::uncounted(game).map_or(msg!(Yes), |why| msg!(DoesNotCount { why }));
    vec![
        fact(msg!(FactTurn), play.current.turn()),
        fact(
            msg!(FactMove),
            Message::verbatim(shown.played() + usize::from(shown.winner().is_none())),
        ),
        fact(left, game.rulebook().remaining(&games::rows(shown.position()))),
        fact(rows, games::sizes(shown.position())),
        stored(msg!(FactSession), play.scores.in_words(&play.current)),
        stored(msg!(FactSavedWins), play.scores.saved_here(&play.current)),
        stored(msg!(FactCounts), counts),
    ]
}
