//! The text of Copy link and Copy result. `page` is the page's address up to its query.

use super::Play;
use crate::app::setup::{Choice, Help, Kind, Opponent, Setup, link};
use crate::app::words;

impl Play {
    pub fn shared_link(&self, page: &str) -> String {
        self.link(page, self.share_moves && self.game().played() > 0)
    }

    fn link(&self, page: &str, drawn: bool) -> String {
        let game = self.game();
        let mut setup: Setup = if drawn { game.drawn_setup() } else { game.setup().clone() };
        if self.hide_answers {
            setup.help = Help::Off;
        }
        let moves = game.moves_query(if self.share_moves { game.played() } else { 0 });
        format!("{page}{}{moves}", link::write(&setup))
    }

    pub fn shared_result(&self, page: &str) -> String {
        let (game, setup) = (self.game(), self.setup());
        let moves = words::counted(game.played(), "move");
        let outcome = match game.winner() {
            Some(winner) if setup.is_own(winner) => format!("I won in {moves}"),
            Some(winner) => format!("{} won in {moves}", words::player(setup, winner)),
            None => format!("Still playing after {moves}"),
        };
        let counts = match words::uncounted(game.standing()) {
            Some(why) => format!(" (not counted: {why})"),
            None => String::new(),
        };
        let take = match setup.kind {
            Kind::Subtraction => format!(" (taking {})", words::numbers(&setup.take, ", ")),
            _ => String::new(),
        };
        let against = match setup.opponent {
            Opponent::Computer => {
                format!("against {}, going {}", setup.level.label(), setup.seat.key())
            }
            Opponent::Friend => "between friends".to_owned(),
        };
        format!(
            "{outcome}{counts}.\n{}: {}{take}. {}, {against}.\nThis session: {}.\n{}",
            setup.kind.label(),
            words::sizes(game.position_at(0)),
            words::ending_of(setup),
            self.session_tally(),
            self.link(page, true),
        )
    }
}
