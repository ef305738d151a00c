//! Sharing the game: the links and the result, the choices about them, and the QR code.

use super::CurrentGame;
use crate::games::{self, one_pile};
use crate::notation::Choice;
use crate::session::{Game, Player, words};
use crate::setup::{Help, Opponent, Setup, link};
use crate::shell::{Loaded, ShareNote, ShareResult, Shared, Site};
use crate::text::{Join, Message, Value, msg, sentence};

#[derive(Clone, Debug, PartialEq)]
pub enum ShareAction {
    Share(Shared),
    Finished(Shared, ShareResult),
    ShowQrCode,
    /// The address of the picture of this link, or why there is none.
    QrCodeDrawn(String, Loaded),
    CloseQrCode,
    IncludeMoves(bool),
    HideAnswers(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct QrCode {
    pub link: String,
    /// Nothing while it is being drawn.
    pub image: Option<Loaded>,
}

#[derive(Default)]
pub struct Sharing {
    pub includes_moves: bool,
    pub hides_answers: bool,
    pub note: Option<ShareNote>,
    pub qr_code: Option<QrCode>,
}

/// The game on the board, with the answers hidden.
pub fn class_link(game: &Game, site: &Site) -> String {
    let setup = Setup { help: Help::Off, ..game.drawn_setup() };
    site.address(&setup, &link::write(&setup))
}

impl Sharing {
    pub fn link(&self, current: &CurrentGame, site: &Site) -> String {
        let game = current.game();
        match &current.link_game {
            Some(link_game) => link_game.link(game, site),
            None => self.public_link(current, site, self.includes_moves && game.played() > 0),
        }
    }

    /// A link that may be shown to anyone, and so seats nobody in a game by link.
    fn public_link(&self, current: &CurrentGame, site: &Site, is_drawn: bool) -> String {
        let game = current.game();
        let mut setup = if is_drawn { game.drawn_setup() } else { game.setup().clone() };
        if self.hides_answers {
            setup.help = Help::Off;
        }
        let has_moves = self.includes_moves && current.link_game.is_none();
        let moves = if has_moves { game.played() } else { 0 };
        site.address(&setup, &game.with_moves(link::write(&setup), moves))
    }

    pub fn result(&self, current: &CurrentGame, score: Message, site: &Site) -> Message {
        let (game, setup) = (current.game(), current.setup());
        let moves = game.played();
        let outcome = match game.winner() {
            // The link cannot say that Player 2 started, so the winner is named by their turn.
            Some(winner) if setup.swapped => {
                msg!(SharedWinBySeat { seat: Value::key(winner.key()), moves })
            }
            Some(winner) => msg!(SharedWin { who: Player::at(winner, game), moves }),
            None => msg!(SharedStillPlaying { moves }),
        };
        let uncounted = words::uncounted(game).map(|why| msg!(Uncounted { why }));
        let (name, heaps) = (setup.kind.label(), games::sizes(game.position_at(0)));
        let start = match Message::list(Join::Commas, &setup.take) {
            _ if one_pile::of(game.position()).is_some() => {
                sentence(words::start(game)) + words::rule(game)
            }
            _ if setup.take.is_empty() => msg!(SharedStart { game: name, heaps }),
            amounts => msg!(SharedStartWithAmounts { game: name, heaps, amounts }),
        };
        let (ending, seat) = (words::ending(game), Value::key(setup.seat.key()));
        let terms = match setup.opponent {
            Opponent::Computer => msg!(SharedAgainst { ending, level: setup.level.label(), seat }),
            Opponent::Friend | Opponent::Link => msg!(SharedBetweenFriends { ending }),
        };
        let lines = vec![
            outcome + uncounted.unwrap_or_default(),
            start + terms,
            msg!(SharedScore { score }),
            Message::Verbatim(self.public_link(current, site, true)),
        ];
        Message::List(Join::Lines, lines)
    }
}
