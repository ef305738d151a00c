//! The game in play, the query that names it, and the games that were left for it.

use super::link_game::LinkGame;
use super::link_news::{self, Arrival};
use crate::games::Random;
use crate::progress::{Friends, friends};
use crate::session::{Game, ScoreStatus, Session, friend_link, saved_game};
use crate::setup::{Link, Opponent, Setup, link};
use crate::shell::Services;
use crate::storage::Stored;
use crate::text::{Message, msg};
use rand::Rng;
use serde::{Deserialize, Serialize};

pub struct CurrentGame {
    pub session: Session,
    /// As it was opened, in the form that it has at Play's address, until the setup changes.
    pub query: String,
    /// What was wrong with that query.
    pub notices: Vec<Message>,
    /// Set while the game is with a friend elsewhere.
    pub link_game: Option<LinkGame>,
    pub friends: Stored<Friends>,
    /// The last game that was left unfinished.
    pub earlier: Option<LeftGame>,
    /// The game of the last address, for Back, unless it is `earlier`.
    previous: Option<LeftGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeftGame {
    pub query: String,
    /// As `saved_game` writes it.
    pub record: String,
    pub swapped: bool,
}

/// Where a game is opened from.
pub enum Source {
    /// A game that has been dealt on this page.
    Dealt(Game),
    /// The start of an address's game.
    Query(String),
    Resumed(LeftGame),
    /// A game by link, with its id.
    ByLink(String, Game),
}

impl Source {
    /// Whether an address gives the setup, and not the form or a friend.
    pub fn is_by_address(&self) -> bool {
        matches!(self, Self::Query(_) | Self::Resumed(_))
    }
}

impl CurrentGame {
    pub fn new(query: String, random: &mut Random) -> Self {
        Self {
            session: Session::new(Game::deal(link::read(&query).setup, random)),
            query,
            notices: Vec::new(),
            link_game: None,
            friends: Stored::new(friends::KEY),
            earlier: None,
            previous: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn setup(&self) -> &Setup {
        self.game().setup()
    }

    /// What to store so that a reload resumes the game.
    pub fn record(&self) -> String {
        saved_game::write(self.game(), &self.query)
    }

    /// Whether `query` asks for the setup in play, however it is spelt.
    pub fn is_at(&self, query: &str) -> bool {
        let link = link::read(query);
        query == self.query
            || (link.moves.is_empty() && link::write(&link.setup) == link::write(self.setup()))
    }

    /// Gives up the game that was left at `query`, to be opened again.
    pub fn take_left(&mut self, query: &str) -> Option<LeftGame> {
        let is_it = |left: &mut LeftGame| left.query == query;
        self.previous.take_if(is_it).or_else(|| self.earlier.take_if(is_it))
    }

    /// Sets this game aside, and opens another.
    pub fn switch_to(&mut self, source: Source, services: &mut Services) {
        let unkept = self.set_aside();
        // Back may return from a game that was reached by its address.
        if source.is_by_address() {
            self.previous = unkept;
        }
        self.replace_with(source, services);
    }

    /// A game that is under way becomes `earlier`, and one that was played to its end clears that.
    /// Returns the game unless it became `earlier`: kept in two places, it could be counted twice.
    pub fn set_aside(&mut self) -> Option<LeftGame> {
        let (query, swapped) = (self.query.clone(), self.setup().swapped);
        let mut left = Some(LeftGame { query, record: self.record(), swapped });
        // A game by link is stored with the others of its kind.
        if self.game().has_a_persons_move() && self.setup().opponent != Opponent::Link {
            self.earlier = left.take_if(|_| self.game().winner().is_none());
        }
        left
    }

    /// Opens another game, and drops this one.
    pub fn replace_with(&mut self, source: Source, services: &mut Services) {
        let (query, left) = match source {
            Source::Dealt(game) => {
                return self.install(link::write(game.setup()), None, game, services);
            }
            Source::ByLink(id, game) => {
                return self.install(friend_link::address(&id, &game), Some(id), game, services);
            }
            Source::Query(query) => (query, None),
            Source::Resumed(left) => (left.query.clone(), Some(left)),
        };
        let Link { mut setup, moves, notices } = link::read(&query);
        if setup.opponent == Opponent::Link {
            return self.receive(query, left.is_some(), services);
        }
        setup.swapped = left.as_ref().is_some_and(|left| left.swapped);
        let resumed = left.and_then(|left| saved_game::read(&left.record, &query, &setup));
        let game = resumed.unwrap_or_else(|| {
            let status = if moves.is_empty() { ScoreStatus::Counts } else { ScoreStatus::Linked };
            Game::deal(setup, &mut services.random).replayed(&moves, status)
        });
        self.install(query, None, game, services);
        self.notices = notices;
    }

    fn install(
        &mut self,
        query: String,
        id: Option<String>,
        mut game: Game,
        services: &mut Services,
    ) {
        self.link_game = None;
        if game.setup().opponent == Opponent::Link {
            game = game.replayed(&[], ScoreStatus::ByLink);
            let id = id.unwrap_or_else(|| friend_link::id(services.random.next_u32()));
            self.link_game = Some(LinkGame::new(id, &game, self.friends.get()));
        }
        (self.session, self.query, self.notices) = (Session::new(game), query, Vec::new());
    }

    /// Opens a friend's link where its game stands.
    fn receive(&mut self, query: String, is_reload: bool, services: &mut Services) {
        let Arrival { id, game, notices, disputed, is_news, is_lost } =
            link_news::read(&query, is_reload, self.friends.get(), &mut services.random);
        let address = id.as_ref().filter(|_| !is_lost).map(|id| friend_link::address(id, &game));
        self.install(address.unwrap_or(query), id.clone(), game, services);
        self.notices = notices;
        if let Some(link_game) = &mut self.link_game {
            link_game.disputed = disputed;
            link_game.is_shared |= is_news && id.is_some();
        }
        if is_lost {
            self.session.lock(msg!(LetterAskAgain));
            self.link_game = None;
        } else if is_news && !is_reload {
            self.save_link_game(services);
        }
    }

    /// Goes on with the same game, in other pieces or with other help.
    pub fn restyle(&mut self, setup: Setup) {
        self.query = link::write(&setup);
        self.session = Session::new(self.game().restyled(setup));
    }

    pub fn save_link_game(&mut self, services: &Services) {
        let (Some(link_game), game) = (&mut self.link_game, self.session.game()) else { return };
        link_game.saved = game.clone();
        self.friends.change(&*services.storage, |all| all.remember(link_game.record(game)));
        self.query = friend_link::address(&link_game.id, game);
    }

    /// The game by link with this `id`, as it is stored.
    pub fn stored_game(&self, id: &str, random: &mut Random) -> Option<Game> {
        Some(self.friends.get().find(id)?.replay(random))
    }

    /// Catches up with what another tab has played by link.
    pub fn reload(&mut self, services: &mut Services) {
        self.friends.reload(&*services.storage);
        if let Some(id) = self.link_game.as_ref().map(|it| it.id.clone())
            && let Some(known) = self.stored_game(&id, &mut services.random)
            && (known.sealed() != self.game().sealed() || !known.moves().eq(self.game().moves()))
        {
            self.replace_with(Source::ByLink(id, known), services);
        }
    }

    /// The friend's link is about to be shared.
    pub fn offer_link(&mut self) {
        if let Some(link_game) = &mut self.link_game {
            link_game.offered = Some(self.session.game().clone());
        }
    }

    /// That link has gone, so its moves stand.
    pub fn deliver_link(&mut self, services: &Services) {
        if let Some(link_game) = &mut self.link_game
            && link_game.offered.take().as_ref() == Some(self.session.game())
        {
            link_game.is_shared = true;
            self.session.seal();
            self.save_link_game(services);
        }
    }
}
