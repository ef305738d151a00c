//! Sharing the game: its links, its result and a challenge, and the dialog that offers them.

use super::CurrentGame;
use super::link_game::game_name;
use crate::games::{self, one_pile};
use crate::notation::Choice;
use crate::session::{Game, Player, ScoreStatus, words};
use crate::setup::{Help, Opponent, Setup, link};
use crate::shell::{Loaded, QrCode, ShareNote, ShareResult, Shared, Site};
use crate::text::{Join, Message, Value, msg, sentence};

#[derive(Clone, Debug, PartialEq)]
pub enum ShareAction {
    Open,
    Close,
    Share(Shared),
    Finished(Shared, ShareResult),
    /// The link has been copied from its field.
    CopiedByHand,
    ShowQrCode,
    /// The address of the picture of this link, or why there is none.
    QrCodeDrawn(String, Loaded),
    IncludeMoves(bool),
    HideAnswers(bool),
}

#[derive(Default)]
pub struct Sharing {
    /// Whether the dialog has been opened at its choices. A QR code takes their place.
    pub is_open: bool,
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

/// Whether the player has a result against the computer for a friend to match.
pub fn can_challenge(game: &Game) -> bool {
    game.setup().opponent == Opponent::Computer
        && game.status() != ScoreStatus::Watched
        && game.has_a_persons_move()
}

/// The result in words, and a link to the same start, seat and level.
pub fn challenge(game: &Game, site: &Site) -> Message {
    let (setup, moves) = (game.drawn_setup(), game.played());
    let (name, level) = (game_name(game, site), setup.level.label());
    let (result, dare) = match game.is_won_by_a_person() {
        true => (msg!(ChallengeWon { game: name, level, moves }), msg!(ChallengeMatchIt)),
        false => (msg!(ChallengeLost { game: name, level, moves }), msg!(ChallengeDoBetter)),
    };
    let has_had_help = game.is_won_by_a_person() && words::uncounted(game).is_some();
    let words =
        result + msg!(ChallengeHelped).only_if(has_had_help) + sentence(words::ending(game)) + dare;
    let link = site.address(&setup, &link::write(&setup));
    Message::List(Join::Lines, vec![words, Message::Verbatim(link)])
}

impl Sharing {
    pub fn close(&mut self) {
        (self.is_open, self.note, self.qr_code) = (false, None, None);
    }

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
