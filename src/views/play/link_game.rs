//! A game with a friend elsewhere, in which each move travels as a link.

use crate::games::{self, Kind};
use crate::progress::{Friends, Now, StoredLinkGame};
use crate::session::{Game, Player, friend_link, seat_at, words};
use crate::shell::Site;
use crate::text::{Join, Message, msg, sentence};

pub struct LinkGame {
    pub id: String,
    /// The game as it was when it was last stored, or opened with no news.
    pub saved: Game,
    /// The game as it was last handed to the share sheet or the clipboard.
    pub offered: Option<Game>,
    /// Whether the friend has been told of the game at all.
    pub is_shared: bool,
    /// The game as a link had it that contradicts this browser.
    pub disputed: Option<Game>,
}

impl LinkGame {
    pub fn new(id: String, game: &Game, friends: &Friends) -> Self {
        let is_shared = friends.find(&id).is_some_and(|known| known.shared);
        Self { id, saved: game.clone(), offered: None, is_shared, disputed: None }
    }

    pub fn record(&self, game: &Game, now: Now) -> StoredLinkGame {
        StoredLinkGame {
            id: self.id.clone(),
            game: game.link(game.played()),
            sent: game.sealed(),
            shared: self.is_shared,
            over: game.winner().is_some() && game.sealed() == game.played(),
            time: Some(now.minutes),
        }
    }

    /// The link for the friend, with every move so far.
    pub fn link(&self, game: &Game, site: &Site) -> String {
        let query = friend_link::write(&self.id, game, game.played(), game.setup().seat.other());
        format!("{}{query}", site.play())
    }

    /// That link, under what it says.
    pub fn message(&self, game: &Game, site: &Site) -> Message {
        let invitation =
            msg!(LetterInvites { game: game_name(game, site), ending: words::ending(game) });
        let own = game.played().checked_sub(1).filter(|&at| seat_at(at) == game.setup().seat);
        let played = own.map(|at| games::move_text(game.position_at(at), game.move_at(at)));
        let state = match game.winner() {
            Some(_) if game.is_won_by_a_person() => msg!(LetterSenderWins),
            Some(_) => msg!(LetterReceiverWins),
            None => games::spoken(game.position(), game.setup().pieces) + msg!(LetterYourTurn),
        };
        let words = invitation.only_if(game.played() <= 1)
            + played.map(|text| sentence(text.done_by(Player::Me.into()))).unwrap_or_default()
            + state;
        Message::List(Join::Lines, vec![words, Message::Verbatim(self.link(game, site))])
    }

    /// The wins of this player and of the friend, in `game` and those that it is a rematch of.
    pub fn series(&self, game: &Game, friends: &Friends) -> [u32; 2] {
        let mut score = [0, 0];
        for game in friends.before(&self.id).chain([game.clone()]) {
            score[usize::from(!game.is_won_by_a_person())] += u32::from(game.winner().is_some());
        }
        score
    }
}

/// What the game is called to someone who has not seen it. "20 matches" alone names no game.
pub fn game_name(game: &Game, site: &Site) -> Message {
    let start = words::start(game);
    match site.name_of(game.setup()) {
        _ if game.setup().kind != Kind::Subtraction => start,
        Some(name) => msg!(NamedStart { name, start }),
        None => msg!(NamedStart { name: msg!(GameNim), start }),
    }
}
