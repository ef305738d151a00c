//! Compares a friend's link with what this browser knows of its game.

use crate::games::Random;
use crate::nim_core::Move;
use crate::progress::Friends;
use crate::session::{FriendLink, Game, ScoreStatus, friend_link, seat_at};
use crate::setup::Link;
use crate::text::{Message, msg};

/// What a link's game is to the one that this browser knows.
enum News {
    Same,
    Older,
    /// With whether it holds moves made for this player.
    Newer {
        moves_for_me: bool,
    },
    Contradiction,
}

fn compare(told: &Game, known: &Game) -> News {
    let (theirs, ours): (Vec<Move>, Vec<Move>) = (told.moves().collect(), known.moves().collect());
    let sent = &ours[..known.sealed()];
    match () {
        _ if !told.drawn_setup().is_same_game(&known.drawn_setup()) => News::Contradiction,
        _ if theirs == sent => News::Same,
        _ if sent.starts_with(&theirs) => News::Older,
        _ if theirs.starts_with(sent) => {
            let is_unseen =
                |at: usize| seat_at(at) == known.setup().seat && theirs.get(at) != ours.get(at);
            News::Newer { moves_for_me: (sent.len()..theirs.len()).any(is_unseen) }
        }
        _ => News::Contradiction,
    }
}

/// Why a link cannot be played as it is.
#[derive(Clone, PartialEq)]
pub enum Hold {
    /// It was cut short, and this browser does not know its game.
    Cut,
    /// It may be either player's, as an address bar may. With the game's id.
    Unseated(String),
}

impl Hold {
    pub fn title(&self) -> Message {
        if *self == Self::Cut { msg!(LetterCutTitle) } else { msg!(WhichPlayer) }
    }

    pub fn instruction(&self) -> Message {
        if *self == Self::Cut { msg!(LetterAskAgain) } else { msg!(WhichPlayerPrompt) }
    }
}

/// What to show for a friend's link.
pub struct Arrival {
    pub id: Option<String>,
    pub game: Game,
    pub notices: Vec<Message>,
    /// The link's own game, where it contradicts this browser's.
    pub disputed: Option<Game>,
    /// Whether the link has something that this browser lacked.
    pub is_news: bool,
    pub hold: Option<Hold>,
}

/// A reload is told nothing that it knew before.
pub fn read(query: &str, is_reload: bool, friends: &Friends, random: &mut Random) -> Arrival {
    let FriendLink { link, id, is_whole, is_here } = friend_link::read(query);
    let Link { mut setup, moves, mut notices } = link;
    let is_sound = is_whole && (id.is_none() || notices.is_empty());
    let known = id.as_ref().and_then(|id| friends.find(id)).map(|it| it.replay(random));
    let is_own = !is_here && known.as_ref().is_some_and(|known| known.setup().seat != setup.seat);
    setup.seat = known.as_ref().map_or(setup.seat, |known| known.setup().seat);
    let count = moves.len();
    let told = Game::deal(setup, random).replayed(&moves, ScoreStatus::ByLink).sealed_at(count);
    let (mut disputed, mut hold, mut is_news) = (None, None, false);
    let (game, notice) = match known.map(|known| (compare(&told, &known), known)) {
        Some((_, known)) if !is_sound => (known, Some(msg!(LetterCutKnown))),
        None if !is_sound => {
            hold = Some(Hold::Cut);
            (told, Some(msg!(LetterCut)))
        }
        None => {
            hold = id.clone().filter(|_| is_here).map(Hold::Unseated);
            is_news = id.is_some() || count > 0;
            (told, None)
        }
        Some((News::Same | News::Older, known)) if is_own => (known, Some(msg!(LetterOwn))),
        Some((News::Same, known)) => (known, None),
        Some((News::Older, known)) => (known, Some(msg!(LetterOlder))),
        Some((News::Newer { moves_for_me }, _)) => {
            is_news = true;
            // Either this was sent from another browser, or the player has taken the wrong seat here.
            hold = id.clone().filter(|_| is_own && moves_for_me).map(Hold::Unseated);
            let notice = if moves_for_me {
                Some(msg!(LetterUnseen))
            } else {
                is_own.then(|| msg!(LetterOwn))
            };
            (told, notice)
        }
        Some((News::Contradiction, known)) => {
            disputed = Some(told);
            (known, Some(msg!(LetterContradicts)))
        }
    };
    notices.retain(|_| is_whole);
    notices.extend(notice.filter(|_| !is_reload || hold.is_some()));
    Arrival { id, game, notices, disputed, is_news, hold }
}
